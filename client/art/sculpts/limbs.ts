// Arms and legs for bodies of human size.
import type { Clay, Sculpt } from '../kit/clay';
import { creases, locks, rings } from '../kit/finishes';
import type { Paint } from '../kit/paints';
import { ball, block, limb } from '../kit/shapes';
import { bothSides, times } from '../kit/space';
import { bead, cuff, hoop, horn, tube } from '../kit/surfaces';

export function fist(clay: Clay, paint: Paint, scale = 1): void {
  const fingers = [-1.05, -0.35, 0.35, 1.05].map((y) => limb([-0.75, y, 0.8], [0.75, y, 0.8], 0.46));
  const thumb = limb([-0.9, 1.1, -0.5], [-0.3, 1.6, 0.6], 0.52);
  clay.within({ scale }, () => {
    clay.mould(paint, [block([0, 0, -0.4], [1.2, 1.45, 1.1], 0.7), fingers, thumb], { blend: 0.25, grain: 0.7 });
  });
}

function longBone(clay: Clay, length: number, radius: number): void {
  const knuckles = bothSides((side) => ball([side * radius * 0.6, -length, 0], radius * 1.25));
  clay.mould('bone', [ball([0, 0, 0], radius * 1.6), limb([0, 0, 0], [0, -length, 0], radius), knuckles], {
    grain: 0.8,
  });
}

export const LIMBS: Record<string, Sculpt> = {
  'arm.plate': (clay) => {
    clay.mould('metal', [limb([0, 0, 0], [0, -5.2, 0], 1.7, 1.45), ball([0, -5.2, -0.2], 1.8)], { blend: 0.2 });
    clay.add('metal', cuff(-3, 1.75, 0.4), 0.3);
  },
  'forearm.plate': (clay) => {
    clay.mould('metal', limb([0, 0, 0], [0, -4.2, 0], 1.5, 1.2));
    clay.add('trim', cuff(-3.5, 1.6, 0.45));
  },
  'thigh.plate': (clay) => {
    clay.mould('metal', limb([0, 0, 0], [0, -7.2, 0], 2.3, 1.75));
    clay.add('trim', bead([0, -7.2, 1], [1.65, 1.7, 1.35]));
  },
  'shin.plate': (clay) => {
    clay.mould('metal', [limb([0, 0, 0], [0, -6.8, 0], 1.6, 1.3), limb([0, -2, -0.2], [0, -4, -0.1], 1.9, 1.55)]);
    clay.add('metal', cuff(-1.8, 2, 0.4), 0.3);
    clay.add('trim', cuff(-6.1, 1.5, 0.3));
  },
  'foot.plate': (clay) => {
    const lames = times(4, (i) => ball([0, -0.8 - i * 0.2, i * 1.05], [1.65 - i * 0.17, 1.5 - i * 0.22, 1.6]));
    clay.mould('metal', lames, { blend: 0.12 });
  },
  'hand.plate': (clay) => fist(clay, 'metal'),

  'arm.mail': (clay) => {
    clay.mould('metal', limb([0, 0, 0], [0, -2.6, 0], 1.85, 1.7), { texture: rings });
    clay.mould('cloth', limb([0, -2, 0], [0, -5.2, 0], 1.5, 1.4), { texture: creases });
  },
  'arm.cloth': (clay) => clay.mould('cloth', limb([0, 0, 0], [0, -5.2, 0], 1.8, 1.4), { texture: creases }),
  'forearm.bracer': (clay) => {
    clay.mould('leather', limb([0, -0.3, 0], [0, -4.2, 0], 1.45, 1.1));
    clay.add('trim', [cuff(-1.2, 1.45, 0.2), cuff(-3.6, 1.25, 0.2)]);
  },
  'forearm.sleeve': (clay) => {
    clay.mould('cloth', [limb([0, 0, 0], [0, -2.6, -0.4], 1.4, 1.9), ball([0, -3, -1.2], [1.3, 1.2, 2.4])], {
      texture: creases,
      cut: block([0, -5.5, 0], [4, 1.7, 5]),
    });
    clay.add('accent', hoop([0, -3.7, -0.9], 1.4, 2.1, 0.35));
  },
  'thigh.hose': (clay) => clay.mould('tan', limb([0, 0, 0], [0, -7.2, 0], 2.25, 1.65), { texture: creases }),
  'shin.boot': (clay) => {
    clay.mould('leather', limb([0, -0.6, 0], [0, -6.8, 0], 1.7, 1.25), { texture: creases });
    clay.add('leather', cuff(-1.3, 1.95, 0.7), 0.3);
    clay.add('trim', cuff(-5.2, 1.45, 0.2));
  },
  'shin.fur': (clay) => {
    clay.mould('leather', limb([0, -0.6, 0], [0, -6.8, 0], 1.6, 1.3));
    clay.mould('fur', limb([0, -1.9, 0], [0, -3.4, 0], 1.9), { texture: locks });
  },
  'foot.boot': (clay) => clay.mould('leather', [ball([0, 0, 0], 1.3), ball([0, -1.1, 1.2], [1.4, 1.1, 2.7])]),
  'hand.bare': (clay) => fist(clay, 'skin', 0.9),

  'arm.bare': (clay) => {
    const biceps = ball([0, -3, 0.6], [1.4, 1.8, 1.4]);
    clay.mould('skin', [ball([0.2, -0.3, 0], 2), limb([0, 0, 0], [0, -5.2, 0], 1.5, 1.3), biceps], { blend: 0.4 });
    clay.add('trim', cuff(-2, 1.75, 0.25));
  },
  'arm.thin': (clay) => clay.mould('skin', [ball([0, 0, 0], 1.5), limb([0, 0, 0], [0, -5.2, 0], 1.05, 0.95)]),
  'forearm.thin': (clay) => clay.mould('skin', [ball([0, 0, 0], 1.15), limb([0, -1, 0], [0, -4.6, 0], 1.15, 0.8)]),
  'thigh.thin': (clay) => clay.mould('skin', [limb([0, 0, 0], [0, -7.2, 0], 1.8, 1.1), ball([0, -7.2, 0.4], 1.35)]),
  'shin.thin': (clay) =>
    clay.mould('skin', [limb([0, 0, 0], [0, -6.8, 0], 1.1, 0.85), ball([0, -2.2, -0.4], [1.2, 2, 1.2])]),
  'foot.bare': (clay) => {
    clay.mould('skin', [ball([0, -0.5, 0], 1.3), [-1, 0, 1].map((i) => limb([0, -1, 0], [i, -1.4, 2.7], 0.9, 0.55))]);
    for (const i of [-1, 0, 1]) clay.add('bone', horn(0.4, [i, -1.3, 2.9], [i * 1.2, -1.8, 4.2]));
  },

  'arm.bones': (clay) => longBone(clay, 5.2, 0.62),
  'forearm.bones': (clay) => {
    clay.add(
      'bone',
      bothSides((side) => tube(0.42, [side * 0.3, 0, 0], [side * 0.6, -2, 0], [side * 0.3, -4.8, 0])),
    );
    clay.add('trim', cuff(-3.4, 1.05, 0.5));
  },
  'thigh.bones': (clay) => longBone(clay, 7.2, 0.75),
  'shin.bones': (clay) => longBone(clay, 6.8, 0.65),
  'foot.bones': (clay) => {
    clay.add('bone', bead([0, -1.1, -0.2], 1));
    for (const i of [-1, 0, 1]) clay.add('bone', tube([0.5, 0.3], [0, -0.6, 0], [i * 0.6, -1, 1.8], [i, -1.7, 3.4]));
  },
  'hand.bones': (clay) => fist(clay, 'bone', 0.75),
};
