// Terrain that somebody built.
import { Matrix4, type Vector3 } from 'three';
import { improvised, within, type Fitting } from '../assembly/glue';
import { noise } from '../kit/noise';
import { bothSides, matrixOf, times } from '../kit/space';
import { plate as cutPlate } from '../kit/surfaces';
import type { Footprint, Plot, Scenery, Wall } from './footprint';
import { ashlar, box, courses, WALL_DEPTH } from './masonry';
import { plate } from './wilds';

const RUIN_HEIGHT = 60;
const ARCH = { radius: 15, spring: 26 };

function brokenWall(wall: Wall, tallEnd: number, height: number, arched: boolean, random: () => number): Fitting[] {
  const archAt = tallEnd * (wall.length / 2 - 36);
  const stones = courses(wall, height, random, (x, y) => {
    const fromCorner = wall.length / 2 - x * tallEnd;
    const inArch = arched && Math.hypot(x - archAt, Math.max(0, y - ARCH.spring)) < ARCH.radius + 6;
    return (
      !inArch &&
      y < height * (1.15 - fromCorner / (arched ? 110 : Math.min(wall.length * 0.8, 70))) + noise(x * 0.1, height) * 7
    );
  });
  if (!arched) return stones;
  const z = -WALL_DEPTH / 2;
  const voussoirs = times(7, (i) => {
    const angle = (i * Math.PI) / 6;
    return ashlar(
      random,
      [archAt + Math.cos(angle) * ARCH.radius, ARCH.spring + 3 + Math.sin(angle) * ARCH.radius, z],
      10,
      8.4,
      angle,
    );
  });
  const jambs = bothSides((side) =>
    times(3, (row) => ashlar(random, [archAt + side * (ARCH.radius + 1), 4.2 + row * 8.4, z], 12, 8.4)),
  );
  return [...stones, ...within(wall.frame, [...voussoirs, ...jambs.flat()])];
}

/** Walls only along the edge, since Warriors may stand anywhere inside. */
export function ruins({ footprint, random }: Plot): Scenery {
  const { walls } = footprint;
  const archway = (walls[0]?.length ?? 0) > (walls[1]?.length ?? 0) ? 0 : 1;
  const standing =
    walls.length === 4
      ? walls.flatMap((wall, i) =>
          brokenWall(wall, i % 2 ? -1 : 1, i < 2 ? RUIN_HEIGHT : 26, i === archway && wall.length > 75, random),
        )
      : walls.flatMap((wall, i) =>
          courses(wall, RUIN_HEIGHT, random, (_x, y) => y < Math.sin((i / walls.length) * 12) * RUIN_HEIGHT),
        );
  const flagstones = footprint.scatter('flagstone', footprint.perimeter / 24, random, {
    inward: [0.25, 0.85],
    size: 1,
  });
  const rubble = footprint.scatter('rubble', footprint.perimeter / 45, random, { inward: [0.12, 0.3], size: 1 });
  const floor = plate(footprint, (x, _y, z) => (noise(x * 0.05, z * 0.05) > 0.3 ? 'moss' : 'earth'), 'stone');
  return { ground: [...floor, ...flagstones, ...rubble], standing };
}

/** Stone walls round a dark core, so that no light shows between the blocks. */
function keep(footprint: Footprint, height: number, random: () => number): Fitting[] {
  const inside = footprint.inset(WALL_DEPTH * 0.8);
  const core = footprint.ground(
    'ash',
    [
      [inside, 0],
      [inside, height - 2],
      [1, height - 2],
    ],
    () => 0.4,
  );
  return [core, ...footprint.walls.flatMap((wall) => courses(wall, height, random))];
}

function halfTimbering({ frame, length }: Wall, from: number, to: number): Fitting[] {
  const [middle, height] = [(from + to) / 2, to - from];
  const bays = Math.max(1, Math.round(length / 30));
  const bay = (length - 3) / bays;
  const infill = times(bays, (i): Fitting => {
    const x = (i + 0.5 - bays / 2) * bay;
    if ((i % 2 !== bays % 2 && bays > 1) || height < 15)
      return box(
        'bark',
        [x, middle, -0.6],
        [2.2, Math.hypot(bay, height) - 3, 1.6],
        [0, 0, Math.atan2(bay, height) * (x > 0 ? 1 : -1)],
      );
    return { part: 'window', matrix: matrixOf({ at: [x, middle, -1] }) };
  });
  return within(frame, [
    box('plaster', [0, middle, -2], [length - 2, height, 2]),
    ...[from + 1.5, to - 1.5].map((y) => box('bark', [0, y, -1], [length, 3, 3])),
    ...times(bays + 1, (i) => box('bark', [(i - bays / 2) * bay, middle, -1.2], [3, height, 3])),
    ...infill,
  ]);
}

/** Over a rectangle, with the ridge along the given wall. */
function gabledRoof(
  { frame, length }: Wall,
  depth: number,
  eaves: number,
  rise: number,
  random: () => number,
): Fitting[] {
  const pitch = Math.atan2(rise, depth / 2);
  const slope = Math.hypot(rise, depth / 2) + 3;
  const [rows, columns] = [Math.ceil(slope / 10), Math.ceil(length / 13)];
  const width = (length + 5) / columns;
  const tiles = times(rows * columns, (i) => {
    const [row, column] = [Math.floor(i / columns), i % columns];
    const x = (column + 0.5 - columns / 2) * width + (row % 2 ? 1.6 : -1.6);
    const at = [x, 1.6 + random() * 0.5, ((row + 0.5) * slope) / rows] as const;
    return box('tile', at, [width - 0.6, 1.3, slope / rows + 2], [-0.14, 0, 0], 0.66 + random() * 0.3);
  });
  const side = [box('ash', [0, 0, slope / 2], [length, 1, slope]), ...tiles];
  const gable = improvised(cutPlate(1.5, [-depth / 2 + 2, 0], [depth / 2 - 2, 0], [0, rise - 2]), 'plaster');
  return within(frame.clone().multiply(matrixOf({ at: [0, eaves, -depth / 2] })), [
    ...[0, Math.PI].flatMap((yaw) => within(matrixOf({ at: [0, rise, 0], turn: [pitch, yaw, 0] }), side)),
    ...bothSides((end) => [
      { part: gable, matrix: matrixOf({ at: [end * (length / 2 - 2), 0, 0], turn: [0, Math.PI / 2, 0] }) },
      box('bark', [end * (length / 2 - 1.5), rise / 2, 0], [3, rise, 3]),
    ]).flat(),
    box('bark', [0, rise + 1.6, 0], [length + 8, 3.4, 3.4], [Math.PI / 4, 0, 0]),
    ...times(4, (row) => ashlar(random, [length * 0.28, rise - 14 + row * 7, depth * 0.14], 11, 7)),
  ]);
}

export function building({ footprint, height, random }: Plot): Scenery {
  const walls = footprint.walls.toSorted((a, b) => b.length - a.length);
  const [front, , side] = walls;
  const eaves = height * 0.68;
  const ground = plate(footprint, 'slate', 'stone');
  if (walls.length !== 4 || !front || !side) {
    const tiers = times(
      14,
      (i) =>
        [Math.floor(i / 2) / 6 - (i % 2) * 0.04, eaves + (Math.floor(i / 2) / 6) * (height - eaves) + (i % 2)] as const,
    );
    const spire = footprint.ground(
      'tile',
      [...tiers, [1, height + 2]],
      (x, y, z) => 0.8 + noise(x * 0.2, y, z * 0.2) * 0.2,
    );
    return { ground, standing: [...keep(footprint, eaves, random), spire] };
  }
  const stonework = eaves > 55 ? eaves - 28 : 10;
  return {
    ground,
    standing: [
      ...keep(footprint, stonework, random),
      ...walls.flatMap((wall) => halfTimbering(wall, stonework, eaves)),
      ...gabledRoof(front, side.length, eaves, height - eaves, random),
    ],
  };
}

/** A tower whose deck is exactly at its Size. */
export function vantage({ footprint, height, random }: Plot): Scenery {
  const { walls } = footprint;
  const [front, side] = walls;
  const merlons = walls.flatMap(({ frame, length }, i) => {
    const ends = walls.length === 4 ? [-1, 1].map((end) => end * (length / 2 - 7)) : i % 3 ? [] : [0];
    return within(
      frame,
      ends.map((x) => ashlar(random, [x, height + 3, -WALL_DEPTH / 2], 14, 6)),
    );
  });
  const deck = [
    footprint.ground(
      'wood',
      [
        [footprint.inset(6), height - 1],
        [1, height - 1],
      ],
      () => 0.35,
    ),
  ];
  if (walls.length === 4 && front && side) {
    const count = Math.round(front.length / 9);
    const width = (front.length - WALL_DEPTH * 2) / count;
    const planks = times(count, (i) =>
      box(
        'wood',
        [(i + 0.5 - count / 2) * width, height - 1, -side.length / 2],
        [width - 1, 2, side.length - WALL_DEPTH * 2],
        undefined,
        0.55 + random() * 0.35,
      ),
    );
    deck.push(...within(front.frame, planks));
  }
  return {
    ground: plate(footprint, 'slate', 'stone'),
    standing: [...keep(footprint, height, random), ...deck, ...merlons],
  };
}

export function barricade({ footprint, height, random }: Plot): Scenery {
  const [front, , side] = footprint.walls.toSorted((a, b) => b.length - a.length);
  const ground = plate(footprint, 'earth', 'earth');
  if (!front || !side) return { ground, standing: [] };
  const count = Math.floor((front.length - 20) / 5);
  const stakes = times(count, (i) => ({
    part: 'stake',
    matrix: matrixOf({
      at: [(i + 0.5 - count / 2) * 5, 0, 0],
      turn: [(random() - 0.5) * 0.3, 0, (random() - 0.5) * 0.12],
      scale: [1, (height / 27) * (0.8 + random() * 0.2), 1],
    }),
  }));
  const fittings = [
    ...stakes,
    ...bothSides((end) => box('wood', [0, height * 0.45, end * 3.2], [count * 5, 3, 1.8], [0, 0, end * 0.04])),
    ...bothSides((end) => ({
      part: 'barrel',
      matrix: matrixOf({ at: [end * (front.length / 2 - 5), 0, 0], scale: [1, 1.2, 1] }),
    })),
  ];
  return {
    ground,
    standing: within(front.frame.clone().multiply(matrixOf({ at: [0, 0, -side.length / 2] })), fittings),
  };
}

/** At a wall's foot, with z pointing out from it toward `outside`. */
function againstWall(foot: Vector3, outside: Vector3): Matrix4 {
  return new Matrix4().makeRotationY(Math.atan2(outside.x - foot.x, outside.z - foot.z)).setPosition(foot);
}

export function ladder(foot: Vector3, outside: Vector3, height: number): Fitting[] {
  const length = height + 10;
  const rails = bothSides((side) => box('tan', [side * 6.5, length / 2, 0], [2.2, length, 2.2]));
  const rungs = times(Math.floor(length / 8), (i) => box('tan', [0, 5 + i * 8, 0], [13, 1.6, 1.6]));
  const leaning = matrixOf({ at: [0, 0, 12], turn: [-Math.atan2(11, height), 0, 0] });
  return within(againstWall(foot, outside).multiply(leaning), [...rails, ...rungs]);
}

export function door(foot: Vector3, outside: Vector3): Fitting {
  return { part: 'door', matrix: againstWall(foot, outside) };
}
