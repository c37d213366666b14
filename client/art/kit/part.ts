// A baked part, as the bake writes it and the table reads it.

export const DETAILS = ['close', 'table', 'low'] as const;
export const SPRUES = ['bodies', 'brutes', 'heads', 'wargear', 'mounts', 'monsters', 'scenery'] as const;

export type Detail = (typeof DETAILS)[number];
export type SprueName = (typeof SPRUES)[number];

export interface Part {
  positions: Float32Array;
  normals: Float32Array;
  /** A slot of the paint rack for each vertex. */
  slots: Uint8Array;
  /** How much of the sky each vertex sees, from 0 to 1. */
  openness: Float32Array;
  /** From -1 in a crease to 1 on an edge. */
  relief: Float32Array;
  indices: Uint32Array;
}

export type Parts = ReadonlyMap<string, Part>;

export function emptyPart(vertices: number, indices: Uint32Array): Part {
  return {
    positions: new Float32Array(vertices * 3),
    normals: new Float32Array(vertices * 3),
    slots: new Uint8Array(vertices),
    openness: new Float32Array(vertices),
    relief: new Float32Array(vertices),
    indices,
  };
}

export function sprueFile(sprue: SprueName, detail: Detail): string {
  return `${sprue}.${detail}.bin`;
}
