import type { ReactElement, ReactNode } from 'react';
import { Icon, type IconData } from './Icon';
import styles from './Placeholder.module.css';

interface PlaceholderProps {
  icon: IconData;
  title: string;
  children?: ReactNode;
  actions?: ReactNode;
}

/** Stands where there is nothing to show, and says why and what to do. */
export function Placeholder({ icon, title, children, actions }: PlaceholderProps): ReactElement {
  return (
    <div className={styles.placeholder}>
      <Icon icon={icon} size={56} className={styles.emblem} />
      <h2>{title}</h2>
      {children && <p className={styles.text}>{children}</p>}
      {actions && <div className={styles.actions}>{actions}</div>}
    </div>
  );
}

interface LoadingProps {
  label: string;
  /** From 0 to 1, where it is known. */
  progress?: number;
}

export function Loading({ label, progress }: LoadingProps): ReactElement {
  const percent = progress === undefined ? undefined : Math.round(progress * 100);
  return (
    <div className={styles.placeholder} data-loading>
      <p className={styles.label}>{label}…</p>
      <div className={styles.track} role="progressbar" aria-label={label} aria-valuenow={percent}>
        {percent === undefined ? (
          <div className={styles.sweep} />
        ) : (
          <div className={styles.bar} style={{ width: `${String(percent)}%` }} />
        )}
      </div>
    </div>
  );
}
