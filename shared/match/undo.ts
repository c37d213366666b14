// The latest moves that still stand, and what it takes to go back before one.
import type { GameState, Seat } from '../engine/game';
import { must, sum } from '../engine/value';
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
  /** It shares with the next state whatever the move left alone. */
  before: GameState;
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

export function remember(
  recent: readonly PastMove[],
  index: number,
  { cause, told, draws, revealed }: Move,
  before: GameState,
): PastMove[] {
  const kept = cause.kind === 'undo' ? recent.filter((past) => past.index < cause.from) : recent;
  const whispered = told.filter(({ seats }) => seats);
  return kept.slice(1 - UNDO_DEPTH).concat({
    index,
    seat: 'seat' in cause ? cause.seat : null,
    standing: standingOf(cause),
    before,
    chanced: draws !== undefined || revealed === true,
    announced: sum(told, ({ seats, event }) => (seats || event.kind === 'notice' ? 0 : 1)),
    whispered: whispered.length > 0 ? whispered : undefined,
  });
}

export function stateBefore(recent: readonly PastMove[], from: number): GameState {
  return must(
    recent.find(({ index }) => index === from),
    'The move to take back',
  ).before;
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
