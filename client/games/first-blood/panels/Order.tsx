import type { ReactElement } from 'react';
import { Button, type ButtonProps } from '../../../ui/Button';
import { useShortcut } from '../../../ui/shortcuts';

interface OrderProps extends Omit<ButtonProps, 'onClick' | 'keyHint'> {
  shortcut: string;
  /** What the shortcuts sheet calls it. */
  listing: string;
  onGive(): void;
}

/** A button of the dock, with a key that does the same. */
export function Order({ shortcut, listing, onGive, ...button }: OrderProps): ReactElement {
  useShortcut({ keys: shortcut, label: listing, group: 'Giving orders', enabled: !button.disabled }, onGive);
  return (
    <Button
      size="small"
      keyHint={shortcut.length === 1 ? shortcut.toUpperCase() : shortcut}
      onClick={onGive}
      {...button}
    />
  );
}
