import { expect, test } from 'vitest';
import {
  gapBetweenShapes,
  isObstacle,
  OBJECTIVE_SPOTS,
} from '../../../../../shared/games/first-blood/layouts/features';
import { generateTerrain } from '../../../../../shared/games/first-blood/layouts/generate';
import { layOut, LAYOUTS } from '../../../../../shared/games/first-blood/layouts/layouts';
import { boundsOf, centreOf, contains, distance, gapToShape } from '../../../../../shared/games/first-blood/queries';
import { scaledPoint } from '../../../../../shared/games/first-blood/scenarios/zones';
import { inches, TERRAIN, type TerrainPiece, TOLERANCE } from '../../../../../shared/games/first-blood/types';

const SIZES = [48, 36, 24].map(inches);

/** What is unfair or against the rules in a layout. */
function faults(terrain: TerrainPiece[], size: number) {
  return terrain.flatMap((piece) => {
    const { x, y } = centreOf(piece.shape);
    const { left, right, near, far } = boundsOf(piece.shape);
    const obstacles = terrain.filter((other) => other !== piece && isObstacle(other));
    const checks = {
      'has a twin': terrain.some(
        (twin) =>
          twin.kind === piece.kind &&
          twin.size === piece.size &&
          distance(centreOf(twin.shape), { x: size - x, y: size - y }) <= TOLERANCE,
      ),
      'is on the table': Math.min(left, near) >= 0 && Math.max(right, far) <= size,
      'keeps 4" from other obstacles':
        !isObstacle(piece) || obstacles.every(({ shape }) => gapBetweenShapes(piece.shape, shape) >= inches(4)),
      'leaves the objectives free':
        !isObstacle(piece) ||
        OBJECTIVE_SPOTS.every((spot) => gapToShape(scaledPoint(size, spot), inches(2), piece.shape) > 0),
      'leads up or through something':
        !piece.farEnd ||
        obstacles.some(({ shape }) =>
          contains(shape, { x: (x + 2 * piece.farEnd!.centre.x) / 3, y: (y + 2 * piece.farEnd!.centre.y) / 3 }),
        ),
    };
    return Object.entries(checks).flatMap(([check, holds]) =>
      holds ? [] : [`${piece.kind} ${piece.id} fails: ${check}`],
    );
  });
}

test.each(Object.values(LAYOUTS))('$name is fair and legal on every table, and whole on the largest', (layout) => {
  for (const size of SIZES) expect(faults(layOut(layout, size), size)).toEqual([]);
  expect(layOut(layout, inches(48)).filter(({ kind }) => kind !== 'pathway')).toHaveLength(2 * layout.features.length);
});

test.each(SIZES)('between them the layouts use every kind of terrain, on a table of %i', (size) => {
  const kinds = Object.values(LAYOUTS).flatMap((layout) => layOut(layout, size).map(({ kind }) => kind));
  expect([...new Set(kinds)].sort()).toEqual(Object.keys(TERRAIN).sort());
});

test('generated layouts are fair, legal and well furnished', () => {
  for (let seed = 0; seed < 30; seed++) {
    const size = SIZES[seed % 3]!;
    const terrain = generateTerrain(seed, size);
    expect(faults(terrain, size), `seed ${seed}`).toEqual([]);
    expect(terrain.length, `seed ${seed}`).toBeGreaterThanOrEqual(8);
  }
});

test('a seed always gives the same layout, and another seed another', () => {
  expect(generateTerrain(7, inches(48))).toEqual(generateTerrain(7, inches(48)));
  expect(generateTerrain(7, inches(48))).not.toEqual(generateTerrain(8, inches(48)));
});
