import { useId, type ComponentProps, type ReactElement, type ReactNode } from 'react';
import styles from './controls.module.css';
import { classes } from './classes';

export interface Labelled {
  label: string;
  /** Keeps the label for screen readers only. */
  hideLabel?: boolean;
  hint?: ReactNode;
  error?: string;
  className?: string;
}

interface ControlProps {
  id: string;
  'aria-describedby'?: string;
  'aria-invalid'?: boolean;
}

interface LabelledControlProps extends Labelled {
  children: (control: ControlProps) => ReactNode;
}

/** A label above a control, and its hint or error below. */
export function LabelledControl(props: LabelledControlProps): ReactElement {
  const { label, hideLabel, hint, error, className, children } = props;
  const id = useId();
  const note = error ?? hint;
  return (
    <div className={classes(styles.field, className)}>
      <label htmlFor={id} className={hideLabel ? 'visually-hidden' : styles.label}>
        {label}
      </label>
      {children({ id, 'aria-describedby': note ? `${id}-note` : undefined, 'aria-invalid': error !== undefined })}
      {note && (
        <p id={`${id}-note`} className={error ? styles.error : styles.hint}>
          {note}
        </p>
      )}
    </div>
  );
}

type TextProps<Tag extends 'input' | 'textarea'> = Labelled &
  Omit<ComponentProps<Tag>, 'onChange' | 'value' | 'children'> & { value: string; onChange?: (value: string) => void };

export function Field({
  label,
  hideLabel,
  hint,
  error,
  className,
  onChange,
  ...input
}: TextProps<'input'>): ReactElement {
  return (
    <LabelledControl {...{ label, hideLabel, hint, error, className }}>
      {(control) => (
        <input className={styles.input} {...control} {...input} onChange={(event) => onChange?.(event.target.value)} />
      )}
    </LabelledControl>
  );
}

export function TextArea({
  label,
  hideLabel,
  hint,
  error,
  className,
  onChange,
  ...area
}: TextProps<'textarea'>): ReactElement {
  return (
    <LabelledControl {...{ label, hideLabel, hint, error, className }}>
      {(control) => (
        <textarea
          className={styles.input}
          {...control}
          {...area}
          onChange={(event) => onChange?.(event.target.value)}
        />
      )}
    </LabelledControl>
  );
}
