// The pieces that terrain is made of. Each stands on y = 0.
import type { Clay, Sculpt, Sprue } from '../kit/clay';
import { chips, furrows } from '../kit/finishes';
import { cells, noise, seeded } from '../kit/noise';
import { ball, block, limb, strand } from '../kit/shapes';
import { bothSides, plus, times, TURN, type Point } from '../kit/space';
import { bead, faceted, hoop, horn, lathe, patch, sheet, slab, tube } from '../kit/surfaces';

function pine(clay: Clay): void {
  const random = seeded(9);
  clay.add('bark', lathe([6, 0], [3.4, 3], [2.6, 10], [1.6, 50]));
  times(9, (tier) => {
    const [reach, height, boughs] = [21 - tier * 2.1, 27 + tier * 6.6, 11 - Math.floor(tier * 0.7)];
    times(boughs, (i) => {
      const angle = ((i + random() * 0.6) / boughs) * TURN + tier;
      const [length, droop] = [reach * (0.85 + random() * 0.3), 13 + random() * 3];
      const bough = patch(4, 3, (u, v) => {
        const girth = Math.sin((0.12 + v * 0.88) ** 1.3 * Math.PI) * (5.4 - tier * 0.3);
        return [Math.sin(-u * TURN) * girth, -(v ** 0.75) * droop + Math.cos(u * TURN) * girth * 0.55, v * length];
      });
      clay.add('pine', bough.rotateY(angle).translate(0, height + 7, 0), 0.2);
    });
  });
  clay.add('pine', horn(3.2, [0, 80, 0], [0, 96, 0]));
}

function leaves(x: number, y: number, z: number): number {
  return 0.9 - cells(x / 6.5, y / 4.5, z / 6.5) * 3.2;
}

function oak(clay: Clay): void {
  const crowns = times(6, (i): Point =>
    i === 0 ? [0, 66, 0] : [Math.sin(i * 1.26) * 14, 47 + (i % 3) * 5, Math.cos(i * 1.26) * 14],
  );
  const roots = times(5, (i) => limb([0, 6, 0], [Math.sin(i * 1.3) * 8, 0, Math.cos(i * 1.3) * 8], 3, 1.3));
  const boughs = crowns.map((crown) => strand(3, 1.4, [1, 24, 0], [crown[0] * 0.6, 36, crown[2] * 0.6], crown));
  clay.mould('bark', [limb([0, 0, 0], [1, 25, 0], 4.4, 3.4), roots, boughs], {
    blend: 2,
    texture: (x, y, z) => furrows(x * 0.5, y * 0.5, z * 0.5),
  });
  clay.mould(
    'leaf',
    crowns.map((crown) => ball(crown, [12.5, 9, 12.5])),
    { blend: 1, texture: leaves, grain: 1.3 },
  );
}

function boulder(seed: number): Sculpt {
  const strata = (x: number, y: number, z: number): number =>
    Math.abs(noise(x * 0.09 + seed, y * 0.2, z * 0.09)) * 2.2 + chips(x * 0.8, y, z * 0.8) * 0.7 - 0.8;
  return (clay) => {
    const masses = [
      block([0, 8, 0], [9, 12, 8], 2.5, [0.12, seed, 0.1]),
      block([2, 3, 2], [10, 7, 9], 2.5, [-0.1, seed + 0.8, 0.15]),
    ];
    const mossy = (x: number, y: number, z: number): 'moss' | 'stone' =>
      noise(x * 0.15, y * 0.15, z * 0.15 + seed) > 0.2 + y * 0.03 ? 'moss' : 'stone';
    clay.mould(mossy, masses, { texture: strata, cut: block([0, -7, 0], [30, 6, 30]) });
  };
}

/** 13 by 7 by 8.4 mm, about its centre. */
function ashlar(seed: number): Sculpt {
  return (clay) =>
    clay.mould('stone', block([0, 0, 0], [6.7, 3.6, 4.3], 1.2), {
      texture: (x, y, z) => chips(x * 0.8 + seed, y * 0.6, z * 0.8) * 0.8,
      grain: 0.8,
    });
}

function idol(clay: Clay): void {
  clay.mould('slate', [block([0, 2.5, 0], [18, 3, 18], 1.2), block([0, 8, 0], [13.5, 3, 13.5], 1.2, [0, 0.785, 0])], {
    texture: chips,
  });
  clay.add(
    'sandstone',
    faceted(
      patch(4, 3, (u, v) => {
        const [radius = 0, height] =
          [
            [11.5, 11],
            [10, 20],
            [7.5, 62],
            [0, 74],
          ][Math.round(v * 3)] ?? [];
        return [Math.sin(u * TURN + 0.785) * radius, height ?? 0, Math.cos(u * TURN + 0.785) * radius];
      }),
    ),
    0.5,
  );
  times(4, (side) => {
    clay.within({ turn: [0, (side * TURN) / 4, 0] }, () => {
      clay.add(
        'team',
        sheet(4, 4, (u, v) => [
          (u - 0.5) * 9,
          42 - v * (22 + Math.abs(u - 0.5) * 8),
          7.6 + v * 1.6 + Math.sin(u * 6) * 0.4,
        ]),
      );
      clay.add('gold', [
        tube(0.8, [-6, 42, 7], [6, 42, 7]),
        lathe([0, 0], [2.4, 1], [3.2, 4], [0, 3.4]).translate(14, 5.5, 14),
      ]);
      clay.add('lava', [horn(2.2, [14, 9, 14], [14.4, 12, 14], [13.6, 16, 14]), bead([0, 52, 5.6], [2, 4, 0.8])]);
    });
  });
}

const SCENERY: Record<string, Sculpt> = {
  pine,
  oak,
  bush: (clay) =>
    clay.mould('leaf', [ball([0, 3, 0], [7, 5.5, 7]), ball([5, 2, 3], 4.4)], {
      texture: (x, y, z) => leaves(x * 1.6, y * 1.6, z * 1.6) * 0.6,
    }),
  'boulder.0': boulder(0.4),
  'boulder.1': boulder(2.3),
  'ashlar.0': ashlar(0),
  'ashlar.1': ashlar(17),
  'ashlar.2': ashlar(41),
  rubble: (clay) => clay.mould('stone', block([0, 1, 0], [4.4, 3, 3.4], 1.2, [0.3, 0, 0.35]), { texture: chips }),
  reeds: (clay) => {
    times(7, (i) => {
      const root: Point = [Math.sin(i * 2.4) * 2, 0, Math.cos(i * 2.4) * 2];
      const tip = plus([0, 11 + (i % 3) * 3, 0], root, 2.4);
      clay.add('grass', horn(0.8, root, tip), 0.6);
      if (i % 3 === 2) clay.add('leather', tube(0.8, plus(tip, [0, -4, 0]), tip));
    });
  },
  flagstone: (clay) => clay.add('stone', slab([0, -0.1, 0], [6, 0.8, 4.8])),
  lily: (clay) => clay.add('grass', lathe([3.2, 0], [3, 0.3], [0, 0.2])),
  stake: (clay) => {
    clay.add('bark', lathe([2.5, 0], [2.3, 20]), 0.3);
    clay.add('tan', lathe([2.3, 20], [0, 27]));
  },
  barrel: (clay) => {
    clay.add('wood', lathe([3.9, 0], [4.9, 3.5], [4.9, 8], [3.9, 11.5], [3.4, 11], [0, 11]));
    clay.add('iron', [hoop([0, 2.6, 0], 4.6, 4.6, 0.55), hoop([0, 9, 0], 4.6, 4.6, 0.55)]);
  },
  /** 1 inch across. */
  artefact: (clay) => {
    clay.add('slate', lathe([12.7, 0], [12.4, 2], [9, 2.2], [8.6, 4], [0, 4]));
    clay.add(
      'gold',
      [hoop([0, 2, 0], 11.6, 11.6, 0.8), lathe([5, 4], [2, 6], [1.6, 9], [5.4, 12], [5.6, 14], [0, 12])],
      0.5,
    );
    const gem = patch(6, 2, (u, v) => [
      Math.sin(u * TURN) * (v === 0.5 ? 4.6 : 0),
      11 + v * 17,
      Math.cos(u * TURN) * (v === 0.5 ? 4.6 : 0),
    ]);
    clay.add('crystal', faceted(gem), 0.8);
    clay.add(
      'gold',
      bothSides((side) => horn(1, [side * 4.6, 12, 0], [side * 8, 17, 0], [side * 5.6, 23, 0])),
    );
  },
  /** A Battlefield Target: an obelisk on a Brute's base. */
  idol,
  door: (clay) => {
    clay.add(
      'wood',
      times(4, (i) => slab([(i - 1.5) * 4.2, 15, 0], [2.05, 15, 1.2])),
    );
    clay.add('iron', [slab([0, 7, 1.2], [8.4, 1, 0.7]), slab([0, 23, 1.2], [8.4, 1, 0.7]), bead([5, 15, 1.6], 1.3)]);
    clay.add('bark', [bothSides((side) => slab([side * 10, 16, 0], [1.7, 16, 2.2])), slab([0, 32, 0], [13, 1.8, 2.4])]);
  },
  window: (clay) => {
    clay.add('glow', slab([0, 0, 0], [4.4, 5.4, 0.9]));
    clay.add('bark', [
      slab([0, 0, 0.8], [0.7, 5.6, 0.8]),
      slab([0, 0, 0.8], [4.6, 0.7, 0.8]),
      bothSides((side) => slab([0, side * 6, 0.6], [5.8, 0.9, 1.4])),
    ]);
    clay.add(
      'pine',
      bothSides((side) => slab([side * 6.8, 0, 0.6], [2.2, 5.4, 0.9])),
    );
  },
};

export const sprue: Sprue = { cell: 0.8, tolerance: 2.2, parts: SCENERY };
