// Changes by hand, which the other player agrees to, so that manual text or a mistake of ours never ends a game.

import { z } from 'zod';
import {
  BY_AGREEMENT,
  changeProposal,
  correctDeck,
  deckCorrectionSchema,
  deckProposal,
  isDeckCorrection,
  PLACE_NAMES,
} from '../../../cards/corrections';
import type { CommandRules, Seat } from '../../../engine/game';
import { refuse } from '../../../engine/refusal';
import { CIRCLES } from '../circles';
import {
  byHandle,
  CHECK_TIMING,
  isCircle,
  isHidden,
  nameOf,
  pileOf,
  playerName,
  type Move,
  type Piece,
  type State,
  type Vanguard,
} from '../state';
import type { Correction } from '../types';
import { call, flip, give, move, reveal, ride, shift, shuffleDeck, turn, zoneName } from './moves';

type Place = Extract<Correction, { kind: 'move' }>['to'];

export const DECK_PLACES = ['hand', 'soul', 'drop', 'damage'] as const;
export const PLACES: Place[] = [...DECK_PLACES, ...CIRCLES, 'guardian', 'bind', 'deck-top', 'deck-bottom'];

const card = z.string().max(12);

const schema: z.ZodType<Correction> = z.union([
  deckCorrectionSchema(DECK_PLACES),
  z.strictObject({ kind: z.literal('move'), card, to: z.enum(PLACES) }),
  z.strictObject({ kind: z.enum(['turn', 'flip', 'reveal']), card }),
  z.strictObject({
    kind: z.literal('modify'),
    card,
    stat: z.enum(['power', 'critical', 'shield']),
    amount: z.int().min(-100_000).max(100_000),
    until: z.enum(['battle', 'turn']),
  }),
]);

function reachable(state: State, seat: Seat, handle: string): Piece {
  const piece = byHandle(state, handle);
  if (!piece || piece.zone === 'deck' || (isHidden(piece) && piece.seat !== seat))
    refuse('Choose a card that you can see.');
  return piece;
}

function placeName(place: Place): string {
  return place === 'deck-top' || place === 'deck-bottom' ? PLACE_NAMES[place] : zoneName(place);
}

function proposal(state: State, seat: Seat, correction: Correction): string {
  if (state.phase === 'setup') refuse('Corrections begin with the first turn.');
  if (isDeckCorrection(correction)) return deckProposal(correction, placeName);
  const piece = reachable(state, seat, correction.card);
  const name = isHidden(piece) ? 'a hidden card' : `${nameOf(state, piece)} (${playerName(state, piece.seat)})`;
  if (correction.kind === 'modify') return changeProposal(name, correction.amount, correction.stat, correction.until);
  if (correction.kind === 'move') return `Move ${name} to ${placeName(correction.to)}`;
  if (correction.kind === 'turn') return `${piece.rested ? 'Stand' : 'Rest'} ${name}`;
  return correction.kind === 'flip' ? `Turn ${name} face ${piece.faceDown ? 'up' : 'down'}` : `Reveal ${name}`;
}

function relocate(play: Move, piece: Piece, to: Place): void {
  const { state } = play;
  if (piece.zone === 'vanguard') refuse('A vanguard leaves its circle only when another card rides it.');
  if (piece.zone === to) refuse('It is already there.');
  if (to === 'guardian' && (state.battle?.step !== 'guard' || piece.seat === state.active))
    refuse('Only the defender has guardians, in the guard step.');
  if (to === 'deck-top' || to === 'deck-bottom') move(play, piece, 'deck', 'effect', { bottom: to === 'deck-bottom' });
  else if (to === 'vanguard') ride(play, piece);
  else if (!isCircle(to)) move(play, piece, to, 'effect');
  else if (isCircle(piece.zone)) shift(play, piece, to);
  else call(play, piece, to);
}

function correctCard(play: Move, piece: Piece, correction: Extract<Correction, { card: string }>): void {
  if (correction.kind === 'move') return relocate(play, piece, correction.to);
  if (correction.kind === 'reveal') return reveal(play, piece);
  if (correction.kind === 'flip')
    return piece.zone === 'damage' ? flip(play, piece, !piece.faceDown) : refuse('Only damage is turned over.');
  if (!isCircle(piece.zone) && !(piece.zone === 'guardian' && correction.kind === 'modify')) refuse('Choose a unit.');
  if (correction.kind !== 'modify') return turn(play, piece, !piece.rested);
  give(play, piece, { kind: 'stat', stat: correction.stat, amount: correction.amount }, correction.until, BY_AGREEMENT);
}

function apply(play: Move, seat: Seat, correction: Correction): void {
  const { state } = play;
  if (isDeckCorrection(correction)) {
    const deck = {
      cards: pileOf(state, seat, 'deck').reverse(),
      nameOf: (piece: Piece): string => nameOf(state, piece),
      move: (piece: Piece, to: Place): void => relocate(play, piece, to),
      shuffle: (): void => shuffleDeck(play, seat),
    };
    correctDeck(play, seat, deck, correction);
  } else correctCard(play, reachable(state, seat, correction.card), correction);
  // An ability that is part-way through reaches its own check timing.
  if (state.stack.at(-1)?.kind !== 'resolve') play.next(CHECK_TIMING);
}

export const corrections: CommandRules<Vanguard> = { schema, proposal, apply };
