import copyIcon from '@iconify-icons/lucide/copy';
import downloadIcon from '@iconify-icons/lucide/download';
import deleteIcon from '@iconify-icons/lucide/trash';
import { useState, type ReactElement } from 'react';
import { Link } from 'wouter';
import { addList, removeList } from '../../library/changes';
import type { SavedList } from '../../library/stored';
import { IconButton } from '../../ui/Button';
import type { Builder, FileFormat, Named } from '../builder';
import { ConfirmRemoval } from '../ConfirmRemoval';
import { ExportDialog } from '../ExportDialog';
import parts from '../parts.module.css';
import { standingOf } from '../standing';
import { Verdict } from '../Verdict';
import styles from './Shelf.module.css';

/** A list that can no longer be read can still be taken away as it is. */
const AS_STORED: FileFormat<Named>[] = [{ extension: 'json', write: (list) => JSON.stringify(list, null, 2) }];

export function SavedRow({ builder, saved }: { builder: Builder; saved: SavedList }): ReactElement {
  const { game } = builder;
  const { id, options } = saved;
  const { name } = saved.list;
  const list = builder.draftSchema.safeParse(saved.list).data;
  const empty = list && builder.lines(list).length === 0;
  const [dialog, setDialog] = useState<'export' | 'removal'>();
  const close = (): void => setDialog(undefined);
  return (
    <li>
      <div className={styles.about}>
        <Link href={`/build/${game.id}/${id}`}>{name}</Link>
        <p className={parts.muted}>
          {!list ? 'It can no longer be read.' : empty ? 'Empty' : game.lists.summary(list).subtitle}
        </p>
      </div>
      {list && <Verdict {...standingOf(builder, list, options)} />}
      <div className={styles.tools}>
        <IconButton icon={copyIcon} label={`Copy ${name}`} onClick={() => addList(game.id, saved.list, options)} />
        <IconButton icon={downloadIcon} label={`Export ${name}`} disabled={empty} onClick={() => setDialog('export')} />
        <IconButton icon={deleteIcon} label={`Delete ${name}`} onClick={() => setDialog('removal')} />
      </div>
      {dialog === 'export' && (
        <ExportDialog
          name={name}
          value={list ?? saved.list}
          formats={list ? builder.listFormats : AS_STORED}
          onClose={close}
        />
      )}
      {dialog === 'removal' && (
        <ConfirmRemoval name={name} onRemove={() => removeList(game.id, id)} onClose={close}>
          This cannot be undone. Matches that use it keep their own copy.
        </ConfirmRemoval>
      )}
    </li>
  );
}
