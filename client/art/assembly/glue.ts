// Glues parts into one mesh, and finishes the paint job now that each part knows which way is up.
import { BufferAttribute, BufferGeometry, Matrix3, Vector3, type Matrix4, type Sphere } from 'three';
import type { Coat } from '../kit/clay';
import { clamp, noise } from '../kit/noise';
import { slotOf, type Paint } from '../kit/paints';
import { emptyPart, type Part, type Parts } from '../kit/part';
import { MM_PER_INCH } from '../kit/space';

export interface Fitting {
  /** The name of a baked part, or one made on the spot. */
  part: string | Part;
  matrix: Matrix4;
  /** Roughly the space it fills, in its own frame. Other parts are shaded where they come near. */
  bulk?: Sphere;
  /** Below 1, darkens it all over, so that copies of one part differ. */
  tone?: number;
  /** Paints one colour over with another. */
  repaint?: readonly [Paint, Paint];
}

/** The same fittings inside a moved frame. */
export function within(frame: Matrix4, fittings: Fitting[]): Fitting[] {
  return fittings.map((fitting) => ({ ...fitting, matrix: frame.clone().multiply(fitting.matrix) }));
}

/** A part made on the spot, for what depends on a size: a base, a hill, a roof. */
export function improvised(
  geometry: BufferGeometry,
  coat: Coat,
  openness?: (x: number, y: number, z: number) => number,
): Part {
  const position = geometry.getAttribute('position');
  const indices = geometry.index?.array ?? Array.from({ length: position.count }, (_, index) => index);
  const part = emptyPart(position.count, Uint32Array.from(indices));
  part.positions.set(position.array);
  part.normals.set(geometry.getAttribute('normal').array);
  for (let vertex = 0; vertex < position.count; vertex++) {
    const at = [position.getX(vertex), position.getY(vertex), position.getZ(vertex)] as const;
    part.slots[vertex] = slotOf(typeof coat === 'string' ? coat : coat(...at));
    part.openness[vertex] = openness?.(...at) ?? 0.85;
  }
  return part;
}

function partOf({ part }: Fitting, parts: Parts): Part {
  const found = typeof part === 'string' ? parts.get(part) : part;
  if (!found) throw new Error(`No sprue has a part named "${String(part)}".`);
  return found;
}

function shadowFrom(bulks: Sphere[], point: Vector3, normal: Vector3): number {
  let light = 1;
  for (const { center, radius } of bulks) {
    const dx = center.x - point.x;
    const dy = center.y - point.y;
    const dz = center.z - point.z;
    const squared = Math.max(dx * dx + dy * dy + dz * dz, radius * radius);
    const facing = (dx * normal.x + dy * normal.y + dz * normal.z) / Math.sqrt(squared);
    light *= 1 - 0.75 * clamp(facing) * ((radius * radius) / squared);
  }
  return light;
}

/** From 0 in shadow, through the base coat at 0.5, to 1 in highlight: a wash, light from above, and a drybrush. */
function shade(openness: number, relief: number, point: Vector3, { y: upward }: Vector3): number {
  const sky = 0.21 + upward * (0.333 + 0.123 * upward);
  const brush = noise(point.x * 1.3, point.y * 1.3 + point.z) * 0.03;
  return clamp(-0.3 + openness * (0.62 + sky * 0.5 + Math.max(relief, 0) * 0.4) + Math.min(relief, 0) * 0.35 + brush);
}

/** One geometry in inches, with a `paint` attribute that holds each vertex's slot and shade. */
export function glue(fittings: Fitting[], parts: Parts): BufferGeometry {
  const pieces = fittings.map((fitting) => ({
    ...fitting,
    part: partOf(fitting, parts),
    bulk: fitting.bulk?.clone().applyMatrix4(fitting.matrix),
  }));
  const vertices = pieces.reduce((sum, { part }) => sum + part.slots.length, 0);
  const positions = new Float32Array(vertices * 3);
  const normals = new Float32Array(vertices * 3);
  const paints = new Float32Array(vertices * 2);
  const indices = new Uint32Array(pieces.reduce((sum, { part }) => sum + part.indices.length, 0));
  const allBulks = pieces.flatMap(({ bulk }) => bulk ?? []);
  const [point, normal] = [new Vector3(), new Vector3()];

  let [first, corner] = [0, 0];
  for (const { part, matrix, bulk, repaint, tone = 1 } of pieces) {
    const normalMatrix = new Matrix3().getNormalMatrix(matrix);
    const bulks = allBulks.filter((other) => other !== bulk);
    const [under, over = 0] = repaint?.map(slotOf) ?? [];
    part.slots.forEach((slot, index) => {
      const vertex = first + index;
      point.fromArray(part.positions, index * 3).applyMatrix4(matrix);
      normal.fromArray(part.normals, index * 3).applyNormalMatrix(normalMatrix);
      const openness = (part.openness[index] ?? 1) * tone * shadowFrom(bulks, point, normal);
      paints[vertex * 2] = slot === under ? over : slot;
      paints[vertex * 2 + 1] = shade(openness, part.relief[index] ?? 0, point, normal);
      point.divideScalar(MM_PER_INCH).toArray(positions, vertex * 3);
      normal.toArray(normals, vertex * 3);
    });
    // A mirrored part would be inside out unless its triangles ran the other way.
    const triangles = matrix.determinant() < 0 ? part.indices.toReversed() : part.indices;
    for (const index of triangles) indices[corner++] = first + index;
    first += part.slots.length;
  }
  return new BufferGeometry()
    .setAttribute('position', new BufferAttribute(positions, 3))
    .setAttribute('normal', new BufferAttribute(normals, 3))
    .setAttribute('paint', new BufferAttribute(paints, 2))
    .setIndex(new BufferAttribute(indices, 1));
}
