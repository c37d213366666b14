// Hard and thin things, as ordinary geometry: blades, rims, horns and cloth.
import {
  BufferGeometry,
  CatmullRomCurve3,
  ExtrudeGeometry,
  Float32BufferAttribute,
  LatheGeometry,
  Shape,
  SphereGeometry,
  Vector2,
  Vector3,
} from 'three';
import { RoundedBoxGeometry } from 'three/addons/geometries/RoundedBoxGeometry.js';
import { mergeGeometries, mergeVertices } from 'three/addons/utils/BufferGeometryUtils.js';
import { lerp } from './noise';
import { matrixOf, plus, times, triple, TURN, vector, type Point } from './space';

export type Outline = (readonly [number, number])[];

/** A point for each (u, v) from 0 to 1. */
export type Patch = (u: number, v: number) => Point;

/** One radius, a radius at each end, or a radius for each t from 0 to 1. */
type Girth = number | readonly [number, number] | ((t: number) => number);

/** The side that shows is the one on which u runs rightward and v upward. */
export function patch(columns: number, rows: number, pointAt: Patch): BufferGeometry {
  const positions: number[] = [];
  const indices: number[] = [];
  for (let row = 0; row <= rows; row++) {
    for (let column = 0; column <= columns; column++) {
      positions.push(...pointAt(column / columns, row / rows));
      const here = row * (columns + 1) + column;
      const above = here + columns + 1;
      if (row < rows && column < columns) indices.push(here, here + 1, above, here + 1, above + 1, above);
    }
  }
  const geometry = new BufferGeometry().setAttribute('position', new Float32BufferAttribute(positions, 3));
  geometry.setIndex(indices).computeVertexNormals();
  return geometry;
}

/** A patch that shows from both sides. They are a hair apart, or the simplifier would not see that they have an edge. */
export function sheet(columns: number, rows: number, pointAt: Patch): BufferGeometry {
  const sides = [patch(columns, rows, pointAt), patch(columns, rows, (u, v) => pointAt(1 - u, v))];
  for (const { attributes } of sides) {
    attributes.position?.array.forEach((value, index, positions) => {
      positions[index] = value + (attributes.normal?.array[index] ?? 0) * 0.05;
    });
  }
  return mergeGeometries(sides);
}

function welded(geometry: BufferGeometry): BufferGeometry {
  const joined = mergeVertices(geometry.deleteAttribute('normal').deleteAttribute('uv'), 1e-3);
  joined.computeVertexNormals();
  return joined;
}

export function faceted(geometry: BufferGeometry): BufferGeometry {
  const separate = geometry.toNonIndexed();
  separate.computeVertexNormals();
  return separate;
}

function sweep(girth: Girth, through: Point[], closed: boolean, steps: number): BufferGeometry {
  const radiusAt = (t: number): number => {
    if (typeof girth === 'function') return girth(t);
    return typeof girth === 'number' ? girth : lerp(girth[0], girth[1], (t * t + t) / 2);
  };
  const curve = new CatmullRomCurve3(through.map(vector), closed);
  const { normals, binormals } = curve.computeFrenetFrames(steps, closed);
  const sides = radiusAt(0.3) > 1.2 ? 9 : radiusAt(0.3) > 0.5 ? 6 : 4;
  return welded(
    patch(sides, steps, (u, v) => {
      const step = Math.round(v * steps);
      return curve
        .getPointAt(v)
        .addScaledVector(normals[step] ?? new Vector3(), Math.cos(u * TURN) * radiusAt(v))
        .addScaledVector(binormals[step] ?? new Vector3(), Math.sin(u * TURN) * radiusAt(v))
        .toArray();
    }),
  );
}

export function tube(girth: Girth, ...through: Point[]): BufferGeometry {
  return sweep(girth, through, false, Math.min(40, (through.length - 1) * 3));
}

/** A tube that tapers to a point: a horn, claw, tooth or spike. */
export function horn(radius: number, ...through: Point[]): BufferGeometry {
  return tube([radius, 0.03], ...through);
}

export function loop(radius: number, ...through: Point[]): BufferGeometry {
  return sweep(radius, through, true, Math.max(16, Math.min(44, through.length * 2)));
}

/** A level hoop: a belt, collar or rim. */
export function hoop(at: Point, radiusX: number, radiusZ: number, thickness: number): BufferGeometry {
  const pointAt = (angle: number): Point => plus(at, [radiusX * Math.sin(angle), 0, radiusZ * Math.cos(angle)]);
  return loop(thickness, ...times(8, (index) => pointAt((index * TURN) / 8)));
}

/** Spins [radius, height] pairs, given from the bottom up, about the y axis. */
export function lathe(...profile: Outline): BufferGeometry {
  const widest = Math.max(...profile.map(([radius]) => radius));
  const points = profile.map(([radius, height]) => new Vector2(radius, height));
  return new LatheGeometry(points, widest > 4 ? 22 : widest > 1.5 ? 14 : 8);
}

/** A cuff round a limb that hangs along y. */
export function cuff(height: number, radius: number, halfWidth: number): BufferGeometry {
  const [low, high] = [height - halfWidth, height + halfWidth];
  return lathe([radius - 0.6, low - 0.1], [radius, low], [radius + 0.1, high], [radius - 0.6, high + 0.1]);
}

/** An outline in x and y, cut from plate with a sharpened edge. */
export function plate(thickness: number, ...outline: Outline): BufferGeometry {
  const shape = new Shape(outline.map(([x, y]) => new Vector2(x, y)));
  const depth = thickness * 0.3;
  const bevel = thickness * 0.35;
  return new ExtrudeGeometry(shape, {
    depth,
    bevelSize: bevel * 1.6,
    bevelThickness: bevel,
    bevelSegments: 1,
  }).translate(0, 0, -depth / 2);
}

export function bead(at: Point, radius: number | Point, turn?: Point): BufferGeometry {
  const large = Math.max(...triple(radius)) > 0.7;
  return welded(new SphereGeometry(1, large ? 10 : 6, large ? 7 : 4)).applyMatrix4(
    matrixOf({ at, turn, scale: radius }),
  );
}

export function slab(at: Point, [a, b, c]: Point, turn?: Point): BufferGeometry {
  const rounding = Math.min(a, b, c) * 0.4;
  return welded(new RoundedBoxGeometry(a * 2, b * 2, c * 2, 1, rounding)).applyMatrix4(matrixOf({ at, turn }));
}
