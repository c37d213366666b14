import closeIcon from '@iconify-icons/lucide/x';
import * as Radix from '@radix-ui/react-dialog';
import { useRef, useState, type ReactElement, type ReactNode } from 'react';
import { IconButton } from './Button';
import styles from './Dialog.module.css';
import { classes } from './classes';

interface DialogProps {
  title: ReactNode;
  description?: ReactNode;
  open?: boolean;
  /** Leave out for a question that must be answered: then nothing dismisses the dialog. */
  onClose?: () => void;
  size?: 'small' | 'medium' | 'large';
  /** Buttons along the foot, the main one last. */
  actions?: ReactNode;
  children?: ReactNode;
}

export function Dialog({ open = true, ...props }: DialogProps): ReactElement | null {
  return open ? <OpenDialog {...props} /> : null;
}

function OpenDialog({ title, description, onClose, size = 'small', actions, children }: DialogProps): ReactElement {
  const content = useRef<HTMLDivElement>(null);
  const [opener] = useState(document.activeElement);

  /** The dialog itself takes the focus, so that a key meant for the table cannot press one of its buttons. */
  function takeFocus(event: Event): void {
    event.preventDefault();
    content.current?.focus();
  }
  function returnFocus(event: Event): void {
    event.preventDefault();
    if (opener instanceof HTMLElement && document.activeElement === document.body) opener.focus();
  }

  return (
    <Radix.Root open onOpenChange={() => onClose?.()}>
      <Radix.Portal>
        {/* Radix's own overlay injects a style element, which a strict Content-Security-Policy forbids. */}
        <div className={styles.backdrop} />
        <Radix.Content
          ref={content}
          onOpenAutoFocus={takeFocus}
          onCloseAutoFocus={returnFocus}
          className={classes(styles.dialog, styles[size])}
          {...(description ? {} : { 'aria-describedby': undefined })}
        >
          <Radix.Title className={styles.title}>{title}</Radix.Title>
          {description && <Radix.Description className={styles.description}>{description}</Radix.Description>}
          {children && <div className={styles.body}>{children}</div>}
          {actions && <div className={styles.actions}>{actions}</div>}
          {onClose && <IconButton className={styles.close} icon={closeIcon} label="Close" onClick={onClose} />}
        </Radix.Content>
      </Radix.Portal>
    </Radix.Root>
  );
}
