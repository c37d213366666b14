import { describe, expect, test } from 'vitest';
import { DEFAULT_SPELLS, describeSpell, statOf } from '../../../../../shared/games/first-blood/queries';
import type { Spell } from '../../../../../shared/games/first-blood/types';
import { box, HERO, piece, Skirmish, troop } from '../skirmish';

const caster = (x: number, y: number, essence: number, spells?: Spell[], is = {}) =>
  troop('W3, Spellcaster 3', x, y, { profile: { ...HERO, spells }, is: { essence, ...is } });
const cast = (spell: string, target: number) => ({ kind: 'cast', spell, target }) as const;

test('Attunement never counts a 6, and a Broken caster attunes all the same', () => {
  const ours = [troop('Spellcaster 6', 20, 20, { is: { broken: true } })];
  const fight = new Skirmish(ours, [troop('', 40, 40)], { first: [{ kind: 'attunement' }], dice: [1, 2, 3, 4, 5, 6] });
  expect(fight.warrior(0).essence).toBe(5);
  expect(() => fight.order(0, cast('Mend', 0))).toThrow('Broken');
});

describe('an Action Spell', () => {
  const bolting = (essence: number, x = 28, terrain: ReturnType<typeof piece>[] = []) =>
    new Skirmish([caster(20, 20, essence)], [troop('W9', x, 20)], { terrain });

  test('costs Essence, and is cast once an Activation', () => {
    const fight = bolting(5).rolls(2, 5).order(0, cast('Bolt', 1));
    expect([fight.warrior(0).essence, fight.warrior(1).wounds]).toEqual([3, 2]);
    expect(() => fight.order(0, cast('Bolt', 1))).toThrow('once an Activation');
  });

  test('needs the Essence, the range, sight and the right kind of target', () => {
    expect(() => bolting(1).order(0, cast('Bolt', 1))).toThrow('needs 2 Essence');
    expect(() => bolting(2, 32).order(0, cast('Bolt', 1))).toThrow('out of range');
    expect(() => bolting(2, 28, [piece('crag', box(23, 15, 24, 25), 4)]).order(0, cast('Bolt', 1))).toThrow(
      'out of sight',
    );
    expect(() => bolting(2).order(0, cast('Bolt', 0))).toThrow('cast on an enemy');
    expect(() => bolting(2).order(0, cast('Ward', 0))).toThrow('is an Incantation');
  });

  test('may be cast while Engaged, and may Drive Back', () => {
    const gust: Spell = {
      name: 'Gust',
      kind: 'action',
      cost: 1,
      range: 6,
      target: 'enemy',
      effects: [{ kind: 'driveBack' }],
    };
    expect(new Skirmish([caster(20, 20, 1, [gust])], [troop('', 21.5, 20)]).order(0, cast('Gust', 1)).gap(0, 1)).toBe(
      2,
    );
  });
});

describe('an Incantation', () => {
  const warded = (is = {}) =>
    new Skirmish([troop('A1, Barrage 1 (9")', 20, 20)], [troop('W9', 21.5, 20), caster(25, 20, 3, undefined, is)]);

  test("is offered to the defender in the enemy's Activation, once, and lasts one Action", () => {
    const fight = warded().rolls(3, 2).clash();
    expect(fight.decision).toMatchObject({ seat: 1, detail: { topic: 'Incantations' } });
    fight.choose('Ward');
    expect([fight.warrior(1).wounds, fight.warrior(2).essence]).toEqual([0, 2]);
    expect(statOf(fight.state, fight.warrior(1), 'defense').total).toBe(0);
  });

  test('may be held back, and is not offered to a Broken caster', () => {
    expect(warded().rolls(3).clash().choose('Save').warrior(1).wounds).toBe(1);
    expect(warded({ broken: true }).rolls(3).clash().warrior(1).wounds).toBe(1);
  });

  test('that Drives the attacker Back spoils its Clash', () => {
    const rebuff: Spell = {
      name: 'Rebuff',
      kind: 'incantation',
      cost: 1,
      range: 9,
      target: 'enemy',
      effects: [{ kind: 'driveBack' }],
    };
    const fight = new Skirmish([troop('', 20, 20)], [caster(21.5, 20, 1, [rebuff])]).clash().choose('Rebuff');
    expect([fight.gap(0, 1), fight.all('attack')]).toEqual([2, []]);
  });

  test('may lend an attacking friend a Special Rule', () => {
    const edge: Spell = {
      name: 'Keen Edge',
      kind: 'incantation',
      when: 'attacking',
      cost: 1,
      range: 'CR',
      target: 'friend',
      effects: [{ kind: 'rule', rule: { name: 'Cleave', x: 2, plus: true } }],
    };
    const fight = new Skirmish([troop('Cleave 1', 20, 20), caster(17, 20, 1, [edge])], [troop('D1 W9', 21.5, 20)]);
    expect(fight.rolls(3).clash(0, 2).choose('Keen Edge').warrior(2).wounds).toBe(1);
  });
});

describe('a Command Ability Spell', () => {
  const first = [{ kind: 'command-abilities', side: 0, delegated: false } as const];
  const mending = () => new Skirmish([caster(20, 20, 6, undefined, { wounds: 2 })], [troop('', 40, 40)], { first });

  test("is the Character's one ability, or an Action", () => {
    const fight = mending().choose('Mend');
    expect([fight.warrior(0).wounds, fight.decision.detail.kind]).toEqual([1, 'orders']);
    expect(fight.order(0, cast('Mend', 0)).warrior(0)).toMatchObject({ wounds: 0, essence: 2 });
  });
});

test('Spells describe themselves', () => {
  expect(DEFAULT_SPELLS.map(describeSpell)).toEqual([
    'Action, 2 Essence: an enemy within 10" and in sight suffers 2 Hits.',
    'Incantation, 1 Essence: a friend within Command Range that is attacked has +1 Defense for the Action.',
    'Command Ability or Action, 2 Essence: a friend within Command Range Heals 1.',
  ]);
});
