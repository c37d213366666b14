// Each mount is a body and a separate head, so that it can be posed. assembly/steeds.ts knows where they join.
import type { Clay, Sculpt, Sprue } from '../kit/clay';
import { locks, scales, shag } from '../kit/finishes';
import { ball, block, limb, strand } from '../kit/shapes';
import { along, bothSides, plus, times, TURN, type Point } from '../kit/space';
import { bead, hoop, horn, lathe, loop, sheet, slab, tube, type Patch } from '../kit/surfaces';
import { fleshOf, legsOf, type Frame } from './quadruped';

const HORSE: Frame = { height: 18, halfLength: 7.5, girth: 5.2, shank: 1.05 };
const STAG: Frame = { height: 18.5, halfLength: 7, girth: 4.7, shank: 0.85 };
const WOLF: Frame = { height: 14.5, halfLength: 7.5, girth: 4.6, shank: 1.15 };
const BOAR: Frame = { height: 12.5, halfLength: 7, girth: 6.2, shank: 1.3 };

function hooves(clay: Clay, frame: Frame): void {
  const { shank } = frame;
  for (const { foot } of legsOf(frame)) {
    clay.add('black', lathe([0, -1.3], [shank * 1.6, -1.3], [shank * 1.25, 0.4]).translate(...plus(foot, [0, 0, 0.3])));
  }
}

function talons(clay: Clay, foot: Point): void {
  clay.add('hide', bead(plus(foot, [0, -0.2, 0.8]), [1.7, 1.1, 2.1]));
  clay.add(
    'bone',
    [-1, 0, 1].map((i) => horn(0.45, plus(foot, [i * 0.9, 0, 2.2]), plus(foot, [i * 1.2, -1, 4]))),
  );
}

function eyes(clay: Clay, [x, y, z]: Point, paint: 'black' | 'glow'): void {
  clay.add(
    paint,
    bothSides((side) => bead([side * x, y, z], 0.48)),
  );
}

function longHead(clay: Clay, paint: 'hide' | 'bone'): void {
  const shape = [
    ball([0, 0, 0.6], [2, 2.4, 2.7]),
    limb([0, -0.3, 2], [0, -3.4, 6], 1.75, 1.3),
    ball([0, -3.7, 6.2], [1.45, 1.45, 1.6]),
  ];
  const hollows = [
    bothSides((side) => ball([side * 0.8, -3.2, 7.5], 0.42)),
    block([0, -4.4, 6.6], [2, 0.13, 1.6], 0.1, [0.6, 0, 0]),
  ];
  const sockets =
    paint === 'bone'
      ? bothSides((side) => [
          ball([side * 1.9, 0.3, 2], 1),
          ball([side * 1.9, -2.2, 3.8], [0.9, 0.6, 1.6], [0.7, 0, 0]),
        ])
      : [];
  clay.mould(paint, shape, { blend: 0.8, cut: [hollows, sockets], grain: 0.65 });
  eyes(clay, [paint === 'bone' ? 1.15 : 1.65, 0.3, 2], paint === 'bone' ? 'glow' : 'black');
  if (paint === 'hide')
    clay.add(
      paint,
      bothSides((side) => horn(0.75, [side * 1.1, 1.7, 0], [side * 1.6, 3.2, 0], [side * 1.6, 4.6, 0.4])),
    );
}

function bridle(clay: Clay): void {
  clay.within({ at: [0, -2.7, 5.1], turn: [2.2, 0, 0] }, () => clay.add('leather', hoop([0, 0, 0], 1.55, 1.65, 0.26)));
  clay.add(
    'leather',
    bothSides((side) => tube(0.24, [side * 1.5, -3, 5], [side * 2.1, -0.6, 1], [side * 0.6, 2.3, -0.2])),
  );
  clay.add(
    'leather',
    bothSides((side) => tube(0.22, [side * 1.5, -3.4, 5], [side * 3.2, -4, -2], [side * 1.6, -1.5, -9])),
  );
  clay.add(
    'trim',
    bothSides((side) => bead([side * 1.6, -3.2, 5], 0.5)),
  );
}

function horse(clay: Clay): void {
  clay.mould('hide', [fleshOf(HORSE), strand(3.9, 2.1, [0, 19.5, 7.5], [0, 25, 11], [0, 29.5, 13])], { blend: 1.1 });
  const tail = strand(0.9, 1.2, [0, 21.5, -11.5], [0.4, 21, -15], [1.2, 15.5, -17], [2, 11, -17.5]);
  clay.mould('hair', [strand(1.1, 0.9, [0, 24, 5.4], [0, 28.6, 9], [0, 31.8, 12.4]), tail], { texture: locks });
  hooves(clay, HORSE);
}

/** A skirt of cloth round the whole horse. */
function caparison(clay: Clay): void {
  const pointAt: Patch = (u, v) => {
    const angle = u * TURN;
    const round = Math.sin(Math.min(1, v * 2.2) * (Math.PI / 2));
    const fold = Math.sin(angle * 15) * v * v * 0.45 + v * 0.7;
    const drop = (v < 0.45 ? 1 - Math.cos(v * 3.45) : 1 + (v - 0.45) * 2.6) * 5.2;
    const [x, z] = [Math.sin(angle), Math.cos(angle)];
    return [
      Math.sign(x) * Math.abs(x) ** 0.6 * (6 * round + fold),
      24.4 - drop - Math.abs(x) ** 6 * (1 - v),
      z * (8 + round * 5 + fold),
    ];
  };
  clay.add('cloth', sheet(56, 9, pointAt));
  clay.add('accent', loop(0.45, ...times(28, (i) => pointAt(i / 28, 1))));
}

function boneHorse(clay: Clay): void {
  const spine = strand(1.1, 0.9, [0, 21, -10], [0, 22, 0], [0, 22.5, 7], [0, 26, 11], [0, 29.5, 13]);
  const girdles = bothSides((side) => [
    ball([side * 2.4, 19.5, -7.5], [1.2, 2.6, 3.2]),
    ball([side * 3, 19, 7.5], [0.9, 3.4, 2]),
  ]);
  clay.mould('bone', [spine, girdles], { texture: (_x, y, z) => Math.sin((y + z) * 2.6) * 0.22 });
  times(7, (i) => {
    const [z, width] = [-3.5 + i * 1.6, 3.3 + Math.sin(i * 0.5 + 0.2) * 1.1];
    clay.add(
      'bone',
      bothSides((side) =>
        tube(0.5, [0, 22, z], [side * width, 19.4, z], [side * width * 0.85, 15.6, z - 0.4], [side * 0.8, 13.8, z]),
      ),
    );
  });
  clay.add('glow', bead([0, 18, 2], [1.6, 1.8, 3]));
  for (const { top, knee, hock, foot } of legsOf(HORSE)) {
    clay.mould('bone', [
      limb(top, knee, 1, 0.8),
      ball(knee, 1.3),
      limb(knee, hock, 0.7),
      ball(hock, 1.1),
      limb(hock, foot, 0.65),
      ball(foot, 1),
    ]);
  }
  clay.add(
    'cloth',
    times(6, (i) => horn(0.9, along([0, 24, 7], [0, 31, 12.5], i / 5), along([1, 23, 3], [-1, 32.5, 8], i / 5))),
  );
  clay.add(
    'cloth',
    [-1, 0, 1].map((i) => horn(0.9, [0, 21, -10.5], [i, 19.5, -14.5], [i * 2, 11, -16])),
  );
  hooves(clay, HORSE);
}

function jaws(clay: Clay, texture?: typeof shag): void {
  const brows = bothSides((side) => limb([side * 0.7, 1.5, 2.8], [side * 2, 2, 1.2], 0.6));
  const muzzle = [limb([0, 0.2, 2], [0, -0.3, 6.4], 1.8, 1.1), limb([0, -1.7, 1], [0, -3.3, 5.4], 1.3, 0.7)];
  clay.mould('hide', [ball([0, 0.2, 0.4], [2.9, 2.7, 3]), brows, muzzle], { blend: 0.6, texture, grain: 0.6 });
  eyes(clay, [1.55, 1.1, 2.7], 'glow');
  clay.add('red', bead([0, -1.8, 3.2], [0.9, 0.6, 2]));
  clay.add(
    'white',
    bothSides((side) =>
      times(4, (i) => horn(0.32, [side * 0.85, -0.9, 3.8 + i * 0.85], [side * 0.85, -2.1 - i * 0.12, 3.9 + i * 0.85])),
    ),
  );
}

const MOUNTS: Record<string, Sculpt> = {
  'mount.horse': horse,
  'mount-head.horse': (clay) => {
    longHead(clay, 'hide');
    bridle(clay);
  },
  caparison,
  chanfron: (clay) => {
    clay.mould('metal', limb([0, 1, 1.4], [0, -2, 5.8], 1.65, 1.05));
    clay.add('trim', horn(0.55, [0, 1.4, 3], [0, 4, 5.4]));
    clay.mould('accent', strand(0.9, 0.4, [0, 2.4, 0.6], [0, 5.6, 0], [0, 5.6, -3]));
  },
  'mount.bone-horse': boneHorse,
  'mount-head.bone-horse': (clay) => {
    longHead(clay, 'bone');
    bridle(clay);
  },
  'mount.stag': (clay) => {
    clay.mould('hide', [fleshOf(STAG), strand(3.2, 1.8, [0, 20, 7], [0, 25, 10], [0, 29.5, 11.5])], { blend: 1 });
    clay.mould(
      'white',
      [limb([0, 19, 10], [0, 25, 11.4], 2.3, 1.7), limb([0, 21.5, -10.5], [0, 23, -12.6], 1.2, 0.6)],
      { texture: locks },
    );
    hooves(clay, STAG);
  },
  'mount-head.stag': (clay) => {
    clay.within({ turn: [-0.3, 0, 0], scale: 0.85 }, () => longHead(clay, 'hide'));
    bothSides((side) => {
      const beam: [Point, Point, Point, Point] = [
        [side, 1.6, 0.6],
        [side * 4.4, 4.6, -0.6],
        [side * 7, 8.6, -1],
        [side * 6, 13.5, 1],
      ];
      clay.add('bone', horn(0.7, ...beam));
      clay.add(
        'bone',
        times(4, (i) => {
          const root = i < 2 ? along(beam[0], beam[1], 0.4 + i * 0.6) : along(beam[1], beam[2], (i - 1) / 2);
          return horn(0.5, root, plus(root, [0, 1.4, 2]), plus(root, [-side * 0.6, 3.8, 3]));
        }),
      );
    });
  },
  'mount.wolf': (clay) => {
    clay.mould('hide', fleshOf(WOLF), { blend: 1, texture: (x, y, z) => (y > 9 ? shag(x, y, z) * 0.45 : 0) });
    const ruff = [ball([0, 16.5, 8.5], [4.6, 5, 4.8]), limb([0, 17, 9], [0, 18.5, 12.5], 3.6, 3)];
    clay.mould('hide', [ruff, strand(1.1, 1.6, [0, 16.5, -10.5], [0.6, 16, -14.5], [2, 13, -18])], {
      blend: 1,
      texture: shag,
    });
    for (const { foot } of legsOf(WOLF)) talons(clay, foot);
  },
  'mount-head.wolf': (clay) => {
    jaws(clay);
    clay.add(
      'hide',
      bothSides((side) => horn(1.25, [side * 1.7, 1.8, -0.2], [side * 2.5, 5.4, -1])),
    );
    clay.add('black', bead([0, 0.2, 7.2], 0.68));
  },
  'mount.boar': (clay) => {
    clay.mould('hide', [fleshOf(BOAR), ball([0, 15, 7], [5.2, 5.6, 5.6])], {
      blend: 1.2,
      texture: (x, y, z) => (y > 7 ? shag(x, y, z) * 0.6 : 0),
    });
    clay.add(
      'hair',
      times(7, (i) =>
        horn(
          1.2,
          [0, 19.6 - Math.abs(i - 3) * 0.3, 4.6 + i],
          [(i % 2) - 0.5, 23.4 - Math.abs(i - 3) * 0.4, 3 + i * 1.1],
        ),
      ),
    );
    clay.add('hide', horn(0.6, [0, 15, -11.6], [0.8, 16, -13.6], [0, 13, -14.6]));
    hooves(clay, BOAR);
  },
  'mount-head.boar': (clay) => {
    const ears = bothSides((side) => ball([side * 3.2, 3.2, 0], [1.2, 2, 0.5], [0, 0, -side * 0.6]));
    clay.mould('hide', [ball([0, 0, 0.5], [3.8, 4, 4]), limb([0, -0.6, 3], [0, -2, 7.4], 2.7, 1.7), ears], {
      blend: 1,
      grain: 0.8,
    });
    clay.mould('skin', ball([0, -2, 8.8], [1.6, 1.4, 0.6]), {
      cut: bothSides((side) => ball([side * 0.6, -2, 9.4], 0.42)),
      grain: 0.6,
    });
    eyes(clay, [2.2, 1.1, 3.7], 'glow');
    clay.add(
      'bone',
      bothSides((side) => horn(0.85, [side * 1.5, -2.8, 6], [side * 3.6, -1.6, 7.8], [side * 3.6, 2, 8])),
    );
  },
  'mount.raptor': (clay) => {
    const legs = bothSides((side) => {
      const step = side * 2.6;
      return [
        limb([side * 3.2, 16, -2], [side * 4, 10.5, 2 + step], 3.4, 1.7),
        limb([side * 4, 10.5, 2 + step], [side * 4, 5.5, -2 + step], 1.6, 1),
        limb([side * 4, 5.5, -2 + step], [side * 4, 1.2, step], 1),
        strand(1.2, 0.6, [side * 2.8, 16, 6.5], [side * 3.8, 13, 8], [side * 3.2, 13.4, 11]),
      ];
    });
    const spine = [
      strand(3.4, 2, [0, 18, 6], [0, 21, 10], [0, 25.5, 11.5]),
      strand(3.6, 0.4, [0, 17.5, -5], [0.6, 18, -12], [3, 20, -18], [6, 22, -22]),
    ];
    clay.mould('hide', [ball([0, 17, 0.5], [4.2, 4.5, 8]), spine, legs], { blend: 1.1, texture: scales(1.7) });
    clay.add(
      'accent',
      times(6, (i) =>
        horn(0.9, along([0, 20.4, -7], [3.4, 20.6, -19], i / 5), along([0, 24, -9], [4, 23, -21], i / 5)),
      ),
    );
    bothSides((side) => talons(clay, [side * 4, 1.2, side * 2.6]));
  },
  'mount-head.raptor': (clay) => {
    jaws(clay, scales(1.2));
    clay.add(
      'accent',
      times(4, (i) => horn(0.8, [0, 2.4 - i * 0.4, 1 - i], [0, 6 - i * 0.9, -1 - i * 1.6])),
    );
  },
  /** The seat is at the origin. */
  saddle: (clay) => {
    const cloth: Patch = (u, v) => {
      const angle = (u - 0.5) * 3.7;
      return [Math.sin(angle) * 5.5 * (1 + Math.abs(u - 0.5) * 0.2), -5.6 + Math.cos(angle) * 5.6, (v - 0.55) * 9.5];
    };
    clay.add('team', sheet(12, 3, cloth));
    clay.add(
      'accent',
      loop(
        0.35,
        ...times(9, (i) => cloth(i / 8, 0)),
        cloth(1, 0.5),
        ...times(9, (i) => cloth(1 - i / 8, 1)),
        cloth(0, 0.5),
      ),
    );
    clay.add('leather', [
      slab([0, 1, -3.8], [2.6, 1.7, 0.6], [-0.3, 0, 0]),
      slab([0, 0.8, 3.6], [1.6, 1.4, 0.6], [0.3, 0, 0]),
    ]);
  },
};

export const sprue: Sprue = { cell: 0.38, tolerance: 1, parts: MOUNTS };
