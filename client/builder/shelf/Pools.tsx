import downloadIcon from '@iconify-icons/lucide/download';
import deleteIcon from '@iconify-icons/lucide/trash';
import { useMemo, useState, type ReactElement } from 'react';
import type { Source } from '../../../shared/engine/list-rules';
import { counted } from '../../../shared/engine/words';
import { removePool } from '../../library/changes';
import { changeLibrary, useLibrary } from '../../library/library';
import { Button, IconButton } from '../../ui/Button';
import { Panel } from '../../ui/Panel';
import type { Builder } from '../builder';
import { ConfirmRemoval } from '../ConfirmRemoval';
import { definitionsIn } from '../definitions';
import { ExportDialog } from '../ExportDialog';
import parts from '../parts.module.css';
import styles from './Shelf.module.css';

export function Pools({ builder, onLoad }: { builder: Builder; onLoad: () => void }): ReactElement {
  const { game, words } = builder;
  const { pools, replies } = useLibrary(game.id);
  const [dialog, setDialog] = useState<'sample' | 'forget'>();
  const close = (): void => setDialog(undefined);
  const answers = Object.keys(replies).length;
  return (
    <Panel title={`Your ${words.pool}s`}>
      {pools.length === 0 && <p className={parts.muted}>{words.whereToFindPools}</p>}
      <ul className={styles.rows} hidden={pools.length === 0}>
        {pools.map((pool) => (
          <PoolRow key={pool.name} builder={builder} pool={pool} />
        ))}
      </ul>
      <div className={parts.row}>
        <Button size="small" onClick={onLoad}>
          Load {words.pool}s
        </Button>
        <Button size="small" variant="quiet" onClick={() => setDialog('sample')}>
          Ours, as a model
        </Button>
        {answers > 0 && (
          <Button size="small" variant="quiet" onClick={() => setDialog('forget')}>
            Forget {counted(answers, 'answer')}
          </Button>
        )}
      </div>
      {dialog === 'sample' && (
        <ExportDialog
          name={`Musterhall ${words.definitions}`}
          value={builder.shipped}
          formats={builder.poolFormats}
          onClose={close}
        />
      )}
      {dialog === 'forget' && (
        <ConfirmRemoval
          name="your answers"
          onRemove={() => changeLibrary(game.id, 'replies', () => ({}))}
          onClose={close}
        >
          The next import asks again about spellings and other doubts. Saved lists stay as they are.
        </ConfirmRemoval>
      )}
    </Panel>
  );
}

function PoolRow({ builder, pool }: { builder: Builder; pool: Source }): ReactElement {
  const { game, words } = builder;
  const { name } = pool;
  const { replies } = useLibrary(game.id);
  const definitions = useMemo(() => definitionsIn(builder, pool, replies), [builder, pool, replies]);
  const [dialog, setDialog] = useState<'export' | 'removal'>();
  const close = (): void => setDialog(undefined);
  return (
    <li>
      <div className={styles.about}>
        <strong>{name}</strong>
        <p className={parts.muted}>{counted(definitions.length, words.definitions.slice(0, -1))}</p>
      </div>
      <div className={styles.tools}>
        <IconButton icon={downloadIcon} label={`Export ${name}`} onClick={() => setDialog('export')} />
        <IconButton icon={deleteIcon} label={`Delete ${name}`} onClick={() => setDialog('removal')} />
      </div>
      {dialog === 'export' && (
        <ExportDialog name={name} value={definitions} formats={builder.poolFormats} onClose={close} />
      )}
      {dialog === 'removal' && (
        <ConfirmRemoval name={name} onRemove={() => removePool(game.id, name)} onClose={close}>
          {`Saved ${words.lists} keep their own copies of its ${words.definitions}.`}
        </ConfirmRemoval>
      )}
    </li>
  );
}
