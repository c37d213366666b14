// What a game adds to the form that is made from its schema.
import type { ComponentType } from 'react';
import { capitalised } from '../../../shared/engine/words';
import { spacedWords } from '../../../shared/lists/shape';

export interface ControlProps {
  label: string;
  value: unknown;
  onChange: (value: unknown) => void;
  /** The whole of what is being edited. */
  whole: unknown;
}

export interface FieldHint {
  label?: string;
  /** For a list: its item, as in "Add a Spell". */
  item?: string;
  /** What an empty field means. */
  empty?: string;
  /** What a field that was empty, or a new item of a list, starts as. */
  start?: (whole: unknown) => unknown;
  /** For text that must be one of a few. */
  choices?: readonly string[];
  /** Labels for this field's words, over the form's. */
  words?: FormHints['words'];
  Control?: ComponentType<ControlProps>;
}

export interface FormHints {
  /** By `parent.key`, or by key wherever it stands. */
  fields: Partial<Record<string, FieldHint>>;
  /** Labels for the schema's words, where spacing them out is not enough. */
  words?: Partial<Record<string, string>>;
  /** The keys that come last. */
  last?: string[];
}

export function wordLabel({ words }: FormHints, word: string): string {
  return words?.[word] ?? capitalised(spacedWords(word));
}
