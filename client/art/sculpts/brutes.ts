// Heavy bodies of flesh, bone, stone and wood. They are sculpted at human size and enlarged by their stature.
import type { Clay, Sculpt, Sprue } from '../kit/clay';
import { chips, furrows, locks } from '../kit/finishes';
import { noise } from '../kit/noise';
import { ball, block, limb, strand } from '../kit/shapes';
import { bothSides, times, type Point } from '../kit/space';
import { bead, cuff, hoop, horn, lathe, loop, tube } from '../kit/surfaces';
import { skirt } from './drapery';
import { fist } from './limbs';
import { ribcage, skull } from './remains';

function spikedPauldron(clay: Clay): void {
  clay.add('team', lathe([3.2, -0.4], [3.1, 0.6], [2.4, 1.7], [1.3, 2.2], [0, 2.4]));
  clay.add('metal', [
    hoop([0, -0.4, 0], 3.2, 3.2, 0.4),
    times(8, (i) => bead([Math.sin(i * 0.79) * 3.1, 0.5, Math.cos(i * 0.79) * 3.1], 0.3)),
  ]);
  clay.add(
    'bone',
    [-1, 0, 1].map((z) => horn(0.75, [0, 1.7, z * 1.4], [0, 5.3 - Math.abs(z), z * 2.9])),
  );
}

/** Three long bones, bound together. */
function bundledBones(clay: Clay, length: number, spread: number): void {
  const shafts = times(3, (i) => {
    const [x, z] = [Math.sin(i * 2.1) * spread, Math.cos(i * 2.1) * spread];
    return [
      limb([x, 0, z], [z, -length, -x], spread * 0.7),
      ball([x, 0, z], spread * 1.1),
      ball([z, -length, -x], spread),
    ];
  });
  clay.mould('bone', shafts, { blend: 0.3 });
  clay.add('trim', cuff(-length / 2, spread * 1.7, 0.5));
}

const HULK: Record<string, Sculpt> = {
  'torso.hulk': (clay) => {
    const muscles = bothSides((side) => [
      ball([side * 2.3, 6.2, 2.5], [2.5, 1.8, 1.5], [0, 0, side * 0.2]),
      limb([side * 0.9, 9.9, -0.3], [side * 4.3, 8.5, -0.3], 1.7, 1.3),
      ball([side * 2.6, 6, -2.3], [2.3, 3.2, 1.7]),
      [3.7, 2.1].map((y) => ball([side * 1.1, y, 3.6], [1.15, 0.85, 0.8])),
    ]);
    const trunk = [
      ball([0, 6, -0.3], [5, 4, 3.5]),
      ball([0, 1.6, 0.8], [3.9, 3.3, 3.5]),
      limb([0, 7.8, 0], [0, 10, 2.4], 2.1),
    ];
    clay.mould('skin', [trunk, muscles], { blend: 0.55 });
    clay.add(
      'leather',
      loop(
        0.5,
        [3.4, 10.2, 0],
        [2.6, 7.8, 3.7],
        [0, 5.2, 4.2],
        [-3.2, 2.8, 3.2],
        [-4.1, 1.4, 0],
        [-1.5, 4.2, -4],
        [2.9, 7.8, -3.8],
      ),
    );
    clay.within({ at: [5.9, 9, 0.3], turn: [0, 0, -0.6] }, spikedPauldron);
  },
  'hips.hulk': (clay) => {
    clay.mould('fur', [ball([0, -1.7, 0], [5.6, 1.8, 4.1]), ball([0, -3.6, 0], [6.7, 2, 4.8])], {
      blend: 1,
      texture: locks,
    });
    for (const middle of [0, Math.PI]) {
      skirt(clay, 'team', {
        length: 7.5,
        waist: [4.4, 4.4],
        flare: 2.2,
        span: [middle - 0.5, middle + 0.5],
        ragged: 0.25,
      });
    }
    clay.add('leather', hoop([0, 0, 0.3], 4.5, 4, 0.85));
    clay.within({ at: [0, -0.2, 4.9], turn: [Math.PI / 2, 0, 0] }, () =>
      clay.add('metal', lathe([2, 0], [2, 0.5], [1.5, 0.3], [0, 0.5])),
    );
    clay.within({ at: [0, 0, 5.3], scale: 0.48 }, () => skull(clay, 1.1));
  },
  'arm.hulk': (clay) => {
    const muscles = [
      ball([0.1, -0.1, 0], 2.15),
      limb([0, -2.6, 0.6], [0, -3.5, 0.6], 1.5, 1.35),
      limb([0, -2, -0.6], [0, -4, -0.2], 1.45, 1.2),
    ];
    clay.mould('skin', [limb([0, 0, 0], [0, -5.2, 0], 1.4, 1.3), muscles], { blend: 0.4, grain: 0.85 });
  },
  'forearm.hulk': (clay) => {
    clay.mould('skin', [ball([0, 0, 0], 1.35), limb([0, -1.3, 0], [0, -4.6, 0], 1.7, 1.1)], { grain: 0.85 });
    clay.add('metal', [
      cuff(-3.4, 1.55, 0.7),
      times(6, (i) => bead([Math.sin(i * 1.05) * 1.6, -3.4, Math.cos(i * 1.05) * 1.6], 0.25)),
    ]);
  },
  'thigh.hulk': (clay) => clay.mould('skin', [limb([0, 0, 0], [0, -7.2, 0], 3.1, 2.2), ball([0, -7.1, 1.1], 1.6)]),
  'shin.hulk': (clay) => {
    clay.mould('skin', limb([0, 0, 0], [0, -3, 0], 2.15));
    clay.mould('leather', limb([0, -3, 0], [0, -6.8, 0], 2.2, 1.9));
    clay.mould('fur', limb([0, -2.9, 0], [0, -3.2, 0], 2.35), { texture: locks });
  },
  'foot.hulk': (clay) => {
    clay.mould('leather', [ball([0, 0, 0], 1.9), ball([0, -0.8, 1.3], [2.1, 1.4, 3.2])]);
    clay.add('metal', bead([0, -0.8, 3.2], [1.8, 1.25, 1.6]));
  },
  'arm.ossuary': (clay) => bundledBones(clay, 5.2, 0.75),
  'forearm.ossuary': (clay) => bundledBones(clay, 4.6, 0.85),
  'thigh.ossuary': (clay) => bundledBones(clay, 7.2, 1.2),
  'shin.ossuary': (clay) => bundledBones(clay, 7.4, 1.1),
  'torso.ossuary': (clay) => {
    clay.within({ scale: [1.45, 1.2, 1.55] }, () => ribcage(clay, 0.48));
    clay.add('glow', bead([0, 3.2, 0.4], 1.5));
    bothSides((side) => {
      clay.within({ at: [side * 5.8, 9.4, 0.2], turn: [-0.2, side * 0.7, 0], scale: 1.1 }, () => skull(clay, 0.8));
      clay.add(
        'bone',
        times(3, (i) =>
          horn(
            0.9,
            [side * 1.6, 8.5 - i * 2, -2.6],
            [side * (3 + i), 12 - i * 3, -5.5],
            [side * (3 + i * 2), 16 - i * 4, -5.5],
          ),
        ),
      );
    });
  },
};

function rune(clay: Clay, [x, y, z]: Point): void {
  clay.add('glow', tube(0.2, [x - 0.6, y + 1, z], [x + 0.6, y + 0.4, z], [x - 0.6, y - 0.4, z], [x + 0.6, y - 1, z]));
}

const hewn = { blend: 0.15, texture: (x: number, y: number, z: number) => chips(x * 2, y * 2, z * 2) * 0.3 };

const STONE: Record<string, Sculpt> = {
  'torso.stone': (clay) => {
    const breast = bothSides((side) =>
      block([side * 2.5, 6.6, 0], [2.5, 2.7, 3.3], 0.7, [0, side * 0.12, -side * 0.1]),
    );
    clay.mould(
      'skin',
      [breast, block([0, 2.9, 0], [3.4, 1.1, 2.7], 0.5), block([0, 0.9, 0], [2.9, 1, 2.4], 0.5)],
      hewn,
    );
    clay.add('trim', [hoop([0, 9.2, 0.6], 2.7, 2.7, 0.6), bead([0, 6.2, 3.2], [1.7, 1.7, 0.6])]);
    clay.add('glow', bead([0, 6.2, 3.6], [1.1, 1.1, 0.5]));
    bothSides((side) => {
      rune(clay, [side * 2.6, 6.4, -3.4]);
      clay.within({ at: [side * 6, 8.6, 0], turn: [0, 0, -side * 0.45] }, () => {
        clay.add('team', lathe([3.1, -0.8], [2.7, 0.4], [2.3, 1.6], [1.3, 2.3], [0, 2.5]));
        clay.add('trim', [hoop([0, -0.8, 0], 3.1, 3.1, 0.4), bead([0, 2.6, 0], 0.7)]);
      });
    });
  },
  'hips.stone': (clay) => {
    clay.mould('skin', block([0, -1.6, 0], [3.7, 1.6, 2.7], 0.7), hewn);
    clay.add('trim', hoop([0, 0, 0], 3.9, 3.1, 0.6));
    for (const middle of [0, Math.PI]) {
      skirt(clay, 'team', {
        length: 8,
        waist: [3.9, 3.3],
        flare: 1.4,
        span: [middle - 0.55, middle + 0.55],
        hem: 'trim',
      });
    }
  },
  'arm.stone': (clay) => {
    clay.mould('skin', block([0, -2.2, 0], [1.45, 2.4, 1.45], 0.5), hewn);
    clay.add('metal', bead([0, -5.2, 0], 1.35));
  },
  'forearm.stone': (clay) => {
    clay.mould('skin', block([0, -2.6, 0], [1.6, 1.8, 1.6], 0.5), hewn);
    clay.add('trim', cuff(-3.8, 2.05, 0.35));
  },
  'thigh.stone': (clay) => {
    clay.mould('skin', block([0, -3, 0], [2.2, 3.2, 2.2], 0.7), hewn);
    clay.add('trim', bead([0, -7.1, 0.5], 2.1));
  },
  'shin.stone': (clay) => {
    clay.mould('skin', block([0, -4, 0], [2.4, 2.9, 2.4], 0.7), hewn);
    rune(clay, [0, -4, 2.4]);
  },
  'foot.stone': (clay) => clay.mould('skin', block([0, -0.9, 1], [2.6, 1.2, 3.6], 0.7), hewn),
  'hand.stone': (clay) => fist(clay, 'skin', 1),
};

const timber = { blend: 0.8, texture: furrows };

function foliage(clay: Clay, at: Point, radius: number): void {
  const leaves = (x: number, y: number, z: number): number => noise(x * 1.1, y * 1.3, z * 1.1) * 0.75;
  clay.mould('leaf', ball(at, [radius, radius * 0.62, radius]), { texture: leaves, grain: 1.5 });
}

const BARK: Record<string, Sculpt> = {
  'torso.bark': (clay) => {
    const boughs = bothSides((side) => [
      limb([0, 5, 0], [side * 5.4, 8, 0], 2.8, 2),
      strand(1.3, 0.5, [side * 3, 8, -1], [side * 5, 11.5, -2], [side * 5.4, 14, -2.4]),
    ]);
    clay.mould('skin', [limb([0, 0, 0], [0, 7, 0], 3, 3.7), boughs], {
      ...timber,
      cut: ball([1, 4.5, 3.6], [0.9, 1.4, 1.4]),
    });
    clay.add('glow', bead([1, 4.5, 2.5], [0.6, 0.9, 0.5]));
    clay.add(
      'team',
      loop(0.6, [-3.6, 9.6, 0], [-2, 6, 3.6], [2.4, 1.6, 2.7], [3.3, 0.8, 0], [1.5, 3, -3.3], [-2.4, 7, -3.2]),
    );
    bothSides((side) => foliage(clay, [side * 5.6, 14, -2.4], 2.8));
  },
  'hips.bark': (clay) => {
    clay.mould('skin', ball([0, -1.4, 0], [4, 2.6, 3]), timber);
    skirt(clay, 'moss', { length: 4, waist: [3.4, 3.1], flare: 1.6, ragged: 0.6 });
  },
  'arm.bark': (clay) => {
    clay.mould(
      'skin',
      [limb([0, 0, 0], [0, -5.2, 0], 1.7, 1.25), limb([0, -4.6, 0], [0.6, -6.4, -2], 0.8, 0.3)],
      timber,
    );
  },
  'forearm.bark': (clay) => clay.mould('skin', limb([0, 0, 0], [0, -4.4, 0], 1.3, 1.6), timber),
  'thigh.bark': (clay) => clay.mould('skin', limb([0, 0, 0], [0, -7.2, 0], 2.6, 2), timber),
  'shin.bark': (clay) => clay.mould('skin', limb([0, 0, 0], [0, -6.8, 0], 2, 2.5), timber),
  'foot.bark': (clay) => {
    const root = (angle: number): ReturnType<typeof tube> => {
      const [x, z] = [Math.sin(angle), Math.cos(angle)];
      return tube([1.3, 0.2], [x, 1, z], [x * 2.8, -1, z * 2.8], [x * 5 + z * 0.6, -1.9, z * 5]);
    };
    clay.add(
      'skin',
      times(5, (i) => root(i * 1.26)),
    );
  },
  'back.canopy': (clay) => {
    const crowns: Point[] = [
      [0, 20, -2],
      [-6, 17.5, -1],
      [6.5, 18, -2],
      [1, 16, -6.5],
    ];
    for (const crown of crowns) {
      clay.add('skin', tube([1.3, 0.5], [0, 7, -1.5], [crown[0] * 0.4, 13, crown[2] * 0.8], crown));
      foliage(clay, crown, 4.4);
    }
  },
  'back.belfry': (clay) => {
    clay.add(
      'wood',
      bothSides((side) => tube(0.6, [side * 3.4, 3, -3.6], [side * 3.6, 20, -4])),
    );
    clay.add('wood', tube(0.7, [-4.8, 19.4, -4], [4.8, 19.4, -4]));
    clay.within({ at: [0, 13.4, -4] }, () => {
      clay.add('gold', lathe([0, 1], [2.9, 0], [2.7, 0.6], [1.9, 2], [1.6, 4.2], [1, 5.1], [0, 5.6]));
      clay.add('iron', bead([0, 0, 0], 0.7));
    });
  },
};

export const sprue: Sprue = { cell: 0.26, tolerance: 0.8, parts: { ...HULK, ...STONE, ...BARK } };
