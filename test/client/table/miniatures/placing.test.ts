import { Vector3 } from 'three';
import { expect, test } from 'vitest';
import { shareDetail } from '../../../../client/table/miniatures/detail';
import { AT_REST } from '../../../../client/table/miniatures/figure';
import { standing } from '../../../../client/table/miniatures/standing';

const ALL = ['close', 'table', 'low'];
const TRIANGLES = { low: 1000, table: 4000, close: 12_000 };
const allow = (triangles) => ({ triangles, from: { table: 9, close: 60 } });
const seenAt = (...magnifications) =>
  magnifications.map((magnification) => ({ magnification, trianglesAt: (detail) => TRIANGLES[detail] }));

test('a figure gets the detail that its size on screen deserves, if that has loaded', () => {
  expect(shareDetail(seenAt(0, 3, 20, 200), ALL, allow(Infinity))).toEqual(['low', 'low', 'table', 'close']);
  expect(shareDetail(seenAt(20, 200), ['low'], allow(Infinity))).toEqual(['low', 'low']);
});

test('when triangles run short, the nearest figures have them, and nobody is left rough for one to be fine', () => {
  expect(shareDetail(seenAt(100, 300, 200), ALL, allow(20_000))).toEqual(['table', 'close', 'table']);
  expect(shareDetail(seenAt(100, 300, 200), ALL, allow(9000))).toEqual(['low', 'table', 'table']);
});

test('facing a quarter turn looks along +x', () => {
  const nose = new Vector3(0, 1, 1).applyMatrix4(standing({ ...AT_REST, x: 5, z: 7, facing: Math.PI / 2 }, 0.5));
  expect(nose.distanceTo(new Vector3(6, 1, 7))).toBeCloseTo(0);
});

test.each([-1.4, -0.3, 0.3, 1.4])('leaning by %f, a base rests on its edge and does not sink', (lean) => {
  const heights = [-0.5, 0.5].map((z) => new Vector3(0, 0, z).applyMatrix4(standing({ ...AT_REST, lean }, 0.5)).y);
  expect(Math.min(...heights)).toBeCloseTo(0);
  expect(Math.max(...heights)).toBeCloseTo(Math.sin(Math.abs(lean)));
});
