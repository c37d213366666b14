import errorIcon from '@iconify-icons/lucide/circle-alert';
import goodIcon from '@iconify-icons/lucide/circle-check';
import infoIcon from '@iconify-icons/lucide/info';
import type { ReactElement, ReactNode } from 'react';
import { Icon } from './Icon';
import styles from './Notice.module.css';
import { classes } from './classes';

const ICONS = { info: infoIcon, good: goodIcon, error: errorIcon };

interface NoticeProps {
  tone?: keyof typeof ICONS;
  className?: string;
  children: ReactNode;
}

export function Notice({ tone = 'info', className, children }: NoticeProps): ReactElement {
  return (
    <div className={classes(styles.notice, styles[tone], className)} role={tone === 'error' ? 'alert' : undefined}>
      <Icon icon={ICONS[tone]} className={styles.icon} />
      <div className={styles.text}>{children}</div>
    </div>
  );
}
