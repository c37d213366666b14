// Asking a player to pick cards, and checking what comes back.

import type { Decision, Option, Seat } from '../../../engine/game';
import { refuse } from '../../../engine/refusal';
import { counted, listed } from '../../../engine/words';
import { CIRCLE_NAMES } from '../circles';
import { faceKey, handleOf, isCircle, nameOf, type Piece, type State, type Vanguard } from '../state';
import type { Answer, CardRef, Purpose, Source } from '../types';

export interface Offer {
  seat: Seat;
  prompt: string;
  purpose: Purpose;
  /** The likeliest first: the default takes them from the front. */
  cards: Piece[];
  seen?: Piece[];
  min: number;
  max: number;
  source: Source | null;
}

/** A card in the deck is named by its place in the offer, which says nothing of its place in the deck. */
export function offered(state: State, piece: Piece, index: number): CardRef {
  return { handle: piece.zone === 'deck' ? `deck-${index}` : handleOf(piece), face: faceKey(state, piece.def) };
}

export function labelOf(state: State, piece: Piece): string {
  const name = nameOf(state, piece);
  return isCircle(piece.zone) && piece.zone !== 'vanguard' ? `${name} (${CIRCLE_NAMES[piece.zone]})` : name;
}

export function onePerName(pieces: readonly Piece[], copies = 1): Piece[] {
  const met = new Map<number, number>();
  return pieces.filter(({ def }) => (met.set(def, (met.get(def) ?? 0) + 1).get(def) ?? 0) <= copies);
}

export function pickDecision(
  state: State,
  { seat, prompt, purpose, cards, seen = [], min, max, source }: Offer,
): Decision<Vanguard> {
  const refs = cards.map((piece, index) => offered(state, piece, index));
  const option = (start: number, count: number): Option<Answer> => ({
    answer: { kind: 'pick', cards: refs.slice(start, start + count).map(({ handle }) => handle) },
    label:
      listed(cards.slice(start, start + count).map((piece) => labelOf(state, piece))) ||
      (purpose === 'mulligan' ? 'Keep this hand' : 'None'),
  });
  const usual = option(0, purpose === 'mulligan' || purpose === 'spend' ? min : max);
  const options =
    max === 1 ? [...cards.map((_, index) => option(index, 1)), ...(min === 0 ? [option(0, 0)] : [])] : [usual];
  return {
    seat,
    prompt,
    detail: {
      kind: 'pick',
      purpose,
      cards: refs,
      seen: seen.map((piece, index) => offered(state, piece, cards.length + index)),
      min,
      max,
      inDeck: [...cards, ...seen].some(({ zone }) => zone === 'deck'),
      source,
    },
    options,
    default: usual.answer,
    free: true,
  };
}

export function picked(state: State, { cards, min, max }: Offer, answer: Answer): Piece[] {
  if (answer.kind !== 'pick') refuse('Choose from the cards on offer first.');
  if (new Set(answer.cards).size < answer.cards.length) refuse('A card can be chosen only once.');
  const pieces = answer.cards.map(
    (handle) =>
      cards.find((piece, index) => offered(state, piece, index).handle === handle) ??
      refuse('That card cannot be chosen.'),
  );
  if (pieces.length < min || pieces.length > max)
    refuse(`Choose ${min === max ? '' : min === 0 ? 'up to ' : `${min} to `}${counted(max, 'card')}.`);
  return pieces;
}

export function choices(labels: string[], card: string | null = null): Option<Answer>[] {
  return labels.map((label, index) => ({ answer: { kind: 'choice', index, card }, label }));
}
