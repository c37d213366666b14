import { describe, expect, test } from 'vitest';
import { allAttack, attackPlan, formationMove } from '../../../../../shared/games/first-blood/plans';
import { ordersProblem } from '../../../../../shared/games/first-blood/queries';
import { type Order, pointAt } from '../../../../../shared/games/first-blood/types';
import { box, piece, type Scene, Skirmish, troop, type Troop } from '../skirmish';

const AWAY = troop('', 46, 46);
const kinds = (orders: Order[]) => orders.map(({ actions }) => actions.map(({ kind }) => kind).join(' '));

describe('one click on an enemy', () => {
  function proposal(ours: Troop, enemyX: number, scene?: Scene) {
    const fight = new Skirmish([ours], [troop('', enemyX, 20)], scene);
    const plan = attackPlan(fight.state, fight.warrior(0), fight.warrior(1))!;
    expect(ordersProblem(fight.state, 0, [plan.order])).toBeNull();
    return plan;
  }
  const [SWORD, BOW] = [troop('A2', 10, 20), troop('V2, Barrage 1 (10")', 10, 20)];

  test.each([
    ['Inspire and Clash', SWORD, 11.5, 3],
    ['Charge and Clash', SWORD, 17, 3],
    ['Aim and Volley', BOW, 20, 2],
    ['March and Volley', BOW, 25, 1],
    ['Combat Rally and Clash', { ...SWORD, is: { broken: true } }, 11.5, 2],
  ])('proposes %s, with the odds of that attack', (label, ours, enemyX, dice) => {
    expect(proposal(ours, enemyX)).toMatchObject({ label, odds: { pool: { total: dice } } });
  });

  test('through a forest it is no Charge, and has no Inspired die', () => {
    const terrain = [piece('forest', box(12, 10, 14, 30))];
    expect(proposal(SWORD, 17, { terrain })).toMatchObject({ label: 'March and Clash', odds: { pool: { total: 2 } } });
  });

  test('closes in on an enemy that is out of reach', () => {
    expect(proposal(SWORD, 30)).toMatchObject({ label: 'March twice', odds: null, to: pointAt(19, 20) });
  });
});

describe('a Regiment', () => {
  const square: Troop = {
    stats: '',
    at: [
      [10, 10],
      [11.5, 10],
      [10, 11.5],
      [11.5, 11.5],
    ],
  };

  test.each([
    [4, 'march'],
    [8, 'march march'],
  ])('dragged %i inches keeps its shape, front rank first', (far, actions) => {
    const fight = new Skirmish([square], [AWAY]);
    const orders = formationMove(fight.state, fight.warrior(0), pointAt(10, 10 + far));
    expect(orders.map(({ warrior }) => warrior)).toEqual([2, 3, 0, 1]);
    expect(kinds(orders)).toEqual(Array(4).fill(actions));
    fight.answer({ kind: 'orders', orders });
    expect([0, 3].map((id) => fight.warrior(id).at)).toEqual([pointAt(10, 10 + far), pointAt(11.5, 11.5 + far)]);
  });

  test('dragged into the enemy, Clashes with the Action that is left', () => {
    const fight = new Skirmish([square], [troop('W5', 10.75, 17)]);
    expect(kinds(formationMove(fight.state, fight.warrior(0), pointAt(10, 14)))).toEqual([
      'march clash',
      'march clash',
      'march',
      'march',
    ]);
  });

  test('all attack at once, each from a spot of its own', () => {
    const fight = new Skirmish([square], [troop('W9', 10.75, 15)]);
    const orders = allAttack(fight.state, 0);
    expect(kinds(orders)).toEqual(Array(4).fill('march clash'));
    expect(ordersProblem(fight.state, 0, orders)).toBeNull();
  });

  test('all attack spreads out once the chosen enemy is as good as dead', () => {
    const archers: Troop = {
      stats: 'V4, Barrage 4 (12")',
      at: [
        [10, 10],
        [12, 10],
      ],
    };
    const fight = new Skirmish([archers], [troop('', 10, 16), troop('', 14, 16)]);
    expect(allAttack(fight.state, 0, fight.warrior(3)).map(({ actions }) => actions[1])).toMatchObject([
      { target: 3 },
      { target: 2 },
    ]);
  });

  test('all attack leaves those alone who can reach nobody', () => {
    expect(allAttack(new Skirmish([square], [AWAY]).state, 0)).toEqual([]);
  });
});
