// The latest moves that still stand, and what it takes to go back before one.
import type { GameState, Seat } from '../engine/game';
import { sum } from '../engine/value';
import { diff, type Patch, patched, reversed } from './patch';
import type { Cause, Move } from './record';

/** How far back an undo can reach. */
export const UNDO_DEPTH = 60;

/** Every match in memory holds many of these, so each is kept small. */
export interface PastMove {
  index: number;
  /** Who made it, if anybody did. */
  seat: Seat | null;
  /** An undo goes back to before a `choice`, and never past what is `final`. */
  standing: 'choice' | 'final' | 'incidental';
  /** The patch that takes it back, as JSON: one short string, where the state before it would be many objects. */
  reversal: string;
  /** It rolled, shuffled or revealed something. */
  chanced: boolean;
  /** How many public events it had, notices aside. Only the number is kept, as events are most of a move's bulk. */
  announced: number;
  whispered: Move['told'] | undefined;
}

function standingOf(cause: Cause): PastMove['standing'] {
  if (cause.kind === 'concede' || cause.kind === 'join') return 'final';
  return cause.kind === 'answer' || (cause.kind === 'command' && cause.agreed) ? 'choice' : 'incidental';
}

/** `before` and `after` are the states on either side of the move. */
export function remember(
  recent: readonly PastMove[],
  index: number,
  { cause, patch, told, draws, revealed }: Move,
  before: GameState,
  after: GameState,
): PastMove[] {
  const undoing = cause.kind === 'undo';
  const kept = (undoing ? recent.filter((past) => past.index < cause.from) : recent).slice(1 - UNDO_DEPTH);
  const whispered = told.filter(({ seats }) => seats);
  return kept.concat({
    index,
    seat: 'seat' in cause ? cause.seat : null,
    standing: standingOf(cause),
    // What an undo took back is forgotten, so its own reversal skips that too.
    reversal: JSON.stringify(undoing ? diff(after, stateBefore(recent, cause.from, before)) : reversed(before, patch)),
    chanced: draws !== undefined || revealed === true,
    announced: sum(told, ({ seats, event }) => (seats || event.kind === 'notice' ? 0 : 1)),
    whispered: whispered.length > 0 ? whispered : undefined,
  });
}

/** The state as it was before the move `from`, given the present one. */
export function stateBefore(recent: readonly PastMove[], from: number, present: GameState): GameState {
  return since(recent, from).reduceRight(
    (state, { reversal }) => patched(state, JSON.parse(reversal) as Patch),
    present,
  );
}

export function since(recent: readonly PastMove[], from: number): PastMove[] {
  return recent.filter((past) => past.index >= from);
}

/**
 * Whoever holds `seats` takes back their latest answer or correction, and all that followed it.
 * That is free until chance, or another person's move, has come in.
 */
export function undoOf(recent: readonly PastMove[], seats: readonly Seat[]): { from: number; free: boolean } | null {
  let free = true;
  for (let at = recent.length - 1, past = recent[at]; past; past = recent[--at]) {
    const { seat, standing, chanced, index } = past;
    if (standing === 'final') return null;
    const another = seat !== null && !seats.includes(seat);
    if (chanced || another) free = false;
    if (!another && standing === 'choice') return { from: index, free };
  }
  return null;
}
