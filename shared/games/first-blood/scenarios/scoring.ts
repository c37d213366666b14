// What the position is worth. The Victory Phase and the table's live score read the same functions.
import { sum } from '../../../engine/value';
import { type Board, ROUNDS, type Side } from '../types';
import { encounterOf } from './encounters';
import { missionOf } from './missions';
import type { Score } from './types';

export function pointsOf(scores: readonly Score[], side: Side): number {
  return sum(scores, (score) => (score.side === side ? score.points : 0));
}

/** What this Round's Victory Phase would score. */
export function roundScores(board: Board): Score[] {
  const encounter = encounterOf(board);
  const scores = [...(missionOf(board)?.roundScores(board) ?? []), ...(encounter?.roundScores?.(board) ?? [])];
  const later = encounter?.laterScores?.([board.score[0] + pointsOf(scores, 0), board.score[1] + pointsOf(scores, 1)]);
  return [...scores, ...(later ?? [])].filter(({ points }) => points > 0);
}

/** What the end of the battle would score, once the Round has used up what it will. */
export function endScores(board: Board): Score[] {
  const mission = missionOf(board);
  const spent = mission?.spends?.(board) ?? [];
  const artefacts = board.scenario.artefacts.filter(({ carrier }) => !spent.some(({ id }) => id === carrier));
  const after = { ...board, scenario: { ...board.scenario, artefacts } };
  return [...(mission?.endScores(after) ?? []), ...(encounterOf(board)?.endScores?.(after) ?? [])];
}

/** What would be scored if the Round ended now. In the last Round, that includes the end of the battle. */
export function liveScore(board: Board): Score[] {
  if (board.phase === 'setup' || board.phase === 'over') return [];
  return board.round === ROUNDS ? [...roundScores(board), ...endScores(board)] : roundScores(board);
}
