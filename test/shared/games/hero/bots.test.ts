import { expect, test } from 'vitest';
import { seededRandom } from '../../../../shared/engine/random';
import { worldsOf } from '../../../../shared/games/hero/bots/world';
import { MAIN_DECK } from '../../../../shared/games/hero/content/decks';
import { hero } from '../../../../shared/games/hero/game';
import { READY_HEROES } from '../../../../shared/games/hero/lists';
import { playGame } from '../../../../shared/match/simulate';
import { expectWorldsFit, playTurn, withEffort } from '../../../support/card-bots';
import { table } from './table';

const game = withEffort(hero, 0.005);

/** Frail heroes, for short games, who each bring cards of every type. */
const HOME_MADE = READY_HEROES.map((list, nth) => ({
  ...list,
  hero: { ...list.hero, health: 9 },
  extras: MAIN_DECK.filter((_, place) => place % 5 === nth).map(({ card }, place) => ({
    card: { ...card, name: `Our ${card.name}` },
    count: 1 + (place % 4),
  })),
}));

test('an imagined world gives back the view and the decision, at two to five seats', () => {
  const kinds = [2, 3, 4, 5].flatMap((players) => {
    const seats = HOME_MADE.slice(0, players).map((list, seat) => ({ bot: seat % 2 ? 'easy' : 'normal', list }));
    return [...expectWorldsFit(game, worldsOf, seats, players)];
  });
  expect(new Set(kinds)).toEqual(new Set(['act', 'respond', 'defenders', 'talent', 'quest']));
});

test.each([2, 5])('hard and easy finish a game of %i with home-made cards, and the seed repeats it', (players) => {
  const seats = HOME_MADE.slice(0, players).map((list, seat) => ({ bot: seat === 1 ? 'hard' : 'easy', list }));
  const [first, second] = [1, 2].map(() => playGame(game, { seats, seed: 1 }));
  expect(first!.decisions).toBeGreaterThan(20);
  expect(second!.state).toEqual(first!.state);
});

test('hard sees that two goblins win at once, where normal plays the bigger companion', () => {
  const resultFor = (level: string) => {
    const fight = table([{ hand: ['Uprooted Watcher', 'Ditch Goblin', 'Ditch Goblin'] }, { health: 5 }], { round: 3 });
    return playTurn(fight, game.bots[level]!, () => fight.state.active);
  };
  expect(resultFor('normal')).toBeNull();
  expect(resultFor('hard')).toMatchObject({ winners: [0] });
});

test.each(['easy', 'normal', 'hard'])('%s stops a fatal attack with a response', (level) => {
  const fight = table([{ companions: ['Pit Ogre'] }, { health: 5, hand: ['Snare'] }]);
  fight.declare('Pit Ogre', 1);
  const answer = game.bots[level]!.choose(game.rules.view(fight.state, 1), fight.decision, seededRandom(1));
  expect(answer).toEqual({ kind: 'play', card: fight.state.hands[1]![0]!.handle, target: fight.state.waiting[0]!.id });
});

test('normal strikes armor only when its blows together get through it', () => {
  const turnWith = (companions: string[]) => {
    const fight = table([{ companions }, { equipment: ['Mail Hauberk'] }]);
    playTurn(fight, game.bots.normal!, () => fight.state.active);
    return { health: fight.health(1), blows: fight.events.filter(({ kind }) => kind === 'damage').length };
  };
  expect(turnWith(['Ditch Goblin'])).toEqual({ health: 30, blows: 0 });
  expect(turnWith(['Ditch Goblin', 'Ditch Goblin'])).toEqual({ health: 28, blows: 3 });
});
