import type { ComponentProps, ReactElement, ReactNode } from 'react';
import { Link } from 'wouter';
import styles from './Button.module.css';
import { Icon, type IconData } from './Icon';
import { classes } from './classes';

interface Look {
  /** `primary` is gold: at most one in view, for the thing a player most likely wants. */
  variant?: 'primary' | 'secondary' | 'quiet' | 'danger';
  size?: 'small' | 'medium' | 'large';
  icon?: IconData;
  className?: string;
}

function look({ variant = 'secondary', size = 'medium', className }: Look): string {
  return classes(styles.button, styles[variant], styles[size], className);
}

export interface ButtonProps extends Look, ComponentProps<'button'> {
  /** A key cap shown after the label. The key itself is bound with `useShortcut`. */
  keyHint?: string;
}

export function Button({ variant, size, icon, className, keyHint, children, ...rest }: ButtonProps): ReactElement {
  return (
    <button type="button" className={look({ variant, size, className })} {...rest}>
      {icon && <Icon icon={icon} />}
      {children}
      {keyHint && (
        <kbd className={styles.key} aria-hidden>
          {keyHint}
        </kbd>
      )}
    </button>
  );
}

interface IconButtonProps extends Omit<ButtonProps, 'children' | 'keyHint'> {
  icon: IconData;
  label: string;
}

export function IconButton({ label, variant = 'quiet', className, ...rest }: IconButtonProps): ReactElement {
  return (
    <Button
      aria-label={label}
      title={label}
      variant={variant}
      className={classes(styles.square, className)}
      {...rest}
    />
  );
}

interface LinkButtonProps extends Look {
  href: string;
  children: ReactNode;
  'aria-label'?: string;
}

export function LinkButton({ variant, size, icon, className, children, ...rest }: LinkButtonProps): ReactElement {
  return (
    <Link className={look({ variant, size, className })} {...rest}>
      {icon && <Icon icon={icon} />}
      {children}
    </Link>
  );
}
