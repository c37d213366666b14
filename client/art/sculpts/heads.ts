// Heads are centred on the origin, about 5 mm tall, and look along +z.
import type { Head } from '../../../shared/games/first-blood/looks';
import type { Clay, Sculpt, Sprue } from '../kit/clay';
import { creases } from '../kit/finishes';
import type { Paint } from '../kit/paints';
import { ball, block, limb, strand } from '../kit/shapes';
import { bothSides, times, TURN } from '../kit/space';
import { bead, cuff, hoop, horn, lathe, plate, slab, tube } from '../kit/surfaces';
import { beard, face, glowingEyes, mane, MONSTROUS_HEADS } from './faces';
import { skull } from './remains';

function greathelm(clay: Clay): void {
  const shell = [
    block([0, 0, 0], [2.35, 2.9, 2.5], 1.9),
    limb([0, -2.2, 2.1], [0, 1, 2.3], 0.7),
    ball([0, 1.5, 0], [2.3, 2.1, 2.4]),
  ];
  const slits = bothSides((side) => [
    block([side * 1.35, 0.45, 2.3], [1, 0.3, 1.3], 0.1),
    [0.95, 1.6].map((x) => block([side * x, -1.3, 2.3], [0.17, 0.55, 0.9], 0.1)),
  ]);
  clay.mould('metal', shell, { cut: slits, grain: 0.55 });
  clay.add('black', bead([0, 0, 0], [1.95, 2.2, 2]));
  clay.add('trim', [
    hoop([0, 1.25, 0.1], 2.4, 2.6, 0.3),
    tube(0.3, [0, -2.5, 2.7], [0, 0.8, 3.05], [0, 2.6, 2], [0, 3.6, 0]),
  ]);
}

/** A pointed cap with a nose guard and cheek plates. */
function spangenhelm(clay: Clay): void {
  clay.add('metal', lathe([2.45, 0.8], [2.4, 1.8], [1.8, 3], [0.7, 3.9], [0, 4.4]));
  clay.add('trim', [hoop([0, 1, 0.1], 2.45, 2.55, 0.34), slab([0, 0.3, 2.75], [0.3, 1, 0.2])]);
  clay.mould('metal', ball([0, -0.4, -0.3], [2.55, 2.5, 2.4]), {
    cut: block([0, -0.8, 2.4], [1.7, 2.6, 2], 0.6),
    grain: 0.8,
  });
}

function hood(clay: Clay): void {
  const cloth = [
    ball([0, 0.2, -0.2], [2.9, 3.2, 3]),
    limb([0, 1.4, -1], [0, -0.2, -4.8], 1.8, 0.3),
    limb([0, 2.4, 0], [0, 2.2, 2.6], 0.8, 0.4),
  ];
  clay.mould('cloth', cloth, { blend: 1, cut: ball([0, -0.3, 2], [2.05, 2.35, 2.6]), grain: 0.8 });
}

function crown(clay: Clay, height: number): void {
  clay.add('trim', cuff(height, 2.4, 0.5));
  times(7, (i) => {
    const [x, z] = [Math.sin((i * TURN) / 7), Math.cos((i * TURN) / 7)];
    clay.add('trim', horn(0.6, [x * 2.2, height + 0.3, z * 2.2], [x * 2.8, height + 2.9, z * 2.8]));
  });
  clay.add('glow', bead([0, height, 2.5], 0.45));
}

function antlers(clay: Clay, paint: Paint): void {
  bothSides((side) => {
    clay.add(paint, horn(0.55, [side * 1.4, 2, 0], [side * 3.6, 4, -0.4], [side * 4.4, 8, -0.2]));
    clay.add(paint, horn(0.42, [side * 2.6, 3.1, -0.2], [side * 2.2, 4.8, 0.6], [side * 1.8, 6.2, 0.8]));
    clay.add(paint, horn(0.42, [side * 3.8, 4.6, -0.4], [side * 5.4, 5.2, -0.4], [side * 6.4, 6.8, 0]));
  });
}

function inHood(clay: Clay): void {
  hood(clay);
  clay.within({ at: [0, -0.1, 0.1], scale: 0.9 }, face);
}

const HEADS: Record<Head, Sculpt> = {
  ...MONSTROUS_HEADS,
  greathelm,
  plumed: (clay) => {
    greathelm(clay);
    const feather = (i: number): ReturnType<typeof strand> =>
      strand(
        0.95,
        0.35,
        [0, 3.3, 0],
        [i * 0.35, 5.9 - Math.abs(i) * 0.4, -0.8],
        [i * 0.65, 5.9 - Math.abs(i) * 0.7, -3.6],
        [i * 0.8 + 0.6, 2.6, -5.8],
      );
    clay.mould('accent', [-2, -1, 0, 1, 2].map(feather), { blend: 0.25 });
  },
  kettle: (clay) => {
    face(clay);
    clay.mould('cloth', ball([0, -0.5, -0.4], [2.35, 2.5, 2.3]), { cut: ball([0, -0.3, 2.2], [1.8, 2, 2]) });
    clay.add('metal', lathe([2, 1.1], [3.9, 0.7], [4, 0.95], [2.45, 1.7], [2.2, 2.7], [1.3, 3.5], [0, 3.8]));
    clay.add('trim', hoop([0, 1.8, 0], 2.45, 2.45, 0.25));
  },
  nasal: (clay) => {
    face(clay);
    spangenhelm(clay);
  },
  horned: (clay) => {
    face(clay);
    beard(clay, 2.2);
    spangenhelm(clay);
    clay.add(
      'bone',
      bothSides((side) => horn(0.85, [side * 2, 1.8, 0], [side * 4.2, 2.6, 0.2], [side * 4.4, 5.6, 1])),
    );
  },
  crested: (clay) => {
    face(clay);
    const opening = [block([0, 0.2, 2.4], [1.55, 0.42, 1.4], 0.3), block([0, -1.6, 2.4], [0.55, 1.8, 1.4], 0.2)];
    clay.mould('metal', [ball([0, 0.9, 0.1], [2.5, 2.4, 2.7]), block([0, -1, 0.2], [2.3, 1.8, 2.6], 1.5)], {
      cut: opening,
      grain: 0.6,
    });
    const bristles = (_x: number, y: number, z: number): number => Math.sin(Math.atan2(y - 1, z) * 26) * 0.1;
    clay.mould('accent', ball([0, 3, -0.7], [0.75, 3.2, 4.2]), {
      texture: bristles,
      cut: ball([0, 0, 0.8], [2, 3, 4]),
      grain: 0.7,
    });
    clay.add('trim', tube(0.5, [0, 2.4, 2.4], [0, 3.4, 0], [0, 2, -2.4]));
  },
  crown: (clay) => {
    face(clay);
    mane(clay);
    beard(clay, 0.8);
    crown(clay, 1.8);
  },
  hood: inHood,
  masked: (clay) => {
    inHood(clay);
    clay.mould('accent', ball([0, -1.3, 1], [1.8, 1.15, 1.85]), { texture: creases, grain: 0.7 });
  },
  wraith: (clay) => {
    hood(clay);
    clay.add('black', bead([0, -0.2, 0.1], [2.1, 2.4, 1.7]));
    glowingEyes(clay, 0.8, 0.2, 1.7, 0.42);
  },
  antlered: (clay) => {
    inHood(clay);
    beard(clay, 2.6);
    antlers(clay, 'bone');
  },
  wizard: (clay) => {
    face(clay);
    mane(clay);
    beard(clay, 4);
    clay.mould(
      'cloth',
      [ball([0, 1.6, 0], [4.4, 0.4, 4.4]), strand(2.2, 0.3, [0, 2.4, 0], [0, 6, -0.5], [0.8, 8.4, -2.4])],
      { cut: block([0, -0.9, 0], [3, 2, 3]) },
    );
    clay.add('accent', cuff(2.5, 2.35, 0.4));
  },
  mitre: (clay) => {
    face(clay);
    beard(clay, 1.4);
    clay.mould('accent', ball([0, 2.6, 0], [2.6, 4.6, 2.3]), {
      cut: [block([0, -1, 0], [3, 2.1, 3]), block([0, 7, 0], [3, 2, 0.4])],
    });
    clay.add('trim', [cuff(1.4, 2.5, 0.4), tube(0.35, [0, 1.4, 2.3], [0, 4, 2.2], [0, 6.8, 0.8])]);
    mane(clay);
  },
  brimmed: (clay) => {
    face(clay);
    mane(clay);
    clay.within({ at: [0, 1.3, 0], turn: [-0.08, 0, 0.12] }, () => {
      clay.add('leather', lathe([2, 0], [4.7, 0.1], [4.7, 0.4], [2.4, 0.5], [1.9, 4], [1.6, 4.2], [0, 4.2]));
      clay.add('accent', [cuff(1, 2.4, 0.45), bead([2.5, 3, -1.2], [0.25, 2.6, 0.8], [-0.6, 0, -0.2])]);
      clay.add('trim', slab([0, 1, 2.45], [0.6, 0.6, 0.2]));
    });
  },
  bearded: (clay) => {
    face(clay);
    mane(clay);
    beard(clay, 3.2);
    clay.add('trim', hoop([0, 1.3, 0.1], 2.2, 2.4, 0.25));
  },
  leaf: (clay) => {
    face(clay);
    mane(clay);
    clay.add('metal', lathe([2.4, 0.9], [2.3, 2], [1.5, 3.4], [0, 5]));
    for (const fan of [-1.1, -0.55, 0, 0.55, 1.1]) {
      clay.within({ at: [fan * 1.5, 1, 2.4 - Math.abs(fan)], turn: [-0.3, fan * 0.6, -fan * 0.6] }, () => {
        clay.add('accent', plate(0.35, [0, 0], [0.7, 1.6], [0, 4.4], [-0.7, 1.6]));
      });
    }
  },
  'briar-crown': (clay) => {
    face(clay);
    mane(clay);
    clay.add(
      'hair',
      bothSides((side) => tube([0.75, 0.3], [side * 1.7, 1, 0.8], [side * 2.1, -1.6, 1.4], [side * 1.9, -5, 2.9])),
    );
    antlers(clay, 'trim');
    crown(clay, 1.7);
  },
  skull: (clay) => skull(clay),
  'crowned-skull': (clay) => {
    skull(clay);
    crown(clay, 1.8);
  },
  'helmed-skull': (clay) => {
    skull(clay);
    clay.within({ at: [0, 0.25, -0.1] }, spangenhelm);
    bothSides((side) => {
      clay.within({ at: [side * 2.3, 1.2, 0], scale: 1, turn: [0, side > 0 ? 0.5 : Math.PI - 0.5, 0] }, () => {
        clay.add('trim', plate(0.4, [0, 0], [1.8, 1], [1.4, 1.7], [2.4, 2.8], [1.6, 3], [2, 5], [0.2, 2.6]));
      });
    });
  },
};

export const sprue: Sprue = {
  cell: 0.27,
  tolerance: 0.8,
  parts: Object.fromEntries(Object.entries(HEADS).map(([name, sculpt]) => [`head.${name}`, sculpt])),
};
