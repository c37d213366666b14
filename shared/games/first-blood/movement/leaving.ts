// Whose Engagement Ranges a Move leaves, and what that costs.
import { altered } from '../../../engine/value';
import { areEngaged, ENGAGEMENT_RANGE, engagedWarriors } from '../geometry/engagement';
import { distanceToSegment, nearestOnSegment, pathLength } from '../geometry/shapes';
import { names, permittedBy } from '../special-rules/rulebook';
import { type Board, isMonster, isTarget, type MoveKind, type Point, TOLERANCE, type Warrior, within } from '../types';
import { isUnshakeable } from '../warrior/states';
import { isPlacement } from './reach';
import { basesNear, type Passes } from './spots';

/** A Monster walks through smaller enemies, unless they are fighting its friends. */
export function passesFor(board: Board, mover: Warrior, kind: MoveKind): Passes | undefined {
  if (isPlacement(kind) || !isMonster(board, mover)) return undefined;
  return (other) =>
    other.side !== mover.side &&
    !isTarget(other) &&
    !isMonster(board, other) &&
    engagedWarriors(board, other).every(({ id }) => id === mover.id);
}

function leavesRange(board: Board, mover: Warrior, enemy: Warrior, path: readonly Point[], placed: boolean): boolean {
  const engagedAt = (at: Point): boolean => areEngaged(board, altered(mover, { at }), enemy);
  const range = mover.radius + enemy.radius + ENGAGEMENT_RANGE;
  let entered = areEngaged(board, mover, enemy);
  let from = mover.at;
  for (const to of path) {
    if (!entered && !placed && within(distanceToSegment(enemy.at, from, to), range)) {
      entered = engagedAt(nearestOnSegment(enemy.at, from, to)) || engagedAt(to);
    }
    if (entered && !engagedAt(to)) return true;
    from = to;
  }
  return false;
}

export interface Leaving {
  problem: string | null;
  breaks: boolean;
  /** The rules that spare it. */
  rules: string[];
}

export function checkLeaving(
  board: Board,
  mover: Warrior,
  kind: MoveKind,
  path: readonly Point[],
  placed: boolean,
): Leaving {
  const fine: Leaving = { problem: null, breaks: false, rules: [] };
  if (kind === 'duel' || kind === 'climb') return fine;
  const reach = (placed ? 0 : pathLength([mover.at, ...path])) + mover.radius + ENGAGEMENT_RANGE + TOLERANCE;
  const left = basesNear(board, mover, mover.at, reach).filter(
    (other) =>
      (isTarget(other) ? kind === 'flank' : other.side !== mover.side) &&
      leavesRange(board, mover, other, path, placed),
  );
  if (!left[0]) return fine;

  const holding = kind === 'reposition' && permittedBy(board, mover, 'holdsEngagement');
  if (holding) return { ...fine, problem: `${holding} does not let it leave ${left[0].name}.` };
  const passes = passesFor(board, mover, kind);
  const pinning = left.filter((enemy) => !passes?.(enemy));
  if (!pinning[0]) return fine;

  if (kind === 'reposition') {
    if (mover.broken || isUnshakeable(board, mover) || pinning.every(({ broken }) => broken)) return fine;
    const spared = permittedBy(board, mover, 'slipsAway');
    return { ...fine, breaks: spared === null, rules: names(spared) };
  }
  if (kind !== 'march') return { ...fine, problem: `It must stay Engaged with ${pinning[0].name}.` };
  const free = permittedBy(board, mover, 'marchesFreely');
  if (free) return { ...fine, rules: [free] };
  return { ...fine, problem: `A March that comes within 1" of ${pinning[0].name} must end there.` };
}
