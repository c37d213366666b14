import type { ReactElement } from 'react';
import { Notice } from './Notice';
import styles from './Toaster.module.css';
import { useToasts } from './toasts';

export function Toaster(): ReactElement {
  const toasts = useToasts();
  return (
    <div className={styles.toaster} aria-live="polite" data-toasts>
      {toasts.map(({ id, text, tone }) => (
        <Notice key={id} tone={tone} className={styles.toast}>
          {text}
        </Notice>
      ))}
    </div>
  );
}
