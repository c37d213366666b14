import type { ReactElement } from 'react';
import { LabelledControl, type Labelled } from './Field';
import styles from './controls.module.css';

interface SliderProps extends Labelled {
  value: number;
  min?: number;
  max: number;
  step?: number;
  /** What a screen reader says in place of the bare number. */
  valueText?: string;
  onChange: (value: number) => void;
}

export function Slider({ value, min = 0, max, step, valueText, onChange, ...labelled }: SliderProps): ReactElement {
  const filled = max > min ? (100 * (value - min)) / (max - min) : 0;
  return (
    <LabelledControl {...labelled}>
      {(control) => (
        <input
          {...control}
          {...{ value, min, max, step }}
          type="range"
          className={styles.slider}
          style={{ backgroundSize: `${String(filled)}% 4px, 100% 4px` }}
          aria-valuetext={valueText}
          onChange={(event) => {
            onChange(event.target.valueAsNumber);
          }}
        />
      )}
    </LabelledControl>
  );
}
