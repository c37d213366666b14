// Line of Sight: nine segments, from the viewer's centre and sides to the target's.
import { type Board, isFighting, sizeOf, type Warrior } from '../model/board';
import type { Shape } from '../model/terrain';
import { elevationAt } from './ground';
import { circleOf, contains, distance, distanceToSegment, mayReach, segmentGap } from './shapes';
import { surveyOf } from './survey';
import { type Point, within } from './units';

export interface Segment {
  from: Point;
  to: Point;
}

/** Solid terrain. `id` is a piece's, or a Battlefield Target's, which is negative. */
export interface Solid {
  id: number;
  shape: Shape;
  size: number;
}

export function totalSize(board: Board, warrior: Warrior): number {
  return sizeOf(board, warrior) + elevationAt(board, warrior.at);
}

export function sightSegments(viewer: Warrior, target: Warrior): Segment[] {
  const length = distance(viewer.at, target.at) || 1;
  const acrossX = (viewer.at.y - target.at.y) / length;
  const acrossY = (target.at.x - viewer.at.x) / length;
  const pointsOf = ({ at, radius }: Warrior): Point[] =>
    [0, -radius, radius].map((offset) => ({
      x: Math.round(at.x + acrossX * offset),
      y: Math.round(at.y + acrossY * offset),
    }));
  const ends = pointsOf(target);
  const segments: Segment[] = [];
  for (const from of pointsOf(viewer)) for (const to of ends) segments.push({ from, to });
  return segments;
}

export function crosses({ from, to }: Segment, shape: Shape): boolean {
  return segmentGap(from, to, shape) <= 0;
}

export function solidsBetween(board: Board, viewer: Warrior, target: Warrior): Solid[] {
  const solids: Solid[] = [];
  const width = Math.max(viewer.radius, target.radius);
  for (const plot of surveyOf(board).solid) {
    if (!mayReach(viewer.at, target.at, width, plot)) continue;
    const { id, kind, shape, size } = plot.piece;
    const underfoot = kind === 'vantage' && (contains(shape, viewer.at) || contains(shape, target.at));
    if (size > 0 && !underfoot) solids.push({ id, shape, size });
  }
  for (const other of board.targets) {
    if (!isFighting(other) || other.id === viewer.id || other.id === target.id) continue;
    if (!within(distanceToSegment(other.at, viewer.at, target.at), width + other.radius)) continue;
    solids.push({ id: other.id, shape: circleOf(other), size: sizeOf(board, other) });
  }
  return solids;
}

/** The Size from which solid terrain cuts a segment between these two. */
export function cuttingSize(board: Board, viewer: Warrior, target: Warrior): number {
  return Math.max(totalSize(board, viewer), totalSize(board, target));
}

export function hasSight(board: Board, viewer: Warrior, target: Warrior): boolean {
  const solids = solidsBetween(board, viewer, target);
  if (solids.length === 0) return true;
  const least = cuttingSize(board, viewer, target);
  const walls = solids.filter(({ size }) => size >= least);
  const isOpen = (segment: Segment): boolean => !walls.some(({ shape }) => crosses(segment, shape));
  return walls.length === 0 || sightSegments(viewer, target).some(isOpen);
}
