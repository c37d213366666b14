/** Flat marks on the table (rings, areas, lines and tapes), built into one mesh that follows the ground. */
import { BufferAttribute, BufferGeometry, Color, ShapeUtils, Vector2 } from 'three';
import { must } from '../../../shared/engine/value';

/** A place on the table, in the scene's inches. */
export interface Spot {
  x: number;
  z: number;
}

export interface Ink {
  colour: string;
  /** The opacity of the inside. Without it a shape is only outlined. */
  fill?: number;
  /** The opacity of the line. */
  opacity?: number;
  width?: number;
  dashed?: boolean;
}

export type Mark = Ink &
  /** A `level` circle keeps to the height of its centre, as a base does. */
  (
    | { shape: 'circle'; centre: Spot; radius: number; level?: boolean }
    | { shape: 'area'; corners: Spot[] }
    | { shape: 'line'; points: Spot[]; arrow?: boolean }
    /** A line with a notch at every inch. */
    | { shape: 'tape'; points: Spot[] }
  );

export type GroundHeight = (spot: Spot) => number;

const LINE_WIDTH = 0.07;
const ABOVE_GROUND = 0.035;
/** Lines are laid in pieces of about this length, which makes dashes and lets them climb hills. */
const PIECE = 0.25;
const CORNERS_A_PIECE = 6;

function distance(a: Spot, b: Spot): number {
  return Math.hypot(b.x - a.x, b.z - a.z);
}

/** The spot that lies `ahead` inches from a toward b, and `aside` inches to the right. */
function offset(a: Spot, b: Spot, ahead: number, aside = 0): Spot {
  const length = distance(a, b) || 1;
  const x = (b.x - a.x) / length;
  const z = (b.z - a.z) / length;
  return { x: a.x + x * ahead - z * aside, z: a.z + z * ahead + x * aside };
}

function legsOf(points: Spot[]): [Spot, Spot][] {
  return points.slice(1).map((point, index) => [must(points[index]), point]);
}

function rim(centre: Spot, radius: number): Spot[] {
  const sides = 2 * Math.max(16, Math.ceil((Math.PI * radius) / PIECE));
  return Array.from({ length: sides }, (_, side) => ({
    x: centre.x + radius * Math.cos((side / sides) * 2 * Math.PI),
    z: centre.z + radius * Math.sin((side / sides) * 2 * Math.PI),
  }));
}

function strip(a: Spot, b: Spot, from: number, to: number, width: number): Spot[] {
  const corner = (ahead: number, side: number): Spot => offset(a, b, ahead, (side * width) / 2);
  return [corner(from, -1), corner(from, 1), corner(to, 1), corner(from, -1), corner(to, 1), corner(to, -1)];
}

function stroke(points: Spot[], { width = LINE_WIDTH, dashed }: Ink): Spot[] {
  const pieces = legsOf(points).flatMap(([a, b]) => {
    const count = Math.ceil(distance(a, b) / PIECE);
    const length = distance(a, b) / count;
    return Array.from({ length: count }, (_, piece) => strip(a, b, piece * length, (piece + 1) * length, width));
  });
  return pieces.filter((_, index) => !dashed || index % 2 === 0).flat();
}

/** Unlike a stroke, its pieces meet edge to edge, however wide it is. */
function ring(centre: Spot, radius: number, { width = LINE_WIDTH, dashed }: Ink): Spot[] {
  const outer = rim(centre, radius + width / 2);
  const inward = (spot: Spot): Spot => offset(spot, centre, width);
  return legsOf([...outer, ...outer.slice(0, 1)])
    .filter((_, index) => !dashed || index % 2 === 0)
    .flatMap(([a, b]) => [a, b, inward(b), a, inward(b), inward(a)]);
}

function notches(points: Spot[], width: number): Spot[] {
  const triangles: Spot[] = [];
  let next = 0;
  for (const [a, b] of legsOf(points)) {
    for (; next <= distance(a, b); next++) triangles.push(...strip(a, b, next - 0.03, next + 0.03, width));
    next -= distance(a, b);
  }
  return triangles;
}

function arrowhead(points: Spot[], size: number): Spot[] {
  const [before, tip] = legsOf(points).at(-1) ?? [];
  if (!before || !tip) return [];
  return [offset(tip, before, -size / 3), offset(tip, before, size, size / 2), offset(tip, before, size, -size / 2)];
}

function inside(corners: Spot[]): Spot[] {
  const triangles = ShapeUtils.triangulateShape(
    corners.map(({ x, z }) => new Vector2(x, z)),
    [],
  );
  return triangles.flat().map((index) => must(corners[index]));
}

/** The corners of a mark's triangles, three by three. */
export function triangulate(mark: Mark): { inside: Spot[]; line: Spot[] } {
  const width = mark.width ?? LINE_WIDTH;
  if (mark.shape === 'tape') {
    return { inside: [], line: [...stroke(mark.points, mark), ...notches(mark.points, width + 0.26)] };
  }
  if (mark.shape === 'line') {
    const head = mark.arrow ? arrowhead(mark.points, width * 4) : [];
    return { inside: [], line: [...stroke(mark.points, mark), ...head] };
  }
  const corners = mark.shape === 'circle' ? rim(mark.centre, mark.radius) : mark.corners;
  const line =
    mark.shape === 'circle' ? ring(mark.centre, mark.radius, mark) : stroke([...corners, ...corners.slice(0, 1)], mark);
  return { inside: mark.fill ? inside(corners) : [], line };
}

/** Later marks are drawn over earlier ones. */
export function marksGeometry(marks: Mark[], heightAt: GroundHeight): BufferGeometry {
  const positions: number[] = [];
  const colours: number[] = [];
  for (const mark of marks) {
    const { r, g, b } = new Color(mark.colour);
    const add = (spot: Spot, height: number, opacity: number): void => {
      positions.push(spot.x, height + ABOVE_GROUND, spot.z);
      colours.push(r, g, b, opacity);
    };
    const heightOf = (spot: Spot): number => heightAt(mark.shape === 'circle' && mark.level ? mark.centre : spot);
    const triangles = triangulate(mark);
    // An inside is one flat sheet at the level of its lowest corner, so a hill stands out of it.
    const level = triangles.inside.reduce((lowest, spot) => Math.min(lowest, heightOf(spot)), Infinity);
    for (const spot of triangles.inside) add(spot, level, mark.fill ?? 0);
    // Each piece of a line lies flat, so that it steps onto a hill instead of standing up its side.
    for (const [index, spot] of triangles.line.entries()) {
      add(spot, heightOf(triangles.line[index - (index % CORNERS_A_PIECE)] ?? spot), mark.opacity ?? 0.95);
    }
  }
  return new BufferGeometry()
    .setAttribute('position', new BufferAttribute(new Float32Array(positions), 3))
    .setAttribute('color', new BufferAttribute(new Float32Array(colours), 4));
}
