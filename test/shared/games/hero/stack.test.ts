import { describe, expect, test } from 'vitest';
import { EVERYWHERE, table } from './table';

describe('the rulebook’s example', () => {
  function fireballAtTheScholar() {
    const game = table(
      [{ hand: ['Spell Scholar', 'Fracture Mage'] }, { hand: ['Fireball'], stops: { enemyActions: true } }],
      { round: 7 },
    );
    game.play('Spell Scholar');
    game.play('Fireball', 'Spell Scholar');
    return game;
  }

  test('Fireball kills the Scholar, whose waiting ability fails', () => {
    const game = fireballAtTheScholar();
    game.passAll();
    expect([game.companions(0), game.names(game.state.hands[0]!)]).toEqual([[], ['Fracture Mage']]);
  });

  test('Fracture Mage destroys the Fireball, with no refund, and the Scholar draws', () => {
    const game = fireballAtTheScholar();
    game.play('Fracture Mage', 'Fireball');
    game.passAll();
    expect([game.companions(0), game.names(game.state.hands[0]!)]).toEqual([
      ['Spell Scholar', 'Fracture Mage'],
      ['Ditch Goblin'],
    ]);
    expect([game.names(game.state.graveyard), game.mana(1)]).toEqual([['Fireball'], 5 - 3]);
  });
});

test('Fracture Mage spends the level budget of the turn that it is played in', () => {
  const game = table([{ hand: ['Spark', 'Spark'] }, { hand: ['Fracture Mage', 'Fracture Mage'] }], { round: 5 });
  game.play('Spark', 1);
  game.play('Fracture Mage', 'Spark');
  game.play('Spark', 1);
  expect(() => game.play('Fracture Mage', 'Spark')).toThrow(/2 of your 5 levels/);
  game.passAll();
  game.nextTurn();
  game.play('Fracture Mage');
  expect(game.companions(1)).toHaveLength(2);
});

test('priority goes clockwise from the actor, and round again after each action resolves', () => {
  const game = table([0, 1, 2].map(() => ({ hand: ['Spark', 'Meteor'], stops: EVERYWHERE })));
  game.play('Spark', 2);
  game.play('Spark', 0);
  const order = [];
  for (; game.decision.detail.kind === 'respond'; game.answer({ kind: 'pass' }))
    order.push([game.decision.seat, game.health(0)]);
  expect(order).toEqual([
    [2, 30],
    [0, 30],
    [1, 30],
    [1, 28],
    [2, 28],
    [0, 28],
  ]);
  expect(game.health(2)).toBe(28);
});

test('there is a window before each turn ends', () => {
  const game = table([{}, { hand: ['Spark'], stops: { turnEnds: true } }]);
  game.answer({ kind: 'end' });
  expect(game.decision).toMatchObject({ seat: 1, detail: { kind: 'respond', to: null } });
  game.play('Spark', 0);
  expect([game.health(0), game.state.active, game.mana(1)]).toEqual([28, 1, 2]);
});

test('ordinary spells and buffs need one’s own turn with nothing waiting', () => {
  const game = table([{}, { hand: ['Study the Tomes', 'Oaken Heart'], companions: ['Sun-Hide'] }]);
  game.declare(0, 1);
  expect(() => game.play('Study the Tomes')).toThrow(/own turn/);
  expect(() => game.play('Oaken Heart', 'Sun-Hide')).toThrow(/own turn/);
});

test('a buff goes only on a companion, and leaves with it', () => {
  const game = table([{ hand: ['Oaken Heart', 'Banishing Gust'], companions: ['Sun-Hide'] }, {}], { round: 3 });
  expect(() => game.play('Oaken Heart', 0)).toThrow(/a companion/);
  game.play('Oaken Heart', 'Sun-Hide');
  expect(game.health('Sun-Hide')).toBe(9);
  game.play('Banishing Gust', 'Sun-Hide');
  expect([game.names(game.state.hands[0]!), game.names(game.state.graveyard).sort()]).toEqual([
    ['Sun-Hide'],
    ['Banishing Gust', 'Oaken Heart'],
  ]);
});

test('a spell whose target is gone does nothing, and refunds nothing', () => {
  const game = table([{ hand: ['Fireball'] }, { hand: ['Banishing Gust'], companions: ['Sun-Hide'] }], { round: 3 });
  game.play('Fireball', 'Sun-Hide');
  game.play('Banishing Gust', 'Sun-Hide');
  game.passAll();
  expect([game.names(game.state.hands[1]!), game.mana(0), game.health(1)]).toEqual([['Sun-Hide'], 0, 30]);
});

describe('active abilities', () => {
  test('work whenever one holds priority, as often as one pays', () => {
    const game = table([{}, { companions: ['Crossbow Sentry'] }], { round: 5 });
    game.declare(0, 1);
    game.use('Crossbow Sentry', 0, 0);
    game.use('Crossbow Sentry', 0, 0);
    expect(() => game.use('Crossbow Sentry', 0, 0)).toThrow(/costs 2 mana, and you have 0/);
  });

  test('a free one works once a turn, and healing never passes the maximum', () => {
    const game = table([{ companions: ['Sun-Hide'], equipment: ['Healer’s Charm'] }, {}]);
    game.use('Healer’s Charm', 0, 'Sun-Hide');
    expect(game.health('Sun-Hide')).toBe(5);
    expect(() => game.use('Healer’s Charm', 0, 'Sun-Hide')).toThrow(/once a turn/);
    game.nextTurn();
    game.declare(1, 0);
    game.use('Healer’s Charm', 0, 'Sun-Hide');
    expect(game.state.players[0]!.used).toHaveLength(1);
  });
});

describe('stops', () => {
  const NOWHERE = { threats: false };

  test('an attack on a player always stops them, and nobody else', () => {
    const game = table([
      {},
      { hand: ['Spark'] },
      { stops: NOWHERE, companions: ['Sun-Hide'] },
      { hand: ['Spark'] },
      { hand: ['Spark'] },
    ]);
    game.declare(0, 'Sun-Hide');
    expect(game.decision.seat).toBe(2);
    game.answer({ kind: 'pass' });
    expect(game.decision.detail.kind).toBe('act');
  });

  test.each([['Unravel'], ['Meteor']])('whether a player is asked does not depend on holding %s', (card) => {
    const asked = [{}, NOWHERE].map((stops) => {
      const game = table([{ hand: ['Spark'] }, { hand: [card], stops }]);
      game.play('Spark', 1);
      return game.decision.seat;
    });
    expect(asked).toEqual([1, 0]);
  });

  test('a player sets their own, and sees only their own', () => {
    const game = table([{}, {}]);
    game.act((play) => game.rules.commands!.apply(play, 1, { kind: 'stops', stops: EVERYWHERE }));
    expect([1, 0, 'spectator' as const].map((viewer) => game.rules.view(game.state, viewer).stops?.turnEnds)).toEqual([
      true,
      false,
      undefined,
    ]);
  });
});
