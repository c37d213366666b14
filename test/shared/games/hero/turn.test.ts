import { describe, expect, test } from 'vitest';
import { seededRandom } from '../../../../shared/engine/random';
import { cardSchema } from '../../../../shared/games/hero/cards';
import { MAIN_DECK, SIDE_DECK } from '../../../../shared/games/hero/content/decks';
import { hero } from '../../../../shared/games/hero/game';
import { READY_HEROES } from '../../../../shared/games/hero/lists';
import { heroStat } from '../../../../shared/games/hero/stats';
import { cardText } from '../../../../shared/games/hero/text';
import { playOne } from '../../../soak/hero';
import { Sitting } from '../../../support/sitting';
import { setup, table } from './table';

const cards = MAIN_DECK.map(({ card }) => card);

describe('what ships', () => {
  test('is valid, with at least 60 different cards and six Quests, and no spell costs 0', () => {
    for (const { card } of [...MAIN_DECK, ...SIDE_DECK]) cardSchema.parse(card);
    expect(new Set(cards.filter(({ type }) => type !== 'quest').map(({ name }) => name)).size).toBeGreaterThanOrEqual(
      60,
    );
    expect(cards.filter(({ type }) => type === 'quest').length).toBeGreaterThanOrEqual(6);
    expect(cardSchema.safeParse({ ...cards.find(({ type }) => type === 'spell'), cost: 0 }).success).toBe(false);
  });

  test('has the five heroes, each of whom plays once', () => {
    const names = READY_HEROES.map((choice) => hero.lists.schema.parse(choice).name);
    expect(names).toEqual(['Scathtassia', 'Arcanas', 'Nascha', 'Darren', 'Heathanmoore']);
    expect(hero.lists.problems(READY_HEROES[0]!, {}, READY_HEROES.slice(1))).toEqual([]);
    expect(hero.lists.problems(READY_HEROES[0]!, {}, READY_HEROES)).toEqual([
      'Each hero plays once, and Scathtassia is taken.',
    ]);
  });

  test('has its text written from its data', () => {
    const text = (name: string) => cardText(cards.find((card) => card.name === name)!).join(' ');
    expect(text('Fireball')).toBe('Deal 4 damage to a hero or companion.');
    expect(text('Fracture Mage')).toBe(
      'Swift (you may play it as a response). When you play it, destroy a waiting spell.',
    );
    expect(text('Crossbow Sentry')).toBe('2 mana: Deal 2 physical damage to an enemy hero or companion.');
  });
});

test('the deal gives five cards and no Quest, and a random player starts with a draw at level 1', () => {
  const starters = Array.from({ length: 24 }, (_, seed) => {
    const { state, decision } = Sitting.begin(hero.rules, setup(3), seededRandom(seed));
    expect(state.hands.flat().some(({ def }) => state.fixed.cards[def]!.type === 'quest')).toBe(false);
    if (state.spentQuests.length + state.quests.length === 0) {
      expect(state.hands.map(({ length }) => length)).toEqual(
        [0, 1, 2].map((seat) => (seat === decision.seat ? 6 : 5)),
      );
    }
    expect(state.round).toBe(1);
    return state.starter;
  });
  expect(new Set(starters).size).toBe(3);
});

describe('levels', () => {
  test('a hero starts with 1 attack, 2 mana and no armor, and gains at 3, 5, 7 and 9 up to level 10', () => {
    const stats = (round: number) =>
      (['mana', 'attack', 'armor'] as const).map((stat) => heroStat(table([{}, {}], { round }).board, 0, stat).total);
    expect([1, 2, 3, 5, 9, 15].map(stats)).toEqual([
      [2, 1, 0],
      [2, 1, 0],
      [3, 2, 0],
      [4, 2, 1],
      [6, 3, 2],
      [6, 3, 2],
    ]);
  });

  test('a gain raises the current value too', () => {
    const game = table([{}, { hand: ['Study the Tomes'] }], { round: 2 });
    game.nextTurn();
    game.play('Study the Tomes');
    game.nextTurn();
    expect([game.state.round, game.mana(1)]).toEqual([3, 1]);
  });

  test('ability sides are picked in turn order, publicly, as an even round begins', () => {
    const game = table([{}, {}]);
    game.nextTurn();
    game.answer({ kind: 'end' });
    expect(game.decision).toMatchObject({ seat: 0, detail: { kind: 'talent', level: 2 } });
    game.answer({ kind: 'choose', index: 1 });
    expect([game.decision.seat, game.rules.view(game.state, 1).players[0]!.sides]).toEqual([1, [1]]);
  });

  test('a round begins when play passes the first seat, even an empty one', () => {
    const game = table([{}, {}, {}], { round: 2 });
    game.act((play) => game.rules.concede(play, 0));
    game.nextTurn();
    game.nextTurn();
    expect([game.state.round, game.state.active]).toEqual([3, 1]);
  });

  test('the budget covers companions and equipment, but not spells', () => {
    const game = table([{ hand: ['Stalwart Knight', 'Notched Sword', 'Arcane Wisp', 'Spark', 'Pit Ogre'] }, {}], {
      round: 3,
    });
    expect(() => game.play('Pit Ogre')).toThrow(/your hero is level 3/);
    game.play('Stalwart Knight');
    game.play('Notched Sword');
    expect(() => game.play('Arcane Wisp')).toThrow(/0 of your 3 levels/);
    game.play('Spark', 1);
    expect(game.health(1)).toBe(28);
  });
});

test('a new piece of equipment discards the old one of its kind', () => {
  const game = table([{ hand: ['Mail Hauberk'], equipment: ['Padded Jack', 'Notched Sword'] }, {}], { round: 3 });
  game.play('Mail Hauberk');
  expect([game.names(game.state.players[0]!.equipment), game.names(game.state.graveyard), game.armor(0)]).toEqual([
    ['Notched Sword', 'Mail Hauberk'],
    ['Padded Jack'],
    3,
  ]);
});

test('mana comes back at the start of one’s own turn, with a draw, and hands have no limit', () => {
  const game = table([{ hand: Array(12).fill('Spark') }, {}], { round: 11 });
  game.play('Spark', 1);
  game.nextTurn();
  expect(game.mana(0)).toBe(5);
  game.nextTurn();
  expect([game.mana(0), game.state.hands[0]!.length]).toEqual([6, 12]);
});

describe('the decks', () => {
  test('a Quest resolves on reaching the top, before the next draw, for everyone from the turn player, and leaves', () => {
    const deck = ['Spark', 'The Lost Library', 'Snare', 'Meteor', 'Fireball', 'Unravel'];
    const game = table([{ hand: ['Study the Tomes'] }, {}], { deck });
    game.play('Study the Tomes');
    expect(game.state.hands.map(game.names)).toEqual([['Spark', 'Snare', 'Fireball'], ['Meteor']]);
    expect([game.names(game.state.spentQuests), game.names(game.state.graveyard)]).toEqual([
      ['The Lost Library'],
      ['Study the Tomes'],
    ]);
  });

  test('a Quest takes no responses', () => {
    const game = table([{ health: 20 }, { hand: ['Spark'], health: 20 }], {
      deck: ['Spark', 'The Crossroads Shrine', 'Snare', 'Snare'],
    });
    game.answer({ kind: 'end' });
    expect(() => game.play('Spark', 0)).toThrow(/Nobody can respond/);
    game.answer({ kind: 'choose', index: 0 });
    game.answer({ kind: 'choose', index: 1 });
    expect([game.health(0), game.health(1), game.state.hands[0]!.length]).toEqual([20, 24, 1]);
  });

  test('a side-deck card returns there when it leaves play', () => {
    const game = table([{ hand: ['Kennel Master', 'Spark'] }, {}], { round: 3 });
    const size = game.state.sideDeck.length;
    game.play('Kennel Master');
    expect(game.rules.view(game.state, 'spectator').sideDeck).toHaveLength(size - 1);
    game.play('Spark', 'Grey Wolf');
    expect([game.state.sideDeck.length, game.names(game.state.graveyard)]).toEqual([size, ['Spark']]);
  });

  test('an empty deck is replaced by the graveyard, and with neither the draw is skipped', () => {
    const game = table([{ hand: ['Study the Tomes'] }, {}], { deck: [] });
    game.play('Study the Tomes');
    expect([game.names(game.state.hands[0]!), game.state.result]).toEqual([['Study the Tomes'], null]);
  });
});

test('from round 20 each hero loses 1 health, then 2, whatever its armor', () => {
  const game = table([{ equipment: ['Mail Hauberk'] }, {}], { round: 18 });
  const healths = [19, 20, 21].map(() => {
    game.nextTurn();
    game.nextTurn();
    return [game.health(0), game.health(1)];
  });
  expect(healths).toEqual([
    [30, 30],
    [29, 29],
    [27, 27],
  ]);
});

test('seeded bot games end at every player count, with every card accounted for', () => {
  const tally = {};
  for (const players of [2, 3, 4, 5]) for (const seed of [1, 2]) playOne(tally, seed, Array(players).fill('normal'));
  for (const seed of [1, 2, 3, 4]) playOne(tally, seed, ['normal', 'random']);
  expect(tally).toMatchObject({
    'games of 2': 2,
    'games of 3': 2,
    'games of 4': 2,
    'games of 5': 2,
    'won normal against random': 4,
  });
});
