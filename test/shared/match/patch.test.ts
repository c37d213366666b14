import fc from 'fast-check';
import { expect, test } from 'vitest';
import { deepFreeze } from '../../../shared/engine/value';
import { BadPatch, diff, patched, viewDiff } from '../../../shared/match/patch';

const { branch } = fc.letrec<{ branch: object; value: unknown }>((tie) => ({
  branch: fc.dictionary(fc.constantFrom('a', 'b', 'c'), tie('value'), { noNullPrototype: true }),
  value: fc.oneof(
    { maxDepth: 3 },
    fc.constantFrom(0, 1, 'x', null, false),
    tie('branch'),
    fc.array(tie('value'), { maxLength: 7 }),
  ),
}));

test('a patch turns one value into the other, through JSON, and leaves the first alone', () => {
  fc.assert(
    fc.property(branch, branch, (before, after) => {
      const patch = JSON.parse(JSON.stringify(diff(deepFreeze(before), after)));
      expect(patched(before, patch)).toEqual(after);
    }),
    { seed: 1, numRuns: 150 },
  );
});

test('a view’s patch leads to the next view, whichever parts it shows, hides or rewrites at either end', () => {
  const manner = fc.constantFrom('shown', 'hidden', 'counted');
  const manners = fc.record({ a: manner, b: manner, c: manner });
  const show = (state: object, how: Record<string, string>) => {
    const parts = Object.entries(state).filter(([key]) => how[key] !== 'hidden');
    const shown = parts.map(([key, part]) => [key, how[key] === 'shown' ? part : [JSON.stringify(part).length]]);
    return { state, view: Object.fromEntries(shown) };
  };
  fc.assert(
    fc.property(branch, branch, manners, manners, (first, second, how, howThen) => {
      const moved = diff(first, second);
      const [before, after] = [show(first, how), show(patched(first, moved), howThen)];
      expect(patched(before.view, viewDiff(before, after, moved))).toEqual(after.view);
    }),
    { seed: 1, numRuns: 500 },
  );
});

test('a view’s patch says nothing of a part that the view leaves out or rewrites', () => {
  const show = (state: { deck: string[]; hand: string[]; pile: string[] }) => ({
    state,
    view: { hand: state.hand.length, pile: state.pile },
  });
  const first = { deck: ['Hare', 'Wolf'], hand: ['Owl'], pile: [] as string[] };
  const moved = diff(first, { deck: ['Hare'], hand: ['Wolf'], pile: ['Owl'] });
  expect(viewDiff(show(first), show(patched(first, moved)), moved)).toEqual([[['pile', 0], 'Owl']]);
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
