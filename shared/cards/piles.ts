// What card games have in common: cards under opaque handles, in piles whose last card is the top.
import { type Random, shuffle } from '../engine/random';

/** Names one physical card until it is next shuffled. It says nothing about which card it is. */
export type Handle = number;

export interface Card {
  handle: Handle;
  /** Its place in the match's list of definitions. */
  def: number;
}

/** A card as one viewer sees it. */
export interface SeenCard {
  handle: Handle;
  def: number | null;
}

export interface Handles {
  nextHandle: Handle;
}

export function newCard(handles: Handles, def: number): Card {
  return { handle: handles.nextHandle++, def };
}

/** Shuffles in place and deals out new handles, so that nobody can follow a card through the shuffle. */
export function shufflePile(pile: Card[], handles: Handles, random: Random): void {
  // From a fixed order, the draws alone decide the outcome, and whoever wrote the pile's order gains nothing.
  pile.sort((one, other) => one.def - other.def);
  shuffle(pile, random);
  for (const card of pile) card.handle = handles.nextHandle++;
}

/** Removes a card from a pile, if it is there. */
export function takeCard<Held extends { handle: Handle }>(pile: Held[], handle: Handle): Held | undefined {
  const index = pile.findIndex((card) => card.handle === handle);
  return index < 0 ? undefined : pile.splice(index, 1)[0];
}

export function faceUp({ handle, def }: Card): Card {
  return { handle, def };
}

export function seenCards(pile: readonly Card[], visible: boolean): SeenCard[] {
  return pile.map(({ handle, def }) => ({ handle, def: visible ? def : null }));
}

/** The definitions of the cards that a viewer can see, and no others, so that a view gives no deck list away. */
export function seenDefinitions<Definition>(
  definitions: readonly Definition[],
  ...piles: (readonly SeenCard[])[]
): Record<number, Definition> {
  const seen: Record<number, Definition> = {};
  for (const pile of piles) for (const { def } of pile) if (def !== null) seen[def] = definitions[def] as Definition;
  return seen;
}
