// From the rules' whole numbers to the scene's inches, and back. The mat's corner is the scene's origin.
import { Vector3 } from 'three';
import { fittingLook } from '../../../../shared/games/first-blood/looks';
import { elevationAt } from '../../../../shared/games/first-blood/queries';
import {
  cardOf,
  isTarget,
  pointAt,
  profileOf,
  toInches,
  type Board,
  type Point,
  type Warrior,
} from '../../../../shared/games/first-blood/types';
import type { Figure } from '../../../table/miniatures/figure';
import { figureHeight } from '../../../table/miniatures/height';
import type { Spot } from '../../../table/ruler/marks';
import { isBarred } from './inks';

const TARGET_HEIGHT = 2.8;

export function spotOf({ x, y }: Point): Spot {
  return { x: toInches(x), z: toInches(y) };
}

export function pointOf({ x, z }: Spot): Point {
  return pointAt(x, z);
}

/** The place in the scene that is this many inches above the ground at a point. */
export function above(board: Board, point: Point, height = 0): Vector3 {
  return new Vector3(toInches(point.x), elevationAt(board, point) + height, toInches(point.y));
}

function lookOf(board: Board, warrior: Warrior): Figure['look'] {
  const { look, name, type, role, rules } = profileOf(board, warrior);
  return look ?? fittingLook({ name, type, role, rules: rules.map((rule) => rule.name) });
}

export function heightOf(board: Board, warrior: Warrior): number {
  return isTarget(warrior) ? TARGET_HEIGHT : figureHeight({ look: lookOf(board, warrior) });
}

/** Clear of its head and its badges, where it stands or where it would. */
export function overHead(board: Board, warrior: Warrior, at = warrior.at): Vector3 {
  return above(board, at, heightOf(board, warrior) + 0.8);
}

export function figureOf(board: Board, warrior: Warrior, team: string): Figure {
  return {
    id: String(warrior.id),
    look: lookOf(board, warrior),
    team,
    barred: isBarred(warrior.side),
    baseDiameter: 2 * toInches(warrior.radius),
    pose: cardOf(board, warrior).warriors.indexOf(warrior.id),
    rank: warrior.rank === 'standardBearer' ? 'banner' : (warrior.rank ?? undefined),
  };
}
