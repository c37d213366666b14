import { useId, type ReactElement } from 'react';
import type { Choice } from './Select';
import { classes } from './classes';
import styles from './controls.module.css';

interface SegmentedProps<Value> {
  label: string;
  hideLabel?: boolean;
  value: Value | undefined;
  options: readonly Choice<Value>[];
  onChange: (value: Value) => void;
  disabled?: boolean;
  className?: string;
}

/** A few choices side by side: radio buttons underneath. */
export function Segmented<Value>(props: SegmentedProps<Value>): ReactElement {
  const { label, hideLabel, value, options, onChange, disabled, className } = props;
  const name = useId();
  return (
    <div role="radiogroup" aria-labelledby={name} className={classes(styles.field, className)}>
      <span id={name} className={hideLabel ? 'visually-hidden' : styles.label}>
        {label}
      </span>
      <div className={styles.segments}>
        {options.map((option) => (
          <label key={option.label} className={styles.segment}>
            <input
              type="radio"
              name={name}
              checked={option.value === value}
              disabled={disabled === true || option.disabled}
              onChange={() => {
                onChange(option.value);
              }}
            />
            {option.label}
          </label>
        ))}
      </div>
    </div>
  );
}
