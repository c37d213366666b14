// Bones that several sprues share.
import type { Clay } from '../kit/clay';
import { ball, block, limb } from '../kit/shapes';
import { bothSides, times, type Point } from '../kit/space';
import { bead, slab, tube } from '../kit/surfaces';

export function ribcage(clay: Clay, thickness: number): void {
  clay.mould(
    'bone',
    times(9, (i) => ball([0, i * 1.1, -1.5 - Math.sin(i * 0.4) * 0.6], [0.9, 0.62, 0.9])),
    { blend: 0.2 },
  );
  clay.add('black', bead([0, 4.9, 0], [2.2, 2.2, 1.5]));
  [2.5, 3.1, 3.4, 3.1].forEach((width, i) => {
    const y = 3.2 + i * 1.2;
    const rib = (side: number): Point[] => [
      [0, y + 0.4, -2],
      [side * width * 0.8, y + 0.2, -1.5],
      [side * width, y - 0.4, 0.6],
      [side * (i === 0 ? 1.2 : 0.3), y - 0.3, 2.3],
    ];
    clay.add(
      'bone',
      bothSides((side) => tube(thickness, ...rib(side))),
    );
  });
  clay.add('bone', slab([0, 5.5, 2.3], [0.5, 1.7, 0.35]));
  clay.add(
    'bone',
    bothSides((side) => tube(0.55, [0, 7.3, 2], [side * 2.4, 7.6, 0.8], [side * 4.4, 6.7, 0])),
  );
}

export function skull(clay: Clay, grain = 0.55): void {
  const cheeks = bothSides((side) => limb([side * 1.6, -0.5, 0.6], [side * 1.2, -0.6, 1.8], 0.5));
  const hollows = [
    bothSides((side) => ball([side * 0.88, 0.2, 2.1], [0.68, 0.62, 1], [0, 0, side * 0.4])),
    ball([0, -0.7, 2.3], [0.28, 0.42, 0.7]),
    block([0, -1.8, 2], [1.5, 0.16, 1.3], 0.1),
    [-0.6, 0, 0.6].map((x) => block([x, -1.75, 2.3], [0.07, 0.55, 0.4], 0.05)),
  ];
  const jaw = block([0, -1.6, 1], [1.2, 1.15, 1.25], 0.6);
  clay.mould('bone', [ball([0, 0.7, 0], [2.1, 2, 2.4]), jaw, cheeks], { cut: hollows, grain });
  clay.add(
    'black',
    bothSides((side) => bead([side * 0.85, 0.2, 1.2], [0.65, 0.6, 0.35])),
  );
  clay.add(
    'glow',
    bothSides((side) => bead([side * 0.85, 0.2, 1.55], 0.27)),
  );
}
