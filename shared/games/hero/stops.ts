// When a player is asked to respond. It depends only on public facts and their settings, never on what they hold.
import type { Seat } from '../../engine/game';
import { ownerOf, unitsIn } from './board';
import type { Board, Stops, Waiting } from './types';

export const STOP_LABELS: Record<keyof Stops, string> = {
  threats: 'Spells and abilities that affect me',
  enemyActions: 'Every enemy action',
  ownActions: 'My own actions',
  turnEnds: 'Before each turn ends',
};

export const USUAL_STOPS: Stops = { threats: true, enemyActions: false, ownActions: false, turnEnds: false };

export function attacks(board: Board, action: Waiting | undefined, seat: Seat): boolean {
  return action?.kind === 'attack' && ownerOf(board, action.target) === seat;
}

function affects(board: Board, action: Waiting, seat: Seat): boolean {
  if (ownerOf(board, action.target) === seat) return true;
  const effects = action.deed?.effects ?? [];
  return effects.some(
    (effect) => 'to' in effect && unitsIn(board, effect.to, action).some((placed) => placed.seat === seat),
  );
}

export function stopsHere(board: Board, seat: Seat, stops: Stops): boolean {
  const top = board.waiting.at(-1);
  if (!top) return stops.turnEnds && seat !== board.active;
  if (top.seat === seat) return stops.ownActions;
  return attacks(board, top, seat) || stops.enemyActions || (stops.threats && affects(board, top, seat));
}
