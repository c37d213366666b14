import uploadIcon from '@iconify-icons/lucide/file-up';
import { lazy, Suspense, useMemo, useState, type ReactElement } from 'react';
import type { Game, GameTypes } from '../../../shared/engine/game';
import { capitalised } from '../../../shared/engine/words';
import { useLibrary } from '../../library/library';
import type { SavedList } from '../../library/stored';
import { Button } from '../../ui/Button';
import { Select, type Choice } from '../../ui/Select';
import styles from './WaitingRoom.module.css';

const ListLoader = lazy(async () => ({ default: (await import('../../builder/import/ListLoader')).ListLoader }));

interface ListPickerProps {
  game: Game;
  options: Record<string, string>;
  /** The name of the seat's list. */
  chosen: string;
  /** A list that ships is given by its name. */
  onChoose: (list: GameTypes['list'] | string) => void;
}

export function ListPicker({ game, options, chosen, onChoose }: ListPickerProps): ReactElement {
  const { noun, schema } = game.lists;
  const { lists: saved } = useLibrary(game.id);
  const [loading, setLoading] = useState(false);
  const [pickedId, setPickedId] = useState<string>();
  const shipped = useMemo(() => game.lists.ready(options).map(({ name }) => name), [game, options]);

  const choices: Choice<SavedList | string>[] = [
    ...shipped.map((name) => ({ value: name, label: name })),
    ...saved.map((value) => {
      const disabled = !schema.safeParse(value.list).success;
      return { value, disabled, label: `${value.list.name} (${disabled ? 'unfinished' : 'yours'})` };
    }),
  ];
  // A player's own list may share its name with one that ships, or with another of their own.
  const named = saved.filter(({ list }) => list.name === chosen);
  const value = named.find(({ id }) => id === pickedId) ?? (shipped.includes(chosen) ? chosen : named[0]);

  function choose(choice: SavedList | string): void {
    setPickedId(typeof choice === 'string' ? undefined : choice.id);
    onChoose(typeof choice === 'string' ? choice : choice.list);
    setLoading(false);
  }

  return (
    <div className={styles.picker}>
      <Select label={capitalised(noun)} placeholder={chosen} value={value} options={choices} onChange={choose} />
      <Button icon={uploadIcon} aria-label={`Load a ${noun}`} onClick={() => setLoading(true)}>
        Load
      </Button>
      <Suspense>{loading && <ListLoader game={game.id} onLoad={choose} onClose={() => setLoading(false)} />}</Suspense>
    </div>
  );
}
