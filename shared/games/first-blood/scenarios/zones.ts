// Deployment zones: one or two upright rectangles each.
import { best, must } from '../../../engine/value';
import { INCH, type Point, touches } from '../geometry/units';
import type { Board } from '../model/board';
import { type Side, SIDES } from '../model/ids';
import type { Area } from './types';

/** Scenarios and layouts are drawn on a table of this many inches, and scaled to the one in use. */
export const FULL_TABLE = 48;

export function scaled(size: number, length: number): number {
  return Math.round((length * size) / FULL_TABLE);
}

export function scaledPoint(size: number, [x, y]: readonly [number, number]): Point {
  return { x: scaled(size, x), y: scaled(size, y) };
}

export function centreOf({ size }: Board): Point {
  return { x: Math.round(size / 2), y: Math.round(size / 2) };
}

function nearestInArea({ left, right, near, far }: Area, { x, y }: Point): Point {
  return { x: Math.min(right, Math.max(left, x)), y: Math.min(far, Math.max(near, y)) };
}

function squaredDistance(one: Point, other: Point): number {
  return (one.x - other.x) ** 2 + (one.y - other.y) ** 2;
}

export function nearestInZone(zone: readonly Area[], point: Point): Point {
  const points = zone.map((area) => nearestInArea(area, point));
  return must(
    best(points, (each) => -squaredDistance(each, point)),
    'A zone',
  );
}

export function distanceToZone(zone: readonly Area[], point: Point): number {
  return Math.sqrt(squaredDistance(nearestInZone(zone, point), point));
}

/** Whether any part of a circle is in the zone or touches it. */
export function touchesZone(zone: readonly Area[], at: Point, radius = 0): boolean {
  return touches(distanceToZone(zone, at) - radius);
}

/** The one side whose zone a circle touches; null where it touches both or neither. */
export function soleOwner({ scenario }: Board, at: Point, radius: number): Side | null {
  const owners = SIDES.filter((side) => touchesZone(scenario.zones[side], at, radius));
  return owners.length === 1 ? (owners[0] ?? null) : null;
}

/** Points about an inch apart that cover the zone, its edges and corners included. */
export function pointsOfZone(zone: readonly Area[]): Point[] {
  const points: Point[] = [];
  for (const { left, right, near, far } of zone) {
    const files = Math.max(1, Math.round((right - left) / INCH));
    const ranks = Math.max(1, Math.round((far - near) / INCH));
    for (let file = 0; file <= files; file++) {
      const x = Math.round(left + ((right - left) * file) / files);
      for (let rank = 0; rank <= ranks; rank++) points.push({ x, y: Math.round(near + ((far - near) * rank) / ranks) });
    }
  }
  return points;
}
