import swordsIcon from '@iconify-icons/game-icons/crossed-swords';
import chartIcon from '@iconify-icons/lucide/chart-line';
import downloadIcon from '@iconify-icons/lucide/download';
import friendIcon from '@iconify-icons/lucide/users';
import { useState, type ReactElement } from 'react';
import { capitalised } from '../../../shared/engine/words';
import { MOST_LIST_NAME_LETTERS } from '../../library/changes';
import { useNewTable } from '../../screens/home/use-new-table';
import { Button } from '../../ui/Button';
import { Field } from '../../ui/Field';
import { Select } from '../../ui/Select';
import type { Builder, Named, Options } from '../builder';
import { ExportDialog } from '../ExportDialog';
import { TrialDialog } from '../trial/TrialDialog';
import styles from './Workbench.module.css';

interface ToolbarProps {
  builder: Builder;
  list: Named;
  options: Options;
  playable: boolean;
  onChange: (change: { list: Named } | { options: Options }) => void;
}

export function Toolbar({ builder, list, options, playable, onChange }: ToolbarProps): ReactElement {
  const { game } = builder;
  const [dialog, setDialog] = useState<'trial' | 'export'>();
  const [typed, setTyped] = useState<string>();
  const { opening, open } = useNewTable();
  const close = (): void => setDialog(undefined);

  function rename(text: string): void {
    setTyped(text);
    if (text.trim() !== '') onChange({ list: { ...list, name: text.trim() } });
  }
  function play(holder: 'bot' | 'open'): void {
    open({ game: game.id, options, seats: [{ holder: 'me', list }, { holder }] });
  }

  return (
    <div className={styles.toolbar}>
      <Field
        className={styles.name}
        label={`${capitalised(game.lists.noun)} name`}
        autoComplete="off"
        maxLength={MOST_LIST_NAME_LETTERS}
        value={typed ?? list.name}
        onChange={rename}
        onBlur={() => setTyped(undefined)}
      />
      {game.options
        .filter(({ key }) => key in options)
        .map(({ key, label, choices }) => (
          <Select
            key={key}
            label={label}
            value={options[key]}
            options={choices}
            onChange={(value) => onChange({ options: { ...options, [key]: value } })}
          />
        ))}
      <div className={styles.actions}>
        <Button icon={downloadIcon} disabled={builder.lines(list).length === 0} onClick={() => setDialog('export')}>
          Export
        </Button>
        <Button icon={chartIcon} disabled={!playable} onClick={() => setDialog('trial')}>
          Test this list
        </Button>
        <Button icon={friendIcon} disabled={!playable || opening} onClick={() => play('open')}>
          Play a friend
        </Button>
        <Button variant="primary" icon={swordsIcon} disabled={!playable || opening} onClick={() => play('bot')}>
          Play the bot
        </Button>
      </div>
      {dialog === 'export' && (
        <ExportDialog name={list.name} value={list} formats={builder.listFormats} onClose={close} />
      )}
      {dialog === 'trial' && <TrialDialog {...{ builder, list, options }} onClose={close} />}
    </div>
  );
}
