import type { ReactElement } from 'react';
import { Button } from '../ui/Button';
import { Dialog } from '../ui/Dialog';

interface ConfirmRemovalProps {
  name: string;
  onRemove: () => void;
  onClose: () => void;
  children: string;
}

export function ConfirmRemoval({ name, onRemove, onClose, children }: ConfirmRemovalProps): ReactElement {
  function remove(): void {
    onRemove();
    onClose();
  }
  const actions = (
    <>
      <Button onClick={onClose}>Keep it</Button>
      <Button variant="danger" onClick={remove}>
        Delete
      </Button>
    </>
  );
  return <Dialog title={`Delete ${name}?`} description={children} actions={actions} onClose={onClose} />;
}
