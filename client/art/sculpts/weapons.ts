// A weapon is gripped at the origin and points up y. Blades lie in x and y, with their edge toward -x.
import type { Clay, Sculpt } from '../kit/clay';
import { furrows } from '../kit/finishes';
import type { Paint } from '../kit/paints';
import { limb } from '../kit/shapes';
import { bothSides, times, TURN } from '../kit/space';
import { bead, cuff, faceted, hoop, horn, lathe, patch, plate, sheet, slab, tube, type Outline } from '../kit/surfaces';
import { skull } from './remains';

function haft(clay: Clay, from: number, to: number, radius = 0.55, paint: Paint = 'wood'): void {
  clay.add(paint, tube(radius, [0, from, 0], [0, to, 0]));
  clay.add('trim', bead([0, from, 0], radius * 1.4));
}

/** A blade of diamond section, with a width for each t from hilt to point. */
function blade(clay: Clay, from: number, length: number, widthAt: (t: number) => number, curve = 0): void {
  const surface = patch(4, 6, (u, v) => {
    const width = v === 1 ? 0 : widthAt(v);
    return [Math.sin(u * TURN) * width + curve * v * v, from + v * length, Math.cos(u * TURN) * width * 0.38];
  });
  clay.add('blade', faceted(surface), 1.3);
}

function sword(clay: Clay, length: number, width: number, grip: number, curve = 0): void {
  haft(clay, -grip, 2, 0.5, 'leather');
  const guard = width * 2.4;
  clay.add('trim', [
    tube(0.5, [-guard, 2.8, 0], [0, 2, 0], [guard, 2.8, 0]),
    bothSides((side) => bead([side * guard, 2.8, 0], 0.6)),
  ]);
  blade(clay, 2.2, length, (t) => width * (1 - t * 0.2), curve);
}

const AXE_HEAD: Outline = [
  [0.9, -1],
  [-1.5, -1],
  [-2.7, -2],
  [-3.2, -3.8],
  [-4.6, -2],
  [-5, 0],
  [-4.7, 1.8],
  [-3.6, 3.4],
  [-2.7, 1.7],
  [-1.5, 1],
  [0.9, 1],
];

function axeHead(clay: Clay, height: number, scale: number, turn = 0): void {
  clay.within({ at: [0, height, 0], scale, turn: [0, turn, 0] }, () => {
    clay.add('iron', plate(0.8, ...AXE_HEAD), 0.7);
    clay.add(
      'blade',
      tube((t) => 0.12 + 0.36 * Math.sin(t * Math.PI), [-3.3, -4.2, 0], [-5, -2, 0], [-5.3, 0.6, 0], [-3.7, 3.8, 0]),
      1,
    );
  });
}

function spearhead(clay: Clay, from: number, length: number): void {
  clay.add('trim', cuff(from, 0.75, 0.7));
  blade(clay, from, length, (t) => 0.4 + Math.sin(Math.min(1, t * 1.1) ** 0.7 * Math.PI) * length * 0.14);
}

function hammerHead(clay: Clay, height: number, scale: number): void {
  clay.within({ at: [0, height, 0], scale }, () => {
    clay.add('metal', slab([0, 0, 0], [2.6, 1.3, 1.3]), 0.3);
    clay.add('trim', [
      bothSides((side) => slab([side * 2.5, 0, 0], [0.45, 1.6, 1.6])),
      horn(0.6, [0, 1.2, 0], [0, 3, 0]),
    ]);
  });
}

export const WEAPONS: Record<string, Sculpt> = {
  sword: (clay) => sword(clay, 14.5, 1.2, 2.6),
  greatsword: (clay) => sword(clay, 20, 1.6, 5),
  sabre: (clay) => sword(clay, 12, 0.95, 2.4, 2.6),
  dagger: (clay) => sword(clay, 6.5, 0.85, 2.2),
  axe: (clay) => {
    haft(clay, -3.4, 11);
    axeHead(clay, 8.6, 0.9);
  },
  greataxe: (clay) => {
    haft(clay, -7, 16, 0.68);
    axeHead(clay, 12.5, 1.2);
    axeHead(clay, 12.5, 0.9, Math.PI);
    clay.add('iron', horn(0.8, [0, 15.5, 0], [0, 19, 0]));
  },
  mace: (clay) => {
    haft(clay, -3, 10, 0.5, 'iron');
    clay.add('metal', bead([0, 9.6, 0], 1.8));
    times(9, (i) => {
      clay.within({ at: [0, 9.6, 0], turn: [i === 8 ? 0 : 1.1 + (i % 2) * 0.9, i * 0.79, 0] }, () => {
        clay.add('trim', horn(0.6, [0, 1.4, 0], [0, 3.3, 0]));
      });
    });
  },
  hammer: (clay) => {
    haft(clay, -3, 9);
    hammerHead(clay, 9, 0.9);
  },
  maul: (clay) => {
    haft(clay, -7, 14, 0.7);
    hammerHead(clay, 14, 1.45);
  },
  club: (clay) => {
    const knots = times(3, (i) =>
      limb([0, 7 + i * 2, 0], [Math.sin(i * 2.4) * 2.6, 8.5 + i * 2, Math.cos(i * 2.4) * 2.6], 0.8, 0.5),
    );
    clay.mould('wood', [limb([0, -3, 0], [0, 4, 0], 0.85, 1), limb([0, 4, 0], [0, 12.5, 0], 1, 2.2), knots], {
      texture: (x, y, z) => furrows(x, y, z) * 0.5,
    });
    clay.add('iron', [
      cuff(10.2, 2.1, 0.5),
      times(5, (i) => horn(0.45, [0, 12.4, 0], [Math.sin(i * 1.26) * 3.8, 13, Math.cos(i * 1.26) * 3.8])),
    ]);
  },
  claws: (clay) => {
    clay.add(
      'bone',
      [-1, 0, 1].map((i) => horn(0.55, [i * 0.7, 0.4, 0], [i * 1.3, 3.2, 0.3], [i * 1.6, 5.4, -1.4])),
    );
  },
  spear: (clay) => {
    haft(clay, -15, 19);
    spearhead(clay, 19, 6.5);
    clay.add('accent', lathe([0, 15.6], [1.1, 16], [0.6, 18.4]));
  },
  javelin: (clay) => {
    haft(clay, -8, 10, 0.42, 'tan');
    spearhead(clay, 10, 4.5);
  },
  lance: (clay) => {
    clay.add('accent', lathe([0, -7], [0.7, -6.8], [0.6, 1.6], [1.05, 3], [0.45, 27]));
    clay.add('metal', lathe([0, 1.6], [2.2, 1.6], [1.3, 2.8], [0.9, 4.6]));
    spearhead(clay, 27, 4);
    clay.add(
      'team',
      sheet(8, 2, (u, v) => [Math.sin(u * 7) * 0.7, 24 + (v - 0.5) * 4.2 * (1 - u * 0.85) - u * 1.5, -u * 8]),
    );
  },
  halberd: (clay) => {
    haft(clay, -14, 19);
    axeHead(clay, 16.5, 0.95);
    spearhead(clay, 19, 6);
    clay.add('blade', horn(0.7, [0, 16.5, 0], [2.4, 16.6, 0], [3.8, 15.2, 0]));
  },
  glaive: (clay) => {
    haft(clay, -14, 14);
    clay.add('trim', [cuff(14, 0.9, 0.8), bead([0, 12.6, 0], 1)]);
    blade(clay, 14.5, 12, (t) => 0.9 + Math.sin(t * 2.8) * 0.9, 2.4);
  },
  scythe: (clay) => {
    clay.add('wood', tube(0.55, [0.6, -12, 0], [0, 0, 0], [-0.4, 9, 0], [0.4, 17, 0]));
    clay.add(
      'blade',
      plate(0.6, [1, 15], [-4, 15.4], [-8.5, 14], [-12.5, 10.5], [-9.5, 15.4], [-5, 17.6], [1, 17.4]),
      0.9,
    );
    clay.add('trim', bead([0.4, 16.6, 0], 1.1));
  },
  staff: (clay) => {
    clay.add('wood', tube(0.6, [0, -17, 0], [0.3, -6, 0], [0, 0, 0], [-0.4, 8, 0], [0, 13, 0]));
    clay.add(
      'wood',
      times(3, (i) =>
        horn(
          0.55,
          [0, 12.4, 0],
          [Math.sin(i * 2.1) * 2, 15, Math.cos(i * 2.1) * 2],
          [Math.sin(i * 2.1 + 1) * 0.8, 18.6, Math.cos(i * 2.1 + 1) * 0.8],
        ),
      ),
    );
    clay.add('glow', bead([0, 15.4, 0], 1.45));
  },
  lantern: (clay) => {
    haft(clay, -17, 12);
    clay.add('trim', [lathe([0, 11.4], [1.9, 12.6], [1.9, 13]), lathe([0, 16.4], [2.5, 16.4], [0.6, 18.4], [0, 19.8])]);
    clay.add(
      'trim',
      times(4, (i) =>
        tube(
          0.25,
          [Math.sin(i * 1.57 + 0.8) * 1.7, 13, Math.cos(i * 1.57 + 0.8) * 1.7],
          [Math.sin(i * 1.57 + 0.8) * 2, 16.5, Math.cos(i * 1.57 + 0.8) * 2],
        ),
      ),
    );
    clay.add('glow', lathe([1.4, 12.8], [1.7, 16.5]));
  },
  'skull-staff': (clay) => {
    haft(clay, -17, 13, 0.55, 'black');
    clay.within({ at: [0, 14.5, 0], scale: 0.8 }, () => skull(clay, 0.8));
    clay.add(
      'glow',
      [-1, 0, 1].map((i) =>
        horn(0.9, [i * 0.7, 15.6, -0.4], [i * 1.5, 17.6, -0.8], [i * 0.9, 20.4 - Math.abs(i), -0.4]),
      ),
    );
  },
  /** Drawn, with the arrow along +z and the string at z = -8.5. */
  bow: (clay) => {
    clay.add(
      'wood',
      tube(
        (t) => 0.34 + 0.42 * Math.sin(t * Math.PI),
        [0, -13, -3.4],
        [0, -11, -3.6],
        [0, -6, -0.6],
        [0, 0, 0],
        [0, 6, -0.6],
        [0, 11, -3.6],
        [0, 13, -3.4],
      ),
    );
    clay.add(
      'white',
      bothSides((side) => tube(0.14, [0, side * 11.6, -3.7], [0, 1, -8.5])),
    );
    clay.add(
      'trim',
      bothSides((side) => bead([0, side * 13, -3.4], 0.5)),
    );
    clay.add('tan', tube(0.24, [0, 1.2, -8.5], [0.5, 1.6, 4]));
    clay.add('blade', horn(0.7, [0.5, 1.6, 3.6], [0.5, 1.6, 6]));
  },
  crossbow: (clay) => {
    clay.add('wood', slab([0, 3, 1.2], [0.7, 7.5, 0.8]));
    clay.add(
      'blade',
      tube(
        (t) => 0.3 + 0.35 * Math.sin(t * Math.PI),
        [-6.5, 6.8, 1.6],
        [-3.6, 9, 1.6],
        [0, 9.8, 1.6],
        [3.6, 9, 1.6],
        [6.5, 6.8, 1.6],
      ),
    );
    clay.add(
      'white',
      bothSides((side) => tube(0.15, [side * 6.4, 6.8, 1.6], [0, 2.6, 2.1])),
    );
    clay.add('trim', [slab([0, 2.2, 1.5], [0.85, 0.8, 0.8]), horn(0.5, [0, 9.5, 2.2], [0, 12.6, 2.2])]);
  },
  handgun: (clay) => {
    clay.add('wood', [slab([0, 2.5, 1], [0.7, 6, 0.7]), slab([0, -3.6, 0.5], [0.75, 1.8, 1.2])]);
    clay.within({ at: [0, 0, 1.9] }, () => {
      clay.add('iron', lathe([0, 0], [0.75, 0], [0.62, 12], [1.1, 14], [0.5, 13.6]));
      clay.add('trim', [hoop([0, 3, 0], 0.75, 0.75, 0.25), hoop([0, 8, 0], 0.7, 0.7, 0.25)]);
    });
  },
};
