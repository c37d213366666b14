/** A game describes its corrections as forms, and one dialog shows them. Each field is named as in the command. */
import { MOST_CARDS } from '../../shared/cards/corrections';
import { capitalised, signed } from '../../shared/engine/words';
import type { Choice } from '../ui/Select';

export interface Field {
  label: string;
  choices: Choice<unknown>[];
}

export type Chosen = Record<string, unknown>;

export interface CorrectionForm {
  kind: string;
  label: string;
  /** A field may depend on what is chosen in another. */
  fields(chosen: Chosen): Record<string, Field>;
}

export function words(label: string, values: readonly string[], names: Record<string, string> = {}): Field {
  const name = (value: string): string => names[value]?.replace(/^the /, '') ?? value.replace('-', ' ');
  return { label, choices: values.map((value) => ({ value, label: capitalised(name(value)) })) };
}

function upTo(count: number, step: number): number[] {
  return Array.from({ length: count }, (_, index) => (index + 1) * step);
}

/** So many gains, then as many losses. */
export function changes(count: number, step = 1): Field {
  const amounts = [...upTo(count, step), ...upTo(count, -step)];
  return { label: 'Change', choices: amounts.map((value) => ({ value, label: signed(value) })) };
}

/** Copies in one place are numbered, so that they can be told apart. */
export function cards(label: string, all: { handle: unknown; place: string; name: string }[]): Field {
  const met = new Map<string, number>();
  const choices = all.map(({ handle, place, name }) => {
    const text = `${place}: ${name}`;
    const nth = (met.get(text) ?? 0) + 1;
    met.set(text, nth);
    return { value: handle, label: nth > 1 ? `${text} (${nth})` : text };
  });
  return { label, choices };
}

/** `deck` is what the player calls it, and `names` are the cards that it might hold. */
export function deckForms(deck: string, to: Field, names: string[]): CorrectionForm[] {
  const count = { label: 'Cards', choices: upTo(MOST_CARDS, 1).map((value) => ({ value, label: String(value) })) };
  const name = { label: 'For', choices: [...new Set(names)].sort().map((value) => ({ value, label: value })) };
  return [
    { kind: 'take', label: `Take from the top of ${deck}`, fields: () => ({ count, to }) },
    { kind: 'look', label: `Look at the top of ${deck}`, fields: () => ({ count }) },
    { kind: 'search', label: `Search ${deck}`, fields: () => ({ name }) },
    { kind: 'shuffle', label: `Shuffle ${deck}`, fields: () => ({}) },
  ];
}
