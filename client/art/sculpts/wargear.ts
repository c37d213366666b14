// Weapons, shields, marks of rank and what dresses a base. A shield faces +z, with its grip at the origin.
import type { Clay, Sculpt, Sprue } from '../kit/clay';
import { chips } from '../kit/finishes';
import { block } from '../kit/shapes';
import { bothSides, times, TURN, type Point } from '../kit/space';
import { bead, hoop, horn, lathe, loop, sheet, tube, type Patch } from '../kit/surfaces';
import { WEAPONS } from './weapons';

/** The house device: a star of twelve rays round a boss, laid on a surface whose depth is `depthAt`. */
function star(clay: Clay, [x, y]: [number, number], radius: number, depthAt: (x: number, y: number) => number): void {
  times(12, (i) => {
    const length = radius * (i % 2 ? 0.7 : 1);
    const [tipX, tipY] = [x + Math.sin((i * TURN) / 12) * length, y + Math.cos((i * TURN) / 12) * length];
    clay.add('accent', horn(0.5, [x, y, depthAt(x, y) + 0.1], [tipX, tipY, depthAt(tipX, tipY) + 0.2]));
  });
  clay.add('trim', bead([x, y, depthAt(x, y)], [radius * 0.34, radius * 0.34, 0.9]));
}

function outlineOf(pointAt: Patch, steps: number): Point[] {
  return [
    ...times(steps, (i) => pointAt(0, i / steps)),
    ...times(3, (i) => pointAt(i / 3, 1)),
    ...times(steps, (i) => pointAt(1, 1 - i / steps)),
    ...times(4, (i) => pointAt(1 - i / 4, 0)),
  ].filter(
    (point, index, all) =>
      index === 0 || Math.hypot(...point.map((value, axis) => value - (all[index - 1]?.[axis] ?? 0))) > 0.3,
  );
}

function curvedShield(clay: Clay, top: number, height: number, halfWidthAt: (v: number) => number): void {
  const depthAt = (x: number): number => 1.9 - x * x * 0.045;
  const pointAt: Patch = (u, v) => {
    const x = (u * 2 - 1) * halfWidthAt(v);
    return [x, top - v * height + (1 - v) * (1 - Math.abs(u * 2 - 1)) * 0.7, depthAt(x)];
  };
  clay.add('team', sheet(8, 8, pointAt));
  clay.add('trim', loop(0.46, ...outlineOf(pointAt, 8)));
  star(clay, [0, top - height * 0.4], 3.5, depthAt);
}

function roundShield(clay: Clay, radius: number): void {
  clay.within({ at: [0, 0, 1.3], turn: [Math.PI / 2, 0, 0] }, () => {
    clay.add('wood', lathe([0, 0], [radius, 0]));
    clay.add('team', lathe([radius, 0.1], [radius * 0.6, 0.6], [0, 0.8]));
    clay.add('metal', [hoop([0, 0.1, 0], radius, radius, 0.42), bead([0, 0.7, 0], [1.5, 1.1, 1.5])]);
    times(4, (i) => {
      const swirl = (t: number): Point => [
        Math.sin(i * 1.57 + t) * radius * t * 0.92,
        0.85 - t * t * 0.6,
        Math.cos(i * 1.57 + t) * radius * t * 0.92,
      ];
      clay.add('accent', tube([0.15, 0.48], swirl(0.25), swirl(0.6), swirl(0.95)));
    });
  });
}

const GEAR: Record<string, Sculpt> = {
  'shield.heater': (clay) =>
    curvedShield(clay, 5, 12.5, (v) => 4.6 * (v < 0.35 ? 1 : Math.max(0.01, 1 - ((v - 0.35) / 0.65) ** 2.3))),
  'shield.tower': (clay) => curvedShield(clay, 7, 16, (v) => 4.6 - v * 0.4),
  'shield.round': (clay) => roundShield(clay, 5.3),
  'shield.buckler': (clay) => roundShield(clay, 3.2),
  quiver: (clay) => {
    clay.add('leather', lathe([0, -5], [1.3, -4.8], [1.5, 0], [1.7, 4], [0, 4]));
    clay.add('trim', hoop([0, 3.8, 0], 1.7, 1.7, 0.3));
    clay.add(
      'accent',
      times(5, (i) => bead([Math.sin(i * 1.3), 6.6 + i * 0.15, Math.cos(i * 1.3)], [0.6, 1.5, 0.25], [0, i, 0])),
    );
    clay.add('tan', tube(0.8, [0, 4, 0], [0, 6, 0]));
  },
  tuft: (clay) => {
    const bladeOfGrass = (i: number): ReturnType<typeof sheet> => {
      const [x, z, lean] = [Math.sin(i * 2.4), Math.cos(i * 2.4), 0.5 + (i % 3) * 0.7];
      return sheet(1, 1, (u, v) => [
        x * (0.4 + v * lean) + z * (u - 0.5) * (1 - v * 0.9),
        v * (4.2 - lean),
        z * (0.4 + v * lean) - x * (u - 0.5) * (1 - v * 0.9),
      ]);
    };
    clay.add('grass', times(8, bladeOfGrass), 1);
  },
  pebble: (clay) => clay.add('stone', bead([0, 0.2, 0], [0.7, 0.45, 0.55]).scale(1.6, 1.6, 1.6)),
  /** What a Leader stands on. */
  plinth: (clay) =>
    clay.mould('stone', block([0, 1, 0], [8.4, 2.4, 7.8], 2.2, [0, 0.3, 0]), { texture: chips, grain: 2.2 }),
  /** Carried like a spear. */
  banner: (clay) => {
    clay.add('wood', [tube(0.6, [0, -16, 0], [0, 33, 0]), tube(0.5, [-7.5, 30, 0.8], [7.5, 30, 0.8])]);
    clay.add('trim', [lathe([0, 32], [1.3, 33.5], [0, 37.5]), bothSides((side) => bead([side * 7.7, 30, 0.8], 0.85))]);
    const depthAt = (x: number, y: number): number => 1.2 + Math.sin(x * 0.7 + y * 0.2) * (30 - y) * 0.04;
    const cloth: Patch = (u, v) => {
      const [x, y] = [(u - 0.5) * 13.5, 30 - v * (15.5 + Math.abs(u - 0.5) * 8)];
      return [x, y, depthAt(x, y)];
    };
    clay.add('team', sheet(12, 8, cloth));
    clay.add(
      'trim',
      tube(
        0.36,
        ...times(4, (i) => cloth(0, i / 4)),
        ...times(7, (i) => cloth(i / 6, 1)),
        ...times(4, (i) => cloth(1, 0.75 - i / 4)),
      ),
    );
    star(clay, [0, 23], 5, depthAt);
  },
  /** Rises from a Leader's back. */
  pennant: (clay) => {
    clay.add('wood', tube(0.45, [0, 1, -3.6], [0, 26, -4.6]));
    clay.add('gold', lathe([0, 25.6], [0.9, 26.6], [0, 29]).translate(0, 0, -4.6));
    const cloth: Patch = (u, v) => [
      u * 10,
      22 + (v - 0.5) * 6.4 * (1 - u * 0.9) - u * u * 1.6,
      -4.6 - u * 3 + Math.sin(u * 8) * 0.8,
    ];
    clay.add('team', sheet(10, 2, cloth));
    clay.add(
      'gold',
      [0, 1].map((edge) => tube(0.28, ...times(7, (i) => cloth(i / 6, edge)))),
    );
  },
};

export const sprue: Sprue = {
  cell: 0.28,
  tolerance: 0.55,
  parts: {
    ...GEAR,
    ...Object.fromEntries(Object.entries(WEAPONS).map(([name, sculpt]) => [`weapon.${name}`, sculpt])),
  },
};
