/** The dice as polyhedra. Physics, artwork and the reading of a result all start from these. */
import { Vector3 } from 'three';
import { must } from '../../../shared/engine/value';

/** `tens` is the d10 marked 00 to 90 that joins a plain d10 to make a d100. */
export const DIE_KINDS = ['d4', 'd6', 'd8', 'd10', 'tens', 'd12', 'd20'] as const;
export type DieKind = (typeof DIE_KINDS)[number];

export interface Face {
  /** Indices of its vertices, anticlockwise from outside. The first is the top of its number. */
  corners: number[];
  normal: Vector3;
}

export interface Shape {
  vertices: Vector3[];
  /** `faces[n]` decides the value n + 1. */
  faces: Face[];
  /** `ups[n]` points at the sky when the die shows n + 1. A d4 is read at its tip. */
  ups: Vector3[];
  /** How high the centre of a die stands when it lies flat. */
  restHeight: number;
  radius: number;
}

const GOLDEN = (1 + Math.sqrt(5)) / 2;
const EPSILON = 1e-6;

function signs(value: number): number[] {
  return value === 0 ? [0] : [value, -value];
}

function mirrored(x: number, y: number, z: number): Vector3[] {
  return signs(x).flatMap((a) => signs(y).flatMap((b) => signs(z).map((c) => new Vector3(a, b, c))));
}

function cycled(x: number, y: number, z: number): Vector3[] {
  return [...mirrored(x, y, z), ...mirrored(y, z, x), ...mirrored(z, x, y)];
}

/** A pentagonal trapezohedron. Only this height of zigzag makes its kites flat. */
function trapezohedron(): Vector3[] {
  const zigzag = (1 - Math.cos(Math.PI / 5)) / (1 + Math.cos(Math.PI / 5));
  const waist = Array.from({ length: 10 }, (_, step) => {
    const angle = (step * Math.PI) / 5;
    return new Vector3(Math.cos(angle), step % 2 ? zigzag : -zigzag, Math.sin(angle));
  });
  return [...mirrored(0, 1, 0), ...waist];
}

/** The outward normal of each plane that has all the vertices on or behind it. */
function hullNormals(vertices: Vector3[]): Vector3[] {
  const normals: Vector3[] = [];
  for (const [first, a] of vertices.entries()) {
    for (const b of vertices.slice(first + 1)) {
      for (const c of vertices.slice(first + 1)) {
        const normal = b.clone().sub(a).cross(c.clone().sub(a)).normalize();
        const height = normal.dot(a);
        const bounds = height > EPSILON && vertices.every((v) => normal.dot(v) < height + EPSILON);
        if (bounds && normals.every((known) => known.dot(normal) < 1 - EPSILON)) normals.push(normal);
      }
    }
  }
  return normals;
}

function faceToward(normal: Vector3, vertices: Vector3[]): Face {
  const height = Math.max(...vertices.map((vertex) => vertex.dot(normal)));
  const corners = vertices
    .map((vertex, index) => ({ index, flat: vertex.clone().projectOnPlane(normal), vertex }))
    .filter(({ vertex }) => vertex.dot(normal) > height - EPSILON);
  const top = must(corners[0]).flat;
  const turn = (flat: Vector3): number =>
    (Math.atan2(top.clone().cross(flat).dot(normal), top.dot(flat)) + 2 * Math.PI + EPSILON) % (2 * Math.PI);
  return { normal, corners: corners.sort((a, b) => turn(a.flat) - turn(b.flat)).map(({ index }) => index) };
}

/** As on real dice, opposite faces add up to one more than the number of sides. */
function numbered(normals: Vector3[]): Vector3[] {
  const low: Vector3[] = [];
  const high: Vector3[] = [];
  for (const normal of normals) {
    if (high.includes(normal)) continue;
    low.push(normal);
    const opposite = normals.find((other) => other.dot(normal) < EPSILON - 1);
    if (opposite) high.unshift(opposite);
  }
  return [...low, ...high];
}

function build(corners: Vector3[], radius: number): Shape {
  const scale = radius / Math.max(...corners.map((corner) => corner.length()));
  const vertices = corners.map((corner) => corner.multiplyScalar(scale));
  const faces = numbered(hullNormals(vertices)).map((normal) => faceToward(normal, vertices));
  const readAtTip = faces.length === 4;
  return {
    vertices,
    faces,
    ups: faces.map(({ normal }) => (readAtTip ? normal.clone().negate() : normal)),
    restHeight: Math.max(...vertices.map((vertex) => vertex.dot(must(faces[0]).normal))),
    radius,
  };
}

/** Sized as a matching set in which the d6 is a unit cube. */
const BUILDERS: Record<DieKind, () => Shape> = {
  d4: () =>
    build(
      mirrored(1, 1, 1).filter(({ x, y, z }) => x * y * z > 0),
      0.92,
    ),
  d6: () => build(mirrored(1, 1, 1), Math.sqrt(3) / 2),
  d8: () => build(cycled(1, 0, 0), 0.82),
  d10: () => build(trapezohedron(), 0.78),
  tens: () => shapeOf('d10'),
  d12: () => build([...mirrored(1, 1, 1), ...cycled(0, 1 / GOLDEN, GOLDEN)], 0.74),
  d20: () => build(cycled(0, 1, GOLDEN), 0.8),
};

const built: Partial<Record<DieKind, Shape>> = {};

export function shapeOf(kind: DieKind): Shape {
  return (built[kind] ??= BUILDERS[kind]());
}

/** What is printed for a value. The tenth face of either d10 is its zero. */
export function faceLabel(kind: DieKind, value: number): string {
  if (kind === 'tens') return `${value % 10}0`;
  return String(value);
}

/** The two dice that show a d100 result: 7 is 00 and 7, 40 is 30 and 10, 100 is 90 and 10. */
export function percentileDice(result: number): { kind: DieKind; value: number }[] {
  const tens = Math.floor((result - 1) / 10);
  return [
    { kind: 'tens', value: tens === 0 ? 10 : tens },
    { kind: 'd10', value: result - tens * 10 },
  ];
}
