import { useMemo, useState, type ReactElement } from 'react';
import type { Source } from '../../../shared/engine/list-rules';
import { textSource } from '../../../shared/lists/decode';
import { MOST_LIST_NAME_LETTERS, addImport, keepList, removeImport } from '../../library/changes';
import { useLibrary } from '../../library/library';
import { LibraryTroubles } from '../../library/LibraryTroubles';
import type { SavedImport, SavedList } from '../../library/stored';
import { Button } from '../../ui/Button';
import { Dialog } from '../../ui/Dialog';
import { Field, TextArea } from '../../ui/Field';
import { FileDrop } from '../../ui/FileDrop';
import { Notice } from '../../ui/Notice';
import { toast } from '../../ui/toasts';
import type { Builder, Named } from '../builder';
import { changeOwn, definitionsIn } from '../definitions';
import parts from '../parts.module.css';
import { Verdict } from '../Verdict';
import styles from './import.module.css';
import { PoolReport } from './PoolReport';
import { Entries, Problems, Questions } from './report';
import { inquire, orRefusal, sourceOf, unknownNames } from './sources';
import { PASTE, take } from './take';
import { UnknownNames } from './UnknownNames';

const LONGEST_MENDABLE = 50_000;

interface ImportDialogProps {
  builder: Builder;
  /** For a match, a list must be playable. Elsewhere an unfinished one will do. */
  forMatch?: boolean;
  /** An import that was saved for later, to go on with. */
  resumed?: SavedImport;
  onImport: (saved: SavedList) => void;
  onClose: () => void;
}

/** In the box for a paste, a line at fault can be mended without leaving the page. */
function mendable(source: Source | undefined): string | undefined {
  return source && source.text.length <= LONGEST_MENDABLE ? source.text : undefined;
}

/** Reads a list and its pools from files or a paste, settles the reader's questions, and keeps it all. */
export function ImportDialog({ builder, forMatch, resumed, onImport, onClose }: ImportDialogProps): ReactElement {
  const { game, words } = builder;
  const { noun } = game.lists;
  const { pools, replies } = useLibrary(game.id);
  const [source, setSource] = useState(resumed?.source);
  const [loaded, setLoaded] = useState<Source[]>([]);
  const [refusals, setRefusals] = useState<string[]>([]);
  const [pasted, setPasted] = useState(mendable(resumed?.source) ?? '');
  const [name, setName] = useState(resumed?.name ?? '');

  const outcome = useMemo(
    () => source && orRefusal(() => inquire(game, source, pools, replies)),
    [game, source, pools, replies],
  );
  const inquiry = typeof outcome === 'object' ? outcome : undefined;
  const { list: playable, draft } = inquiry?.reading ?? {};
  const known = (forMatch ? game.lists.schema : builder.draftSchema).safeParse(draft?.list).data;
  const list = playable ?? (draft?.complete ? known : undefined);
  const title = draft?.list.name ?? source?.name ?? '';

  async function read(loaders: Parameters<typeof take>[1]): Promise<void> {
    const taken = await take(builder, loaders, source);
    setSource(taken.list);
    setRefusals(taken.refusals);
    setLoaded([...new Map([...loaded, ...taken.pools].map((pool) => [pool.name, pool])).values()]);
    if (taken.list !== source) setPasted(mendable(taken.list) ?? '');
  }
  const takeFiles = (files: File[]): void => void read(files.map((file) => () => sourceOf(file)));

  function save(read: Named): void {
    const named = { ...read, name: name.trim() || read.name };
    if (resumed) removeImport(game.id, resumed.name);
    onImport(keepList(game.id, named, builder.optionsFor(named)));
  }
  function saveForLater(unsettled: Source): void {
    if (resumed) removeImport(game.id, resumed.name);
    addImport(game.id, { name: name.trim() || title, source: unsettled });
    if (forMatch) toast('Saved. Go on with it under Build.', 'good');
    onClose();
  }
  const carried = useMemo(() => (source ? definitionsIn(builder, source, replies) : []), [builder, source, replies]);
  function keepCarried(): void {
    changeOwn(builder, carried);
    toast(`Its ${words.definitions} are kept for your other ${words.lists}.`, 'good');
  }

  const actions = (
    <>
      {inquiry && (
        <Field
          className={styles.name}
          label="Save as"
          hideLabel
          placeholder={`Save as “${title}”`}
          maxLength={MOST_LIST_NAME_LETTERS}
          value={name}
          onChange={setName}
        />
      )}
      <Button onClick={onClose}>{loaded.length > 0 && !source ? 'Done' : 'Cancel'}</Button>
      {source && inquiry && !list ? (
        <Button onClick={() => saveForLater(source)}>Save for later</Button>
      ) : (
        <Button variant="primary" disabled={!list} onClick={() => list && save(list)}>
          {forMatch ? 'Use' : 'Save'} this {noun}
        </Button>
      )}
    </>
  );
  const unknown = inquiry ? unknownNames(inquiry.reading) : [];
  return (
    // A stray click or Escape must not throw away a grid of typed stats.
    <Dialog
      title={`${forMatch ? 'Load' : 'Import'} a ${noun}`}
      size="large"
      onClose={unknown.length > 0 ? undefined : onClose}
      actions={actions}
    >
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
            <h3>{title}</h3>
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
          {!list && known && builder.lines(known).length > 0 && (
            <div className={parts.row}>
              <Button size="small" onClick={() => save(known)}>
                Leave out what is not settled
              </Button>
              <span className={parts.muted}>That keeps {game.lists.summary(known).subtitle}.</span>
            </div>
          )}
          <Problems tone="info" problems={inquiry.reading.notes} />
          <Entries entries={inquiry.reading.entries} />
        </section>
      )}
    </Dialog>
  );
}
