// How a game puts the bot's answer into words, and where on its table to point meanwhile.
import type { Decision, GameTypes } from '../../shared/engine/game';
import { equal } from '../../shared/engine/value';

/** The `data-key` of something on the table, or the accessible name of a panel. One that is not there is left out. */
export type Place = string;

/** A ring round one place, or an arrow from one to another. */
export type Mark = Place | readonly [from: Place, to: Place];

export interface Advice {
  /** What to do. */
  move: string;
  /** Why, in the figures of this position. */
  reason: string;
  marks: Mark[];
}

/** The words of the option that gives this answer. A free answer has none. */
export function optionLabel<T extends GameTypes>({ options }: Decision<T>, answer: T['answer']): string | undefined {
  return options.find((option) => equal(option.answer, answer))?.label;
}
