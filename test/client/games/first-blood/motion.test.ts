import { expect, test } from 'vitest';
import { widened } from '../../../../client/games/first-blood/scene/shots';
import { facingAt, turnToward } from '../../../../client/games/first-blood/show/turning';
import { pointAt } from '../../../../shared/games/first-blood/types';

test('a figure turns the shorter way round, and a new turn starts from where the last had got to', () => {
  const standing = turnToward(3, undefined, 0, 100);
  expect(facingAt(standing, 0)).toBe(3);
  const turn = turnToward(-3, standing, 1000, 100);
  expect(Math.cos(facingAt(turn, 1020))).toBeLessThan(Math.cos(3));
  expect(facingAt(turn, 1100)).toBe(-3);
  expect(Math.sin(facingAt(turnToward(0, turn, 1020, 100), 1020))).toBeCloseTo(Math.sin(facingAt(turn, 1020)));
});

test('the camera draws back for a spot that is out of the picture, once, and loses nothing', () => {
  const shot = { x: 10, z: 10, width: 12, depth: 12 };
  expect(widened(shot, [pointAt(12, 7)])).toBe(shot);
  const wide = widened(shot, [pointAt(30, 10)]);
  expect(wide.x - wide.width / 2).toBeCloseTo(4, 1);
  expect(wide.x + wide.width / 2).toBeGreaterThan(31);
  expect(wide.depth).toBeCloseTo(12, 1);
  expect(widened(wide, [pointAt(30, 10)])).toBe(wide);
});
