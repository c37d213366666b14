import { expect, test } from 'vitest';
import { seededRandom } from '../../../../shared/engine/random';
import { worldsOf } from '../../../../shared/games/firmament/bots/world';
import type { Deck } from '../../../../shared/games/firmament/cards';
import { FULL_DECKS } from '../../../../shared/games/firmament/content/decks';
import { firmament } from '../../../../shared/games/firmament/game';
import { playGame } from '../../../../shared/match/simulate';
import { expectWorldsFit, playTurn, withEffort } from '../../../support/card-bots';
import { table } from './table';

const game = withEffort(firmament, 0.005);

/** No card and no hero that a bot could know by name. */
const HOME_MADE: Deck[] = FULL_DECKS.map((deck) => ({
  ...deck,
  hero: { ...deck.hero, name: 'Nobody' },
  cards: deck.cards.map(({ card, count }) => ({ card: { ...card, name: `Our ${card.name}` }, count })),
}));

function answerOf(level: string, { state, decision }: ReturnType<typeof table>) {
  return game.bots[level]!.choose(game.rules.view(state, decision.seat), decision, seededRandom(1));
}

test('an imagined world gives back the view and the decision, whatever the decks', () => {
  const kinds = [...Array(12).keys()].flatMap((seed) => {
    const seats = [
      { bot: 'normal', list: FULL_DECKS[seed % 4]! },
      { bot: seed < 4 ? 'easy' : 'random', list: HOME_MADE[(seed + 1) % 4]! },
    ];
    return [...expectWorldsFit(game, worldsOf, seats, seed)];
  });
  expect(new Set(kinds)).toEqual(
    new Set(['main', 'end', 'attackCards', 'blockers', 'defenseCards', 'order', 'target']),
  );
});

test('hard and easy finish a game with home-made decks, and the seed repeats it', () => {
  const seats = [
    { bot: 'hard', list: HOME_MADE[3]! },
    { bot: 'easy', list: HOME_MADE[0]! },
  ];
  const [first, second] = [1, 2].map(() => playGame(game, { seats, seed: 1 }));
  expect(first!.decisions).toBeGreaterThan(20);
  expect(second!.state).toEqual(first!.state);
});

test('hard sees that two small warriors win at once, where normal summons the big one', () => {
  const resultFor = (level: string) => {
    const duel = table(
      { hand: ['Tide Serpent', 'Spark Apprentice', 'Spark Apprentice'], resources: 'MMMMM' },
      { hp: 6 },
    );
    return playTurn(duel, game.bots[level]!, () => duel.state.active);
  };
  expect(resultFor('normal')).toBeNull();
  expect(resultFor('hard')).toMatchObject({ winners: [0] });
});

test('hard, having begun a combat with no warriors, plays an Attack card even into a blocker', () => {
  const duel = table({ hand: ['Undertow', 'M'], resources: 'MMM' }, { warriors: ['P9'] });
  duel.attack();
  expect(answerOf('hard', duel)).toEqual({ kind: 'play', card: duel.held('Undertow') });
});

test.each(['easy', 'normal', 'hard'])('%s gives up a warrior to stop a fatal blow', (level) => {
  const duel = table({ warriors: ['P5'] }, { hp: 5, warriors: ['P1'] });
  duel.attack('P5');
  const [attack, blocker] = [duel.warrior(0, 'P5').handle, duel.warrior(1, 'P1').handle];
  expect(answerOf(level, duel)).toEqual({ kind: 'block', blocks: [{ blocker, attack }] });
});
