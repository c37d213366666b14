// The latest moves that still stand, and what it takes to go back before one.
import type { GameState, Seat } from '../engine/game';
import { sum } from '../engine/value';
import type { Cause, Move } from './record';

/** How far back an undo can reach. */
export const UNDO_DEPTH = 60;

export interface PastMove {
  index: number;
  cause: Cause;
  before: GameState;
  /** It rolled, shuffled or revealed something. */
  chanced: boolean;
  /** How many public events it had, notices aside. Only the number is kept, as events are most of a move's bulk. */
  announced: number;
  whispered: Move['told'];
}

export function remember(recent: readonly PastMove[], index: number, before: GameState, move: Move): PastMove[] {
  const { cause, told, draws, revealed } = move;
  const standing = cause.kind === 'undo' ? recent.filter((past) => past.index < cause.from) : recent;
  const kept = standing.slice(1 - UNDO_DEPTH);
  kept.push({
    index,
    before,
    cause,
    chanced: draws !== undefined || revealed === true,
    announced: sum(told, ({ seats, event }) => (seats || event.kind === 'notice' ? 0 : 1)),
    whispered: told.filter(({ seats }) => seats),
  });
  return kept;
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
    const { cause, chanced, index } = past;
    if (cause.kind === 'concede' || cause.kind === 'join') return null;
    const another = 'seat' in cause && !seats.includes(cause.seat);
    if (chanced || another) free = false;
    if (!another && (cause.kind === 'answer' || (cause.kind === 'command' && cause.agreed)))
      return { from: index, free };
  }
  return null;
}
