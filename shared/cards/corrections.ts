// Changes by hand, which the others agree to. These are the ones that every card game makes to a deck.
import { z } from 'zod';
import type { Seat } from '../engine/game';
import { counted, listed, signed } from '../engine/words';

/** What a bonus given by hand is said to come from. */
export const BY_AGREEMENT = 'Agreed correction';
export const MOST_CARDS = 10;

export type DeckCorrection<Pile extends string> =
  | { kind: 'take'; count: number; to: Pile | 'deck-bottom' }
  | { kind: 'look'; count: number }
  /** Shows a card of that name, takes it into the hand, and shuffles. */
  | { kind: 'search'; name: string }
  | { kind: 'shuffle' };

export function deckCorrectionSchema<Pile extends string>(piles: readonly Pile[]): z.ZodType<DeckCorrection<Pile>> {
  const count = z.int().min(1).max(MOST_CARDS);
  return z.discriminatedUnion('kind', [
    z.strictObject({ kind: z.literal('take'), count, to: z.literal([...piles, 'deck-bottom' as const]) }),
    z.strictObject({ kind: z.literal('look'), count }),
    z.strictObject({ kind: z.literal('search'), name: z.string().min(1).max(120) }),
    z.strictObject({ kind: z.literal('shuffle') }),
  ]);
}

export function isDeckCorrection<Any extends { kind: string }>(
  correction: Any,
): correction is Extract<Any, { kind: DeckCorrection<string>['kind'] }> {
  return ['take', 'look', 'search', 'shuffle'].includes(correction.kind);
}

/** The places that every game has. A game adds the names of its own. */
export const PLACE_NAMES = {
  hand: 'the hand',
  'deck-top': 'the top of the deck',
  'deck-bottom': 'the bottom of the deck',
};

export function deckProposal<Pile extends string>(
  correction: DeckCorrection<Pile>,
  nameOf: (place: Pile | 'deck-bottom') => string,
): string {
  if (correction.kind === 'shuffle') return 'Shuffle the deck';
  if (correction.kind === 'search') return `Search the deck for ${correction.name}`;
  const top = `the top ${correction.count === 1 ? 'card' : counted(correction.count, 'card')} of the deck`;
  return correction.kind === 'look' ? `Look at ${top}` : `Move ${top} to ${nameOf(correction.to)}`;
}

export function changeProposal(name: string, amount: number, stat: string, until?: string): string {
  return `Give ${name} ${signed(amount)} ${stat}${until ? ` until the end of the ${until}` : ''}`;
}

interface Note {
  kind: 'note';
  seat: Seat;
  text: string;
}

/** The part of a `Play` that corrections use, whatever the game's other events. */
interface Teller {
  emit(event: Note): void;
  whisper(seats: Seat[], event: Note): void;
  reveal(): void;
}

/** A game's deck, however it keeps its cards. */
export interface Deck<Item, Pile extends string> {
  /** From the top. */
  cards: readonly Item[];
  nameOf(card: Item): string;
  /** Tells whoever may know. */
  move(card: Item, to: Pile | 'hand' | 'deck-bottom'): void;
  shuffle(): void;
}

/** It never refuses: a refusal comes before anybody has agreed, and would say what the deck holds. */
export function correctDeck<Item, Pile extends string>(
  play: Teller,
  seat: Seat,
  deck: Deck<Item, Pile>,
  correction: DeckCorrection<Pile>,
): void {
  play.reveal();
  if (correction.kind === 'look') {
    const names = deck.cards.slice(0, correction.count).map((card) => deck.nameOf(card));
    return play.whisper([seat], { kind: 'note', seat, text: `From the top: ${listed(names) || 'nothing'}.` });
  }
  if (correction.kind === 'take') {
    for (const card of deck.cards.slice(0, correction.count)) deck.move(card, correction.to);
    return;
  }
  if (correction.kind === 'search') {
    const found = deck.cards.find((card) => deck.nameOf(card) === correction.name);
    play.emit({ kind: 'note', seat, text: `The search finds ${found ? correction.name : 'nothing'}.` });
    if (found) deck.move(found, 'hand');
  }
  deck.shuffle();
}

export function showCard(play: Teller, seat: Seat, player: string, card: string): void {
  play.reveal();
  play.emit({ kind: 'note', seat, text: `${player} reveals ${card}.` });
}

/** Says which card a correction has moved, to its holder alone if it went from one hidden place to another. */
export function tellMove(play: Teller, seat: Seat, card: string, place: string, secret: boolean): void {
  const note: Note = { kind: 'note', seat, text: `${card} goes to ${place}.` };
  if (secret) return play.whisper([seat], note);
  play.reveal();
  play.emit(note);
}
