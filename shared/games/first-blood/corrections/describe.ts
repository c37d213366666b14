// A correction in words, as the other player is asked about it and as the log keeps it.
import { counted, signed } from '../../../engine/words';
import { compassPoint, distance } from '../geometry/shapes';
import { type Board, type Correction, formatInches, type Point, STATS, type Warrior, warriorOf } from '../types';

/** Both sides may field the same profile, so the owner is named. */
function fullName({ fixed }: Board, { name, side, neutral }: Warrior): string {
  return neutral ? `the ${name}` : `${fixed.players[side]}’s ${name}`;
}

function journey(from: Point, to: Point): string {
  return `${formatInches(distance(from, to))} ${compassPoint(from, to)}`;
}

export function describeCorrection(board: Board, correction: Correction): string {
  if (correction.kind === 'roll') return `Roll ${counted(correction.count, 'extra die', 'extra dice')}`;
  if (correction.kind === 'score')
    return `Give ${board.fixed.players[correction.side]} ${signed(correction.amount)} VP`;
  const warrior = warriorOf(board, correction.warrior);
  const name = fullName(board, warrior);
  switch (correction.kind) {
    case 'move':
      return `Move ${name} ${journey(warrior.at, correction.to)}`;
    case 'revive': {
      const moved = distance(warrior.at, correction.to) > 0;
      return `Bring ${name} back, ${moved ? `${journey(warrior.at, correction.to)} of ` : ''}where it fell`;
    }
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
