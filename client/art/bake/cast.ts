// Casts a sculpt: meshes each piece, drops what is buried, and joins the rest into one shaded part.
import { MeshoptSimplifier } from 'meshoptimizer/simplifier';
import { Box3, BufferAttribute, BufferGeometry, Vector3 } from 'three';
import { mergeVertices } from 'three/addons/utils/BufferGeometryUtils.js';
import { Clay, type Coat, type HardPiece, type Sculpt, type SoftPiece } from '../kit/clay';
import { clamp } from '../kit/noise';
import { slotOf } from '../kit/paints';
import { emptyPart, type Part } from '../kit/part';
import { flatten, type Field, type Shape } from '../kit/shapes';
import { occlude } from './occlusion';
import { keepTriangles } from './simplify';
import { surfaceNets } from './surface-nets';

interface Casting {
  coat: Coat;
  geometry: BufferGeometry;
  /** Positive on edges, negative in creases. */
  curvature: Float32Array;
  buries?: (point: Vector3) => boolean;
}

const CUT_BLEND = 0.18;
const TEXTURE_DEPTH = 2.5;

function smoothMin(a: number, b: number, blend: number): number {
  const overlap = Math.max(blend - Math.abs(a - b), 0) / blend;
  return Math.min(a, b) - (overlap * overlap * blend) / 4;
}

function fieldOf(shapes: Shape[], cuts: Shape[], { blend = 0.5, texture }: SoftPiece): Field {
  return (x, y, z) => {
    let distance = 1e9;
    for (const shape of shapes) distance = smoothMin(distance, shape.distance(x, y, z), blend);
    if (texture && distance < TEXTURE_DEPTH) distance += texture(x, y, z);
    for (const cut of cuts) distance = -smoothMin(-distance, cut.distance(x, y, z), CUT_BLEND);
    return distance;
  };
}

function castSoft(piece: SoftPiece, sprueCell: number): Casting {
  const { shapes, blend = 0.5, grain = 1 } = piece;
  const cell = sprueCell * grain;
  const cuts = flatten(piece.cut ?? []);
  const field = fieldOf(shapes, cuts, piece);
  const bounds = shapes.reduce((box, shape) => box.union(shape.bounds), new Box3());
  bounds.expandByScalar(blend * 0.6 + (piece.texture ? 1.4 : 0.3) + cell * 2);

  const fieldNear = (x: number, y: number, z: number, radius: number): Field => {
    if (shapes.length < 3) return field;
    const distances = shapes.map((shape) => shape.distance(x, y, z));
    const limit = Math.min(...distances) + blend * 1.5 + radius * 2;
    return fieldOf(
      shapes.filter((_, index) => (distances[index] ?? 0) < limit),
      cuts,
      piece,
    );
  };
  const net = surfaceNets(fieldNear, bounds, cell);
  const [indices] = MeshoptSimplifier.simplify(net.indices, net.positions, 3, 0, cell * 0.07, ['ErrorAbsolute']);
  const { positions, normals, ...mesh } = keepTriangles(
    { ...emptyPart(net.positions.length / 3, indices), positions: net.positions },
    indices,
  );

  const step = cell * 0.9;
  const curvature = Float32Array.from(mesh.slots, (_, vertex) => {
    const [x, y, z] = [positions[vertex * 3] ?? 0, positions[vertex * 3 + 1] ?? 0, positions[vertex * 3 + 2] ?? 0];
    const ahead = new Vector3(field(x + step, y, z), field(x, y + step, z), field(x, y, z + step));
    const behind = new Vector3(field(x - step, y, z), field(x, y - step, z), field(x, y, z - step));
    const sum = ahead.x + ahead.y + ahead.z + behind.x + behind.y + behind.z;
    normals.set(ahead.sub(behind).normalize().toArray(), vertex * 3);
    return (sum - 6 * field(x, y, z)) / (2 * step * step);
  });

  const geometry = new BufferGeometry()
    .setAttribute('position', new BufferAttribute(positions, 3))
    .setAttribute('normal', new BufferAttribute(normals, 3))
    .setIndex(new BufferAttribute(mesh.indices, 1))
    .applyMatrix4(piece.matrix);
  const inverse = piece.matrix.clone().invert();
  const local = new Vector3();
  const buries = (point: Vector3): boolean =>
    bounds.containsPoint(local.copy(point).applyMatrix4(inverse)) && field(local.x, local.y, local.z) < -0.3;
  return { coat: piece.coat, geometry, curvature, buries };
}

function castHard({ coat, shine, geometry: loose }: HardPiece): Casting {
  const geometry = mergeVertices(loose.deleteAttribute('uv'));
  const position = geometry.getAttribute('position');
  const normal = geometry.getAttribute('normal');
  const indices = geometry.index?.array ?? new Uint32Array();
  const sums = new Float32Array(position.count);
  const counts = new Float32Array(position.count);
  const [edge, turn, other] = [new Vector3(), new Vector3(), new Vector3()];
  indices.forEach((from, corner) => {
    const to = indices[corner % 3 === 2 ? corner - 2 : corner + 1] ?? 0;
    edge.fromBufferAttribute(position, from).sub(other.fromBufferAttribute(position, to));
    turn.fromBufferAttribute(normal, from).sub(other.fromBufferAttribute(normal, to));
    if (edge.lengthSq() < 1e-6) return;
    sums[from] = (sums[from] ?? 0) + edge.dot(turn) / edge.lengthSq();
    counts[from] = (counts[from] ?? 0) + 1;
  });
  return { coat, geometry, curvature: sums.map((sum, vertex) => clamp(sum / (counts[vertex] || 1), -1, 0.9) + shine) };
}

export function cast(sculpt: Sculpt, cell: number): Part {
  const clay = new Clay();
  sculpt(clay);
  const castings = [...clay.soft.map((piece) => castSoft(piece, cell)), ...clay.hard.map(castHard)];
  const solids = castings.filter((casting) => casting.buries);
  const part = emptyPart(
    castings.reduce((sum, { curvature }) => sum + curvature.length, 0),
    new Uint32Array(),
  );
  const visible: number[] = [];
  const point = new Vector3();
  let first = 0;
  for (const casting of castings) {
    const { coat, geometry, curvature } = casting;
    part.positions.set(geometry.getAttribute('position').array, first * 3);
    part.normals.set(geometry.getAttribute('normal').array, first * 3);
    const buried = Array.from(curvature, (bend, vertex) => {
      point.fromArray(part.positions, (first + vertex) * 3);
      part.slots[first + vertex] = slotOf(typeof coat === 'string' ? coat : coat(point.x, point.y, point.z));
      part.relief[first + vertex] = clamp((bend - 0.35) * 0.9) - clamp(-bend * 0.9);
      return solids.some((solid) => solid !== casting && solid.buries?.(point));
    });
    const indices = geometry.index?.array ?? new Uint32Array();
    for (let corner = 0; corner < indices.length; corner += 3) {
      const [a, b, c] = [indices[corner] ?? 0, indices[corner + 1] ?? 0, indices[corner + 2] ?? 0];
      if (!(buried[a] && buried[b] && buried[c])) visible.push(first + a, first + b, first + c);
    }
    first += curvature.length;
  }
  const joined = keepTriangles(part, new Uint32Array(visible));
  occlude(joined, cell * 1.3);
  return joined;
}
