import deleteIcon from '@iconify-icons/lucide/trash';
import { useState, type ReactElement } from 'react';
import { removeImport } from '../../library/changes';
import { Button, IconButton } from '../../ui/Button';
import { ConfirmRemoval } from '../ConfirmRemoval';
import parts from '../parts.module.css';
import styles from './Shelf.module.css';

/** An import that was saved for later. */
export function ImportRow({
  game,
  name,
  onResume,
}: {
  game: string;
  name: string;
  onResume: () => void;
}): ReactElement {
  const [removing, setRemoving] = useState(false);
  return (
    <li>
      <div className={styles.about}>
        <strong>{name}</strong>
        <p className={parts.muted}>Its import is not finished</p>
      </div>
      <Button size="small" aria-label={`Go on with ${name}`} onClick={onResume}>
        Go on
      </Button>
      <div className={styles.tools}>
        <IconButton icon={deleteIcon} label={`Delete ${name}`} onClick={() => setRemoving(true)} />
      </div>
      {removing && (
        <ConfirmRemoval name={name} onRemove={() => removeImport(game, name)} onClose={() => setRemoving(false)}>
          This cannot be undone.
        </ConfirmRemoval>
      )}
    </li>
  );
}
