// The latest moves that still stand, and what it takes to go back before one.
import type { GameState, Seat } from '../engine/game';
import type { Move } from './record';

/** How far back an undo can reach. */
export const UNDO_DEPTH = 60;

export interface PastMove extends Pick<Move, 'cause' | 'told'> {
  index: number;
  before: GameState;
  /** It rolled, shuffled or revealed something. */
  chanced: boolean;
}

export function remember(recent: readonly PastMove[], index: number, before: GameState, move: Move): PastMove[] {
  const { cause, told, draws, revealed } = move;
  const standing = cause.kind === 'undo' ? recent.filter((past) => past.index < cause.from) : recent;
  const kept = standing.slice(1 - UNDO_DEPTH);
  kept.push({ index, before, cause, told, chanced: draws !== undefined || revealed === true });
  return kept;
}

export function since(recent: readonly PastMove[], from: number): PastMove[] {
  return recent.filter((past) => past.index >= from);
}

/** A seat takes back its latest answer or correction, and all that followed: freely, until chance or another seat came in. */
export function undoOf(recent: readonly PastMove[], seat: Seat): { from: number; free: boolean } | null {
  let free = true;
  for (let at = recent.length - 1, past = recent[at]; past; past = recent[--at]) {
    const { cause, chanced, index } = past;
    if (cause.kind === 'concede' || cause.kind === 'join') return null;
    const another = 'seat' in cause && cause.seat !== seat;
    if (chanced || another) free = false;
    if (!another && (cause.kind === 'answer' || (cause.kind === 'command' && cause.agreed)))
      return { from: index, free };
  }
  return null;
}
