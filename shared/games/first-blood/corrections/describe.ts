// A correction in words, as the other player is asked about it and as the log keeps it.
import { best } from '../../../engine/value';
import { counted, signed } from '../../../engine/words';
import { enemiesOf } from '../geometry/engagement';
import { distance, gapBetween } from '../geometry/shapes';
import { type Board, type Correction, formatInches, type Point, STATS, type Warrior, warriorOf } from '../types';

/** Both sides may field the same profile, so the owner is named. */
function fullName({ fixed }: Board, { name, side, neutral }: Warrior): string {
  return neutral ? `the ${name}` : `${fixed.players[side]}’s ${name}`;
}

/** The other player has only the words to judge by, so they say how near the enemy it would stand. */
function standing(board: Board, warrior: Warrior, at: Point): string {
  const gap = (enemy: Warrior): number => Math.max(0, gapBetween({ ...warrior, at }, enemy));
  const nearest = best(enemiesOf(board, warrior), (enemy) => -gap(enemy));
  return nearest ? `, to stand ${formatInches(gap(nearest))} from ${fullName(board, nearest)}` : '';
}

export function describeCorrection(board: Board, correction: Correction): string {
  if (correction.kind === 'roll') return `Roll ${counted(correction.count, 'extra die', 'extra dice')}`;
  if (correction.kind === 'score')
    return `Give ${board.fixed.players[correction.side]} ${signed(correction.amount)} VP`;
  const warrior = warriorOf(board, correction.warrior);
  const name = fullName(board, warrior);
  switch (correction.kind) {
    case 'move':
      return `Move ${name} ${formatInches(distance(warrior.at, correction.to))}${standing(board, warrior, correction.to)}`;
    case 'revive':
      return `Bring ${name} back${standing(board, warrior, correction.to)}`;
    case 'slay':
      return `Slay ${name}`;
    case 'wounds':
      return `Change the Wound markers of ${name} from ${warrior.wounds} to ${correction.wounds}`;
    case 'suffer':
      return `Have ${name} suffer ${counted(correction.count, correction.harm)}`;
    case 'status':
      return `Make ${name} ${correction.on ? '' : 'no longer '}${correction.status}`;
    case 'stat':
      return `Give ${name} ${signed(correction.amount)} ${STATS[correction.stat].name} for this Round`;
  }
}
