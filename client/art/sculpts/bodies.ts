// Torsos, hips and backs of human size. The waist is at the origin and the shoulders at (±4.6, 6.3).
import type { Clay, Sculpt, Sprue } from '../kit/clay';
import { creases, locks, quilting, rings } from '../kit/finishes';
import { ball, block, limb, type Field, type Shapes } from '../kit/shapes';
import { along, bothSides, times, type Point } from '../kit/space';
import { bead, hoop, horn, lathe, loop, plate, sheet, slab, tube } from '../kit/surfaces';
import { belt, cape, skirt } from './drapery';
import { LIMBS } from './limbs';
import { ribcage } from './remains';

const CHEST: Shapes = [ball([0, 4.7, 0.1], [4, 3.5, 2.9]), limb([0, 0.4, 0], [0, 3.5, 0], 2.7, 2.9)];
const gathers: Field = (x, _y, z) => Math.sin(Math.atan2(x, z) * 11) * 0.16;

function pauldrons(clay: Clay): void {
  bothSides((side) => {
    clay.within({ at: [side * 4.9, 6.6, 0], turn: [0, 0, -side * 0.6] }, () => {
      clay.add('team', lathe([2.8, -0.3], [2.7, 0.5], [2.2, 1.4], [1.3, 2], [0, 2.2]));
      clay.add('trim', hoop([0, -0.3, 0], 2.8, 2.8, 0.34));
      clay.within({ at: [side * 0.9, -1.1, 0], turn: [0, 0, -side * 0.25] }, () => {
        clay.add('metal', lathe([2.5, -0.4], [2.45, 0.4], [2, 1.2]), 0.4);
      });
    });
  });
}

function baldric(clay: Clay): void {
  clay.add(
    'tan',
    loop(0.45, [-2.6, 7.8, 0], [-1.4, 5.6, 2.9], [1.6, 2.4, 2.6], [3, 0.8, 0], [1, 3, -2.9], [-1.8, 6, -2.5]),
  );
}

function neck(clay: Clay, paint: 'skin' | 'iron' | 'bone', radius = 1.4): void {
  clay.add(paint, tube(radius, [0, 7, 0], [0, 10, 0.3]));
}

const TORSOS: Record<string, Sculpt> = {
  'torso.plate': (clay) => {
    const keel = limb([0, 2, 2.6], [0, 6, 3.2], 0.35);
    clay.mould('metal', [ball([0, 4.8, 0.3], [4.3, 3.7, 3.2]), limb([0, 1, 0], [0, 4, 0], 2.8, 3.1), keel], {
      blend: 1.2,
    });
    clay.add('trim', [hoop([0, 8, 0.2], 2.6, 2.5, 0.5), bead([0, 5.2, 3.6], [1, 1.4, 0.5])]);
    neck(clay, 'iron');
    pauldrons(clay);
  },
  'torso.mail': (clay) => {
    clay.mould('metal', [CHEST, ball([0, 7.6, 0], [3.4, 1.5, 2.7])], { blend: 1, texture: rings });
    clay.mould('cloth', [ball([0, 4.5, 0.1], [4.3, 3.8, 3.4]), limb([0, 0.4, 0], [0, 3.5, 0], 3.05, 3.3)], {
      blend: 1,
      cut: bothSides((side) => block([side * 5, 4, 0], [2.5, 7, 6])),
    });
    clay.add('accent', bead([0, 4.8, 3.4], [1.2, 1.5, 0.35]));
    neck(clay, 'skin');
  },
  'torso.leather': (clay) => {
    clay.mould('leather', CHEST, { blend: 1.2, texture: quilting });
    clay.mould('cloth', ball([0, 7.2, 0], [4.7, 1.6, 3.2]), { texture: gathers });
    baldric(clay);
    neck(clay, 'skin');
  },
  'torso.coat': (clay) => {
    clay.mould('cloth', CHEST, { blend: 1.2, texture: creases });
    clay.mould('leather', [ball([0, 6.9, 0], [5.7, 1.7, 3.5]), limb([0, 7.5, -0.3], [0, 8.4, -0.5], 2.3)], {
      texture: gathers,
    });
    clay.add(
      'trim',
      times(4, (i) => bead([-0.8, 1.6 + i * 1.2, 2.9 + i * 0.05], 0.36)),
    );
    baldric(clay);
  },
  'torso.robe': (clay) => {
    clay.mould('cloth', [CHEST, ball([0, 7.1, 0], [4.9, 1.7, 3.1])], { blend: 0.6, texture: gathers });
    clay.add(
      'accent',
      bothSides((side) =>
        tube(0.6, [side * 1.6, 8.5, -1], [side * 1.9, 7.4, 2.6], [side * 1.2, 4.4, 3.1], [side * 0.8, 0.4, 2.7]),
      ),
    );
    clay.add('trim', bead([0, 5.6, 3.2], [0.9, 0.9, 0.4]));
    neck(clay, 'skin');
  },
  'torso.bare': (clay) => {
    const muscles = bothSides((side) => [
      ball([side * 1.9, 5.4, 1.9], [2.1, 1.6, 1.3]),
      ball([side * 2.1, 4.8, -1.5], [1.9, 2.8, 1.4]),
      limb([side * 0.8, 8.2, -0.3], [side * 3.6, 6.9, -0.2], 1.3, 1.1),
      [1.6, 3].map((y) => ball([side * 0.9, y, 2.2], [0.95, 0.75, 0.75])),
    ]);
    const trunk = [
      ball([0, 5, 0], [3.9, 3, 2.4]),
      limb([0, 0.4, 0], [0, 3, 0], 2.5),
      limb([0, 7, 0], [0, 9.5, 0.3], 1.5),
    ];
    clay.mould('skin', [trunk, muscles], { blend: 0.45 });
    baldric(clay);
  },
  'torso.ghoul': (clay) => {
    const ribs: Field = (_x, y) => (y > 2.5 && y < 6.5 ? Math.sin(y * 5) * 0.16 : 0);
    const trunk = [
      ball([0, 5, 0], [3.6, 3, 2.6]),
      limb([0, 0, 0.4], [0, 3, 0], 2.2, 1.7),
      limb([0, 7, -0.4], [0, 8.8, 2], 1.5, 1),
    ];
    clay.mould('skin', trunk, { blend: 0.9, texture: ribs });
    clay.add(
      'bone',
      times(5, (i) => horn(0.6, [0, 2 + i * 1.4, -1.6], [0, 3 + i * 1.7, -4.4 + Math.abs(i - 2) * 0.4])),
    );
  },
  'torso.bones': (clay) => {
    ribcage(clay, 0.42);
    neck(clay, 'bone', 0.6);
  },
};

const HIPS: Record<string, Sculpt> = {
  'hips.plate': (clay) => {
    clay.mould('iron', limb([0, 0, 0], [0, -2.4, 0], 2.9, 3));
    for (const middle of [0, Math.PI]) {
      skirt(clay, 'cloth', {
        length: 8.5,
        waist: [3.7, 3.1],
        flare: 2.6,
        span: [middle - 0.6, middle + 0.6],
        hem: 'accent',
      });
    }
    const tasset = (side: number, row: number): ReturnType<typeof sheet> =>
      sheet(6, 1, (u, v) => {
        const angle = (side * Math.PI) / 2 + (u - 0.5) * 1.9;
        const radius = 3.7 + row * 0.65 + v * 1.1;
        return [radius * Math.sin(angle), -0.2 - row * 1.5 - v * 1.9, radius * 0.85 * Math.cos(angle)];
      });
    clay.add(
      'metal',
      bothSides((side) => times(3, (row) => tasset(side, row))),
      0.4,
    );
    belt(clay, 3.5, 3);
  },
  'hips.tunic': (clay) => {
    skirt(clay, 'cloth', { length: 5.8, waist: [3.2, 2.9], flare: 2.7, hem: 'accent' });
    belt(clay, 3.3, 3);
    clay.add('tan', slab([-3, -1.2, 2.9], [1, 1.2, 0.7], [0, -0.7, 0]));
  },
  'hips.coat': (clay) => {
    clay.mould('tan', limb([0, 0, 0], [0, -2.2, 0], 2.8, 3));
    skirt(clay, 'cloth', { length: 11.5, waist: [3.2, 2.9], flare: 3.8, span: [0.65, 5.63], hem: 'leather' });
    belt(clay, 3.3, 3);
  },
  'hips.robe': (clay) => {
    skirt(clay, 'cloth', { length: 15.8, waist: [3.1, 2.8], flare: 3.4, hem: 'accent' });
    skirt(clay, 'accent', { length: 12, waist: [3.3, 3.2], flare: 3.1, span: [-0.3, 0.3], hem: 'trim' });
    belt(clay, 3.2, 2.9);
  },
  'hips.shroud': (clay) => {
    skirt(clay, 'cloth', { length: 9, waist: [3, 2.8], flare: 2.6, ragged: 0.4 });
    const wisp = (i: number): ReturnType<typeof tube> => {
      const [x, z] = [Math.sin(i * 1.26), Math.cos(i * 1.26)];
      return tube(
        [1.9, 0.4],
        [x, -3, z],
        [x * 2.4, -9, z * 2.2 - 1],
        [z * 1.6, -15, -x * 1.6 - 3],
        [x * 4, -19.5, z * 3 - 5],
      );
    };
    clay.add((_x, y) => (y < -11 ? 'glow' : 'cloth'), times(5, wisp));
    clay.add('iron', hoop([0, 0, 0], 3.1, 2.9, 0.45));
  },
  'hips.fur': (clay) => {
    clay.mould('fur', [ball([0, -1.6, 0], [3.9, 1.8, 3.1]), ball([0, -3.4, 0], [4.7, 1.8, 3.6])], {
      blend: 1,
      texture: locks,
    });
    skirt(clay, 'team', { length: 8, waist: [3.4, 3.5], flare: 2, span: [-0.45, 0.45], ragged: 0.2 });
    belt(clay, 3.3, 2.9);
  },
  'hips.rags': (clay) => {
    clay.mould(
      'bone',
      bothSides((side) => ball([side * 1.4, -0.8, -0.2], [1.7, 1.4, 1.3], [0, 0, side * 0.6])),
    );
    skirt(clay, 'cloth', { length: 5.5, waist: [2.9, 2.2], flare: 2.2, ragged: 0.5 });
    belt(clay, 2.9, 2.2);
  },
};

function featheredWing(clay: Clay, side: number): void {
  const [root, wrist, tip]: [Point, Point, Point] = [
    [side * 1.5, 6, -3],
    [side * 7, 15, -6],
    [side * 15, 19, -8],
  ];
  clay.add('white', tube([1.1, 0.5], root, wrist, tip));
  times(11, (i) => {
    const at = i < 5 ? along(root, wrist, (i + 1) / 5) : along(wrist, tip, (i - 4) / 6);
    clay.within({ at, turn: [0.1, side * 0.3, side * (0.05 + i * 0.085)], scale: [1, 0.8 + i * 0.045, 1] }, () => {
      clay.add('white', plate(0.5, [-0.8, 0], [-1, -8], [0, -11.5], [1, -8], [0.8, 0]));
      clay.add('accent', bead([0, -2.4, 0], [1.1, 3, 0.6]));
    });
  });
}

const BACKS: Record<string, Sculpt> = {
  'back.cloak': (clay) => {
    cape(clay, 'team', 19, 0, 'accent');
    clay.add(
      'trim',
      bothSides((side) => bead([side * 2.7, 8.1, 0.6], 0.7)),
    );
  },
  'back.mantle': (clay) => cape(clay, 'team', 8.5, 0, 'accent'),
  'back.rags': (clay) => cape(clay, 'team', 15, 0.3),
  'back.pelt': (clay) => {
    cape(clay, 'team', 16, 0.12);
    const mantle = [
      ball([0, 6.6, -2.6], [4.6, 2.8, 2.3]),
      bothSides((side) => ball([side * 3.7, 7.7, -0.3], [2.3, 1.3, 2.6])),
    ];
    clay.mould('fur', mantle, { blend: 1, texture: locks, grain: 1.15 });
  },
  'back.wings': (clay) => bothSides((side) => featheredWing(clay, side)),
};

export const sprue: Sprue = { cell: 0.28, tolerance: 1, parts: { ...TORSOS, ...HIPS, ...LIMBS, ...BACKS } };
