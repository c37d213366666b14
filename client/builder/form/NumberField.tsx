import { useState, type ReactElement } from 'react';
import { Field } from '../../ui/Field';

interface NumberFieldProps {
  label: string;
  value: number | undefined;
  least: number;
  most: number;
  /** What an empty field means, where it may be empty. */
  empty?: string;
  className?: string;
  /** NaN stands for text that is no number, which no schema passes. */
  onChange: (value: number | undefined) => void;
}

export function NumberField({ value, least, most, empty, onChange, ...field }: NumberFieldProps): ReactElement {
  const read = (text: string): number | undefined =>
    text !== '' ? Number(text) : empty === undefined ? NaN : undefined;
  const [typed, setTyped] = useState('');
  const shown = Object.is(read(typed), value) ? typed : String(value ?? '');
  const fits = value === undefined || (Number.isInteger(value) && value >= least && value <= most);
  return (
    <Field
      {...field}
      inputMode={least < 0 ? 'text' : 'numeric'}
      autoComplete="off"
      placeholder={empty}
      value={shown}
      error={fits ? undefined : `${least} to ${most}`}
      onChange={(text) => {
        setTyped(text.trim());
        onChange(read(text.trim()));
      }}
    />
  );
}
