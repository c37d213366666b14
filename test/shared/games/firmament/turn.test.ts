import { describe, expect, test } from 'vitest';
import { seededRandom } from '../../../../shared/engine/random';
import { CARDS } from '../../../../shared/games/firmament/content/cards';
import { FULL_DECKS, HEROES } from '../../../../shared/games/firmament/content/decks';
import { firmament } from '../../../../shared/games/firmament/game';
import { cardText, heroText } from '../../../../shared/games/firmament/text';
import { playOne } from '../../../soak/firmament';
import { Sitting } from '../../../support/sitting';
import { ARIC, KAELITH, SYLWEN, table } from './table';

const { lists, rules } = firmament;

describe('formats', () => {
  test.each(['full', 'first'])('the four %s decks are legal', (format) => {
    const decks = lists.ready({ format });
    expect(decks.map((deck) => lists.problems(lists.schema.parse(deck), { format }, []))).toEqual([[], [], [], []]);
  });

  test('a deck has 40 cards, at most 4 copies, and no Pages in First Edition', () => {
    const deck = { ...FULL_DECKS[0]!, cards: [{ card: CARDS.find(({ type }) => type === 'page')!, count: 5 }] };
    expect(lists.problems(deck, { format: 'first' }, []).join(' ')).toMatch(/exactly 40.*no Grimoire Pages.*at most 4/);
  });

  test('at least 50 cards and four heroes ship', () => {
    expect(new Set(CARDS.map(({ name }) => name)).size).toBeGreaterThanOrEqual(50);
    expect(HEROES).toHaveLength(4);
  });
});

test('the start: 20 HP, seven cards, a random starter who alone skips a draw', () => {
  const setup = { seats: FULL_DECKS.slice(0, 2).map((list) => ({ name: list.name, list, bot: false })), options: {} };
  const starters = [1, 2, 3, 4, 5, 6].map((seed) => {
    const game = Sitting.begin(rules, setup, seededRandom(seed));
    const starter = game.decision.seat;
    expect([game.state.sides.map(({ hp }) => hp), game.state.hands.map(({ length }) => length)]).toEqual([
      [20, 20],
      [7, 7],
    ]);
    game.answer({ kind: 'done' });
    game.answer({ kind: 'done' });
    expect([game.state.hands[starter]!.length, game.state.hands[1 - starter]!.length]).toEqual([8, 8]);
    return starter;
  });
  expect(new Set(starters).size).toBe(2);
});

describe('resources', () => {
  test('one a turn, public, of its printed amount, and usable at once', () => {
    const game = table({ hand: ['Rune Colossus', 'Reef Skirmisher', 'M'] });
    game.answer({ kind: 'resource', card: game.held('Rune Colossus') });
    expect(() => game.answer({ kind: 'resource', card: game.held('M') })).toThrow(/already/);
    expect(Object.values(rules.view(game.state, 1).cards).map(({ name }) => name)).toEqual(['Rune Colossus']);
    game.play('Reef Skirmisher');
    expect(game.side(0).warriors).toHaveLength(1);
  });

  test('a resource and a warrior can wait for the End Phase', () => {
    const game = table({ hand: ['M', 'P1'] });
    game.attack();
    game.answer({ kind: 'resource', card: game.held('M') });
    game.play('P1');
    expect(game.names(game.side(0).warriors)).toEqual(['P1']);
  });

  test('a surplus stays until the phase ends', () => {
    const game = table({ hand: ['P1', 'P2', 'P3'], resources: 'MMM' });
    game.answer({
      kind: 'play',
      card: game.held('P1'),
      payment: { taps: game.side(0).resources.map(({ handle }) => ({ card: handle })), convert: false },
    });
    game.play('P2');
    expect(game.side(0).pool.mana).toBe(1);
    game.attack();
    expect(() => game.play('P3')).toThrow(/costs 1 mana/);
  });

  test('the suggested payment taps no more than it must, and a chosen one is checked', () => {
    const game = table({ hand: ['Reef Skirmisher'], resources: 'SMMM' });
    const paying = (...cards: number[]) =>
      game.answer({
        kind: 'play',
        card: game.held('Reef Skirmisher'),
        payment: { taps: cards.map((at) => ({ card: game.side(0).resources[at]!.handle })), convert: false },
      });
    expect(() => paying(0, 1)).toThrow(/makes only 1/);
    expect(() => paying(1, 1)).toThrow(/each once/);
    game.play('Reef Skirmisher');
    expect(game.side(0).resources.map(({ tapped }) => tapped)).toEqual([false, true, true, false]);
  });

  test('Arcane Amplification doubles resource cards only, and does not stack', () => {
    const pages = ['Arcane Amplification', 'Arcane Amplification', 'Fountain of Valor'];
    const game = table({ hand: ['Enchanted Elf', 'Spellsword'], resources: 'M', pages });
    expect(() => game.play('Enchanted Elf')).toThrow(/costs 4 mana/);
    game.play('Spellsword');
    expect(game.side(0).pool).toEqual({ mana: 0, strength: 0 });
  });

  test('Fountain of Valor gives a Pyrithia Ignis hero two resources, choosing each kind', () => {
    const [pyrithian, other] = [KAELITH, SYLWEN].map((hero) =>
      table({ hero, hand: ['P1', 'Brute'], pages: ['Fountain of Valor'] }),
    );
    const payBoth = (game = pyrithian!) =>
      game.answer({
        kind: 'play',
        card: game.held('P1'),
        payment: { taps: [{ card: game.side(0).pages[0]!.handle, makes: ['mana', 'strength'] }], convert: false },
      });
    expect(() => payBoth(other)).toThrow(/each of the 1/);
    payBoth();
    pyrithian!.play('Brute');
    expect(pyrithian!.side(0).warriors).toHaveLength(2);
  });
});

describe('hero abilities', () => {
  test('Aric turns 1 strength into 2 mana once a turn, whenever he pays', () => {
    const game = table(
      { hero: ARIC, hand: ['Reef Skirmisher', 'Pearl Diver', 'Arcane Barrier'], resources: 'SS' },
      { warriors: ['P5'] },
    );
    game.play('Reef Skirmisher');
    expect(() => game.play('Pearl Diver')).toThrow(/cannot make/);
    game.skipTo(4);
    game.attack('P5');
    game.block();
    game.defend('Arcane Barrier', 'P5');
    expect(game.side(0).hp).toBe(19);
  });

  test('another hero’s works once a turn, in its own Main or End Phase', () => {
    const game = table({ hero: KAELITH, resources: 'SSSSSS', hand: ['M'] });
    game.attack();
    expect(() => game.answer({ kind: 'hero' })).toThrow(/Main or End Phase/);
    game.done();
    game.answer({ kind: 'hero' });
    expect(() => game.answer({ kind: 'hero' })).toThrow(/once a turn/);
    expect(game.side(1).hp).toBe(19);
  });

  test('a boost lasts the turn', () => {
    const game = table({ hero: SYLWEN, resources: 'SS', warriors: ['P2'] });
    game.answer({ kind: 'hero' });
    game.attack('P2');
    game.skipTo(5);
    game.attack('P2');
    game.done();
    expect(game.side(1).hp).toBe(20 - 3 - 2);
  });
});

test('a warrior attacks on the turn that it is summoned', () => {
  const game = table({ hand: ['Enchanted Elf'], resources: 'MMMM' });
  game.play('Enchanted Elf');
  game.attack('Enchanted Elf');
  expect(game.side(1).hp).toBe(16);
});

test('every warrior heals in the End Phase, and no hero does', () => {
  const game = table({ warriors: ['P1', 'P2'], hand: ['M'] }, { warriors: ['P4'] });
  game.attack('P1', 'P2');
  game.block(['P4', 'P2']);
  expect([game.state.phase, game.damageTo(game.warrior(1, 'P4').handle), game.warrior(1, 'P4').damage]).toEqual([
    'end',
    2,
    0,
  ]);
  game.skipTo(6);
  expect(game.side(1).hp).toBe(19);
});

test('an effect with several targets asks for one', () => {
  const game = table({ hand: ['Caldera Drake'], resources: 'SSSSSS' }, { warriors: ['P3', 'P4'] });
  game.play('Caldera Drake');
  game.answer({ kind: 'target', warrior: game.warrior(1, 'P3').handle });
  expect(game.names(game.side(1).warriors)).toEqual(['P4']);
});

describe('losing', () => {
  test('at 0 HP', () => {
    const game = table({ warriors: ['P3'] }, { hp: 3 });
    game.attack('P3');
    expect(game.state.result?.winners).toEqual([0]);
  });

  test('by a draw from an empty deck, not by the empty deck itself', () => {
    const game = table({}, { deck: 1 });
    game.skipTo(5);
    expect(game.state.result).toBeNull();
    game.done();
    expect(game.state.result?.winners).toEqual([0]);
  });

  test('both heroes at 0 is a draw', () => {
    const game = table({ hand: ['Eruption'], resources: 'SSSSS', hp: 2 }, { hp: 6 });
    game.attack();
    game.play('Eruption');
    expect(game.state.result?.winners).toEqual([]);
  });
});

test('text is written from the data', () => {
  const text = (name: string) => cardText(CARDS.find((card) => card.name === name)!).join(' ');
  expect(text('Fireball')).toBe('Deal 5 damage.');
  expect(text('Maelstrom')).toBe(
    'Play only if the enemy has at least 2 warriors. Deal 3 damage. After damage, deal 2 damage to each enemy warrior.',
  );
  expect(heroText(HEROES[ARIC]!)).toBe('Once a turn, as you pay, turn 1 strength into 2 mana.');
});

test('seeded bot games end with every card accounted for', () => {
  const tally = {};
  for (let seed = 0; seed < 24; seed++)
    playOne(tally, seed, seed % 2 ? 'full' : 'first', ['normal', seed < 12 ? 'normal' : 'random']);
  expect(tally).toMatchObject({ games: 24, 'won normal against random': 12 });
});
