// How a bot imagines the cards that it cannot see: it deals them at random from those that they could be.
import { type Random, shuffle } from '../engine/random';
import { must } from '../engine/value';
import { type Card, type Handles, newCard, type SeenCard } from './piles';

/** Gives the definition of the next hidden card. */
export type Dealer = () => number;

/** A definition for each copy that is not among `seen`. `copies` says how many of each there are in all. */
export function unseenCopies(copies: Iterable<[def: number, count: number]>, seen: readonly SeenCard[]): number[] {
  const left = new Map<number | null, number>(copies);
  for (const { def } of seen) left.set(def, (left.get(def) ?? 0) - 1);
  return [...left].flatMap(([def, count]) => (def === null ? [] : Array<number>(Math.max(0, count)).fill(def)));
}

/** Deals each card of the pool once. A pool is only a guess, so one that runs out is dealt again. */
export function dealerOf(pool: readonly number[], random: Random): Dealer {
  let left: number[] = [];
  return () => {
    if (left.length === 0) left = shuffle([...pool], random);
    return must(left.pop(), 'A card to imagine');
  };
}

/** Hands out handles that none of these cards has. */
export function handlesAfter(cards: readonly { handle: number }[]): Handles {
  return { nextHandle: 1 + cards.reduce((highest, { handle }) => Math.max(highest, handle), 0) };
}

/** The same cards under the same handles, with a definition dealt to each hidden one. */
export function filledIn(pile: readonly SeenCard[], deal: Dealer): Card[] {
  return pile.map(({ handle, def }) => ({ handle, def: def ?? deal() }));
}

/** A pile of which only the size is known. */
export function dealtPile(size: number, handles: Handles, deal: Dealer): Card[] {
  return Array.from({ length: size }, () => newCard(handles, deal()));
}
