// What lies under the pointer. Figures are picked as upright pegs, which forgives a fingertip.
import { Plane, Vector3, type Ray } from 'three';
import { best } from '../../../../shared/engine/value';
import { elevationAt } from '../../../../shared/games/first-blood/queries';
import { toInches, type Board, type Point, type Warrior } from '../../../../shared/games/first-blood/types';
import { above, heightOf, pointOf } from '../scene/places';

export interface Pointing {
  ground: Point | null;
  figure: Warrior | undefined;
  shift: boolean;
}

/** What follows a press that took hold of something. */
export interface Grip {
  drag(to: Pointing): void;
  drop(): void;
}

/** The slack round a figure, as an angle at the eye. */
const FORGIVENESS = 0.006;
const UP = new Vector3(0, 1, 0);

export function groundUnder(board: Board, ray: Ray): Point | null {
  const levels = [...new Set([0, ...board.terrain.map(({ size }) => size)])].sort((a, b) => b - a);
  for (const level of levels) {
    const hit = ray.intersectPlane(new Plane(UP, -level), new Vector3());
    if (hit && (level === 0 || elevationAt(board, pointOf(hit)) >= level)) {
      return pointOf(hit.clampScalar(-12, toInches(board.size) + 12));
    }
  }
  return null;
}

export function figureUnder(board: Board, ray: Ray, warriors: Warrior[]): Warrior | undefined {
  const misses = warriors.map((warrior) => {
    const foot = above(board, warrior.at);
    const shoulder = above(board, warrior.at, heightOf(board, warrior) * 0.75);
    const allowed = toInches(warrior.radius) + FORGIVENESS * foot.distanceTo(ray.origin);
    return { warrior, miss: ray.distanceSqToSegment(foot, shoulder) / allowed ** 2 };
  });
  return best(
    misses.filter(({ miss }) => miss <= 1),
    ({ miss }) => -miss,
  )?.warrior;
}
