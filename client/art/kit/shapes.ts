// Soft shapes, as signed distance fields: negative inside, positive outside. Clay.mould melts them together.
import { Box3, CatmullRomCurve3 } from 'three';
import { clamp, lerp } from './noise';
import { matrixOf, times, triple, vector, type Point } from './space';

export type Field = (x: number, y: number, z: number) => number;

export interface Shape {
  distance: Field;
  bounds: Box3;
}

export type Shapes = Shape | readonly Shapes[];

export function flatten(shapes: Shapes): Shape[] {
  return 'distance' in shapes ? [shapes] : shapes.flatMap(flatten);
}

/** A capsule that tapers from one radius to another. */
export function limb(from: Point, to: Point, startRadius: number, endRadius = startRadius): Shape {
  const [ax, ay, az] = from;
  const [dx, dy, dz] = [to[0] - ax, to[1] - ay, to[2] - az];
  const lengthSquared = dx * dx + dy * dy + dz * dz || 1e-9;
  return {
    bounds: new Box3().setFromPoints([vector(from), vector(to)]).expandByScalar(Math.max(startRadius, endRadius)),
    distance(x, y, z) {
      const t = clamp(((x - ax) * dx + (y - ay) * dy + (z - az) * dz) / lengthSquared);
      const u = x - ax - dx * t;
      const v = y - ay - dy * t;
      const w = z - az - dz * t;
      return Math.sqrt(u * u + v * v + w * w) - startRadius - (endRadius - startRadius) * t;
    },
  };
}

function placed(at: Point, turn: Point | undefined, halfSize: Point, local: Field): Shape {
  const matrix = matrixOf({ at, turn });
  const bounds = new Box3(vector(halfSize).negate(), vector(halfSize)).applyMatrix4(matrix);
  const [cx, cy, cz] = at;
  if (!turn) return { bounds, distance: (x, y, z) => local(x - cx, y - cy, z - cz) };
  const [a, b, c, , d, e, f, , g, h, i] = matrix.elements;
  return {
    bounds,
    distance(x, y, z) {
      const u = x - cx;
      const v = y - cy;
      const w = z - cz;
      return local(a * u + b * v + c * w, d * u + e * v + f * w, g * u + h * v + i * w);
    },
  };
}

/** A sphere, or an ellipsoid when given three radii. */
export function ball(at: Point, radius: number | Point, turn?: Point): Shape {
  const [a, b, c] = triple(radius);
  return placed(at, turn, [a, b, c], (x, y, z) => {
    const u = x / a;
    const v = y / b;
    const w = z / c;
    const scaled = Math.sqrt(u * u + v * v + w * w);
    if (scaled < 1e-6) return -Math.min(a, b, c);
    return (scaled * (scaled - 1)) / Math.sqrt((u * u) / (a * a) + (v * v) / (b * b) + (w * w) / (c * c));
  });
}

export function block(at: Point, halfSize: Point, rounding = 0.2, turn?: Point): Shape {
  const [a, b, c] = halfSize;
  return placed(at, turn, halfSize, (x, y, z) => {
    const u = Math.abs(x) - a + rounding;
    const v = Math.abs(y) - b + rounding;
    const w = Math.abs(z) - c + rounding;
    const outside = Math.sqrt(Math.max(u, 0) ** 2 + Math.max(v, 0) ** 2 + Math.max(w, 0) ** 2);
    return outside + Math.min(Math.max(u, v, w), 0) - rounding;
  });
}

/** A tapering limb that curves through the points: a neck, tail or plume. */
export function strand(startRadius: number, endRadius: number, ...through: Point[]): Shape[] {
  const links = (through.length - 1) * 2;
  const curve = new CatmullRomCurve3(through.map(vector));
  const pointAt = (index: number): Point => curve.getPoint(index / links).toArray();
  const radiusAt = (index: number): number => lerp(startRadius, endRadius, index / links);
  return times(links, (index) => limb(pointAt(index), pointAt(index + 1), radiusAt(index), radiusAt(index + 1)));
}
