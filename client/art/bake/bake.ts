import { MeshoptEncoder } from 'meshoptimizer/encoder';
import { MeshoptSimplifier } from 'meshoptimizer/simplifier';
import type { Sprue } from '../kit/clay';
import { DETAILS, type Detail } from '../kit/part';
import { cast } from './cast';
import { encodeSprue } from './encode';
import { simplify } from './simplify';

/** Casts every part of a sprue, and returns its file at each level of detail. */
export async function bake({ parts, cell, tolerance }: Sprue): Promise<Map<Detail, Uint8Array>> {
  await Promise.all([MeshoptSimplifier.ready, MeshoptEncoder.ready]);
  const casts = Object.entries(parts).map(([name, sculpt]) => ({ name, part: cast(sculpt, cell) }));
  return new Map(
    DETAILS.map((detail) => {
      const simplified = new Map(casts.map(({ name, part }) => [name, simplify(part, detail, tolerance)]));
      return [detail, encodeSprue(simplified, cell / 10)];
    }),
  );
}
