import { expect, test } from 'vitest';
import { Play, seenBy } from '../../../shared/engine/play';
import { seededRandom, shuffle } from '../../../shared/engine/random';
import { Refusal } from '../../../shared/engine/refusal';
import { copy, deepFreeze, equal } from '../../../shared/engine/value';
import { scriptedDice } from '../../support/dice';
import { Sitting } from '../../support/sitting';
import { type Toy, toyGame } from '../../support/toy-game';

const setup = { seats: ['Ann', 'Ben'].map((name) => ({ name, list: { name }, bot: false })), options: { goal: '5' } };

test('several seats decide at once, in any order, and each sees only its own secret', () => {
  const game = Sitting.begin(toyGame.rules, setup);
  expect(game.open.map(({ seat }) => seat)).toEqual([0, 1]);
  game.answer({ kind: 'pick', face: 3 }, 1);
  expect(game.open.map(({ seat }) => seat)).toEqual([0]);
  const lines = [0, 1, 'spectator' as const, 'all' as const].map((viewer) => seenBy(game.told, viewer)[0]!.text);
  expect(lines).toEqual(['A face is picked.', 'You pick 3.', 'A face is picked.', 'You pick 3.']);
});

test('an answer from the wrong seat, outside the options or after the end is refused with a reason', () => {
  const game = Sitting.begin(toyGame.rules, setup, scriptedDice(4));
  expect(() => game.answer({ kind: 'pick', face: 9 })).toThrow(new Refusal('Pick a face from 1 to 3.'));
  for (const seat of [0, 1]) game.answer({ kind: 'pick', face: 1 }, seat);
  expect(() => game.answer({ kind: 'roll' }, 1)).toThrow('It is not your decision.');
  game.answer({ kind: 'roll' });
  expect(game.events.at(-1)?.rolls).toEqual([{ seat: 0, sides: 6, faces: [4], counter: 0 }]);
  expect(() => game.answer({ kind: 'roll' }, 1)).toThrow('The game is over.');
});

test('queued steps run in the order given, before those that were waiting', () => {
  const play = new Play<Toy>(toyGame.rules.start(setup), seededRandom(1));
  play.next({ kind: 'turn', seat: 1 }, { kind: 'turn', seat: 2 });
  play.next({ kind: 'turn', seat: 3 });
  play.flush();
  expect(play.state.stack.toReversed().map((step) => ('seat' in step ? step.seat : step.kind))).toEqual([
    1,
    2,
    3,
    'pick',
    0,
  ]);
});

test('a copy shares only what is frozen, and equals what JSON would keep', () => {
  const value = { fixed: deepFreeze({ cards: [1] }), piles: [[2]], absent: undefined };
  const twin = copy(value);
  expect([twin.fixed === value.fixed, twin.piles[0] === value.piles[0], 'absent' in twin]).toEqual([
    true,
    false,
    false,
  ]);
  expect([equal(value, twin), equal(twin, value), equal([], {}), equal({ a: 1 }, { a: 1, b: 2 })]).toEqual([
    true,
    true,
    false,
    false,
  ]);
});

test('a shuffle reaches every order about equally often', () => {
  const random = seededRandom('orders');
  const seen = new Map<string, number>();
  for (let deal = 0; deal < 6000; deal++) {
    const order = shuffle(['a', 'b', 'c'], random).join('');
    seen.set(order, (seen.get(order) ?? 0) + 1);
  }
  // 20.5 is the 99.9th percentile of chi-squared with five degrees of freedom.
  expect(seen.size).toBe(6);
  expect([...seen.values()].reduce((total, count) => total + (count - 1000) ** 2 / 1000, 0)).toBeLessThan(20.5);
});
