import type { ReactElement } from 'react';
import { LabelledControl, type Labelled } from './Field';
import { classes } from './classes';
import styles from './controls.module.css';

export interface Choice<Value> {
  value: Value;
  label: string;
  disabled?: boolean;
}

interface SelectProps<Value> extends Labelled {
  /** With a value that is none of the options, the placeholder shows. */
  value: Value | undefined;
  options: readonly Choice<Value>[];
  onChange: (value: Value) => void;
  placeholder?: string;
  disabled?: boolean;
}

/** A real `select` underneath, so that phones and screen readers get their own pickers. */
export function Select<Value>(props: SelectProps<Value>): ReactElement {
  const { value, options, onChange, placeholder = 'Choose…', disabled, ...labelled } = props;
  const chosen = options.findIndex((option) => option.value === value);
  return (
    <LabelledControl {...labelled}>
      {(control) => (
        <select
          {...control}
          className={classes(styles.input, styles.select)}
          disabled={disabled}
          value={chosen}
          onChange={(event) => {
            const option = options[Number(event.target.value)];
            if (option) onChange(option.value);
          }}
        >
          {chosen < 0 && (
            <option value={-1} disabled>
              {placeholder}
            </option>
          )}
          {options.map((option, index) => (
            <option key={index} value={index} disabled={option.disabled}>
              {option.label}
            </option>
          ))}
        </select>
      )}
    </LabelledControl>
  );
}
