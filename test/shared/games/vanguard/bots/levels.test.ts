import { describe, expect, test } from 'vitest';
import type { Bot } from '../../../../../shared/engine/game';
import { seededRandom } from '../../../../../shared/engine/random';
import { bots } from '../../../../../shared/games/vanguard/bots';
import { DECKS } from '../../../../../shared/games/vanguard/decks';
import type { Vanguard } from '../../../../../shared/games/vanguard/state';
import { hardAt, playGame } from '../bot-game';
import { blanks, FOE, position, trigger, unit, type Position } from '../position';

const { easy, normal } = bots;
const hard = hardAt(0);

function choice(bot: Bot<Vanguard>, game: Position) {
  return bot.choose(game.rules.view(game.state, game.decision.seat), game.decision, seededRandom(1));
}

/** The bot answers for as long as the question is of this kind. */
function playThrough(bot: Bot<Vanguard>, game: Position, asking: string) {
  while (!game.state.result && game.asking === asking) game.answer(choice(bot, game));
  return game;
}

describe.each(Object.entries({ easy, normal, hard }))('%s', (_, bot) => {
  test('guards a lethal attack, and lets a strong early one through', () => {
    const attacked = (damage: number) => {
      const game = position(
        { 'front-left': unit('Axe', 3), 'back-left': unit('Haft', 1) },
        { hand: [trigger('critical')], damage: blanks(damage) },
      );
      game.piece('Chief').rested = true;
      return game.attack('Axe', 'Rival', 'Haft');
    };
    expect([choice(bot, attacked(5)).kind, choice(bot, attacked(0)).kind]).toEqual(['guard', 'pass']);
  });

  test('ends a turn in which an ability costs nothing', () => {
    const game = position({
      vanguard: unit('Chief', 3, '[ACT](VC):Choose a card from your hand, and put it into your hand.'),
      'front-left': unit('Axe', 3, '[ACT](RC):This unit gets [Power] +5000 until end of turn.'),
      hand: [unit('Bare', 4)],
    });
    for (let answers = 0; answers < 200 && game.state.active !== FOE; answers++) game.answer(choice(bot, game));
    expect(game.state.active).toBe(FOE);
  });

  test('does not drive check its last cards', () => {
    const game = position({ deck: blanks(2), bare: true }, {}, 'battle');
    expect(choice(bot, game).kind).toBe('pass');
  });
});

test('easy beats random, and hard gives legal answers with every deck', () => {
  const pairs = DECKS.map((deck, at) => [deck, DECKS[(at + 1) % DECKS.length]!]);
  for (const level of [easy, hard])
    expect(pairs.map((decks, seed) => playGame(decks, [level, bots.random], seed).winner)).toEqual([0, 0, 0, 0]);
});

describe('hard', () => {
  test('keeps its only shield for the attack that would be lethal, where normal spends it at once', () => {
    const survives = (bot: Bot<Vanguard>) => {
      const [axe, maul] = [unit('Axe', 3), unit('Maul', 3, { critical: 2 })];
      const game = position(
        { 'front-left': axe, 'front-right': maul },
        { hand: [unit('Buckler', 1)], damage: blanks(4) },
      );
      game.piece('Chief').rested = true;
      for (const name of ['Axe', 'Maul']) playThrough(bot, game.attack(name), 'guard');
      return !game.state.result;
    };
    expect([survives(normal), survives(hard)]).toEqual([false, true]);
  });

  test('pairs its cards so that both columns need 10000 to guard', () => {
    const boosters = [unit('Page', 1, { power: 5000 }), unit('Squire', 1)];
    const game = position({
      'front-left': unit('Lance', 3),
      'front-right': unit('Dirk', 2, { power: 8000 }),
      'back-center': unit('Herald', 1),
      hand: [...boosters, trigger('heal', { power: 4000 }), trigger('critical', { power: 4000 })],
    });
    playThrough(hard, game, 'main');
    expect([game.on('back-left'), game.on('back-right')]).toEqual(['Page', 'Squire']);
  });

  test('finds by searching that a Sentinel should boost the winning attack, which normal misses', () => {
    const wins = (bot: Bot<Vanguard>) => {
      const game = position(
        {
          'front-left': unit('Dirk', 1, { power: 4000 }),
          'back-center': unit('Herald', 1),
          vanguard: unit('Chief', 3, '[CONT](VC):Restraint'),
          hand: [unit('Ward', 1, { power: 6000, shield: 0, text: '[CONT]:Sentinel' })],
          damage: blanks(5),
        },
        { vanguard: unit('Rival', 2, { power: 10000 }), damage: blanks(5) },
      );
      while (!game.state.result && game.state.active !== FOE) game.answer(choice(bot, game));
      return game.state.result?.winners;
    };
    expect([wins(normal), wins(hard), wins(hardAt(0.05))]).toEqual([undefined, undefined, [0]]);
  });

  test('goes for the vanguard when the other hand is empty, however tempting a rear-guard', () => {
    const game = position(
      { 'front-left': unit('Maul', 3, { critical: 3 }) },
      { 'front-left': unit('Lure', 2), damage: blanks(3) },
    );
    game.piece('Chief').rested = true;
    expect(choice(hard, game.pass())).toMatchObject({ target: game.handle('Rival') });
  });

  test('pays for more power only when it makes the attack harder to guard', () => {
    const text =
      '[AUTO](RC):[Counter-Blast 1] When this unit attacks, you may pay the cost. If you do, this unit gets [Power] +3000 until end of that battle.';
    const paid = (power: number) => {
      const game = position({ 'front-left': unit('Axe', 3, { power, text }), damage: blanks(1) }).attack('Axe');
      return playThrough(hard, game, 'use').faceDown;
    };
    expect([paid(12000), paid(10000)]).toEqual([1, 0]);
  });
});
