// A card as it is printed. Its behaviour is not stored: `grammar/compile` derives it from the text.

export const TRIGGER_KINDS = ['critical', 'draw', 'stand', 'heal'] as const;
export type TriggerKind = (typeof TRIGGER_KINDS)[number];

export interface Card {
  name: string;
  clan: string;
  /** Null when the pool did not say. */
  race: string | null;
  grade: number;
  power: number;
  /** Null is no shield at all, which cannot guard. A shield of 0 can. */
  shield: number | null;
  critical: number;
  /** Null for a normal unit; `unknown` for a trigger unit whose kind nobody has supplied yet. */
  trigger: TriggerKind | 'unknown' | null;
  /** One ability a line; empty for a card with none. */
  text: string;
  /** The collector's number, such as `BT01/001EN`. */
  number?: string;
  /** The name of a game-icons picture. */
  icon?: string;
}

export type Skill = 'boost' | 'intercept' | 'twin-drive';

export function skillOf(grade: number): Skill {
  if (grade <= 1) return 'boost';
  return grade === 2 ? 'intercept' : 'twin-drive';
}

export interface DeckEntry {
  card: Card;
  count: number;
}

export interface Deck {
  name: string;
  entries: DeckEntry[];
  /** The name of the grade 0 that the list starts with; the player may still choose another. */
  starter?: string;
  /** The deck's plan in a sentence. */
  plan?: string;
}
