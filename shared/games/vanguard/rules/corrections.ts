// Changes by hand, which the other player agrees to, so that manual text or a mistake of ours never ends a game.

import { z } from 'zod';
import type { CommandRules, Seat } from '../../../engine/game';
import { refuse } from '../../../engine/refusal';
import { counted, signed } from '../../../engine/words';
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
import { call, flip, give, move, reveal, ride, shift, shuffleDeck, topOfDeck, turn, zoneName } from './moves';

const card = z.string().max(12);
const count = z.int().min(1).max(10);

const schema: z.ZodType<Correction> = z.discriminatedUnion('kind', [
  z.strictObject({
    kind: z.literal('move'),
    card,
    to: z.enum([...CIRCLES, 'hand', 'soul', 'drop', 'damage', 'guardian', 'bind', 'deck-top', 'deck-bottom']),
  }),
  z.strictObject({ kind: z.enum(['turn', 'flip', 'reveal']), card }),
  z.strictObject({
    kind: z.literal('modify'),
    card,
    stat: z.enum(['power', 'critical', 'shield']),
    amount: z.int().min(-100_000).max(100_000),
    until: z.enum(['battle', 'turn']),
  }),
  z.strictObject({ kind: z.literal('take'), count, to: z.enum(['hand', 'soul', 'drop', 'damage']) }),
  z.strictObject({ kind: z.literal('look'), count }),
  z.strictObject({ kind: z.literal('search'), name: z.string().max(120) }),
  z.strictObject({ kind: z.literal('shuffle') }),
]);

function reachable(state: State, seat: Seat, handle: string): Piece {
  const piece = byHandle(state, handle);
  if (!piece || piece.zone === 'deck' || (isHidden(piece) && piece.seat !== seat))
    refuse('Choose a card that you can see.');
  return piece;
}

function proposal(state: State, seat: Seat, correction: Correction): string {
  if (state.phase === 'setup') refuse('Corrections begin with the first turn.');
  if (correction.kind === 'shuffle') return 'Shuffle the deck';
  if (correction.kind === 'search') return `Search the deck for ${correction.name}`;
  if (correction.kind === 'look') return `Look at the top ${counted(correction.count, 'card')} of the deck`;
  if (correction.kind === 'take')
    return `Move the top ${counted(correction.count, 'card')} of the deck to ${zoneName(correction.to)}`;
  const piece = reachable(state, seat, correction.card);
  const name = isHidden(piece) ? 'a hidden card' : nameOf(state, piece);
  if (correction.kind === 'modify')
    return `Give ${name} ${signed(correction.amount)} ${correction.stat} until the end of the ${correction.until}`;
  if (correction.kind === 'move') {
    const { to } = correction;
    return `Move ${name} to ${to === 'deck-top' || to === 'deck-bottom' ? `the ${to.slice(5)} of the deck` : zoneName(to)}`;
  }
  if (correction.kind === 'turn') return `${piece.rested ? 'Stand' : 'Rest'} ${name}`;
  return correction.kind === 'flip' ? `Turn ${name} face ${piece.faceDown ? 'up' : 'down'}` : `Reveal ${name}`;
}

function relocate(play: Move, piece: Piece, to: Extract<Correction, { kind: 'move' }>['to']): void {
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
  give(
    play,
    piece,
    { kind: 'stat', stat: correction.stat, amount: correction.amount },
    correction.until,
    'Agreed correction',
  );
}

function apply(play: Move, seat: Seat, correction: Correction): void {
  const { state } = play;
  const event = {
    kind: 'note',
    seat,
    text: `${playerName(state, seat)} corrects the game: ${proposal(state, seat, correction)}.`,
  } as const;
  if (correction.kind === 'look') {
    play.reveal();
    const notes = pileOf(state, seat, 'deck')
      .reverse()
      .slice(0, correction.count)
      .map((piece) => nameOf(state, piece));
    return play.whisper([seat], { ...event, notes }, event);
  }
  play.emit(event);
  if (correction.kind === 'take') {
    for (
      let taken = 0, top = topOfDeck(state, seat);
      top && taken < correction.count;
      taken++, top = topOfDeck(state, seat)
    )
      move(play, top, correction.to, 'effect');
  } else if (correction.kind === 'search' || correction.kind === 'shuffle') {
    const found =
      correction.kind === 'search' &&
      pileOf(state, seat, 'deck').find((piece) => nameOf(state, piece) === correction.name);
    if (found) {
      reveal(play, found);
      move(play, found, 'hand', 'effect');
    }
    shuffleDeck(play, seat);
  } else correctCard(play, reachable(state, seat, correction.card), correction);
  // An ability that is part-way through reaches its own check timing.
  if (state.stack.at(-1)?.kind !== 'resolve') play.next(CHECK_TIMING);
}

export const corrections: CommandRules<Vanguard> = { schema, proposal, apply };
