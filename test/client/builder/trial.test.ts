import { expect, test } from 'vitest';
import { playTrialGame } from '../../../client/builder/trial/trial';
import { runningRates, winRate } from '../../../shared/engine/win-rate';
import { anyGame } from '../../../shared/engine/game';
import { FULL_DECKS } from '../../../shared/games/firmament/content/decks';
import { firmament } from '../../../shared/games/firmament/game';

test('the margin is Wilson’s 95% interval', () => {
  expect(winRate(50, 100)).toMatchObject({
    rate: 0.5,
    low: expect.closeTo(0.4038, 4),
    high: expect.closeTo(0.5962, 4),
  });
  expect(winRate(0, 10)).toMatchObject({ low: expect.closeTo(0, 9), high: expect.closeTo(0.2775, 4) });
});

test('a draw is not a win', () => {
  expect(runningRates(['win', 'draw', 'loss', 'win']).map(({ rate }) => rate)).toEqual([1, 1 / 2, 1 / 3, 1 / 2]);
});

test('a win is credited to the list, in either seat', () => {
  const strong = FULL_DECKS[0]!;
  const helpless = {
    ...strong,
    hero: { ...strong.hero, hp: 1 },
    cards: strong.cards.filter(({ card }) => card.type === 'page'),
  };
  const outcomes = (list: typeof strong, opponent: typeof strong) =>
    [0, 1].map((index) =>
      playTrialGame(anyGame(firmament), { game: 'firmament', list, opponent, options: {}, games: 2 }, index),
    );
  expect(outcomes(strong, helpless)).toEqual(['win', 'win']);
  expect(outcomes(helpless, strong)).toEqual(['loss', 'loss']);
});
