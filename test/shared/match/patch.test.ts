import fc from 'fast-check';
import { expect, test } from 'vitest';
import { deepFreeze } from '../../../shared/engine/value';
import { BadPatch, diff, patched, reversed } from '../../../shared/match/patch';

const { branch } = fc.letrec<{ branch: object; value: unknown }>((tie) => ({
  branch: fc.dictionary(fc.constantFrom('a', 'b', 'c'), tie('value'), { noNullPrototype: true }),
  value: fc.oneof(
    { maxDepth: 3 },
    fc.constantFrom(0, 1, 'x', null, false),
    tie('branch'),
    fc.array(tie('value'), { maxLength: 7 }),
  ),
}));

test('a patch turns one value into the other, through JSON, leaves the first alone, and can be reversed', () => {
  fc.assert(
    fc.property(branch, branch, (before, after) => {
      const patch = JSON.parse(JSON.stringify(diff(deepFreeze(before), after)));
      expect(patched(before, patch)).toEqual(after);
      expect(patched(after, reversed(before, patch))).toEqual(before);
    }),
    { seed: 1, numRuns: 150 },
  );
});

test('a patch holds only what changed, and what did not change keeps its identity', () => {
  const before = { pieces: [{ x: 1 }, { x: 2, hurt: true }], round: 1 };
  const patch = diff(before, { pieces: [{ x: 1 }, { x: 3, hurt: undefined }], round: 1 });
  expect(patch).toEqual([[['pieces', 1, 'x'], 3], [['pieces', 1, 'hurt']]]);
  expect(patched(before, patch).pieces[0]).toBe(before.pieces[0]);
});

test('a patch shares frozen values with the state, and nothing else', () => {
  const live = { card: deepFreeze({ name: 'Wolf' }), hand: [1] };
  const after = patched({ card: { name: 'Hare' } }, diff({ card: { name: 'Hare' } }, live));
  live.hand.push(2);
  expect(after).toEqual({ card: { name: 'Wolf' }, hand: [1] });
  expect(after.card).toBe(live.card);
});

test.each([
  [['__proto__', 'x']],
  [['list', 1e9]],
  [['list', 'length']],
  [['missing', 'x']],
  [['constructor', 'prototype', 'x']],
])('a change at %j is refused', (path) => expect(() => patched({ list: [] }, [[path, 1]])).toThrow(BadPatch));
