/** A decision as gestures, and what each press or drop means. It holds no rules: a game lists the moves that are legal. */
import type { ShownCard } from '../table/cards/layout';

export interface Move {
  label: string;
  /** The key of the card that is picked up. Without one, the move is a button, or a single press on its target. */
  source?: string;
  /** The key of the card, pile or zone that it goes to. */
  target?: string;
  /** The gold button, which the space bar presses. */
  primary?: boolean;
  /** Makes the button a switch, which stays in view while a card is selected. */
  pressed?: boolean;
  run: () => void;
}

/** Some of a set of cards. Exactly one is picked with a single press; any other number is confirmed. */
export interface Picking {
  keys: readonly string[];
  min: number;
  max: number;
  /** The words on the confirming button. */
  label: (count: number) => string;
  run: (keys: string[]) => void;
}

export interface Prompt {
  /** The selection is dropped when this changes. */
  id: number | string;
  text: string;
  /** How to answer, or why it is asked. */
  hint?: string | undefined;
  /** Takes the hint's place while a card is selected. */
  about?: ((source: string) => string | undefined) | undefined;
  moves: readonly Move[];
  picking?: Picking | undefined;
  /** Cards shown large over the table: those to pick that do not lie on it, or those being looked at. */
  offered?: readonly ShownCard[] | undefined;
  /** Called for a play that is not among the moves, so that the rules can say why. */
  attempt?: ((source: string, target: string | undefined) => void) | undefined;
}

export interface Selection {
  source?: string;
  /** Set while several moves share the source and target, and the player must say which. */
  target?: string;
  picked: readonly string[];
}

export const NOTHING: Selection = { picked: [] };

export type Glow = 'playable' | 'selected' | 'target' | 'picked';

/** What a gesture leads to: the selection after it, and something to do. */
export interface Outcome {
  selection: Selection;
  run?: () => void;
}

function movesFrom(prompt: Prompt, source: string | undefined): Move[] {
  return prompt.moves.filter((move) => move.source === source);
}

export function glows(prompt: Prompt, selection: Selection): Map<string, Glow> {
  const lit = new Map<string, Glow>();
  if (selection.source === undefined) {
    for (const { source } of prompt.moves) if (source !== undefined) lit.set(source, 'playable');
  }
  for (const key of prompt.picking?.keys ?? []) lit.set(key, selection.picked.includes(key) ? 'picked' : 'playable');
  for (const { target } of movesFrom(prompt, selection.source)) if (target !== undefined) lit.set(target, 'target');
  if (selection.source !== undefined) lit.set(selection.source, 'selected');
  return lit;
}

/** The moves that the prompt bar offers as buttons. */
export function buttons(prompt: Prompt, { source, target }: Selection): Move[] {
  const own = movesFrom(prompt, source);
  if (source === undefined) return own.filter((move) => move.target === undefined);
  const switches = prompt.moves.filter((move) => move.pressed !== undefined);
  if (target !== undefined) return own.filter((move) => move.target === target);
  return [...switches, ...(own.length === 1 ? own : own.filter((move) => move.target === undefined))];
}

function choose(moves: readonly Move[], undecided: Selection): Outcome {
  return moves.length === 1 ? { selection: NOTHING, run: moves[0]?.run } : { selection: undecided };
}

function refuse(prompt: Prompt, source: string, target: string | undefined): Outcome {
  return { selection: NOTHING, run: () => prompt.attempt?.(source, target) };
}

function pick({ min, max, run }: Picking, { picked }: Selection, key: string): Outcome {
  if (min === 1 && max === 1) {
    return {
      selection: NOTHING,
      run: () => {
        run([key]);
      },
    };
  }
  const next = picked.includes(key) ? picked.filter((other) => other !== key) : [...picked, key].slice(-max);
  return { selection: { picked: next } };
}

/** Null when the press means nothing in this decision. */
export function press(prompt: Prompt, selection: Selection, key: string): Outcome | null {
  const { source } = selection;
  if (prompt.picking?.keys.includes(key)) return pick(prompt.picking, selection, key);
  if (key === source) return { selection: NOTHING };
  const aimed = movesFrom(prompt, source).filter((move) => move.target === key);
  if (aimed.length > 0) return choose(aimed, { ...selection, target: key });
  if (movesFrom(prompt, key).length > 0) return { selection: { ...NOTHING, source: key } };
  return source === undefined ? null : refuse(prompt, source, key);
}

/** `under` holds the keys beneath the pointer, the uppermost first. */
export function drop(prompt: Prompt, source: string, under: readonly string[], fromHand: boolean): Outcome {
  if (under.includes(source)) return { selection: NOTHING };
  const own = movesFrom(prompt, source);
  const target = under.find((key) => own.some((move) => move.target === key));
  // A card from the hand that needs no target may be dropped anywhere.
  const anywhere = fromHand && own.length > 0 && own.every((move) => move.target === undefined);
  if (target === undefined && !anywhere) return refuse(prompt, source, under.at(-1));
  const moves = own.filter((move) => move.target === target);
  return choose(moves, { ...NOTHING, source, target });
}
