import { Triangle, Vector3 } from 'three';
import { expect, test } from 'vitest';
import { marksGeometry, triangulate, type Spot } from '../../../../client/table/ruler/marks';

function area(corners: Spot[]) {
  const points = corners.map(({ x, z }) => new Vector3(x, 0, z));
  let total = 0;
  while (points.length > 0) total += new Triangle(points.pop(), points.pop(), points.pop()).getArea();
  return total;
}

const colour = '#fff';
const corner = [
  { x: 0, z: 0 },
  { x: 2.5, z: 0 },
  { x: 2.5, z: 2 },
];

test('a ring is drawn at its radius, and filled only when asked', () => {
  const ring = { shape: 'circle', centre: { x: 3, z: 4 }, radius: 6, colour, width: 0.1 } as const;
  const { inside, line } = triangulate(ring);
  const radii = line.map(({ x, z }) => Math.hypot(x - 3, z - 4));
  expect(inside).toEqual([]);
  expect([Math.min(...radii), Math.max(...radii)]).toEqual([expect.closeTo(5.95), expect.closeTo(6.05)]);
  expect(area(triangulate({ ...ring, fill: 0.5 }).inside)).toBeCloseTo(36 * Math.PI, 0);
});

test('a tape has a notch at each inch, counted on round a corner', () => {
  const plain = triangulate({ shape: 'line', points: corner, colour }).line;
  const notches = triangulate({ shape: 'tape', points: corner, colour }).line.slice(plain.length);
  const middles = Array.from({ length: notches.length / 6 }, (_, notch) => {
    const [one, , opposite] = notches.slice(notch * 6);
    return [(one!.x + opposite!.x) / 2, (one!.z + opposite!.z) / 2].map((value) => Math.round(value * 100) / 100);
  });
  expect(middles).toEqual([
    [0, 0],
    [1, 0],
    [2, 0],
    [2.5, 0.5],
    [2.5, 1.5],
  ]);
});

test('a line climbs onto higher ground', () => {
  const geometry = marksGeometry([{ shape: 'line', points: corner, colour }], ({ x }) => (x > 1 ? 1 : 0));
  geometry.computeBoundingBox();
  expect(geometry.boundingBox!.getSize(new Vector3()).y).toBeCloseTo(1);
});
