import { MeshoptSimplifier } from 'meshoptimizer/simplifier';
import { Triangle, Vector3 } from 'three';
import { beforeAll, expect, test } from 'vitest';
import { bake } from '../../../../client/art/bake/bake';
import { cast } from '../../../../client/art/bake/cast';
import { slotOf } from '../../../../client/art/kit/paints';
import { ball, block, limb } from '../../../../client/art/kit/shapes';
import { decodeSprue } from '../../../../client/art/kit/sprue-file';
import { bead, lathe, slab, tube } from '../../../../client/art/kit/surfaces';

beforeAll(() => MeshoptSimplifier.ready);

const pointOf = (part, vertex) => new Vector3().fromArray(part.positions, vertex * 3);
const pointsOf = (part) => Array.from(part.slots, (_, vertex) => pointOf(part, vertex));
const trianglesOf = (part) =>
  Array.from({ length: part.indices.length / 3 }, (_, i) => [...part.indices.slice(i * 3, i * 3 + 3)]);

/** Positive only if the triangles face outward. */
function volumeOf(part) {
  return trianglesOf(part).reduce((sum, corners) => {
    const { a, b, c } = new Triangle(...corners.map((vertex) => pointOf(part, vertex)));
    return sum + a.dot(b.cross(c)) / 6;
  }, 0);
}

test('a shape gives the distance to its surface, negative inside', () => {
  expect(ball([1, 0, 0], 2).distance(6, 0, 0)).toBeCloseTo(3);
  expect(ball([1, 0, 0], 2).distance(1, 0, 0)).toBeCloseTo(-2);
  expect(limb([0, 0, 0], [0, 10, 0], 1, 3).distance(5, 5, 0)).toBeCloseTo(3);
  expect(block([0, 0, 0], [4, 1, 1], 0.1, [0, Math.PI / 2, 0]).distance(0, 0, 6)).toBeCloseTo(2);
});

test('a moulded ball is closed, true to size and faces outward', () => {
  const part = cast((clay) => clay.mould('skin', ball([0, 0, 0], 4)), 0.3);
  for (const point of pointsOf(part)) expect(point.length()).toBeCloseTo(4, 1);
  expect(volumeOf(part) / ((4 / 3) * Math.PI * 4 ** 3)).toBeCloseTo(1, 1);
  const edges = new Set(trianglesOf(part).flatMap(([a, b, c]) => [`${a} ${b}`, `${b} ${c}`, `${c} ${a}`]));
  expect([...edges].filter((edge) => !edges.has(edge.split(' ').reverse().join(' ')))).toEqual([]);
});

test('a cut takes away its own volume', () => {
  const part = cast(
    (clay) => clay.mould('stone', block([0, 0, 0], [3, 3, 3]), { cut: block([0, 3, 0], [4, 3, 4]) }),
    0.3,
  );
  expect(volumeOf(part) / (6 * 3 * 6)).toBeCloseTo(1, 1);
});

test.each([
  ['tube', () => tube(1, [0, -4, 0], [0, 4, 0])],
  ['lathe', () => lathe([0, 0], [2, 0], [2, 3], [0, 3])],
  ['bead', () => bead([0, 0, 0], 2)],
  ['slab', () => slab([0, 0, 0], [1, 2, 3])],
])('a %s faces outward', (_name, surface) => {
  expect(volumeOf(cast((clay) => clay.add('iron', surface()), 0.3))).toBeGreaterThan(10);
});

test('what is buried in another piece is dropped', () => {
  const part = cast((clay) => {
    clay.mould('skin', ball([0, 0, 0], 4));
    clay.add('bone', bead([0, 0, 0], 2));
  }, 0.4);
  expect(new Set(part.slots)).toEqual(new Set([slotOf('skin')]));
});

test('a crevice sees less sky than an open surface', () => {
  const part = cast((clay) => clay.mould('skin', [ball([-2.8, 0, 0], 3), ball([2.8, 0, 0], 3)]), 0.3);
  const opennessWhere = (chosen) =>
    pointsOf(part).flatMap((point, vertex) => (chosen(Math.abs(point.x)) ? [part.openness[vertex]] : []));
  const [crevice, open] = [opennessWhere((x) => x < 0.4), opennessWhere((x) => x > 4)];
  expect(crevice.length * open.length).toBeGreaterThan(0);
  expect(Math.max(...crevice)).toBeLessThan(Math.min(...open));
});

test('a sprue survives its file, each level lighter than the last, and bakes the same every time', async () => {
  const orb = (clay) => clay.within({ at: [0, 10, 0] }, () => clay.mould('team', ball([0, 0, 0], 4)));
  const sprue = { cell: 0.3, tolerance: 1, parts: { orb, stud: (clay) => clay.add('gold', bead([0, 0, 0], 0.2)) } };
  const files = await bake(sprue);
  const levels = await Promise.all([...files.values()].map(decodeSprue));
  for (const parts of levels) {
    expect(new Set(parts.get('orb').slots)).toEqual(new Set([slotOf('team')]));
    expect(volumeOf(parts.get('orb'))).toBeGreaterThan(100);
    expect(parts.get('stud').indices.length).toBeGreaterThan(0);
    for (const point of pointsOf(parts.get('orb'))) expect(point.distanceTo(new Vector3(0, 10, 0))).toBeCloseTo(4, 0);
  }
  const [close, table, low] = levels.map((parts) => parts.get('orb').indices.length);
  expect(close).toBeGreaterThan(table);
  expect(table).toBeGreaterThan(low);
  expect(await bake(sprue)).toEqual(files);
});
