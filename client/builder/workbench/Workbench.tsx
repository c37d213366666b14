import copyIcon from '@iconify-icons/lucide/copy';
import editIcon from '@iconify-icons/lucide/pencil';
import deleteIcon from '@iconify-icons/lucide/trash';
import { useMemo, useState, type ReactElement } from 'react';
import { OWN_POOL, changeList } from '../../library/changes';
import { useLibrary } from '../../library/library';
import { LibraryTroubles } from '../../library/LibraryTroubles';
import { Button, IconButton } from '../../ui/Button';
import { Dialog } from '../../ui/Dialog';
import { Segmented } from '../../ui/Segmented';
import { classes } from '../../ui/classes';
import { useShortcut } from '../../ui/shortcuts';
import type { Builder, Named, Options } from '../builder';
import { ConfirmRemoval } from '../ConfirmRemoval';
import { changeOwn, listingsOf, sameName, withListed } from '../definitions';
import parts from '../parts.module.css';
import { standingOf } from '../standing';
import { ROSTER_ID, type Bench } from './bench';
import { Catalogue } from './Catalogue';
import { DefinitionEditor, type Edit } from './DefinitionEditor';
import { Roster } from './Roster';
import { Tally } from './Tally';
import { Toolbar } from './Toolbar';
import { useWide } from './use-wide';
import styles from './Workbench.module.css';

interface WorkbenchProps {
  builder: Builder;
  id: string;
  list: Named;
  options: Options;
}

/** Builds one list. Every change is saved as it is made. */
export function Workbench({ builder, id, list, options }: WorkbenchProps): ReactElement {
  const { game, words } = builder;
  const { pools, replies } = useLibrary(game.id);
  const wide = useWide();
  const lines = useMemo(() => builder.lines(list), [builder, list]);
  const pooled = useMemo(() => listingsOf(builder, pools, replies), [builder, pools, replies]);
  const listings = useMemo(
    () =>
      withListed(
        pooled,
        lines.map(({ definition }) => definition),
      ),
    [pooled, lines],
  );
  const known = listings.map(({ definition }) => definition);
  const standing = standingOf(builder, list, options);

  const [picked, setPicked] = useState<Named>();
  const [tab, setTab] = useState(lines.some(({ fixed }) => !fixed) ? 'list' : 'catalogue');
  const [dialog, setDialog] = useState<Edit | 'preview' | 'removal'>();
  const close = (): void => setDialog(undefined);
  // The list's own copy, where it has one.
  const shown = picked
    ? (lines.find(({ definition }) => sameName(definition, picked))?.definition ?? picked)
    : (lines[0] ?? listings[0])?.definition;

  const bench: Bench = {
    builder,
    list,
    shown,
    onChange(changed, about) {
      changeList(game.id, id, { list: changed });
      if (about) setPicked(about);
    },
    onShow(definition) {
      setPicked(definition);
      if (!wide) setDialog('preview');
    },
  };

  const edit = (): void => setDialog(shown && { start: shown, isNew: false });
  useShortcut({ keys: 'e', label: 'Edit' }, edit);

  const isOwn = shown && pooled.some(({ definition, source }) => source === OWN_POOL && sameName(definition, shown));
  const edits = shown && (
    <>
      <Button size="small" icon={editIcon} keyHint="E" onClick={edit}>
        Edit
      </Button>
      <Button
        size="small"
        icon={copyIcon}
        onClick={() => setDialog({ start: { ...shown, name: `${shown.name.slice(0, 55).trim()} II` }, isNew: true })}
      >
        Copy
      </Button>
      {isOwn && (
        <IconButton
          size="small"
          icon={deleteIcon}
          label={`Delete ${shown.name}`}
          onClick={() => setDialog('removal')}
        />
      )}
    </>
  );

  return (
    <>
      <Toolbar
        {...{ builder, list, options }}
        playable={standing.verdict !== 'unfinished'}
        onChange={(change) => changeList(game.id, id, change)}
      />
      <LibraryTroubles game={game.id} />
      <div className={styles.top}>
        <Tally {...builder.tally(list, options)} {...standing} />
        {!wide && (
          <Segmented
            label="Show"
            hideLabel
            value={tab}
            onChange={setTab}
            options={[
              { value: 'list', label: `Your ${game.lists.noun}` },
              { value: 'catalogue', label: `Add ${words.definitions}` },
            ]}
          />
        )}
      </div>
      <div className={classes(wide && styles.columns)}>
        <div className={styles.catalogue} hidden={!wide && tab !== 'catalogue'}>
          <Catalogue {...bench} listings={listings} onNew={({ blank }) => setDialog({ start: blank, isNew: true })} />
        </div>
        <div id={ROSTER_ID} className={styles.roster} hidden={!wide && tab !== 'list'}>
          <div className={parts.stack}>
            <Roster
              {...bench}
              known={known}
              onEdit={(start, place) => setDialog({ start, place, isNew: place !== undefined })}
              problems={standing.problems}
            />
            {builder.Analysis && <builder.Analysis list={list} onChange={bench.onChange} />}
          </div>
        </div>
        {/* The editor has a preview of its own, and one 3D scene at a time is enough. */}
        {wide && shown && (
          <section className={styles.preview} aria-label="Preview">
            <div className={styles.edits}>{edits}</div>
            {typeof dialog !== 'object' && <builder.Preview definition={shown} list={list} />}
          </section>
        )}
      </div>

      {dialog === 'preview' && shown && (
        <Dialog title={shown.name} actions={edits} onClose={close}>
          <builder.Preview definition={shown} list={list} />
        </Dialog>
      )}
      {dialog === 'removal' && shown && (
        <ConfirmRemoval name={shown.name} onRemove={() => changeOwn(builder, [], [shown])} onClose={close}>
          {`It leaves your own ${words.definitions}. Lists that hold it keep their copy.`}
        </ConfirmRemoval>
      )}
      {typeof dialog === 'object' && (
        <DefinitionEditor
          {...{ builder, list, known, ...dialog }}
          onClose={close}
          onSave={(changed, definition) => {
            bench.onChange(changed, definition);
            close();
          }}
        />
      )}
    </>
  );
}
