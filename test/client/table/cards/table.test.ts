import { describe, expect, test, vi } from 'vitest';
import { spread, type TableLayout } from '../../../../client/table/cards/layout';
import { fitLens, matTransform, project } from '../../../../client/table/cards/lens';
import { placements, poseNow } from '../../../../client/table/cards/motion';
import { TextureCache } from '../../../../client/table/cards/textures';

const mat = { width: 740, depth: 460, hue: 0, zones: [] };
const face = { name: 'Owl', type: 'Companion', hue: 0 };
const corners = [-1, 1].flatMap((x) => [-1, 1].map((z) => [(x * mat.width) / 2, (z * mat.depth) / 2] as const));

describe.each([
  { left: 4, top: 4, width: 972, height: 480 },
  { left: 0, top: 10, width: 390, height: 560 },
  { left: 0, top: 0, width: 2400, height: 300 },
])('the lens for $width by $height', (space) => {
  const lens = fitLens(mat, space);

  test('shows the whole mat, as large as it can be', () => {
    const points = corners.map(([x, z]) => project(lens, x, z));
    const across = points.map(({ x }) => (x - space.left) / space.width);
    const down = points.map(({ y }) => (y - space.top) / space.height);
    expect(Math.min(...across, ...down)).toBeCloseTo(0);
    expect(Math.max(...across, ...down)).toBeCloseTo(1);
  });

  test('puts the buttons where the scene puts the cards', () => {
    const matrix = matTransform(lens).slice('matrix3d('.length, -1).split(',').map(Number);
    for (const [x, z] of corners) {
      const row = (index: number) => matrix[index]! * x + matrix[4 + index]! * z + matrix[12 + index]!;
      expect(row(0) / row(3)).toBeCloseTo(project(lens, x, z).x);
      expect(row(1) / row(3)).toBeCloseTo(project(lens, x, z).y);
    }
  });
});

describe('motion', () => {
  const layout: TableLayout = {
    mat,
    back: { hue: 0, icon: 'sun' },
    cards: [{ key: 'drawn', face, x: 100, z: 0, turn: 90, from: { x: 300, z: 80 } }],
    hand: [{ key: 'held', face }],
    piles: [{ key: 'pile', label: 'Pile', x: 0, z: 0, cards: ['low', 'under', 'top'].map((key) => ({ key, face })) }],
  };

  test('only the top of a pile is drawn at rest, and no card of the hand', () => {
    const tucked = placements(layout).filter((placement) => placement.tucked);
    expect(tucked.map(({ key }) => key)).toEqual(['low', 'held']);
  });

  test('a new card leaves the deck face down, clears the mat as it turns over, and lands exactly', () => {
    const { entrance, pose } = placements(layout).find(({ key }) => key === 'drawn')!;
    const motion = { from: entrance, to: pose, start: 1000, duration: 400 };
    expect(poseNow(motion, 1000)).toMatchObject({ x: 300, flip: 1, turn: 0 });
    expect(poseNow(motion, 1200)).toMatchObject({ x: 200, flip: 0.5, turn: 45 });
    expect(poseNow(motion, 1200).y).toBeGreaterThan(63 / 2);
    expect(poseNow(motion, 1400)).toMatchObject({ x: 100, flip: 0, turn: 90 });
    expect(poseNow({ ...motion, duration: 0 }, 1000)).toBe(pose);
  });
});

test('a row closes up when it would be too long', () => {
  expect([0, 1, 2].map((index) => spread(index, 3, 70, 500))).toEqual([-70, 0, 70]);
  expect([0, 1, 2].map((index) => spread(index, 3, 70, 100))).toEqual([-50, 0, 50]);
});

test('a texture is painted once, and the least recently used is freed', () => {
  const cache = new TextureCache(2, 1);
  const paint = vi.fn(() => ({}) as HTMLCanvasElement);
  const freed: string[] = [];
  for (const key of ['a', 'b']) cache.get(key, paint).addEventListener('dispose', () => freed.push(key));
  cache.get('a', paint);
  cache.get('c', paint);
  expect(paint).toHaveBeenCalledTimes(3);
  expect(freed).toEqual(['b']);
  cache.dispose();
  expect(freed).toEqual(['b', 'a']);
});
