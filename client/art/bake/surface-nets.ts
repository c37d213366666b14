// Turns a distance field into triangles: one vertex in each grid cell that the surface crosses.
import type { Box3 } from 'three';
import type { Field } from '../kit/shapes';

/** A field that is exact within `radius` of a point, and may be quicker there than the whole one. */
export type LocalField = (x: number, y: number, z: number, radius: number) => Field;

const BLOCK = 4;
/** In cells. A block whose centre is further than this from the surface cannot touch it. */
const BLOCK_REACH = 4.8;

interface Grid {
  values: Float32Array;
  size: [number, number, number];
  /** The first cell of each block that is near the surface. */
  blocks: [number, number, number][];
}

function sample(fieldNear: LocalField, { min, max }: Box3, cell: number): Grid {
  const cellsIn = (length: number): number => Math.ceil((length / cell + 2) / BLOCK) * BLOCK;
  const [nx, ny, nz] = [cellsIn(max.x - min.x), cellsIn(max.y - min.y), cellsIn(max.z - min.z)];
  const grid: Grid = { values: new Float32Array(nx * ny * nz), size: [nx, ny, nz], blocks: [] };
  const whole = fieldNear(0, 0, 0, Infinity);

  const fillBlock = (bi: number, bj: number, bk: number): void => {
    const [x, y, z] = [min.x + (bi + 1.5) * cell, min.y + (bj + 1.5) * cell, min.z + (bk + 1.5) * cell];
    const distance = whole(x, y, z);
    const field = Math.abs(distance) < cell * BLOCK_REACH ? fieldNear(x, y, z, cell * 3) : undefined;
    if (Math.abs(distance) < cell * BLOCK_REACH * 2) grid.blocks.push([bi, bj, bk]);
    for (let k = bk; k < bk + BLOCK; k++) {
      for (let j = bj; j < bj + BLOCK; j++) {
        for (let i = bi; i < bi + BLOCK; i++) {
          const value = field ? field(min.x + i * cell, min.y + j * cell, min.z + k * cell) : distance;
          grid.values[i + nx * (j + ny * k)] = value;
        }
      }
    }
  };
  for (let k = 0; k < nz; k += BLOCK) {
    for (let j = 0; j < ny; j += BLOCK) for (let i = 0; i < nx; i += BLOCK) fillBlock(i, j, k);
  }
  return grid;
}

/** The mean of the points where the surface cuts a cell's edges, from 0 to 1 on each axis. */
function crossing(corners: Float32Array): [number, number, number] {
  let [x, y, z, count] = [0, 0, 0, 0];
  for (let corner = 0; corner < 8; corner++) {
    for (let axis = 1; axis < 8; axis *= 2) {
      const from = corners[corner] ?? 0;
      const to = corners[corner | axis] ?? 0;
      if (from < 0 === to < 0) continue;
      const t = from / (from - to);
      x += axis === 1 ? t : corner & 1;
      y += axis === 2 ? t : (corner >> 1) & 1;
      z += axis === 4 ? t : corner >> 2;
      count++;
    }
  }
  return [x / count, y / count, z / count];
}

export function surfaceNets(
  fieldNear: LocalField,
  bounds: Box3,
  cell: number,
): { positions: Float32Array; indices: Uint32Array } {
  const { values, size, blocks } = sample(fieldNear, bounds, cell);
  const [nx, ny, nz] = size;
  const strides = [1, nx, nx * ny];
  const offsets = [0, nx * ny].flatMap((layer) => [layer, layer + 1, layer + nx, layer + nx + 1]);
  const vertexOf = new Int32Array(values.length).fill(-1);
  const corners = new Float32Array(8);
  const positions: number[] = [];
  const indices: number[] = [];

  // Blocks and cells are visited in rising order, so the neighbours that a quad needs are already there.
  const visit = (i: number, j: number, k: number): void => {
    if (i + 1 === nx || j + 1 === ny || k + 1 === nz) return;
    const here = i + nx * (j + ny * k);
    let inside = 0;
    for (let corner = 0; corner < 8; corner++) {
      const value = (corners[corner] = values[here + (offsets[corner] ?? 0)] ?? 0);
      if (value < 0) inside |= 1 << corner;
    }
    if (inside === 0 || inside === 255) return;
    const [x, y, z] = crossing(corners);
    const a = (vertexOf[here] = positions.length / 3);
    positions.push(bounds.min.x + (i + x) * cell, bounds.min.y + (j + y) * cell, bounds.min.z + (k + z) * cell);
    for (let axis = 0; axis < 3; axis++) {
      if ((inside & 1) === ((inside >> (1 << axis)) & 1)) continue;
      const u = strides[(axis + 1) % 3] ?? 0;
      const v = strides[(axis + 2) % 3] ?? 0;
      const [b, c, d] = [vertexOf[here - u] ?? -1, vertexOf[here - u - v] ?? -1, vertexOf[here - v] ?? -1];
      if (b < 0 || c < 0 || d < 0) continue;
      if (inside & 1) indices.push(a, b, c, a, c, d);
      else indices.push(a, c, b, a, d, c);
    }
  };
  for (const [i, j, k] of blocks) {
    for (let index = 0; index < BLOCK ** 3; index++) visit(i + (index & 3), j + ((index >> 2) & 3), k + (index >> 4));
  }
  return { positions: new Float32Array(positions), indices: new Uint32Array(indices) };
}
