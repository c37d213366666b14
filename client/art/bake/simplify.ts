import { MeshoptSimplifier, type SimplifierFlags } from 'meshoptimizer/simplifier';
import { emptyPart, type Detail, type Part } from '../kit/part';

/** How far each level may stray from the sculpt, in millimetres, and how much it cares for shading. */
const LEVELS: Record<Detail, { error: number; shading: number; flags: SimplifierFlags[] }> = {
  close: { error: 0.06, shading: 2, flags: [] },
  table: { error: 0.2, shading: 0.8, flags: ['Prune'] },
  low: { error: 0.55, shading: 0.2, flags: ['Prune', 'Permissive'] },
};

/** The part with only these triangles, and its vertices in order of first use, which compresses well. */
export function keepTriangles(part: Part, triangles: Uint32Array): Part {
  const renumbered = new Int32Array(part.slots.length).fill(-1);
  const used: number[] = [];
  const indices = triangles.map((old) => {
    const known = renumbered[old] ?? -1;
    return known < 0 ? (renumbered[old] = used.push(old) - 1) : known;
  });
  const kept = emptyPart(used.length, indices);
  used.forEach((old, vertex) => {
    for (let axis = 0; axis < 3; axis++) {
      kept.positions[vertex * 3 + axis] = part.positions[old * 3 + axis] ?? 0;
      kept.normals[vertex * 3 + axis] = part.normals[old * 3 + axis] ?? 0;
    }
    kept.slots[vertex] = part.slots[old] ?? 0;
    kept.openness[vertex] = part.openness[old] ?? 0;
    kept.relief[vertex] = part.relief[old] ?? 0;
  });
  return kept;
}

export function simplify(part: Part, detail: Detail, tolerance: number): Part {
  const { error, shading, flags } = LEVELS[detail];
  const attributes = new Float32Array(part.slots.length * 5);
  part.slots.forEach((slot, vertex) => {
    attributes.set(part.normals.subarray(vertex * 3, vertex * 3 + 3), vertex * 5);
    attributes[vertex * 5 + 3] = part.openness[vertex] ?? 0;
    attributes[vertex * 5 + 4] = slot;
  });
  const weight = shading * 0.12;
  const weights = [weight, weight, weight, weight * 2, 0.05];
  // A part too small for the level would vanish altogether, so it is tried again with more care.
  for (let allowed = error * tolerance; ; allowed /= 2) {
    const [indices] = MeshoptSimplifier.simplifyWithAttributes(
      part.indices,
      part.positions,
      3,
      attributes,
      5,
      weights,
      null,
      0,
      allowed,
      ['ErrorAbsolute', ...flags],
    );
    if (indices.length >= Math.min(24, part.indices.length / 2)) return keepTriangles(part, indices);
  }
}
