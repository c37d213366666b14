// The short way round. An A* search whose nodes are points just outside each obstacle; it looks at
// an obstacle only once that obstacle has got in the way.
import { best, copy } from '../../../engine/value';
import { around, centreOf, distance, mayMeet, segmentGap, signedDistance, turn } from '../geometry/shapes';
import { overlaps, type Point, type Shape, TOLERANCE } from '../types';

/** A shape, and how far from it the mover's centre must keep. */
export interface Hazard {
  shape: Shape;
  clearance: number;
}

interface Node {
  at: Point;
  walked: number;
  previous: Node | null;
}

const MOST_NODES = 48;

/** How far out a regular polygon's corners must be for its sides to clear a circle. */
const CLEARS_WITH_16 = 1.02;
const CLEARS_WITH_8 = 1.09;

function blocks({ shape, clearance }: Hazard, from: Point, to: Point): boolean {
  return mayMeet(from, to, clearance, shape) && overlaps(segmentGap(from, to, shape) - clearance);
}

function pointsRound({ shape, clearance }: Hazard): Point[] {
  if (shape.kind === 'circle') return around(shape.centre, (shape.radius + clearance) * CLEARS_WITH_16 + TOLERANCE, 16);
  return shape.corners
    .flatMap((corner) => around(corner, clearance * CLEARS_WITH_8 + TOLERANCE, 8))
    .filter((point) => signedDistance(shape, point) >= clearance);
}

/** The furthest points to the left and to the right of the hazard that can be reached past it. */
function waysRound(hazard: Hazard, points: Point[], from: Point): Point[] {
  const centre = centreOf(hazard.shape);
  const open = points.filter((point) => point !== from && !blocks(hazard, from, point));
  const hugging = open.some((point) => distance(from, point) < hazard.clearance / 2);
  const ahead = (point: Point): number =>
    ((point.x - from.x) * (centre.x - from.x) + (point.y - from.y) * (centre.y - from.y)) /
    (distance(from, point) || 1);
  const sides = [1, -1].flatMap(
    (side) =>
      best(
        open.filter((point) => turn(from, centre, point) * side >= 0),
        (point) => -ahead(point),
      ) ?? [],
  );
  return hugging ? open : sides;
}

function waypointsTo(node: Node): Point[] {
  return node.previous ? [...waypointsTo(node.previous), copy(node.at)] : [];
}

/** The waypoints after `start`, or null where no way of at most `limit` was found. */
export function findPath(
  start: Point,
  goal: Point,
  hazards: readonly Hazard[],
  limit: number,
  isAllowed: (at: Point) => boolean,
): Point[] | null {
  const rings = new Map<Hazard, Point[]>();
  const shortest = new Map<Point, number>();
  const open: Node[] = [{ at: start, walked: 0, previous: null }];

  function expand(node: Node): void {
    const met = new Set<Hazard>();
    const wanted = [goal];
    for (let to = wanted.pop(); to; to = wanted.pop()) {
      const walked = node.walked + distance(node.at, to);
      if (walked + distance(to, goal) > limit + TOLERANCE || walked >= (shortest.get(to) ?? Infinity)) continue;
      const blockers = hazards.filter((hazard) => blocks(hazard, node.at, to));
      const first = best(blockers, ({ shape }) => -signedDistance(shape, node.at));
      if (!first) {
        shortest.set(to, walked);
        open.push({ at: to, walked, previous: node });
      } else if (!met.has(first)) {
        met.add(first);
        const ring = rings.get(first) ?? pointsRound(first).filter(isAllowed);
        rings.set(first, ring);
        wanted.push(...waysRound(first, ring, node.at));
      }
    }
  }

  for (let count = 0; count < MOST_NODES; count++) {
    const node = best(open, ({ at, walked }) => -walked - distance(at, goal));
    if (!node) return null;
    if (node.at === goal) return waypointsTo(node);
    open.splice(open.indexOf(node), 1);
    expand(node);
  }
  return null;
}
