import { describe, expect, test } from 'vitest';
import { table } from './table';

test('the rulebook’s example: the Wisp defends the Knight from the Watcher, and nobody dies', () => {
  const game = table([{ companions: ['Uprooted Watcher'] }, { companions: ['Stalwart Knight', 'Arcane Wisp'] }]);
  game.guard('Arcane Wisp', 'Stalwart Knight');
  game.attack('Uprooted Watcher', 'Stalwart Knight');
  expect([game.health('Stalwart Knight'), game.health('Arcane Wisp'), game.health('Uprooted Watcher')]).toEqual([
    2, 2, 4,
  ]);
});

test('undefended, the Watcher kills the Knight', () => {
  const game = table([{ companions: ['Uprooted Watcher'] }, { companions: ['Stalwart Knight'] }]);
  game.attack('Uprooted Watcher', 'Stalwart Knight');
  expect(game.names(game.state.graveyard)).toEqual(['Stalwart Knight']);
});

describe('attacks', () => {
  test('one for each hero and companion, at once when played, and none with attack 0', () => {
    const game = table([{ hand: ['Ditch Goblin'], companions: ['Shield Squire'] }, {}]);
    game.play('Ditch Goblin');
    game.attack('Ditch Goblin', 1);
    game.attack(0, 1);
    expect(game.health(1)).toBe(27);
    expect(() => game.attack(0, 1)).toThrow(/already attacked/);
    expect(() => game.attack('Shield Squire', 1)).toThrow(/no attack/);
  });

  test('only on one’s own turn, and only at enemies', () => {
    const game = table([{ companions: ['Sun-Hide'] }, {}]);
    expect(() => game.declare(0, 'Sun-Hide')).toThrow(/an enemy hero or companion/);
    game.declare(0, 1);
    expect(() => game.declare(1, 0)).toThrow(/own turn/);
  });

  test('one fails if its attacker dies in response', () => {
    const game = table([{ companions: ['Ditch Goblin'] }, { hand: ['Spark'] }]);
    game.declare('Ditch Goblin', 1);
    game.play('Spark', 'Ditch Goblin');
    game.passAll();
    expect([game.health(1), game.companions(0)]).toEqual([30, []]);
  });

  test('damage adds up from turn to turn', () => {
    const game = table([{}, { companions: ['Sun-Hide'] }]);
    game.attack(0, 'Sun-Hide');
    game.nextTurn();
    game.nextTurn();
    game.attack(0, 'Sun-Hide');
    expect(game.health('Sun-Hide')).toBe(3);
  });

  test('Piercing ignores defenders, Arcane ignores armor, and Lifesteal heals the hero', () => {
    const game = table([
      { companions: ['Gutter Knife', 'Arcane Wisp', 'Marsh Leech'], health: 10 },
      { companions: ['Sun-Hide', 'Shield Squire'], equipment: ['Mail Hauberk'] },
    ]);
    game.guard('Shield Squire', 'Sun-Hide');
    game.attack('Gutter Knife', 'Sun-Hide');
    game.attack('Arcane Wisp', 1);
    game.attack('Marsh Leech', 'Shield Squire');
    expect([game.health('Sun-Hide'), game.health(1), game.armor(1), game.health(0)]).toEqual([3, 29, 3, 12]);
  });
});

describe('armor', () => {
  test('is a pool against physical damage, which refills on its hero’s turn', () => {
    const game = table([{ companions: ['Ditch Goblin', 'Stalwart Knight'] }, { equipment: ['Mail Hauberk'] }]);
    game.attack('Ditch Goblin', 1);
    game.attack('Stalwart Knight', 1);
    expect([game.health(1), game.armor(1)]).toEqual([29, 0]);
    game.nextTurn();
    expect(game.armor(1)).toBe(3);
  });

  test('does nothing against a spell, but does against an ability that says physical', () => {
    const game = table([
      { hand: ['Spark'], companions: ['Crossbow Sentry'], equipment: ['Sapphire Ring'] },
      { equipment: ['Mail Hauberk'] },
    ]);
    game.play('Spark', 1);
    game.use('Crossbow Sentry', 0, 1);
    expect([game.health(1), game.armor(1)]).toEqual([28, 1]);
  });
});

describe('defenders', () => {
  test('come before armor, and armor before health', () => {
    const game = table([
      { companions: ['Ditch Goblin', 'Pit Ogre'] },
      { companions: ['Arcane Wisp'], equipment: ['Mail Hauberk'] },
    ]);
    game.guard('Arcane Wisp', 1);
    game.attack('Ditch Goblin', 1);
    expect(game.armor(1)).toBe(3);
    game.attack('Pit Ogre', 1);
    expect([game.armor(1), game.health(1)]).toEqual([0, 29]);
  });

  test('add up their current health, against attacks only', () => {
    const game = table([
      { companions: ['Pit Ogre'], hand: ['Spark'] },
      { companions: ['Arcane Wisp', 'Shield Squire'] },
    ]);
    game.guard('Arcane Wisp', 1);
    game.guard('Shield Squire', 1);
    game.attack(0, 'Shield Squire');
    game.attack('Pit Ogre', 1);
    game.play('Spark', 1);
    expect([game.health(1), game.health('Arcane Wisp'), game.health('Shield Squire')]).toEqual([27, 2, 3]);
  });

  test('make no chain: Sun-Hide cannot defend the Wisp that defends the Knight', () => {
    const game = table([{ companions: ['Sun-Hide', 'Arcane Wisp', 'Stalwart Knight'] }, {}]);
    game.answer({ kind: 'end' });
    expect(() => game.defend(['Arcane Wisp', 'Stalwart Knight'], ['Sun-Hide', 'Arcane Wisp'])).toThrow(
      /cannot be defended/,
    );
    expect(() => game.defend(['Sun-Hide', 1])).toThrow(/your hero/);
  });

  test('stay until they are next set', () => {
    const game = table([{ companions: ['Sun-Hide'] }, {}]);
    game.answer({ kind: 'end' });
    game.defend(['Sun-Hide', 0]);
    game.attack(1, 0);
    game.nextTurn();
    expect([game.health(0), game.state.players[0]!.companions[0]!.ward]).toEqual([30, 0]);
    game.answer({ kind: 'end' });
    game.defend();
    game.attack(1, 0);
    expect(game.health(0)).toBe(29);
  });
});

describe('elimination', () => {
  test('sends a player’s cards to the graveyard, and the game goes on', () => {
    const game = table([
      {},
      { health: 1, hand: ['Meteor'], companions: ['Sun-Hide'], equipment: ['Sapphire Ring'] },
      {},
    ]);
    game.attack(0, 1);
    expect(game.names(game.state.graveyard).sort()).toEqual(['Meteor', 'Sapphire Ring', 'Sun-Hide']);
    expect(game.rules.isOut!(game.state, 1)).toBe(true);
    game.nextTurn();
    expect(game.decision.seat).toBe(2);
  });

  test('on one’s own turn makes one’s waiting actions vanish, finishes the stack and ends the turn', () => {
    const game = table([{ health: 2, hand: ['Spark'] }, { hand: ['Spark', 'Spark'], stops: { ownActions: true } }, {}]);
    game.play('Spark', 1);
    game.play('Spark', 2);
    game.play('Spark', 0);
    game.passAll();
    expect([game.health(1), game.health(2), game.state.active]).toEqual([30, 28, 1]);
  });

  test('by conceding in the middle of a response leaves the others playing', () => {
    const game = table([{}, {}, {}]);
    game.declare(0, 1);
    game.act((play) => game.rules.concede(play, 0));
    expect([game.health(1), game.decision.seat, game.decision.detail.kind]).toEqual([30, 1, 'act']);
  });

  test('of the last heroes together is a draw', () => {
    const game = table([{ health: 3 }, { health: 3 }], { deck: ['Spark', 'The Dragon Wakes'] });
    game.nextTurn();
    expect(game.state.result?.winners).toEqual([]);
  });
});
