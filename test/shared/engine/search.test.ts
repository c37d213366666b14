import { expect, test } from 'vitest';
import { seededRandom } from '../../../shared/engine/random';
import { bestBySearch, type Search } from '../../../shared/engine/search';
import { type Toy, toyGame } from '../../support/toy-game';

const [ROLL, STEP] = [{ kind: 'roll' }, { kind: 'step' }] as const;

/** Seat 0 is to move in a race to 20. Both go on by single steps. */
function race(scores: number[], changes: Partial<Search<Toy>> = {}): Search<Toy> {
  return {
    rules: toyGame.rules,
    seat: 0,
    candidates: [STEP, ROLL],
    work: 400,
    imagine: (random) => ({
      fixed: { names: ['Hare', 'Tortoise'], goal: 20 },
      stack: [{ kind: 'turn', seat: 0 }],
      result: null,
      scores: [...scores],
      lucky: [1, 1 + random.below(3)],
    }),
    policy: () => STEP,
    worth: ({ result }) => Number(result?.winners.includes(0)),
    ...changes,
  };
}

test('a seat that would lose the race by stepping rolls', () => {
  expect(bestBySearch(race([14, 16]), seededRandom(1))).toEqual(ROLL);
});

test('the first candidate stands when another does no better', () => {
  expect(bestBySearch(race([18, 0]), seededRandom(1))).toEqual(STEP);
  expect(bestBySearch(race([14, 16], { candidates: [ROLL, STEP] }), seededRandom(1))).toEqual(ROLL);
});

test('a cautious search keeps the first candidate on thin evidence', () => {
  expect(bestBySearch(race([14, 16], { caution: 100 }), seededRandom(1))).toEqual(STEP);
});

test('the work is counted in decisions, to within one world', () => {
  let decisions = 0;
  const policy: Search<Toy>['policy'] = (_state, _decision, _random, played) =>
    played < 4 ? (decisions++, STEP) : null;
  bestBySearch(race([0, 0], { policy, worth: ({ scores }) => scores[0]!, work: 100 }), seededRandom(1));
  // Each playout is the candidate and four more decisions, and each world has two playouts.
  expect(decisions).toBe((100 / 5) * 4);
});

test('a lone candidate is given without any search', () => {
  const random = seededRandom(1);
  expect(bestBySearch(race([0, 0], { candidates: [STEP] }), random)).toEqual(STEP);
  expect(random.counter).toBe(0);
});
