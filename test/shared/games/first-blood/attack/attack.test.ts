import { describe, expect, test } from 'vitest';
import { addTarget } from '../../../../../shared/games/first-blood/muster';
import { remainingWounds, statOf } from '../../../../../shared/games/first-blood/queries';
import { pointAt, type Side, type State } from '../../../../../shared/games/first-blood/types';
import { apart, circle, engaged, march, piece, Skirmish, troop } from '../skirmish';
import { attackDice } from '../special-rules/rulings';

describe('worked cases', () => {
  test.each([
    [1, 'fighting'],
    [2, 'slain'],
  ])('two Cleaves leave one Block, and Overkill 1 makes a %i mean %s', (resolve, status) => {
    const fight = engaged('A4 C3, Cleave 2', 'D3 W1 R2').rolls(1, 2, 5, 6, 3, resolve).clash();
    expect(fight.last('blocked')).toMatchObject({ hits: [1, 2, 5], cancelledBy: [null, null, 0] });
    expect(fight.warrior(1).status).toBe(status);
  });

  test('Evasion outlasts Cleave, but not Cleave with Quicksilver Strikes', () => {
    expect(engaged('A2 C2, Cleave 2', 'D2 E2 W9').rolls(1, 2, 5, 5).clash().last('blocked')?.blocks).toHaveLength(2);
    const quick = engaged('A2 C2, Cleave 2, Quicksilver Strikes', 'D2 E2 W9').rolls(1, 2).clash();
    expect(quick.last('blocked')?.blocks).toEqual([]);
  });

  test('Clash caps the Hits, and the lowest are kept', () => {
    expect(engaged('A4 C2', 'W9').rolls(5, 4, 6, 5).clash().last('hits')?.hits).toEqual([4, 5]);
  });

  test('the log explains each number', () => {
    const fight = engaged('A1 C2', 'D1 R3')
      .rolls(2, 4, 3, 2)
      .order(0, { kind: 'inspire' }, { kind: 'clash', target: 1 });
    expect(fight.events.flatMap(({ notes = [] }) => notes)).toEqual([
      '2 dice: 1 Attacks, +1 Inspired',
      'Keeps up to 2: 2 Clash',
      '1 die: 1 Defense',
      'Hit 2 gets through',
      'Block 3 cancels Hit 4',
      'Needs 3 or less: 3 Resolve',
    ]);
  });
});

describe('Resolve', () => {
  test('a pass leaves W-1 markers, Breaks the Warrior and Drives it Back', () => {
    const fight = engaged('A3 C3', 'W2 R4').rolls(1, 1, 1, 3).clash();
    expect(fight.warrior(1)).toMatchObject({ wounds: 1, broken: true });
    expect(fight.gap(0, 1)).toBe(2);
  });

  test('a 6 always fails', () => {
    expect(engaged('', 'R9').rolls(1, 6).clash().warrior(1).status).toBe('slain');
  });

  test('against 0, or while Broken, it fails without a roll', () => {
    expect(engaged('A2 C2', 'R1').rolls(1, 1).clash().last('resolve')).toMatchObject({ face: null, passed: false });
    expect(engaged('', 'R5', { broken: true }).rolls(1).clash().warrior(1).status).toBe('slain');
  });

  test('a Volley Breaks but does not Drive Back', () => {
    const fight = apart('Barrage 1 (9")', 'R3').rolls(1, 1).volley();
    expect([fight.warrior(1).broken, fight.gap(0, 1)]).toEqual([true, 4]);
  });

  test('Water takes 1 from it', () => {
    const fight = engaged('', 'R3', {}, { terrain: [piece('pond', circle(23, 20, 1.5))] }).rolls(1, 3);
    expect(fight.clash().warrior(1).status).toBe('slain');
  });

  test('a Leader has one more Wound', () => {
    const fight = new Skirmish([troop('', 20, 20)], [troop('W1', 21.5, 20, { leader: true })]).rolls(1).clash();
    expect(fight.warrior(1)).toMatchObject({ wounds: 1, broken: false, name: 'Troop B Leader' });
  });
});

describe('Monsters', () => {
  test('first reaching W Injures it with no test, carries the excess over and Drives it Back', () => {
    const fight = engaged('A4 C4', 'A5 C1 W3 Monster').rolls(1, 1, 1, 1).clash();
    expect(fight.warrior(1)).toMatchObject({ injured: true, wounds: 1, broken: false });
    expect(fight.gap(0, 1)).toBe(2);
    const stats = (['march', 'clash', 'attacks'] as const).map(
      (stat) => statOf(fight.state, fight.warrior(1), stat).total,
    );
    expect(stats).toEqual([5, 1, 4]);
  });

  test('it tests at once if the excess reaches its Injured W', () => {
    const monster = troop('W2 R5 Monster', 23, 20, { profile: { injured: { wounds: 1, resolve: 2 } } });
    const fight = new Skirmish([troop('A3 C3', 20, 20)], [monster]);
    expect(remainingWounds(fight.state, fight.warrior(1))).toBe(3);
    expect(fight.rolls(1, 1, 1, 3).clash().warrior(1).status).toBe('slain');
  });
});

describe('Outnumbering', () => {
  const ring: [number, number][] = [
    [0, 1],
    [0, -1],
    [1, 0],
  ];
  const diceAgainst = (type: string, radius: number, friends: number, is = {}) => {
    const helpers = ring.slice(0, friends).map(([x, y]) => troop('', 24 + x * radius, 20 + y * radius, { is }));
    const fight = new Skirmish([troop('', 24 - radius, 20), ...helpers], [troop(type, 24, 20)]);
    return attackDice(fight.rolls(6, 6).clash(0, friends + 1));
  };

  test.each([
    ['Infantry', 1.5, 1],
    ['Cavalry', 2, 2],
    ['Brute', 2, 2],
    ['Monster', 3, 3],
  ])('%s needs its number of helpers', (type, radius, needed) => {
    expect([diceAgainst(type, radius, needed - 1), diceAgainst(type, radius, needed)]).toEqual([1, 2]);
  });

  test('Broken Warriors count on neither side', () => {
    expect(diceAgainst('Infantry', 1.5, 1, { broken: true })).toBe(1);
    const theirs = [troop('', 21.5, 20), troop('', 24.5, 20, { is: { broken: true } })];
    expect(attackDice(new Skirmish([troop('', 20, 20), troop('', 23, 20)], theirs).rolls(6, 6).clash(0, 2))).toBe(2);
  });
});

describe('a split Clash', () => {
  const between = () => new Skirmish([troop('A4 C3', 20, 20)], [troop('W9', 21.5, 20), troop('W9', 18.5, 20)]);
  const split = (dice: number, target = 2) => ({ kind: 'clash' as const, target: 1, split: [{ target, dice }] });

  test('shares the cap, and the attacker picks', () => {
    const fight = between().rolls(1, 2, 3, 4).order(0, split(2));
    expect(fight.decision.default).toEqual({ kind: 'keep', counts: [2, 1] });
    fight.choose('1 on Troop B and 2 on Troop C');
    expect(fight.all('hits').map(({ hits }) => hits)).toEqual([[1], [3, 4]]);
  });

  test('asks nothing when every Hit can be kept', () => {
    const fight = between().rolls(1, 6, 3, 4).order(0, split(2));
    expect([fight.warrior(1).wounds, fight.warrior(2).wounds]).toEqual([1, 2]);
  });

  test('with many ways to share lists some, and accepts any fair one', () => {
    const ring = [
      [21.5, 20],
      [18.5, 20],
      [20, 21.5],
      [20, 18.5],
    ].map(([x, y]) => troop('W9', x!, y!));
    const fight = new Skirmish([troop('A16 C8', 20, 20)], ring).rolls(...new Array(16).fill(3));
    fight.order(0, { kind: 'clash', target: 1, split: [2, 3, 4].map((target) => ({ target, dice: 4 })) });
    expect(fight.decision.options).toHaveLength(24);
    expect(() => fight.answer({ kind: 'keep', counts: [0, 0, 3, 5] })).toThrow('Keep as many Hits');
    fight.answer({ kind: 'keep', counts: [0, 0, 4, 4] });
    expect(fight.all('hits').map(({ hits }) => hits.length)).toEqual([0, 0, 4, 4]);
  });

  test('gives each target a die, once', () => {
    expect(() => between().order(0, split(4))).toThrow('at least one');
    expect(() => between().order(0, split(1, 1))).toThrow('once');
  });
});

describe('a Battlefield Target', () => {
  const siege = (stats: string, x: number, owner: Side | null = null) =>
    new Skirmish([troop(stats, x, 20)], [troop('', 40, 40)], {
      arrange: (state: State) => void addTarget(state, pointAt(22, 20), owner),
    });

  test('Blocks with three dice, and falls at six Wounds without a test', () => {
    const fight = siege('A6 C6', 20).rolls(1, 1, 1, 1, 1, 1, 2, 2, 2).clash(0, -1);
    expect(fight.warrior(-1).status).toBe('slain');
    expect(fight.unrolled).toEqual([]);
  });

  test('Blocks with four against a Warrior that is not Engaged with it', () => {
    const fight = siege('Barrage 1 (12")', 15).rolls(1, 2, 2, 2, 2).volley(0, -1);
    expect(fight.last('blocked')?.blocks).toHaveLength(4);
  });

  test('pins nobody, and is safe from its owner', () => {
    expect(
      siege('', 20)
        .order(0, march([15, 20]))
        .warrior(0).broken,
    ).toBe(false);
    expect(() => siege('', 20, 0).clash(0, -1)).toThrow('not Engaged');
  });
});
