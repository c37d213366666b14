import { describe, expect, test } from 'vitest';
import { Unreadable } from '../../../../../shared/engine/list-rules';
import { oddsReport } from '../../../../../shared/games/first-blood/odds/command';
import { apart, engaged } from '../skirmish';
import { attackOdds } from '../../../../../shared/games/first-blood/queries';
import reference from './odds.json';

const total = (chances: readonly number[]) => chances.reduce((sum, chance) => sum + chance, 0);

describe('exact odds', () => {
  test.each(reference)('$attacker against $defender', ({ wounds, slain, ...question }) => {
    const report = oddsReport(question);
    expect(report.wounds).toHaveLength(wounds.length);
    wounds.forEach((chance, count) => expect(report.wounds[count]).toBeCloseTo(chance, 7));
    expect(report.slain).toBeCloseTo(slain, 7);
  });

  test('Blessed re-rolls a lone die from 4 up', () => {
    // Half the time it keeps 1 to 3; otherwise the new die misses one time in six.
    expect(oddsReport({ attacker: 'A1 C1, Blessed', defender: 'W2' }).wounds[1]).toBeCloseTo(1 / 2 + 5 / 12, 12);
  });

  test('twenty dice against no Blocks are binomial', () => {
    const { wounds } = oddsReport({ attacker: 'A20 C20', defender: 'W30' });
    expect(wounds[20]).toBeCloseTo((5 / 6) ** 20, 10);
    expect(wounds[19]).toBeCloseTo(20 * (5 / 6) ** 19 * (1 / 6), 10);
    expect(total(wounds)).toBeCloseTo(1, 9);
  });

  test('an uninjured Monster dies only of the Wounds carried over', () => {
    const fight = engaged('A2 C2', 'W1 R3 Monster');
    const odds = attackOdds(fight.state, fight.warrior(0), fight.warrior(1), 'clash');
    expect(odds.slain).toBeCloseTo((25 / 36) * (1 / 2), 12);
    expect(odds.injured).toBeCloseTo(10 / 36 + (25 / 36) * (1 / 2), 12);
  });

  test('an absurd pool gets an estimate that says so', () => {
    const fight = engaged('C2', 'W9');
    fight.state.effects.push({
      warrior: 0,
      source: 'Glut',
      lasts: 'round',
      grant: { kind: 'stat', stat: 'attacks', amount: 500 },
    });
    const odds = attackOdds(fight.state, fight.warrior(0), fight.warrior(1), 'clash');
    expect(odds.modifiers).toMatchObject([{ rule: 'Estimate' }]);
    expect(odds.wounds[2]).toBeCloseTo(1, 9);
  });

  test('each modifier is named', () => {
    const fight = apart('V2, Barrage 2 (12"), Deft', 'D1, Pavise, Dodge, Parry');
    const odds = attackOdds(fight.state, fight.warrior(0), fight.warrior(1), 'volley');
    expect(odds.modifiers.map(({ rule }) => rule)).toEqual(['Deft', 'Dodge']);
    expect(odds.blockPool.parts.map(({ source }) => source)).toEqual(['Defense', 'Pavise']);
  });
});

describe('the real rules agree with the exact odds', () => {
  const sample = 1500;
  test.each([
    ['A4 C3, Blessed, Cleave 2', 'D3 W2 R3, Blessed, Hardened', false],
    [
      'A5 C4, Relentless Blows, Flawless Strikes, Fiend Hunter, Deadly Blades',
      'D2 E1 W3 R4 Brute, Parry, Shield',
      false,
    ],
    ['A6 C5 Brute, Flurry, Blessed, Overwhelm, Trample, Terrifying', 'D4 W2 R5, Hardened, Blessed, Dauntless', false],
    ['A20 C8, Cleave 1, Fiend Hunter', 'D10 E6 W2 R6 Monster, Parry, Indomitable, Lethal Demise 2', false],
    ['V4, Barrage 4 (9"), Rapid Volley, Armor Piercing 3, Precise Shot', 'D3 E2 W2 R3, Dodge, Pavise', true],
  ])('%s against %s', (attacker, defender, volley) => {
    const { wounds, slain, sampled } = oddsReport({ attacker, defender, volley, sample });
    const margin = (chance: number) => 4 * Math.sqrt((chance * (1 - chance)) / sample) + 1 / sample;
    expect(total(wounds)).toBeCloseTo(1, 9);
    expect(sampled!.wounds).toHaveLength(wounds.length);
    wounds.forEach((chance, count) => expect(Math.abs(sampled!.wounds[count]! - chance)).toBeLessThan(margin(chance)));
    expect(Math.abs(sampled!.slain - slain)).toBeLessThan(margin(slain));
  });
});

describe('stat text', () => {
  test('is read in any case, order and spelling', () => {
    const plain = oddsReport({ attacker: 'V2, Barrage 2 (12"), Armor Piercing 2', defender: 'D2 Brute', volley: true });
    const loose = { attacker: 'armour piercing (2), barrage 2 (12”), v2', defender: 'brute d2', volley: true };
    expect(oddsReport(loose)).toEqual(plain);
  });

  test.each([
    'A4C3 Brute Cleave 2 Flawless Strikes',
    'Attacks 4, Clash: 3, cleave(2), flawless-strikes, BRUTE',
    'Flawless Strikes Brute; Cleave 1; Cleave +1 A=4 / c 3',
  ])('%s needs no tidying', (attacker) => {
    const tidy = oddsReport({ attacker: 'A4 C3 Brute, Cleave 2, Flawless Strikes', defender: 'D3 E1 W2 R3' });
    expect(oddsReport({ attacker, defender: 'Defence 3 Evasion 1 Wounds 2 Resolve 3' }).wounds).toEqual(tidy.wounds);
  });

  test.each([
    ['A4, Cleave -1', false, 'written like "Cleave 2"'],
    ['A4, Cleave 2 3', false, 'written like "Cleave 2"'],
    ['A4, Cleeve 2', false, 'Did you mean Cleave?'],
    ['A4, Cleave', false, 'written like "Cleave 2"'],
    ['A4, Shield 2', false, 'written like "Shield"'],
    ['A400', false, 'too high'],
    ['A4 X3', false, '"X3" is not a stat'],
    ['V2', true, 'needs an attacker with Barrage'],
  ])('%s is refused', (attacker, volley, reason) => {
    const ask = () => oddsReport({ attacker, defender: 'D1', volley });
    expect(ask).toThrow(Unreadable);
    expect(ask).toThrow(reason);
  });
});
