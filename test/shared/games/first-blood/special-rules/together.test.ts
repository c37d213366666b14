// Rules that share a hook, and how a profile's rules add up.
import { expect, test } from 'vitest';
import {
  formatRule,
  mergeRules,
  readRule,
  rulesOf,
  SPECIAL_RULES,
  statOf,
} from '../../../../../shared/games/first-blood/queries';
import { pointAt } from '../../../../../shared/games/first-blood/types';
import { apart, engaged, HERO, march, Skirmish, troop } from '../skirmish';
import { attackDice } from './rulings';

test('there are 58 rules, each with a reminder, and each reads back as it is written', () => {
  expect(new Set(SPECIAL_RULES.map(({ name }) => name)).size).toBe(58);
  for (const { name, takes, reminder } of SPECIAL_RULES) {
    const ref = { name, ...(takes && { x: 2 }), ...(takes === 'x and range' && { range: 9 }) };
    expect(readRule(formatRule(ref))).toEqual(ref);
    expect(reminder(ref) + reminder({})).not.toContain('undefined');
  }
});

test.each([
  [['Cleave 1', 'Cleave 3'], ['Cleave 3']],
  [['Cleave +1', 'Cleave 2'], ['Cleave 3']],
  [['Impact +2'], ['Impact 2']],
  [['Shield', 'Shield'], ['Shield']],
  [['Barrage 1 (24")', 'Barrage 3 (8")'], ['Barrage 3 (8")']],
  [['Barrage 1 (12")', 'Barrage +1'], ['Barrage 2 (12")']],
])('%j is %j', (written, merged) => {
  expect(mergeRules(written.map((text) => readRule(text)!)).map(formatRule)).toEqual(merged);
});

test('an Upgrade adds to stats and rules, under its own name', () => {
  const upgrades = [{ name: 'Old Blade', points: 10, stats: { attacks: 1 }, rules: [readRule('Cleave +1')!] }];
  const fight = new Skirmish([troop('A2, Cleave 1', 20, 20, { upgrades })], [troop('', 40, 40)]);
  expect(rulesOf(fight.state, fight.warrior(0))).toEqual([{ name: 'Cleave', x: 2 }]);
  expect(statOf(fight.state, fight.warrior(0), 'attacks').parts.at(-1)).toEqual({ source: 'Old Blade', amount: 1 });
});

test('a Leader’s Upgrade is its own, not its Regiment’s', () => {
  const upgrades = [{ name: 'Old Blade', points: 10, stats: { attacks: 1 }, rules: [readRule('Flurry')!] }];
  const at: [number, number][] = [
    [20, 20],
    [22, 20],
  ];
  const fight = new Skirmish([{ stats: 'A2', at, leader: true, upgrades }], [troop('', 40, 40)]);
  const kit = (id: number) => [
    statOf(fight.state, fight.warrior(id), 'attacks').total,
    rulesOf(fight.state, fight.warrior(id)),
  ];
  expect([kit(0), kit(1)]).toEqual([
    [3, [{ name: 'Flurry' }]],
    [2, []],
  ]);
});

test('a Bodyguard that passes its test is not handed more of the same Wounds', () => {
  const fight = new Skirmish(
    [troop('A3 C3', 20, 20)],
    [troop('W9', 21.5, 20, { profile: HERO }), troop('R3, Bodyguard', 23, 20)],
  );
  fight.rolls(1, 1, 1, 1).clash().choose('Troop C takes 1');
  expect(fight.warrior(2)).toMatchObject({ status: 'fighting', broken: true });
  expect([fight.warrior(1).wounds, fight.decision.detail.kind]).toEqual([2, 'orders']);
});

test('Unyielding may stop as soon as it is Engaged again', () => {
  expect(engaged('Smite, Unyielding', 'W9').rolls(1).clash().choose('Stop').gap(0, 1)).toBe(1);
});

test('Parry, Flurry and Relentless Blows make one Secondary Roll, which triggers nothing', () => {
  const fight = engaged('A3 C5, Flurry, Relentless Blows', 'W9, Parry').rolls(1, 6, 3, 1, 6, 1).clash();
  expect(fight.last('roll')?.secondary).toEqual({
    dice: [
      { rule: 'Parry', replaces: 0 },
      { rule: 'Flurry', replaces: 1 },
      { rule: 'Relentless Blows', replaces: null },
    ],
    result: [1, 6, 3, 1],
  });
  expect(fight.warrior(1).wounds).toBe(3);
});

test('a Block of 1 that Overwhelm re-rolls still earns its Hardened die, and Shield joins in', () => {
  const fight = engaged('A3 C3, Overwhelm', 'D2 W9, Hardened, Shield').rolls(3, 3, 3, 1, 6, 5, 2, 3).clash();
  expect(fight.last('blocked')).toMatchObject({ blocks: [5, 2, 3], cancelledBy: [1, 2, null] });
});

test('Dodge, Deft and Rapid Volley work together in a Volley, and the Clash rules do not', () => {
  const fight = apart('V5, Barrage 2 (9"), Deft, Rapid Volley, Cleave 5, Overwhelm', 'D1 W9, Dodge, Parry');
  fight.rolls(1, 6, 2, 3, 4, 1).volley();
  expect(fight.last('blocked')).toMatchObject({ hits: [2, 3, 4], blocks: [1] });
});

test('Inspired, Bloodlust, Burnout, Outnumbering and Trample each add a die', () => {
  const fight = new Skirmish(
    [troop('A1 W3 Brute, Bloodlust, Burnout, Trample', 20, 20), troop('', 23.5, 20)],
    [troop('W9', 22, 20), troop('W9', 18, 20)],
  );
  fight.rolls(6, 6, 6, 6, 6, 6).order(0, { kind: 'inspire' }, { kind: 'clash', target: 2 }).choose('Gain');
  expect(attackDice(fight)).toBe(6);
});

test('Tenacious and Terrifying cancel out', () => {
  const fight = new Skirmish([troop('Terrifying', 20, 20), troop('', 23, 20)], [troop('R3, Tenacious', 21.5, 20)]);
  expect(fight.rolls(1, 6, 3).clash(0, 2).last('resolve')).toMatchObject({ against: { total: 3 }, passed: true });
});

test('a Charge gives Inspired, then Brutal, then Impact, then Flank', () => {
  const fight = apart('Flank, Impact 1, Brutal', 'D1 W9')
    .rolls(4)
    .order(0, march([23.5, 20]))
    .place(pointAt(26.5, 20));
  const story = fight.events.flatMap((event) => ('source' in event ? event.source : 'how' in event ? event.how : []));
  expect(story).toEqual(['march', 'Charge', 'Brutal', 'Impact', 'flank']);
  expect(fight.warrior(1).wounds).toBe(1);
});

test('Smite Drives Back a Warrior once, and Bastion is asked once', () => {
  expect(engaged('Smite', 'R3').rolls(1, 1).clash().all('moved')).toHaveLength(1);
  const fight = engaged('Smite', 'R3, Bastion').rolls(1, 1).clash().choose('Stand firm');
  expect([fight.decision.detail.kind, fight.gap(0, 1)]).toEqual(['orders', 0.5]);
});

test('Smite neither Breaks the Dauntless nor moves an uninjured Monster', () => {
  expect(engaged('Smite', 'W9, Dauntless').rolls(1).clash().warrior(1).broken).toBe(false);
  const fight = engaged('Smite', 'W9 Monster').rolls(1).clash();
  expect([fight.warrior(1).broken, fight.gap(0, 1)]).toEqual([false, 0.5]);
});

test('Unyielding follows after a Counter-Attack and after Juggernaut', () => {
  expect(engaged('', 'Counter-Attack, Unyielding').rolls(6).clash().choose('Drive').choose('Follow').gap(0, 1)).toBe(0);
  const shoved = engaged('Juggernaut, Unyielding', '').order(0, { kind: 'unique', rule: 'Juggernaut' });
  expect(shoved.choose('Follow').gap(0, 1)).toBe(0);
});

test('Deadly Blades does not re-roll a die that a Standard Bearer has re-rolled', () => {
  const bearers = troop('R3', 0, 0, {
    at: [
      [24, 20],
      [21.5, 20],
    ],
    standardBearer: true,
  });
  const fight = new Skirmish([troop('Deadly Blades', 20, 20)], [bearers]).rolls(1, 6, 2).clash(0, 2);
  expect(fight.last('resolve')).toMatchObject({ face: 2, passed: true });
});
