// How far a Warrior may go.
import { ENGAGEMENT_RANGE, engagedEnemies, isEngaged } from '../geometry/engagement';
import { distance } from '../geometry/shapes';
import { permittedBy } from '../special-rules/rulebook';
import {
  type Board,
  inches,
  type MoveKind,
  sumOf,
  toInches,
  type Value,
  type Warrior,
  warriorOf,
  type WarriorId,
} from '../types';
import { actionsLeft, actsBroken, isActive } from '../warrior/activation';
import { isUnder, statOf, volleyRange } from '../warrior/stats';

const CLIMB_INCHES = 3;

export function isPlacement(kind: MoveKind): boolean {
  return kind === 'flank' || kind === 'climb' || kind === 'duel';
}

function halved({ total, parts }: Value, source: string, unless: string | null): Value {
  if (unless) return sumOf([...parts, { source: unless, amount: 0, note: 'keeps its full March' }]);
  return sumOf([...parts, { source, amount: -Math.floor(total / 2) }]);
}

/** Enough to get to the far side of these enemies: such a Placement has no limit of its own. */
function reachRound(warrior: Warrior, enemies: Warrior[], source: string): Value {
  const furthest = Math.max(0, ...enemies.map(({ at, radius }) => distance(warrior.at, at) + radius));
  return sumOf([{ source, amount: Math.ceil(toInches(furthest + warrior.radius + ENGAGEMENT_RANGE)) }]);
}

/** In inches, for a Move that crosses Broken Ground or one that does not. */
export function reachOf(
  board: Board,
  warrior: Warrior,
  kind: MoveKind,
  { brokenGround = false, rival }: { brokenGround?: boolean; rival?: WarriorId } = {},
): Value {
  if (kind === 'climb') return sumOf([{ source: 'Climb', amount: CLIMB_INCHES }]);
  if (kind === 'flank') return reachRound(warrior, engagedEnemies(board, warrior), 'Placement');
  if (kind === 'duel') return reachRound(warrior, rival === undefined ? [] : [warriorOf(board, rival)], 'Placement');

  const { parts } = statOf(board, warrior, 'march');
  const march = sumOf(brokenGround ? [...parts, { source: 'Broken Ground', amount: -1 }] : parts);
  if (kind === 'overrun') return halved(march, 'for half a March', null);
  if (kind === 'reposition') return halved(march, 'Reposition', permittedBy(board, warrior, 'repositionsFully'));
  const { activation } = board;
  if (!isActive(board, warrior) || !activation?.actions.includes('march')) return march;
  return halved(march, 'second March', activation.pressing ? 'Press Forward' : null);
}

/** What dragging this Warrior would be, or null where it cannot move. */
export function nextMoveKind(board: Board, warrior: Warrior): 'march' | 'reposition' | null {
  if (actionsLeft(board, warrior) === 0 || actsBroken(board, warrior)) return null;
  if (!isEngaged(board, warrior)) return 'march';
  return isActive(board, warrior) && board.activation?.actions.includes('reposition') ? null : 'reposition';
}

export interface Threat {
  /** It can Charge and Clash with anything this near. */
  charge: number;
  /** It can March twice and Engage anything this near. */
  engage: number;
  /** It can March and Volley at anything this near; 0 where it cannot shoot. */
  volley: number;
}

/** What a fresh Activation could reach over open ground, measured from the edge of its base. */
export function threatOf(board: Board, warrior: Warrior): Threat {
  const march = statOf(board, warrior, 'march').total;
  const second = isUnder(board, warrior, 'Press Forward') ? march : Math.ceil(march / 2);
  const range = volleyRange(board, warrior);
  return {
    charge: inches(march) + ENGAGEMENT_RANGE,
    engage: inches(march + second) + ENGAGEMENT_RANGE,
    volley: range > 0 ? inches(march) + range : 0,
  };
}
