// Cloth, and the small fittings that many sculpts share.
import type { Clay } from '../kit/clay';
import { noise } from '../kit/noise';
import type { Paint } from '../kit/paints';
import { times, TURN } from '../kit/space';
import { hoop, sheet, slab, tube, type Patch } from '../kit/surfaces';

const FULL_CLOAK = 19;

interface Skirt {
  length: number;
  /** Radii at the waist, across and front to back. */
  waist?: [number, number];
  flare?: number;
  /** The angles that it covers, from the front. All the way round if left out. */
  span?: [number, number];
  ragged?: number;
  hem?: Paint;
}

export function skirt(clay: Clay, paint: Paint, cut: Skirt): void {
  const { length, waist = [3.5, 2.9], flare = 2.4, span = [0, TURN], ragged = 0, hem } = cut;
  const columns = Math.ceil((span[1] - span[0]) * 7);
  const pointAt: Patch = (u, v) => {
    const angle = span[0] + (span[1] - span[0]) * u;
    const out = Math.sin(angle * 9 + Math.sin(angle * 4)) * v * (0.25 + length * 0.025) + v ** 0.7 * flare;
    const drop = v * length * (1 + ragged * noise((u * columns) % columns, 3));
    return [(waist[0] + out) * Math.sin(angle), -drop, (waist[1] + out) * Math.cos(angle)];
  };
  clay.add(paint, sheet(columns, 5, pointAt));
  if (!hem) return;
  const bottom = times(columns + 1, (column) => pointAt(column / columns, 1));
  const side = (u: number): ReturnType<Patch>[] => (cut.span ? times(3, (row) => pointAt(u, row / 3)) : []);
  clay.add(hem, tube(0.36, ...side(0), ...bottom, ...side(1).reverse()));
}

/** Hangs from the shoulders of a torso and blows out behind, clear of the legs. */
export function cape(clay: Clay, paint: Paint, length: number, ragged = 0, hem?: Paint): void {
  const pointAt: Patch = (u, v) => {
    const fall = (v * length) / FULL_CLOAK;
    const angle = (u - 0.5) * (3.1 - fall * 0.95);
    const fold = Math.sin(u * 25 + Math.sin(u * 9 + v * 2.5) * 1.6) * (0.12 + fall * 0.95);
    const across = 2.8 + Math.sqrt(fall) * 5 + fold;
    const behind = 2.7 + Math.sqrt(fall) * 3.2 + fold;
    const drop = v * length * (1 + ragged * noise(u * 22, 5)) - v * v * (Math.sin(u * 7) * 0.8 + u * 1.2);
    return [across * Math.sin(angle) + 1.6 * fall * fall, 8.2 - drop, -behind * Math.cos(angle) - fall * fall * 3.4];
  };
  clay.add(paint, sheet(32, 9, pointAt));
  if (hem) clay.add(hem, tube(0.3, ...times(33, (column) => pointAt(column / 32, 1))));
}

export function belt(clay: Clay, radiusX: number, radiusZ: number): void {
  clay.add('leather', hoop([0, 0.1, 0], radiusX, radiusZ, 0.65));
  clay.add('trim', slab([0, 0.1, radiusZ + 0.55], [0.9, 0.8, 0.35]));
}
