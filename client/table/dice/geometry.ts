/** The meshes of the dice. Each face maps onto its own cell of the die's sheet of marks. */
import { BufferAttribute, Vector2, Vector3, type BufferGeometry } from 'three';
import { ConvexGeometry } from 'three/addons/geometries/ConvexGeometry.js';
import { RoundedBoxGeometry } from 'three/addons/geometries/RoundedBoxGeometry.js';
import { must } from '../../../shared/engine/value';
import { shapeOf, type DieKind, type Face, type Shape } from './shapes';

/** The sheet is this many cells square. Its last cell stays blank, for the bevels. */
export const SHEET_CELLS = 5;
const BLANK = new Vector2(0.9, 0.1);
const BEVEL = 0.09;

function centreOf(shape: Shape, face: Face): Vector3 {
  const sum = face.corners.reduce((total, corner) => total.add(must(shape.vertices[corner])), new Vector3());
  return sum.divideScalar(face.corners.length);
}

/** Where a point of a face lies in its cell, from -0.5 to 0.5 with y up. */
export function inCell(kind: DieKind, face: Face, point: Vector3): Vector2 {
  const shape = shapeOf(kind);
  const centre = centreOf(shape, face);
  const up = must(shape.vertices[must(face.corners[0])]).clone().sub(centre);
  const span = kind === 'd6' ? 1.02 : 2 * up.length();
  up.normalize();
  if (kind === 'd6') up.applyAxisAngle(face.normal, Math.PI / 4);
  const offset = point.clone().sub(centre);
  return new Vector2(offset.dot(up.clone().cross(face.normal)), offset.dot(up)).divideScalar(span);
}

function onSheet(kind: DieKind, index: number, point: Vector3): Vector2 {
  const { x, y } = inCell(kind, must(shapeOf(kind).faces[index]), point);
  const column = index % SHEET_CELLS;
  const row = Math.floor(index / SHEET_CELLS);
  return new Vector2((column + 0.5 + x) / SHEET_CELLS, 1 - (row + 0.5 - y) / SHEET_CELLS);
}

function trianglesOf(geometry: BufferGeometry): Vector3[][] {
  const positions = geometry.getAttribute('position');
  return Array.from({ length: positions.count / 3 }, (_, triangle) =>
    [0, 1, 2].map((corner) => new Vector3().fromBufferAttribute(positions, triangle * 3 + corner)),
  );
}

function attribute(vectors: (Vector2 | Vector3)[], size: number): BufferAttribute {
  return new BufferAttribute(new Float32Array(vectors.flatMap((vector) => [...vector])), size);
}

function nearestFace({ faces }: Shape, point: Vector3): number {
  const heights = faces.map(({ normal }) => normal.dot(point));
  return heights.indexOf(Math.max(...heights));
}

function roundedCube(): BufferGeometry {
  const geometry = new RoundedBoxGeometry(1, 1, 1, 3, 0.135);
  const uvs = trianglesOf(geometry).flatMap((corners) => {
    const middle = corners.reduce((sum, corner) => sum.add(corner), new Vector3());
    return corners.map((corner) => onSheet('d6', nearestFace(shapeOf('d6'), middle), corner));
  });
  geometry.clearGroups();
  return geometry.setAttribute('uv', attribute(uvs, 2));
}

/** Each face shrinks a little, and the gaps shade smoothly from one face to the next. */
function bevelled(kind: DieKind): BufferGeometry {
  const shape = shapeOf(kind);
  const geometry = new ConvexGeometry(
    shape.faces.flatMap((face) =>
      face.corners.map((corner) => must(shape.vertices[corner]).clone().lerp(centreOf(shape, face), BEVEL)),
    ),
  );
  const triangles = trianglesOf(geometry);
  const uvs = triangles.flatMap((corners) => {
    const [first, ...others] = corners.map((corner) => nearestFace(shape, corner));
    const flat = others.every((face) => face === first);
    return corners.map((corner) => (flat ? onSheet(kind, must(first), corner) : BLANK));
  });
  const normals = triangles.flat().map((corner) => must(shape.faces[nearestFace(shape, corner)]).normal);
  return geometry.setAttribute('uv', attribute(uvs, 2)).setAttribute('normal', attribute(normals, 3));
}

export function dieGeometry(kind: DieKind): BufferGeometry {
  return kind === 'd6' ? roundedCube() : bevelled(kind);
}
