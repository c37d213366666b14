import { expect, test } from 'vitest';
import { FORMATION_RULES } from '../../../../../shared/games/first-blood/special-rules/formation';
import { Skirmish, troop } from '../skirmish';
import { attackDice, attempt, rulings } from './rulings';

const secondRank = (rule: string, front = '') =>
  new Skirmish([troop(rule, 18.5, 20), troop(front, 20, 20)], [troop('W9', 21.5, 20)]).rolls(6, 6, 6);

rulings(FORMATION_RULES, {
  'Iron Discipline': {
    says: 'is never Outnumbered',
    play: (rule) =>
      new Skirmish([troop('', 20, 20), troop('', 23, 20)], [troop(rule, 21.5, 20)]).rolls(6, 6).clash(0, 2),
    see: attackDice,
    with: 1,
    without: 2,
  },
  Phalanx: {
    says: 'Outnumbers from the second rank',
    play: (rule) => secondRank(rule, 'Phalanx').clash(1, 2),
    see: attackDice,
    with: 2,
    without: 1,
  },
  Support: {
    says: 'Clashes past a friend, who helps it to Outnumber',
    play: (rule) => attempt(secondRank(rule), (fight) => fight.clash(0, 2)),
    see: attackDice,
    with: 2,
    without: 0,
  },
  Swarm: {
    says: 'helps to Outnumber while fighting another enemy',
    play: (rule) =>
      new Skirmish([troop('', 20, 20), troop(rule, 23, 20)], [troop('', 21.5, 20), troop('', 24.5, 20)])
        .rolls(6, 6)
        .clash(0, 2),
    see: attackDice,
    with: 2,
    without: 1,
  },
});

test('Phalanx helps only a Phalanx Warrior', () => {
  expect(attackDice(secondRank('Phalanx').clash(1, 2))).toBe(1);
});

test('Support may Inspire, but cannot reach past a larger friend', () => {
  expect(attackDice(secondRank('Support').order(0, { kind: 'inspire' }, { kind: 'clash', target: 2 }))).toBe(3);
  const behindBrute = new Skirmish([troop('Support', 18, 20), troop('Brute', 20, 20)], [troop('', 22, 20)]);
  expect(() => behindBrute.clash(0, 2)).toThrow('not Engaged');
});
