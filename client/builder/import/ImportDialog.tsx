import { useMemo, useState, type ReactElement } from 'react';
import type { Source } from '../../../shared/engine/list-rules';
import { textSource } from '../../../shared/lists/decode';
import { readJson } from '../../../shared/lists/json';
import { MOST_LIST_NAME_LETTERS, keepList } from '../../library/changes';
import { useLibrary } from '../../library/library';
import { LibraryTroubles } from '../../library/LibraryTroubles';
import type { SavedList } from '../../library/stored';
import { Button } from '../../ui/Button';
import { Dialog } from '../../ui/Dialog';
import { Field, TextArea } from '../../ui/Field';
import { FileDrop } from '../../ui/FileDrop';
import { Notice } from '../../ui/Notice';
import { toast } from '../../ui/toasts';
import type { Builder, Named } from '../builder';
import { changeOwn, definitionsIn } from '../definitions';
import { Verdict } from '../Verdict';
import styles from './import.module.css';
import { PoolReport } from './PoolReport';
import { Entries, Problems, Questions } from './report';
import { inquire, orRefusal, sourceOf, unknownNames, type Inquiry } from './sources';
import { PASTE, take } from './take';
import { UnknownNames } from './UnknownNames';

const LONGEST_MENDABLE = 50_000;

interface ImportDialogProps {
  builder: Builder;
  /** For a match, a list must be playable. Elsewhere an unfinished one will do. */
  forMatch?: boolean;
  onImport: (saved: SavedList) => void;
  onClose: () => void;
}

/** Our own export of a list that is too unfinished for the game's reader to pass. */
function unfinishedList(builder: Builder, source: Source, { reading }: Inquiry): Named | undefined {
  return reading.questions.length > 0 ? undefined : builder.draftSchema.safeParse(readJson(source)).data;
}

/** Reads a list and its pools from files or a paste, settles the reader's questions, and keeps it all. */
export function ImportDialog({ builder, forMatch, onImport, onClose }: ImportDialogProps): ReactElement {
  const { game, words } = builder;
  const { noun } = game.lists;
  const { pools, replies } = useLibrary(game.id);
  const [source, setSource] = useState<Source>();
  const [loaded, setLoaded] = useState<Source[]>([]);
  const [refusals, setRefusals] = useState<string[]>([]);
  const [pasted, setPasted] = useState('');
  const [name, setName] = useState('');

  const outcome = useMemo(
    () => source && orRefusal(() => inquire(game, source, pools, replies)),
    [game, source, pools, replies],
  );
  const inquiry = typeof outcome === 'object' ? outcome : undefined;
  const list =
    source && inquiry && (inquiry.reading.list ?? (forMatch ? undefined : unfinishedList(builder, source, inquiry)));

  async function read(loaders: Parameters<typeof take>[1]): Promise<void> {
    const taken = await take(builder, loaders, source);
    setSource(taken.list);
    setRefusals(taken.refusals);
    setLoaded([...new Map([...loaded, ...taken.pools].map((pool) => [pool.name, pool])).values()]);
    // In the box, a line at fault can be mended without leaving the page.
    if (taken.list && taken.list !== source && taken.list.text.length <= LONGEST_MENDABLE) setPasted(taken.list.text);
  }
  const takeFiles = (files: File[]): void => void read(files.map((file) => () => sourceOf(file)));

  function save(read: Named): void {
    const named = { ...read, name: name.trim() || read.name };
    onImport(keepList(game.id, named, builder.optionsFor(named)));
  }
  const carried = useMemo(() => (source ? definitionsIn(builder, source, replies) : []), [builder, source, replies]);
  function keepCarried(): void {
    changeOwn(builder, carried);
    toast(`Its ${words.definitions} are kept for your other ${words.lists}.`, 'good');
  }

  const actions = (
    <>
      {list && (
        <Field
          className={styles.name}
          label="Save as"
          hideLabel
          placeholder={`Save as “${list.name}”`}
          maxLength={MOST_LIST_NAME_LETTERS}
          value={name}
          onChange={setName}
        />
      )}
      <Button onClick={onClose}>{loaded.length > 0 && !source ? 'Done' : 'Cancel'}</Button>
      <Button variant="primary" disabled={!list} onClick={() => list && save(list)}>
        {forMatch ? 'Use' : 'Save'} this {noun}
      </Button>
    </>
  );
  const unknown = inquiry ? unknownNames(inquiry.reading) : [];
  return (
    <Dialog title={`${forMatch ? 'Load' : 'Import'} a ${noun}`} size="large" onClose={onClose} actions={actions}>
      <div className={styles.sources}>
        <FileDrop
          label="Choose or drop files"
          hint={`Your ${noun}, and any ${words.pool}s that it draws on`}
          multiple
          onFiles={takeFiles}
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
          <Button size="small" disabled={!pasted.trim()} onClick={() => void read([() => textSource(PASTE, pasted)])}>
            Read the paste
          </Button>
        </div>
      </div>
      <LibraryTroubles game={game.id} />
      {[...refusals, ...(typeof outcome === 'string' ? [outcome] : [])].map((message, at) => (
        <Notice key={at} tone="error">
          {message}
        </Notice>
      ))}
      {loaded.map((pool) => (
        <PoolReport key={pool.name} builder={builder} pool={pool} />
      ))}
      {inquiry && (
        <section className={styles.report} aria-label="What was read">
          <div className={styles.verdict}>
            <h3>{list?.name ?? source?.name}</h3>
            <Verdict verdict={inquiry.reading.legal ? 'legal' : inquiry.reading.list ? 'illegal' : 'unfinished'} />
            {list && <p>{game.lists.summary(list).subtitle}</p>}
            {carried.length > 0 && (
              <Button size="small" variant="quiet" onClick={keepCarried}>
                Keep its {words.definitions} too
              </Button>
            )}
          </div>
          <Questions game={game.id} questions={inquiry.questions} />
          {unknown.length > 0 && <UnknownNames builder={builder} names={unknown} onFiles={takeFiles} />}
          <Problems tone="error" problems={inquiry.reading.problems} />
          <Problems tone="info" problems={inquiry.reading.notes} />
          <Entries entries={inquiry.reading.entries} />
        </section>
      )}
    </Dialog>
  );
}
