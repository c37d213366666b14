// Distances between points, bases and shapes. Only arithmetic and square roots, which give the
// same result on every machine.
import { must } from '../../../engine/value';
import type { Circle, Shape } from '../model/terrain';
import type { Point } from './units';

export interface Base {
  at: Point;
  radius: number;
}

export interface Bounds {
  left: number;
  right: number;
  near: number;
  far: number;
}

export function distance(from: Point, to: Point): number {
  const dx = to.x - from.x;
  const dy = to.y - from.y;
  return Math.sqrt(dx * dx + dy * dy);
}

/** From edge to edge; negative where they overlap. */
export function gapBetween(one: Base, other: Base): number {
  return distance(one.at, other.at) - one.radius - other.radius;
}

export function circleOf({ at, radius }: Base): Circle {
  return { kind: 'circle', centre: at, radius };
}

/** The point `length` from `from` towards `to`; a negative length leads away. */
export function along(from: Point, to: Point, length: number): Point {
  const whole = distance(from, to);
  if (whole === 0) return { x: from.x + Math.round(length), y: from.y };
  return {
    x: Math.round(from.x + ((to.x - from.x) * length) / whole),
    y: Math.round(from.y + ((to.y - from.y) * length) / whole),
  };
}

function unit(x: number, y: number): Point {
  const length = Math.sqrt(x * x + y * y);
  return { x: x / length, y: y / length };
}

function halveAngles(directions: Point[]): Point[] {
  return directions.flatMap((one, index) => {
    const next = must(directions[(index + 1) % directions.length]);
    return [one, unit(one.x + next.x, one.y + next.y)];
  });
}

const COMPASS = [unit(1, 0), unit(0, 1), unit(-1, 0), unit(0, -1)];

/** 64 evenly spaced unit vectors. */
export const DIRECTIONS: readonly Point[] = halveAngles(halveAngles(halveAngles(halveAngles(COMPASS))));

/** Up to 64 points spread round a circle; evenly where `count` is a power of two. */
export function around(centre: Point, radius: number, count: number): Point[] {
  const points: Point[] = [];
  for (let index = 0; index < count; index++) {
    const { x, y } = must(DIRECTIONS[Math.floor((index * DIRECTIONS.length) / count)]);
    points.push({ x: Math.round(centre.x + x * radius), y: Math.round(centre.y + y * radius) });
  }
  return points;
}

/** How far along the segment, from 0 to 1, it comes nearest to the point. */
function nearestShare(point: Point, from: Point, to: Point): number {
  const dx = to.x - from.x;
  const dy = to.y - from.y;
  const squared = dx * dx + dy * dy;
  if (squared === 0) return 0;
  return Math.max(0, Math.min(1, ((point.x - from.x) * dx + (point.y - from.y) * dy) / squared));
}

export function nearestOnSegment(point: Point, from: Point, to: Point): Point {
  const share = nearestShare(point, from, to);
  return { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share };
}

export function distanceToSegment(point: Point, from: Point, to: Point): number {
  const share = nearestShare(point, from, to);
  const dx = from.x + (to.x - from.x) * share - point.x;
  const dy = from.y + (to.y - from.y) * share - point.y;
  return Math.sqrt(dx * dx + dy * dy);
}

/** Positive where the point lies to the left of the line. */
export function turn(from: Point, to: Point, point: Point): number {
  return (to.x - from.x) * (point.y - from.y) - (to.y - from.y) * (point.x - from.x);
}

export function contains(shape: Shape, point: Point): boolean {
  if (shape.kind === 'circle') return distance(shape.centre, point) <= shape.radius;
  let left = false;
  let right = false;
  let previous = must(shape.corners.at(-1));
  for (const corner of shape.corners) {
    const side = turn(previous, corner, point);
    left ||= side > 0;
    right ||= side < 0;
    if (left && right) return false;
    previous = corner;
  }
  return true;
}

export function nearestOnEdge(shape: Shape, point: Point): Point {
  if (shape.kind === 'circle') return along(shape.centre, point, shape.radius);
  let previous = must(shape.corners.at(-1));
  let nearest = previous;
  for (const corner of shape.corners) {
    const candidate = nearestOnSegment(point, previous, corner);
    if (distance(point, candidate) < distance(point, nearest)) nearest = candidate;
    previous = corner;
  }
  return nearest;
}

/** From a point to a shape's edge; negative inside it. */
export function signedDistance(shape: Shape, point: Point): number {
  if (shape.kind === 'circle') return distance(shape.centre, point) - shape.radius;
  let nearest = Infinity;
  let previous = must(shape.corners.at(-1));
  for (const corner of shape.corners) {
    nearest = Math.min(nearest, distanceToSegment(point, previous, corner));
    previous = corner;
  }
  return contains(shape, point) ? -nearest : nearest;
}

export function gapToShape(at: Point, radius: number, shape: Shape): number {
  return signedDistance(shape, at) - radius;
}

/** From a segment to a shape: 0 or less where they meet. */
export function segmentGap(from: Point, to: Point, shape: Shape): number {
  if (shape.kind === 'circle') return distanceToSegment(shape.centre, from, to) - shape.radius;
  let previous = must(shape.corners.at(-1));
  let nearest = Infinity;
  for (const corner of shape.corners) {
    const straddles = turn(from, to, previous) * turn(from, to, corner) < 0;
    if (straddles && turn(previous, corner, from) * turn(previous, corner, to) < 0) return 0;
    nearest = Math.min(
      nearest,
      distanceToSegment(corner, from, to),
      distanceToSegment(from, previous, corner),
      distanceToSegment(to, previous, corner),
    );
    previous = corner;
  }
  return contains(shape, from) ? 0 : nearest;
}

export function boundsOf(shape: Shape): Bounds {
  if (shape.kind === 'circle') {
    const { centre, radius } = shape;
    return { left: centre.x - radius, right: centre.x + radius, near: centre.y - radius, far: centre.y + radius };
  }
  const bounds = { left: Infinity, right: -Infinity, near: Infinity, far: -Infinity };
  for (const { x, y } of shape.corners) {
    if (x < bounds.left) bounds.left = x;
    if (x > bounds.right) bounds.right = x;
    if (y < bounds.near) bounds.near = y;
    if (y > bounds.far) bounds.far = y;
  }
  return bounds;
}

export function centreOf(shape: Shape): Point {
  if (shape.kind === 'circle') return shape.centre;
  const { left, right, near, far } = boundsOf(shape);
  return { x: Math.round((left + right) / 2), y: Math.round((near + far) / 2) };
}

/** A quick test that never misses: false means that the shape is further than `margin` from the segment. */
export function mayMeet(from: Point, to: Point, margin: number, shape: Shape): boolean {
  return mayReach(from, to, margin, boundsOf(shape));
}

/** The same, for a shape whose bounds are known. */
export function mayReach(from: Point, to: Point, margin: number, { left, right, near, far }: Bounds): boolean {
  return (
    Math.max(from.x, to.x) + margin >= left &&
    Math.min(from.x, to.x) - margin <= right &&
    Math.max(from.y, to.y) + margin >= near &&
    Math.min(from.y, to.y) - margin <= far
  );
}

export function mayContain({ left, right, near, far }: Bounds, { x, y }: Point, margin: number): boolean {
  return x + margin >= left && x - margin <= right && y + margin >= near && y - margin <= far;
}

/** The nearest that a base comes to a shape as it follows a path, its start included. */
export function pathGap(path: readonly Point[], radius: number, shape: Shape, bounds = boundsOf(shape)): number {
  let nearest = Infinity;
  for (let leg = path.length > 1 ? 1 : 0, from = must(path[0]); leg < path.length; leg++) {
    const to = must(path[leg]);
    if (mayReach(from, to, 2 * radius, bounds)) nearest = Math.min(nearest, segmentGap(from, to, shape) - radius);
    from = to;
  }
  return nearest;
}

export function pathLength(path: readonly Point[]): number {
  let length = 0;
  let from = must(path[0]);
  for (const to of path) {
    length += distance(from, to);
    from = to;
  }
  return length;
}

/** As the table is drawn: with y running north, x runs west. */
export function compassPoint(from: Point, to: Point): string {
  const [dx, dy] = [to.x - from.x, to.y - from.y];
  if (Math.abs(dx) > Math.abs(dy)) return dx > 0 ? 'west' : 'east';
  return dy > 0 ? 'north' : 'south';
}
