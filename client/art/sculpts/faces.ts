// The heads of beasts and monsters that walk upright, and the human face under every hat.
import type { Clay, Sculpt } from '../kit/clay';
import { furrows, locks, scales } from '../kit/finishes';
import { ball, block, limb, strand } from '../kit/shapes';
import { bothSides, times } from '../kit/space';
import { bead, hoop, horn, lathe, slab, tube } from '../kit/surfaces';

export function face(clay: Clay): void {
  const features = [
    ball([0, 0.1, 0.3], [2, 2.35, 2.15]),
    ball([0, -1.45, 1.2], [1.15, 0.95, 1.05]),
    limb([0, 0.4, 2.35], [0, -0.5, 2.7], 0.22, 0.36),
    bothSides((side) => limb([side * 0.35, 0.6, 2.3], [side * 1.3, 0.85, 1.85], 0.28)),
  ];
  const hollows = [
    bothSides((side) => ball([side * 0.85, 0.15, 2.5], [0.55, 0.3, 0.5])),
    block([0, -1.25, 2.5], [0.55, 0.08, 0.4], 0.05),
  ];
  clay.mould('skin', features, { blend: 0.45, cut: hollows, grain: 0.55 });
  clay.add(
    'white',
    bothSides((side) => bead([side * 0.82, 0.15, 2], [0.42, 0.2, 0.2])),
  );
  clay.add(
    'black',
    bothSides((side) => bead([side * 0.78, 0.15, 2.12], 0.19)),
  );
}

export function beard(clay: Clay, length: number): void {
  const moustache = bothSides((side) => limb([side * 0.2, -0.95, 2.55], [side * 1.3, -1.6, 2.2], 0.3));
  const whiskers = bothSides((side) => limb([side * 1.7, -0.6, 0.8], [side * 0.7, -2.3, 1.7], 0.55, 0.8));
  const fall = limb([0, -2.4, 1.8], [0, -2.4 - length, 2.9], 1.1, 0.4);
  clay.mould('hair', [moustache, whiskers, fall], { texture: (x, y, z) => locks(x * 2, y, z * 2) * 0.3, grain: 0.7 });
}

export function mane(clay: Clay): void {
  const hair = [ball([0, 1, -0.3], [2.25, 1.8, 2.3]), ball([0, -1, -1.2], [2.2, 2.6, 1.6])];
  clay.mould('hair', hair, { texture: (x, y, z) => locks(x * 1.6, y, z * 1.6) * 0.45, grain: 0.8 });
}

export function glowingEyes(clay: Clay, x: number, y: number, z: number, radius = 0.34): void {
  clay.add(
    'glow',
    bothSides((side) => bead([side * x, y, z], radius)),
  );
}

function brutish(clay: Clay, nose: number, ears: number): void {
  const features = [
    ball([0, 0.6, 0], [2.3, 2.3, 2.5]),
    block([0, -1.5, 1.1], [2.2, 1.1, 1.9], 1, [0.15, 0, 0]),
    limb([0, 0.5, 2.3], [0, 0.2 - nose * 0.5, 2.5 + nose], 0.5, 0.6 + nose * 0.15),
    bothSides((side) => [
      limb([side * 0.4, 1, 2.3], [side * 1.8, 1.6, 1.6], 0.55, 0.45),
      ball([side * 1.5, -0.1, 1.5], 0.75),
      limb([side * 2, 0.5, 0], [side * 4.3, 0.5 + ears, -1], 0.8, 0.18),
    ]),
  ];
  const hollows = [
    bothSides((side) => ball([side * 1.05, 0.55, 2.4], [0.58, 0.33, 0.65])),
    ball([0, -1.05, 2.7], [1.8, 0.45, 1.4]),
  ];
  clay.mould('skin', features, { blend: 0.45, cut: hollows, grain: 0.6 });
  clay.add('red', bead([0, -1, 1.1], [1.5, 0.55, 0.8]));
  glowingEyes(clay, 1, 0.55, 1.9);
  bothSides((side) => {
    clay.add('bone', horn(0.5, [side * 1.4, -1.6, 2.4], [side * 1.8, -0.6, 3], [side * 1.9, 0.5, 2.9]));
    clay.add('bone', horn(0.32, [side * 0.45, -1.5, 2.7], [side * 0.45, -0.7, 2.85]));
  });
}

function muzzled(clay: Clay, texture?: typeof locks): void {
  const brows = bothSides((side) => limb([side * 0.5, 1, 2.1], [side * 1.6, 1.5, 1], 0.5));
  const jaws = [limb([0, 0, 1], [0, -0.3, 4.3], 1.5, 0.85), limb([0, -1.3, 0.6], [0, -2.1, 3.6], 1.1, 0.55)];
  clay.mould('skin', [ball([0, 0.3, 0], 2.3), brows, jaws], { texture, grain: 0.7 });
  glowingEyes(clay, 1.2, 0.7, 1.95);
  clay.add(
    'white',
    bothSides((side) =>
      times(3, (i) => horn(0.26, [side * 0.65, -0.8, 2.8 + i * 0.7], [side * 0.65, -1.8, 2.9 + i * 0.7])),
    ),
  );
}

export const MONSTROUS_HEADS = {
  orc: (clay) => {
    brutish(clay, 0, 1.3);
    clay.mould(
      'hair',
      [-1, 0, 1].map((i) =>
        strand(0.75, 0.3, [0, 2.7, -0.4], [i * 0.3, 4.5, -1], [i * 0.8, 4.1, -3.2], [i, 1.8, -4.5]),
      ),
      { blend: 0.2 },
    );
    clay.add('trim', hoop([0, 3.3, -0.5], 0.85, 0.85, 0.3));
  },
  troll: (clay) => {
    brutish(clay, 1.1, -1.2);
    clay.add(
      'hair',
      times(6, (i) => horn(0.8, [0, 2.2 - i * i * 0.08, 1 - i * 0.7], [0, 4.6 - i * i * 0.13, 0.8 - i * 1.1])),
    );
  },
  ghoul: (clay) => clay.within({ scale: [0.78, 0.95, 0.88] }, () => brutish(clay, -0.3, 2.2)),
  bull: (clay) => {
    const muzzle = block([0, -1, 2.6], [1.45, 1.3, 1.9], 1, [0.3, 0, 0]);
    const ears = bothSides((side) => ball([side * 2.9, 0.2, -0.4], [1.2, 0.55, 0.35]));
    clay.mould('skin', [ball([0, 0.3, 0], 2.5), muzzle, ears], {
      cut: bothSides((side) => ball([side * 0.65, -1.2, 4.4], 0.4)),
      grain: 0.7,
    });
    glowingEyes(clay, 1.4, 0.8, 1.95);
    clay.add(
      'bone',
      bothSides((side) => horn(1, [side * 1.6, 1.6, 0], [side * 4.6, 2, 0.4], [side * 5, 4.8, 1.8])),
    );
    clay.within({ at: [0, -2.2, 4.4], turn: [1.4, 0, 0] }, () => clay.add('gold', hoop([0, 0, 0], 0.8, 0.8, 0.2)));
  },
  wolf: (clay) => {
    muzzled(clay);
    clay.mould('hair', ball([0, -0.8, -1], [2.9, 2.8, 2.2]), { texture: locks });
    clay.add(
      'skin',
      bothSides((side) => horn(1, [side * 1.3, 1.6, -0.2], [side * 2, 4.6, -0.8])),
    );
    clay.add('black', bead([0, 0.1, 4.9], 0.55));
  },
  lizard: (clay) => {
    muzzled(clay, scales(1));
    clay.add(
      'accent',
      times(5, (i) => horn(0.6, [0, 2.2 - i * i * 0.12, 0.6 - i * 0.7], [0, 5 - i * i * 0.22, -i * 1.3])),
    );
  },
  stump: (clay) => {
    const brows = bothSides((side) => limb([side * 0.3, 1, 2.2], [side * 1.8, 1.6, 1.6], 0.55));
    const twigs = times(5, (i) =>
      limb(
        [Math.sin(i * 1.3) * 1.4, 2, Math.cos(i * 1.3) * 1.4],
        [Math.sin(i * 1.3) * 2.6, 5 + (i % 2), Math.cos(i * 1.3) * 2.2],
        0.9,
        0.35,
      ),
    );
    clay.mould('skin', [limb([0, -1.4, 0], [0, 1.4, 0], 2.3), brows, twigs, limb([0, 0.6, 2.2], [0, -0.6, 3], 0.5)], {
      texture: (x, y, z) => furrows(x * 1.5, y, z * 1.5) * 0.5,
      cut: [bothSides((side) => ball([side * 1, 0.3, 2.3], [0.6, 0.45, 0.8])), ball([0, -1.7, 2.3], [1.1, 0.4, 1])],
      grain: 0.7,
    });
    glowingEyes(clay, 0.95, 0.3, 1.7, 0.38);
    clay.mould('moss', limb([0, -2.8, 1.6], [0, -5, 2.4], 1.1, 0.4), { texture: locks });
  },
  idol: (clay) => {
    clay.mould('metal', [block([0, 0, 0.2], [2.1, 2.6, 2.2], 0.9), block([0, -0.4, 2.4], [0.4, 1.2, 0.4], 0.2)], {
      cut: [
        bothSides((side) => block([side * 1.1, 0.5, 2.4], [0.65, 0.3, 0.6], 0.1)),
        block([0, -1.9, 2.4], [1, 0.14, 0.5], 0.1),
      ],
      blend: 0.2,
      grain: 0.6,
    });
    clay.add('glow', slab([0, 0.5, 1.8], [1.7, 0.3, 0.25]));
    clay.add('trim', [
      lathe([2.9, 1.2], [2.6, 1.7], [2.2, 3], [1, 3.9], [0, 4.1]),
      tube([0.5, 0.1], [0, 4, 0], [0, 6, 0]),
    ]);
  },
} satisfies Record<string, Sculpt>;
