import { describe, expect, test } from 'vitest';
import { Refusal } from '../../../../../shared/engine/refusal';
import { copy } from '../../../../../shared/engine/value';
import { attackOdds, boardAfter } from '../../../../../shared/games/first-blood/queries';
import { firstBloodRules } from '../../../../../shared/games/first-blood/rules';
import {
  type Action,
  type Answer,
  type Order,
  pointAt,
  type StandingAnswers,
  warriorOf,
} from '../../../../../shared/games/first-blood/types';
import { apart, engaged, march, Skirmish, troop } from '../skirmish';
import { attackDice } from '../special-rules/rulings';

const orders = (...list: Order[]): Answer => ({ kind: 'orders', orders: list });
const order = (warrior: number, ...actions: Action[]): Order => ({ warrior, actions });
const clash = (target: number): Action => ({ kind: 'clash', target });

/** Warriors 0 to 2 are a Regiment in file, 3 stands alone, and 4 and 5 are enemies. */
const field = () =>
  new Skirmish(
    [
      troop('', 0, 0, {
        at: [
          [20, 20],
          [18.5, 20],
          [17, 20],
        ],
      }),
      troop('', 10, 10),
    ],
    [
      troop('', 0, 0, {
        at: [
          [30, 20],
          [30, 22],
        ],
      }),
    ],
  );

describe('an Activation', () => {
  test('is two Actions, of which only March repeats', () => {
    const fight = engaged('', 'W9').rolls(6).clash();
    expect(() => fight.clash()).toThrow('once an Activation');
    expect(fight.order(0, { kind: 'inspire' }).decision.seat).toBe(1);
  });

  test('ends when another Warrior of the card is given an order', () => {
    const fight = field()
      .order(0, march([22, 20]))
      .order(1, march([20, 20]));
    expect(() => fight.order(0, march([23, 20]))).toThrow('has had its Activation');
    expect(fight.decision.detail).toMatchObject({ picked: true, active: 1, warriors: [1, 2] });
  });

  test('Take Aim adds a die to a Volley, which has a range', () => {
    const fight = apart('Barrage 1 (4")', 'W9').rolls(6, 6).order(0, { kind: 'aim' }, { kind: 'volley', target: 1 });
    expect(attackDice(fight)).toBe(2);
    expect(() => apart('Barrage 1 (3")', '').volley()).toThrow('4" away, and the range is 3"');
    expect(() => engaged('Barrage 1 (9")', '').volley()).toThrow('is Engaged');
  });

  test('while Broken begins with a Rally', () => {
    const fight = new Skirmish([troop('', 20, 20, { is: { broken: true } })], [troop('', 40, 40)]);
    expect(() => fight.order(0, march([22, 20]))).toThrow('must Rally first');
    expect(fight.order(0, { kind: 'rally' }, march([22, 20])).warrior(0)).toMatchObject({
      broken: false,
      at: pointAt(22, 20),
    });
  });

  test.each([
    [2, 1],
    [3, 0],
  ])('after a Combat Rally roll of %i against R2 holds %i Clashes', (face, clashes) => {
    const fight = new Skirmish([troop('R2', 20, 20, { is: { broken: true } })], [troop('', 21.5, 20)]);
    fight.rolls(face, 6).order(0, { kind: 'combatRally' }, clash(1));
    expect(fight.all('attack')).toHaveLength(clashes);
    expect(fight.warrior(0)).toMatchObject({ broken: false, status: 'fighting' });
  });
});

describe('a batch', () => {
  const advance = (warrior: number, x: number) => order(warrior, march([x, 20]));

  test('moves a Regiment as single Activations, front rank first', () => {
    const fight = field();
    fight.answer({ kind: 'orders', orders: [advance(0, 25), advance(1, 23.5), advance(2, 22)], finish: true });
    expect(fight.events.filter(({ kind }) => kind === 'activated' || kind === 'moved')).toHaveLength(6);
    expect([fight.warrior(2).at, fight.decision.seat]).toEqual([pointAt(22, 20), 1]);
  });

  test('is refused whole if one Move is illegal in its turn', () => {
    const fight = field();
    const before = copy(fight.state);
    expect(() => fight.answer(orders(advance(0, 25), advance(2, 22), advance(1, 23.5)))).toThrow(
      'Troop A 3: The way is blocked',
    );
    expect(fight.state).toEqual(before);
  });

  const melee = () =>
    new Skirmish(
      [
        troop('', 0, 0, {
          at: [
            [20, 20],
            [23, 20],
          ],
        }),
      ],
      [troop('', 21.5, 20), troop('W9', 24.5, 20)],
    ).rolls(1, 6, 1);

  test('skips an order whose target has died, and leaves that Warrior its Activation', () => {
    const fight = melee();
    fight.answer(orders(order(0, clash(2)), order(1, { kind: 'inspire' }, clash(2))));
    expect(fight.last('skipped')).toMatchObject({ warrior: 1 });
    expect(fight.decision.detail).toMatchObject({ warriors: [1], active: null });
  });

  test('attacks another target instead where it may', () => {
    const fight = melee();
    fight.answer(orders(order(0, clash(2)), { ...order(1, clash(2)), retarget: true }));
    expect(fight.warrior(3).wounds).toBe(1);
  });

  test('leaves an Action unspent when Impact has done its work', () => {
    const fight = apart('Impact 1', '')
      .rolls(1, 6)
      .order(0, march([23.5, 20]), clash(1));
    expect(fight.decision.prompt).toBe('Troop A has one Action left.');
  });

  test('can be rehearsed for its odds, without touching the Board', () => {
    const { state } = apart('Brutal', 'D1');
    const before = copy(state);
    const after = boardAfter(state, [order(0, march([23.5, 20]))]);
    const { pool, blockPool } = attackOdds(after, warriorOf(after, 0), warriorOf(after, 1), 'clash');
    expect([pool.total, blockPool.total]).toEqual([2, 0]);
    expect(state).toEqual(before);
  });
});

describe('a bad answer gets a reason', () => {
  test.each<[Answer, string]>([
    [orders(order(4, march([29, 20]))), 'not yours'],
    [orders(order(99)), 'no such Warrior'],
    [orders(order(0, clash(99))), 'not Engaged'],
    [orders(order(0), order(3)), 'one card acts at a time'],
    [orders(order(0, { kind: 'cast', spell: 'Bolt', target: 4 })), 'does not know'],
    [orders(order(0, { ...march([22, 20]), fly: true })), 'cannot Fly'],
    [orders(), 'Pick a Command Card first'],
    [{ kind: 'card', card: 2 }, 'cannot be picked'],
    [{ kind: 'accept' }, 'Give your Warriors an order'],
  ])('%j', (answer, reason) => {
    expect(() => field().answer(answer)).toThrow(Refusal);
    expect(() => field().answer(answer)).toThrow(reason);
  });

  test('from the wrong seat', () => {
    expect(() => field().answer(orders(order(4)), 1)).toThrow('not your decision');
  });

  test.each([
    orders(order(0, { kind: 'march', path: [] })),
    orders(order(0, { kind: 'march', path: [{ x: 0.5, y: 1 }] })),
    orders(order(0, clash(4), clash(4), clash(4))),
  ])('malformed: %j', (answer) => {
    expect(firstBloodRules.answerSchema.safeParse(answer).success).toBe(false);
  });
});

describe('a standing answer', () => {
  const stand = (fight: Skirmish, seat: number, answers: StandingAnswers) => {
    const command = firstBloodRules.commands!.schema.parse({ kind: 'standing', answers });
    fight.act((play) => firstBloodRules.commands!.apply(play, seat, command));
    return fight;
  };

  test.each([
    ['always', 0.5],
    ['never', 2],
  ] as const)('of %s settles the question that is open', (mode, gap) => {
    const fight = engaged('', 'R3, Bastion').rolls(1, 1).clash();
    expect(fight.decision.seat).toBe(1);
    expect(stand(fight, 1, { Bastion: mode }).gap(0, 1)).toBe(gap);
    expect(fight.decision.detail.kind).toBe('orders');
  });

  test('is only its own seat’s', () => {
    expect(stand(engaged('', 'R3, Bastion'), 0, { Bastion: 'always' }).rolls(1, 1).clash().decision.seat).toBe(1);
  });

  test('can be taken back, even where it is on from the start', () => {
    const fight = new Skirmish([troop('W3, Regeneration', 20, 20, { is: { wounds: 1 } })], [troop('', 40, 40)]);
    expect(stand(fight, 0, { Regeneration: 'ask' }).order(0).decision.prompt).toBe('Troop A may use Regeneration.');
  });
});

describe('effects that happen together', () => {
  const aura = (answers: StandingAnswers) =>
    new Skirmish([troop('Aura of Death 1', 20, 20)], [troop('W9', 21.5, 20), troop('W9', 18.5, 20)], {
      arrange: (state) => (state.standing[0] = answers),
    })
      .rolls(1, 2)
      .order(0);
  const wounded = (fight: Skirmish) => fight.all('wounded').map(({ warrior }) => warrior);

  test('come as they are listed', () => expect(wounded(aura({}))).toEqual([1, 2]));

  test('are ordered by an active player who wants to be asked', () => {
    expect(wounded(aura({ 'Order of Effects': 'ask' }).choose('Troop C'))).toEqual([2, 1]);
  });
});
