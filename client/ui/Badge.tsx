import type { ReactElement, ReactNode } from 'react';
import styles from './Badge.module.css';
import { Icon, type IconData } from './Icon';
import { classes } from './classes';

interface BadgeProps {
  tone?: 'plain' | 'gold' | 'good' | 'danger';
  icon?: IconData;
  children: ReactNode;
}

export function Badge({ tone = 'plain', icon, children }: BadgeProps): ReactElement {
  return (
    <span className={classes(styles.badge, styles[tone])}>
      {icon && <Icon icon={icon} size="1em" />}
      {children}
    </span>
  );
}
