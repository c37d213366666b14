import type { ReactElement } from 'react';
import styles from './Icon.module.css';
import { classes } from './classes';

/** One module of `@iconify-icons/game-icons` or `@iconify-icons/lucide`, so that only icons in use are bundled. */
export interface IconData {
  body: string;
  width?: number;
  height?: number;
}

interface IconProps {
  icon: IconData;
  /** Give a label only where the icon stands alone and means something. */
  label?: string;
  size?: number | string;
  className?: string;
}

export function Icon({ icon, label, size = '1.15em', className }: IconProps): ReactElement {
  return (
    <svg
      className={classes(styles.icon, className)}
      viewBox={`0 0 ${String(icon.width ?? 16)} ${String(icon.height ?? 16)}`}
      width={size}
      height={size}
      {...(label === undefined ? { 'aria-hidden': true } : { role: 'img', 'aria-label': label })}
      // The markup is bundled artwork, never a user's text.
      dangerouslySetInnerHTML={{ __html: icon.body }}
    />
  );
}
