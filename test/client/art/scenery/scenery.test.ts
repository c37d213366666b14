import { Box3 } from 'three';
import { describe, expect, test } from 'vitest';
import { glue } from '../../../../client/art/assembly/glue';
import { sceneryOf } from '../../../../client/art/scenery/scenery';
import { sprue as scenery } from '../../../../client/art/sculpts/scenery';
import { sprue as wargear } from '../../../../client/art/sculpts/wargear';
import { inches, pointAt, TERRAIN } from '../../../../shared/games/first-blood/types';

const SCULPTED = new Set([...Object.keys(scenery.parts), ...Object.keys(wargear.parts)]);
const SIZES = { hill: 1, barricade: 1, building: 4, crag: 3, vantage: 3 };
const circle = (x, y, radius) => ({ kind: 'circle', centre: pointAt(x, y), radius: inches(radius) });
const corners = [pointAt(8, 18), pointAt(12, 18), pointAt(12, 22), pointAt(8, 22)];
const SHAPES = {
  circle: circle(10, 20, 2),
  square: { kind: 'polygon', corners },
  'square given the other way round': { kind: 'polygon', corners: corners.toReversed() },
};

const madeOnTheSpot = (fittings) =>
  glue(
    fittings.filter(({ part }) => typeof part !== 'string'),
    new Map(),
  );
const boundsOf = (geometry) => new Box3().setFromBufferAttribute(geometry.getAttribute('position'));
const namesOf = (fittings) => fittings.map(({ part }) => part).filter((part) => typeof part === 'string');

describe.each(Object.entries(SHAPES))('on a %s', (_name, shape) => {
  test.each(Object.keys(TERRAIN))('a %s is made of sculpted parts, and its ground is its footprint', (kind) => {
    const piece = { id: 0, kind, shape, size: SIZES[kind] ?? 0 };
    const { ground, standing } = sceneryOf(piece, [piece]);
    expect(namesOf([...ground, ...standing]).filter((name) => !SCULPTED.has(name))).toEqual([]);
    const { min, max } = boundsOf(madeOnTheSpot(ground));
    [min.x, max.x, min.z, max.z].forEach((edge, index) => expect(edge).toBeCloseTo([8, 12, 18, 22][index], 1));
    expect(max.y).toBeCloseTo(kind === 'hill' ? 1 : 0, 0);
  });
});

test("a Vantage Point's deck is at its Size", () => {
  const tower = { id: 0, kind: 'vantage', shape: SHAPES.square, size: 3 };
  expect(boundsOf(madeOnTheSpot(sceneryOf(tower, [tower]).standing)).max.y).toBeCloseTo(3, 2);
});

test('a Pathway through a building is two doors, and one up a Vantage Point is a ladder', () => {
  const through = { id: 1, kind: 'pathway', shape: circle(10, 17.4, 0.5), size: 0, farEnd: circle(10, 22.6, 0.5) };
  const house = { id: 0, kind: 'building', shape: SHAPES.square, size: 4 };
  expect(namesOf(sceneryOf(through, [house, through]).ground)).toEqual(['door', 'door']);

  const up = { ...through, farEnd: circle(10, 19, 0.5) };
  const { ground } = sceneryOf(up, [{ ...house, kind: 'vantage' }, up]);
  expect(namesOf(ground)).toEqual([]);
  expect(boundsOf(madeOnTheSpot(ground)).max.y).toBeGreaterThan(4.2);
});
