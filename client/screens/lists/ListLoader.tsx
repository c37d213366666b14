import removeIcon from '@iconify-icons/lucide/x';
import { useEffect, useMemo, useState, type ReactElement } from 'react';
import type { Game } from '../../../shared/engine/game';
import type { Source } from '../../../shared/engine/list-rules';
import { textSource } from '../../../shared/lists/decode';
import { Button } from '../../ui/Button';
import { Dialog } from '../../ui/Dialog';
import { Field, TextArea } from '../../ui/Field';
import { FileDrop } from '../../ui/FileDrop';
import { Notice } from '../../ui/Notice';
import { messageOf } from '../../ui/toasts';
import styles from './ListLoader.module.css';
import { ReadingReport } from './ReadingReport';
import { readDraft, sourceOf, withReply, withSource, type Draft, type List } from './draft';
import { savePools, savedPools } from './saved-lists';

const MOST_NAME_LETTERS = 40;

interface ListLoaderProps {
  game: Game;
  onLoad: (list: List) => void;
  onClose: () => void;
}

/** Reads a player's own list from files or a paste, and settles the reader's questions. */
export function ListLoader({ game, onLoad, onClose }: ListLoaderProps): ReactElement {
  const { noun } = game.lists;
  const [draft, setDraft] = useState<Draft>(() => ({ source: null, pools: savedPools(game), replies: [] }));
  const [name, setName] = useState('');
  const [pasted, setPasted] = useState('');
  const [refusals, setRefusals] = useState<string[]>([]);
  const { reading, error } = useMemo(() => readDraft(game, draft), [game, draft]);
  const list = reading?.list;
  useEffect(() => savePools(game, draft.pools), [game, draft.pools]);

  /** A file that cannot be read is reported, and takes nothing from the others. */
  async function take(loaders: (() => Source | Promise<Source>)[]): Promise<void> {
    let next = draft;
    const refused: string[] = [];
    for (const load of loaders) {
      try {
        next = withSource(game, next, await load());
      } catch (fault) {
        refused.push(messageOf(fault));
      }
    }
    setDraft(next);
    setRefusals(refused);
  }

  const actions = (
    <>
      {list && (
        <Field
          className={styles.name}
          label="Save as"
          hideLabel
          placeholder={`Save as “${list.name}”`}
          maxLength={MOST_NAME_LETTERS}
          value={name}
          onChange={setName}
        />
      )}
      <Button onClick={onClose}>Cancel</Button>
      <Button
        variant="primary"
        disabled={!list}
        onClick={() => list && onLoad({ ...list, name: name.trim() || list.name })}
      >
        Use this {noun}
      </Button>
    </>
  );
  return (
    <Dialog title={`Load a ${noun}`} size="medium" onClose={onClose} actions={actions}>
      <div className={styles.sources}>
        <FileDrop
          label="Choose or drop files"
          hint={`Your ${noun}, with any card pools or profile sheets that it draws on`}
          multiple
          onFiles={(files) => void take(files.map((file) => () => sourceOf(file)))}
        />
        <div className={styles.paste}>
          <TextArea
            label="Paste a list"
            hideLabel
            placeholder="…or paste a list"
            rows={4}
            value={pasted}
            onChange={setPasted}
          />
          <Button
            size="small"
            disabled={!pasted.trim()}
            onClick={() => void take([() => textSource(`My ${noun}`, pasted)])}
          >
            Read the paste
          </Button>
        </div>
      </div>
      {draft.pools.length > 0 && (
        <div className={styles.pools}>
          Looking names up in
          {draft.pools.map((pool) => (
            <Button
              key={pool.name}
              size="small"
              icon={removeIcon}
              aria-label={`Remove ${pool.name}`}
              onClick={() => setDraft({ ...draft, pools: draft.pools.filter((other) => other !== pool) })}
            >
              {pool.name}
            </Button>
          ))}
        </div>
      )}
      {[...refusals, ...(error === undefined ? [] : [error])].map((message, at) => (
        <Notice key={at} tone="error">
          {message}
        </Notice>
      ))}
      {draft.pools.length > 0 && !draft.source && <Notice>Now add the {noun} itself, as a file or a paste.</Notice>}
      {reading && (
        <ReadingReport
          game={game}
          draft={draft}
          reading={reading}
          onReply={(question, value) => setDraft(withReply(draft, question, value))}
        />
      )}
    </Dialog>
  );
}
