// Textures to press into moulded shapes.
import { cells, noise } from './noise';
import type { Field } from './shapes';

export const rings: Field = (_x, y) => Math.sin(y * 6) * 0.07;

export const creases: Field = (x, y, z) => Math.sin(y * 2.6 + x * 1.5 + z) * 0.09;

export const quilting: Field = (x, _y, z) => 0.1 - Math.abs(Math.sin(Math.atan2(x, z) * 8)) * 0.22;

export const locks: Field = (x, y, z) => 0.05 + noise(x * 1.5, y * 0.35, z * 1.5) * 0.36;

/** Fur that lies along an animal's back. */
export const shag: Field = (x, y, z) => noise(x * 1.25, y * 1.1 - z * 0.45, z * 0.3) * 0.42;

export const furrows: Field = (x, y, z) => 0.3 - Math.abs(noise(x * 0.95, y * 0.16, z * 0.95)) * 0.9;

export const chips: Field = (x, y, z) =>
  Math.abs(noise(x * 0.3, y * 0.4, z * 0.3)) * 0.8 + noise(x * 0.8, y * 0.8, z * 0.8) * 0.15 - 0.2;

export function scales(size: number): Field {
  return (x, y, z) => size * (0.11 - Math.min(cells(x / size, y / size, z / size), 0.35) * 0.4);
}
