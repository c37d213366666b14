import uploadIcon from '@iconify-icons/lucide/file-up';
import { useMemo, useState, type ReactElement } from 'react';
import type { Game } from '../../../shared/engine/game';
import { capitalised } from '../../../shared/engine/words';
import { Button } from '../../ui/Button';
import { Select, type Choice } from '../../ui/Select';
import { ListLoader } from '../lists/ListLoader';
import type { List } from '../lists/draft';
import { saveList, savedLists } from '../lists/saved-lists';
import styles from './WaitingRoom.module.css';

interface ListPickerProps {
  game: Game;
  options: Record<string, string>;
  /** The name of the seat's list. */
  chosen: string;
  /** A list that ships is given by its name. */
  onChoose: (list: List | string) => void;
}

export function ListPicker({ game, options, chosen, onChoose }: ListPickerProps): ReactElement {
  const { noun } = game.lists;
  const [saved, setSaved] = useState(() => savedLists(game));
  const [loading, setLoading] = useState(false);
  const [ownPicked, setOwnPicked] = useState<List>();
  const shipped = useMemo(() => game.lists.ready(options).map(({ name }) => name), [game, options]);

  const choices: Choice<List | string>[] = [
    ...shipped.map((name) => ({ value: name, label: name })),
    ...saved.map((list) => ({ value: list, label: `${list.name} (yours)` })),
  ];
  // A player's own list may share its name with one that ships.
  const own = saved.find(({ name }) => name === chosen);
  const value = own && (ownPicked?.name === chosen || !shipped.includes(chosen)) ? own : chosen;

  function choose(list: List | string): void {
    setOwnPicked(typeof list === 'string' ? undefined : list);
    onChoose(list);
  }
  function load(list: List): void {
    saveList(game, list);
    setSaved(savedLists(game));
    setLoading(false);
    choose(list);
  }

  return (
    <div className={styles.picker}>
      <Select label={capitalised(noun)} placeholder={chosen} value={value} options={choices} onChange={choose} />
      <Button icon={uploadIcon} aria-label={`Load a ${noun}`} onClick={() => setLoading(true)}>
        Load
      </Button>
      {loading && <ListLoader game={game} onLoad={load} onClose={() => setLoading(false)} />}
    </div>
  );
}
