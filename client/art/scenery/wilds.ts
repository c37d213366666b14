// Terrain that nobody built. Ground that Warriors walk on is under half a millimetre thick, so bases rest on it.
import { improvised, type Fitting } from '../assembly/glue';
import type { Coat } from '../kit/clay';
import { clouds, noise } from '../kit/noise';
import type { Paint } from '../kit/paints';
import { matrixOf, times, TURN } from '../kit/space';
import { patch, tube } from '../kit/surfaces';
import type { Footprint, Plot, Scenery } from './footprint';

const THIN = 0.3;

function mottled(first: Paint, second: Paint): Coat {
  return (x, _y, z) => (noise(x * 0.06, z * 0.06) > 0 ? first : second);
}

function dappled(x: number, _y: number, z: number): number {
  return 0.78 + clouds(x * 0.07, z * 0.07, 2) * 0.25;
}

/** A flat plate with a raised verge, which shows exactly where the piece begins. */
export function plate(footprint: Footprint, coat: Coat, verge: Paint): Fitting[] {
  const edge = footprint.inset(3);
  const rings = times(10, (ring) => [edge + ((1 - edge) * ring) / 9, THIN] as const);
  const bank = [
    [0, 0],
    [edge * 0.4, 1],
    [edge, THIN],
  ] as const;
  return [footprint.ground(coat, rings, dappled), footprint.ground(verge, bank, () => 0.92)];
}

export function forest({ footprint, random }: Plot): Scenery {
  const trees = Math.max(3, footprint.perimeter / 95);
  return {
    ground: [
      ...plate(footprint, mottled('moss', 'earth'), 'earth'),
      ...footprint.scatter('bush', trees * 1.4, random, { inward: [0.1, 0.2], size: 0.9 }),
      ...footprint.scatter('tuft', trees * 4, random, { inward: [0.05, 0.8], size: 1.8 }),
    ],
    standing: footprint
      .scatter('pine', trees, random, { inward: [0.2, 0.45], size: 1.05 })
      .map((tree, index) => (index % 3 === 1 ? { ...tree, part: 'oak' } : tree)),
  };
}

function puddle(footprint: Footprint, around: number, inward: number, radius: number): Fitting {
  const surface = patch(14, 2, (u, v) => {
    const [x, z] = [Math.sin(u * TURN), Math.cos(u * TURN)];
    const reach = (v === 0.5 ? 0.8 : 1 - v) * radius * (1 + noise(x * 1.4 + around * 9, z * 1.4) * 0.45);
    return [x * reach, 0, z * reach];
  });
  const part = improvised(surface, 'water', (x, _y, z) => 0.55 + (Math.hypot(x, z) / radius) * 0.25);
  return {
    part,
    matrix: matrixOf({
      at: footprint
        .at(around, inward)
        .setY(THIN + 0.12 + around * 0.1)
        .toArray(),
    }),
  };
}

export function marsh({ footprint, random }: Plot): Scenery {
  const puddles = times(6, (i) => puddle(footprint, i / 6, i % 2 ? 0.42 : 0.68, footprint.perimeter / 36));
  const reeds = footprint.scatter('reeds', footprint.perimeter / 30, random, { inward: [0.08, 0.5], size: 0.9 });
  const tufts = footprint.scatter('tuft', footprint.perimeter / 22, random, { inward: [0.05, 0.9], size: 1.8 });
  return { ground: [...plate(footprint, mottled('mud', 'moss'), 'mud'), ...puddles, ...reeds, ...tufts], standing: [] };
}

export function pond({ footprint, random }: Plot): Scenery {
  const shore = footprint.inset(7);
  const { x: cx, z: cz } = footprint.centre;
  const shallows = (x: number, _y: number, z: number): number =>
    0.55 + (Math.hypot(x - cx, z - cz) / footprint.perimeter) * 2.4;
  return {
    ground: [
      footprint.ground(
        'sandstone',
        [
          [0, 0],
          [shore * 0.35, 1.2],
          [shore, THIN],
        ],
        dappled,
      ),
      footprint.ground(
        'water',
        [
          [shore, THIN],
          [0.3, THIN],
          [0.6, THIN],
          [1, THIN],
        ],
        shallows,
      ),
      ...footprint.scatter('reeds', footprint.perimeter / 70, random, { inward: [shore, shore * 1.5], size: 0.9 }),
      ...footprint.scatter('rubble', footprint.perimeter / 45, random, { inward: [shore * 0.6, shore], size: 0.8 }),
      ...footprint.scatter('lily', 7, random, { inward: [0.25, 0.6], size: 1, y: THIN + 0.1 }),
    ],
    standing: [],
  };
}

/** The mat cannot be dug, so a broken lip rises from it and falls away into black. */
export function chasm({ footprint, random }: Plot): Scenery {
  const lip = footprint.inset(9);
  const rings = [
    [0, 0],
    [lip * 0.5, 5],
    [lip, 6],
    [lip * 1.3, 3.6],
    [lip * 2, 1.8],
    [lip * 3, THIN],
    [1, THIN],
  ] as const;
  const rock = footprint.ground(
    (_x, y) => (y < 1 ? 'ash' : 'stone'),
    rings,
    (_x, y) => Math.min(0.95, y * 0.17),
    (point, ring) => {
      if (ring === 0 || ring > 4) return;
      point.lerp(footprint.centre.clone().setY(point.y), noise(point.x * 0.2, point.z * 0.2) * lip * 0.45);
      point.y *= 1 + noise(point.z * 0.15, point.x * 0.15) * 0.4;
    },
  );
  const stones = footprint.scatter('rubble', footprint.perimeter / 26, random, {
    inward: [lip * 0.6, lip],
    size: 1.2,
    y: 2.5,
  });
  return { ground: [rock, ...stones], standing: [] };
}

export function fissure({ footprint, random }: Plot): Scenery {
  const longest = times(20, (i) => i / 20).reduce((best, around) =>
    footprint.at(around, 0).distanceTo(footprint.centre) > footprint.at(best, 0).distanceTo(footprint.centre)
      ? around
      : best,
  );
  const crack = (around: number, width: number): Fitting[] => {
    const path = times(6, (i) => footprint.at(around + (random() - 0.5) * 0.035 * i, 1 - i * 0.175).toArray());
    return [
      {
        part: improvised(tube([width * 1.5, 1], ...path), 'lava', () => 0.42),
        matrix: matrixOf({ at: [0, THIN, 0], scale: [1, 0.02, 1] }),
      },
      {
        part: improvised(tube([width, 0.3], ...path), 'lava', (x, y, z) => dappled(x * 2, y, z * 2) + 0.22),
        matrix: matrixOf({ at: [0, THIN + 0.15, 0], scale: [1, 0.03, 1] }),
      },
    ];
  };
  const cracks = times(8, (i) => crack(1 + longest + i / 8, i % 4 === 0 ? 7 : 2.4));
  const cinders = footprint.scatter('rubble', footprint.perimeter / 28, random, {
    inward: [0.1, 0.5],
    size: 0.9,
    repaint: ['stone', 'ash'],
  });
  return { ground: [...plate(footprint, 'ash', 'ash'), ...cracks.flat(), ...cinders], standing: [] };
}

/** Flat on top and steep at the edge, so that a base stands level wherever the rules put it. */
export function hill({ footprint, height, random }: Plot): Scenery {
  const brow = footprint.inset(16);
  const slope = [
    [0, 0],
    [brow * 0.25, height * 0.3],
    [brow * 0.45, height * 0.62],
    [brow * 0.65, height * 0.9],
    [brow, height],
  ] as const;
  const top = times(6, (ring) => [brow + ((1 - brow) * (ring + 1)) / 6, height] as const);
  const coat: Coat = (x, y, z) => (y > height * 0.8 || noise(x * 0.05, z * 0.05) < 0 ? 'turf' : 'moss');
  const mound = footprint.ground(
    coat,
    [...slope, ...top],
    (x, y, z) => dappled(x, y, z) + 0.08,
    (point, ring) => {
      if (ring > 0 && ring < 3) point.y += noise(point.x * 0.12, point.z * 0.12) * height * 0.14;
    },
  );
  const outcrops = footprint.scatter('boulder.0', footprint.perimeter / 36, random, {
    inward: [brow * 0.55, brow * 0.7],
    size: height / 29,
  });
  const tufts = footprint.scatter('tuft', footprint.perimeter / 18, random, {
    inward: [brow, 0.8],
    size: 1.7,
    y: height,
  });
  return { ground: [mound, ...outcrops, ...tufts], standing: [] };
}

const BOULDER = { radius: 11, height: 20 };

export function crag({ footprint, height, random }: Plot): Scenery {
  const radius = footprint.perimeter / TURN;
  const rock = (around: number, inward: number, width: number, tall: number): Fitting => ({
    part: `boulder.${Math.floor(random() * 2)}`,
    matrix: matrixOf({
      at: footprint.at(around, inward).toArray(),
      turn: [0, random() * TURN, 0],
      scale: [width / BOULDER.radius, tall / BOULDER.height, width / BOULDER.radius],
    }),
  });
  return {
    ground: [
      ...plate(footprint, 'slate', 'slate'),
      ...footprint.scatter('rubble', 10, random, { inward: [0.1, 0.16], size: 1.1 }),
    ],
    standing: [
      rock(0, 1, radius * 0.45, height),
      ...times(3, (i) => rock(i / 3 + 0.1, 0.62, radius * 0.38, height * (0.62 + random() * 0.25))),
      ...times(7, (i) => rock(i / 7, 0.36, radius * 0.28, height * (0.25 + random() * 0.3))),
    ],
  };
}
