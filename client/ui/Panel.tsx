import { useId, type ReactElement, type ReactNode } from 'react';
import styles from './Panel.module.css';
import { classes } from './classes';

interface PanelProps {
  title?: ReactNode;
  /** Controls at the far end of the title. */
  actions?: ReactNode;
  /** `glass` floats over a table; `parchment` is for reading. */
  tone?: 'wood' | 'glass' | 'parchment';
  compact?: boolean;
  className?: string;
  children: ReactNode;
}

export function Panel({ title, actions, tone = 'wood', compact, className, children }: PanelProps): ReactElement {
  const titleId = useId();
  return (
    <section
      className={classes(styles.panel, styles[tone], compact && styles.compact, className)}
      aria-labelledby={title ? titleId : undefined}
    >
      {title && (
        <div className={styles.head}>
          <h2 id={titleId}>{title}</h2>
          {actions}
        </div>
      )}
      {children}
    </section>
  );
}
