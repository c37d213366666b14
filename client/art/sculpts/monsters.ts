// Monsters that are neither giants nor mounts. They stand on y = 0 and are enlarged to suit their base.
import { CatmullRomCurve3 } from 'three';
import type { Clay, Sculpt, Sprue } from '../kit/clay';
import { chips, scales, shag } from '../kit/finishes';
import type { Paint } from '../kit/paints';
import { ball, block, limb, strand, type Field } from '../kit/shapes';
import { along, bothSides, plus, times, vector, type Point } from '../kit/space';
import { bead, horn, sheet, tube } from '../kit/surfaces';
import { fleshOf, legsOf, type Frame } from './quadruped';

const NECK: Point[] = [
  [0, 25, 4],
  [0, 33, 4.6],
  [1, 39.5, 4],
  [2, 43, 8],
];
const TAIL: Point[] = [
  [0, 17, -4],
  [2, 11, -12],
  [12, 5, -16],
  [20, 4, -7],
  [20, 7, 5],
];
const RIDGE: Point[] = [
  [1.4, 43, 3],
  [0.4, 37, 1.4],
  [0, 30, -1.4],
  [0, 22, -5],
  [1.4, 14.4, -11.6],
  [12, 7, -16],
  [20, 5, -7],
  [20, 7.4, 4],
];
const vertebrae: Field = (x, y, z) => Math.sin((x + y - z) * 2.2) * 0.28;

function spaced(count: number, through: Point[]): Point[] {
  return new CatmullRomCurve3(through.map(vector)).getSpacedPoints(count - 1).map((point) => point.toArray());
}

function dragonHead(clay: Clay, paint: Paint): void {
  const skull = [
    ball([0, 0, 0], [2.5, 2.2, 3]),
    block([0, 0.1, 4], [1.45, 0.9, 3], 0.8, [0.05, 0, 0]),
    block([0, -2.7, 3], [1.25, 0.55, 3.1], 0.5, [0.5, 0, 0]),
    bothSides((side) => [limb([side, 1.4, 2.7], [side * 2.1, 2, 0], 0.5, 0.7), ball([side * 0.8, 0.9, 6.1], 0.6)]),
  ];
  const hollows = bothSides((side) => [ball([side * 1.9, 0.85, 2], [0.6, 0.45, 0.8]), ball([side * 0.9, 1, 6.6], 0.3)]);
  clay.mould(paint, skull, { blend: 0.7, cut: hollows, grain: 0.55 });
  clay.add('red', tube([0.8, 0.1], [0, -1.4, 1], [0, -2, 4], [0, -1.8, 6.4]));
  bothSides((side) => {
    clay.add('glow', bead([side * 1.55, 0.85, 1.9], 0.48));
    clay.add('bone', [
      horn(0.95, [side * 1.4, 1.4, -0.6], [side * 2.6, 3, -3.4], [side * 2.6, 5.6, -6.4]),
      horn(0.7, [side * 2, -0.3, -0.6], [side * 4.2, 0, -3.6]),
    ]);
    times(5, (i) => {
      clay.add('white', horn(0.3, [side * 1.1, -0.6, 2.8 + i * 0.9], [side * 1.1, -1.7, 2.9 + i * 0.9]));
      clay.add(
        'white',
        horn(0.26, [side * 0.9, -2 - i * 0.4, 2.4 + i * 0.75], [side * 0.9, -1.2 - i * 0.4, 2.8 + i * 0.75]),
      );
    });
  });
}

function wing(clay: Clay, side: number, paint: Paint, tatter: number): void {
  const wrist: Point = [side * 15, 47, -1];
  const tips: Point[] = [
    [side * 31, 55, -11],
    [side * 32, 39, -12],
    [side * 25, 27, -11],
    [side * 15, 21, -8],
    [side * 2.6, 21, -4.6],
  ];
  const finger = (tip: Point, t: number): Point =>
    plus(along(wrist, tip, t), [side * 1.2, 2.2, 1.2], Math.sin(t * Math.PI));
  clay.add(paint, [
    tube([1.6, 1.1], [side * 2, 28, -1], [side * 10, 31, -4], [side * 12, 39, -2.5], wrist),
    bead(wrist, 1.6),
  ]);
  clay.add('bone', horn(0.9, wrist, plus(wrist, [-side * 0.4, 2.8, 1]), plus(wrist, [-side * 2, 4.4, 2])));
  tips.reduce((tip, next) => {
    clay.add(paint, tube([0.9, 0.2], ...[0, 0.35, 0.7, 1.06].map((t) => finger(tip, t))));
    const membrane = sheet(12, 8, (u, v) => {
      const reach =
        (0.02 + v * 0.98) * (1 - Math.sin(u * Math.PI) * (0.2 + tatter * Math.abs(Math.sin(u * 17 + tip[1]))));
      return plus(along(finger(tip, reach), finger(next, reach), u), [0, 0, -2.2], Math.sin(u * Math.PI) * v);
    });
    clay.add((x, y) => (Math.hypot(x - wrist[0], y - wrist[1]) < 4 ? 'hide' : 'team'), membrane);
    return next;
  });
}

/** What a living dragon and a dead one have in common: a rock to rear on, limbs, spines and wings. */
function dragonFrame(clay: Clay, paint: Paint, bulk: number): ReturnType<typeof limb>[] {
  clay.mould('stone', block([0, 2, 1], [11, 5, 8.5], 2, [0.2, 0.1, 0.1]), { texture: chips, grain: 1.8 });
  spaced(20, RIDGE).forEach((at, i) => {
    const height = 3.6 - i * 0.08;
    clay.add('bone', horn(0.95 - i * 0.02, at, plus(at, i < 8 ? [0, 0.5, -1] : [0, 1, -0.4], height)));
  });
  return bothSides((side) => {
    wing(clay, side, paint, bulk < 1 ? 0.3 : 0);
    for (const i of [-1, 0, 1]) {
      clay.add(
        'bone',
        horn(0.65, [side * 6.8 + i * 1.7, 7.4, 6.3], [side * 6.8 + i * 1.9, 7.2, 7.8], [side * 6.8 + i * 2, 5.8, 8.6]),
      );
      clay.add(
        'bone',
        horn(
          0.55,
          [side * 6.6 + i * 0.6, 24.2, 11.2],
          [side * 6.6 + i * 1.3, 24.6, 13],
          [side * 6.6 + i * 1.5, 23, 14.2],
        ),
      );
    }
    return [
      limb([side * 3.4, 17, -2], [side * 7.4, 14.4, 3.6], 3.7 * bulk, 2.1 * bulk),
      limb([side * 7.4, 14.4, 3.6], [side * 7, 10, -1], 1.7, 1.1),
      limb([side * 7, 10, -1], [side * 6.8, 7.8, 3], 1.2, 1.5),
      ...[-1, 0, 1].map((i) => limb([side * 6.8, 7.8, 3], [side * 6.8 + i * 1.7, 7.2, 6.2], 0.9, 0.7)),
      limb([side * 4.4, 26, 4], [side * 7.4, 21.6, 6], 2.3 * bulk, 1.2),
      limb([side * 7.4, 21.6, 6], [side * 6.6, 24, 11], 1.2, 1),
    ];
  }).flat();
}

function drake(clay: Clay): void {
  const body = [
    ball([0, 24, 2], [5.6, 7.4, 5.6], [0.35, 0, 0]),
    ball([0, 17.5, -2], [4.6, 5, 4.8]),
    strand(4, 2.3, ...NECK),
    strand(3.7, 0.5, ...TAIL),
  ];
  clay.mould('hide', [body, dragonFrame(clay, 'hide', 1)], { blend: 1.3, texture: scales(2.2) });
  const belly = spaced(13, [
    [0, 15.5, 1.4],
    [0, 21, 5],
    [0, 26, 6.7],
    [0, 33, 6.6],
    [0.9, 38.6, 5.8],
  ]);
  clay.mould(
    'accent',
    belly.map((at, i) => ball(at, [1.7 + Math.sin(i * 0.224 + 0.4) * 1.9, 1.35, 2.3], [0.2, 0, 0])),
    { blend: 0.1 },
  );
  clay.within({ at: [1.6, 43.6, 9], turn: [0.12, -0.3, 0], scale: 1.4 }, () => dragonHead(clay, 'hide'));
}

function boneDragon(clay: Clay): void {
  clay.mould('bone', [dragonFrame(clay, 'bone', 0.5), ball([0, 17, -3], [4.4, 2, 2.6])]);
  clay.mould('bone', [strand(1.7, 0.5, ...RIDGE), limb([1.4, 42.5, 3], [1.6, 43.5, 8], 1.7)], { texture: vertebrae });
  times(6, (i) => {
    const [y, z, width] = [21 + i * 2.1, -5 + i * 0.95, 4 + Math.sin(i * 0.6 + 0.2) * 1.8];
    clay.add(
      'bone',
      bothSides((side) =>
        horn(
          0.8,
          [0, y + 1, z],
          [side * width, y, z + 3.5],
          [side * width * 0.8, y - 2, z + 8],
          [side * 0.8, y - 3, z + 10],
        ),
      ),
    );
  });
  clay.add('glow', bead([0, 25, 2], [2.2, 3.2, 2.2]));
  clay.within({ at: [1.6, 43.6, 9], turn: [0.12, -0.3, 0], scale: 1.5 }, () => dragonHead(clay, 'bone'));
}

const HEAVY: Frame = { height: 15, halfLength: 8, girth: 7.4, shank: 2.1 };

function clawedFeet(clay: Clay): void {
  for (const { foot } of legsOf(HEAVY)) {
    clay.add(
      'bone',
      [-1, 0, 1].map((i) =>
        horn(0.8, plus(foot, [i * 1.3, 0.4, 1.8]), plus(foot, [i * 1.7, 0, 3.8]), plus(foot, [i * 1.9, -1, 4.8])),
      ),
    );
  }
}

function hydra(clay: Clay): void {
  const necks = [-1, 0, 1].map((i) => {
    const head: Point = [i * 9.5, 38 - Math.abs(i) * 6, 14];
    clay.within({ at: head, turn: [0.2, i * 0.4, 0], scale: 1.15 }, () => dragonHead(clay, 'hide'));
    const path: Point[] = [[i * 3, 18, 8], [i * 6, 25 - Math.abs(i) * 2, 11], [i * 8, head[1] - 3, 8.5], head];
    clay.add(
      'team',
      spaced(7, path).map((at) => horn(1, plus(at, [0, 0.6, -1.6]), plus(at, [0, 3, -5.4]))),
    );
    return strand(3.4, 2, ...path);
  });
  const tail = strand(4.5, 0.5, [0, 15, -10], [3, 10, -18], [11, 5, -19], [17, 4, -12]);
  clay.mould('hide', [fleshOf(HEAVY), necks, tail], { blend: 1.3, texture: scales(2.4), grain: 1.15 });
  clawedFeet(clay);
}

function behemoth(clay: Clay): void {
  clay.mould('hide', [fleshOf(HEAVY), strand(3, 0.6, [0, 16, -12], [2, 12, -19], [7, 8, -21])], {
    blend: 1.3,
    texture: scales(3),
    grain: 1.15,
  });
  clay.mould('hair', ball([0, 19, 7.5], [7.6, 7.4, 6.6]), { texture: shag, grain: 1.2 });
  times(4, (i) => {
    clay.add('team', bead([0, 21 - i * 0.3, 1.5 - i * 3.6], [6.2 - i * 0.3, 2.8, 3], [-0.25, 0, 0]));
    clay.add(
      'bone',
      bothSides((side) => horn(1.1, [side * 2.6, 22.6, 1 - i * 3.6], [side * 4, 28 - i * 0.7, -1 - i * 3.8])),
    );
  });
  clay.within({ at: [0, 18, 14.5], turn: [0.2, 0.15, 0], scale: [1.8, 1.6, 1.25] }, () => {
    dragonHead(clay, 'hide');
    clay.add('bone', horn(0.9, [0, 0.8, 5], [0, 3, 6], [0, 5.2, 5.6]));
  });
  clawedFeet(clay);
}

function spider(clay: Clay): void {
  const marked = (x: number, y: number, z: number): Paint =>
    y > 20 && Math.abs(x) < 3 + Math.sin(z * 1.1) * 2 ? 'team' : 'hide';
  clay.mould(marked, ball([0, 20, -11], [8.5, 8, 11], [0.35, 0, 0]), {
    texture: (_x, y, z) => Math.sin(z * 1.1 - y * 0.4) * 0.22,
  });
  clay.mould('hair', [ball([0, 14, 4], [6, 4.4, 7]), ball([0, 15, 11], [4, 3.4, 3.6])], { blend: 1, texture: shag });
  bothSides((side) => {
    clay.add(
      'glow',
      times(3, (i) => bead([side * (0.9 + i * 1.1), 16 + (i % 2) * 1.2, 14.3 - i * 0.65], 0.85 - i * 0.12)),
    );
    clay.add('bone', horn(1.2, [side * 1.8, 13.5, 13], [side * 2.6, 11.5, 16], [side * 0.9, 8, 16]));
    times(4, (i) => {
      const out: Point = [side * Math.sin(0.55 + i * 0.62), 0, Math.cos(0.55 + i * 0.62)];
      const [knee, ankle] = [plus([0, 26, 3], out, 14), plus([0, 14, 2], out, 22)];
      clay.add('hide', [tube([1.7, 1.3], plus([0, 14, 4], out, 4), knee), tube([1.4, 1], knee, ankle)]);
      clay.add('accent', [bead(knee, 1.7), bead(ankle, 1.3)]);
      clay.add('black', horn(1.1, ankle, plus([0, 0, 1], out, 24)));
    });
  });
}

const MONSTERS: Record<string, Sculpt> = {
  'monster.drake': drake,
  'monster.bone-dragon': boneDragon,
  'monster.hydra': hydra,
  'monster.behemoth': behemoth,
  'monster.spider': spider,
};

export const sprue: Sprue = { cell: 0.38, tolerance: 1, parts: MONSTERS };
