// A round base of any size. It is made on the spot, never simplified, so it stays round and true to scale.
import { LatheGeometry, Matrix4, Vector2 } from 'three';
import { clamp, noise, seeded } from '../kit/noise';
import type { Paint } from '../kit/paints';
import type { Detail, Part } from '../kit/part';
import { matrixOf, times, TURN } from '../kit/space';
import { patch } from '../kit/surfaces';
import { improvised, type Fitting } from './glue';

/** Where a figure's feet go, in millimetres. */
export const GROUND = 3.3;

const SIDES: Record<Detail, number> = { close: 44, table: 26, low: 16 };
const RINGS: Record<Detail, number> = { close: 8, table: 3, low: 1 };

/** The share of a barred rim that is pale. */
const BAR = 0.25;

function rim(radius: number, sides: number, barred: boolean): Part[] {
  const profile = [new Vector2(radius, 0), new Vector2(radius - 0.8, 3), new Vector2(radius - 2, 3.2)];
  const arc = (paint: Paint, from: number, turns: number): Part =>
    improvised(new LatheGeometry(profile, Math.ceil(sides * turns), from * TURN, turns * TURN), paint, () => 0.98);
  if (!barred) return [arc('rim', 0, 1)];
  const bars = 2 * Math.round(0.8 * Math.sqrt(radius));
  return times(bars, (bar) => [
    arc('white', bar / bars, BAR / bars),
    arc('rim', (bar + BAR) / bars, (1 - BAR) / bars),
  ]).flat();
}

/** Pale bars round the rim tell one side from the other without colour. */
export function base(radius: number, detail: Detail, seed: number, barred = false): Fitting[] {
  const sides = Math.round(SIDES[detail] * (radius > 20 ? 1.5 : 1));
  const ground = patch(sides, RINGS[detail], (u, v) => {
    const [x, z] = [Math.sin(u * TURN) * (1 - v) * (radius - 1.9), Math.cos(u * TURN) * (1 - v) * (radius - 1.9)];
    return [x, 3.1 + clamp(v * 6) * (0.4 + noise(x * 0.3, z * 0.3) * 0.4), z];
  });
  const underside = patch(sides, 1, (u, v) => [Math.sin(u * TURN) * v * radius, 0, Math.cos(u * TURN) * v * radius]);
  const fittings: Fitting[] = [
    ...rim(radius, sides, barred),
    improvised(ground, (x, _y, z) => (noise(x * 0.16 + seed * 7, z * 0.16) > -0.1 ? 'moss' : 'earth')),
    improvised(underside, 'black'),
  ].map((part) => ({ part, matrix: new Matrix4() }));
  if (detail === 'low') return fittings;

  const random = seeded(seed);
  const scatter = (part: string, count: number, size: number): Fitting[] =>
    times(Math.round(count), () => {
      const [angle, out] = [random() * TURN, (0.5 + random() * 0.24) * radius];
      const at = [Math.sin(angle) * out, GROUND, Math.cos(angle) * out] as const;
      return { part, matrix: matrixOf({ at, turn: [0, random() * TURN, 0], scale: size * (0.7 + random() * 0.6) }) };
    });
  return [...fittings, ...scatter('tuft', radius / 4.5, 1), ...scatter('pebble', radius / 3, radius > 20 ? 1.5 : 1)];
}
