import { expect, test } from 'vitest';
import { MORALE_RULES } from '../../../../../shared/games/first-blood/special-rules/morale';
import { engaged, reposition, Skirmish, troop } from '../skirmish';
import { attackDice, rulings, statusOf } from './rulings';

const inspiredClash = (attacker: string, defender: string) =>
  engaged(attacker, defender).rolls(6, 6).order(0, { kind: 'inspire' }, { kind: 'clash', target: 1 });

const combatRally = (warrior: string, enemy: string) =>
  new Skirmish([troop(warrior, 20, 20, { is: { broken: true } })], [troop(enemy, 21.5, 20)])
    .rolls(3, 4)
    .order(0, { kind: 'combatRally' });

rulings(MORALE_RULES, {
  Dauntless: {
    says: 'passes Resolve without Breaking or giving ground',
    play: (rule) => engaged('', `R3, ${rule}`).rolls(1, 1).clash(),
    see: (fight) => [fight.warrior(1).broken, fight.gap(0, 1)],
    with: [false, 0.5],
    without: [true, 2],
  },
  Dread: {
    says: "suspends an enemy's Inspired",
    play: (rule) => inspiredClash('A1', rule),
    see: attackDice,
    with: 1,
    without: 2,
  },
  Fearless: {
    says: 'ignores Terrifying',
    play: (rule) => engaged('Terrifying', `R3, ${rule}`).rolls(1, 3).clash(),
    see: statusOf(1),
    with: 'fighting',
    without: 'slain',
  },
  Fearsome: {
    says: 'has a passed Combat Rally rolled again',
    play: (rule) => combatRally('R3', rule),
    see: (fight) => fight.last('resolve')?.passed,
    with: false,
    without: true,
  },
  Indomitable: {
    says: 'ignores Overkill',
    play: (rule) => engaged('A3 C3', `R3, ${rule}`).rolls(1, 1, 1, 3).clash(),
    see: statusOf(1),
    with: 'fighting',
    without: 'slain',
  },
  Oblivious: {
    says: 'tests while Broken, and is not Driven Back again',
    play: (rule) => engaged('', `R3, ${rule}`, { broken: true }).rolls(1, 3).clash(),
    see: (fight) => [fight.warrior(1).status, fight.gap(0, 1)],
    with: ['fighting', 0.5],
    without: ['slain', 0.5],
  },
  Tenacious: {
    says: 'adds 1 to Resolve against two enemies',
    play: (rule) =>
      new Skirmish([troop('', 20, 20), troop('', 23, 20)], [troop(`R2, ${rule}`, 21.5, 20)]).rolls(1, 6, 3).clash(0, 2),
    see: statusOf(2),
    with: 'fighting',
    without: 'slain',
  },
  Terrifying: {
    says: "takes 1 from an enemy's Resolve",
    play: (rule) => engaged(rule, 'R3').rolls(1, 3).clash(),
    see: statusOf(1),
    with: 'slain',
    without: 'fighting',
  },
});

test('Fearless ignores Dread and Fearsome too', () => {
  expect(attackDice(inspiredClash('A1, Fearless', 'Dread'))).toBe(2);
  expect(combatRally('R3, Fearless', 'Fearsome').last('resolve')?.passed).toBe(true);
});

test('Terrifying does not stack', () => {
  const fight = new Skirmish([troop('Terrifying', 20, 20), troop('Terrifying', 23, 20)], [troop('R3', 21.5, 20)]);
  expect(fight.rolls(1, 6, 2).clash(0, 2).last('resolve')?.against.total).toBe(2);
});

test('Dauntless may not Reposition away', () => {
  expect(() => engaged('Dauntless', '').order(0, reposition(18, 20))).toThrow('Dauntless does not let it leave');
});
