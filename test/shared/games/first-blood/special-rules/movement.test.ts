import { expect, test } from 'vitest';
import { permittedBy } from '../../../../../shared/games/first-blood/queries';
import { MOVEMENT_RULES } from '../../../../../shared/games/first-blood/special-rules/movement';
import { pointAt } from '../../../../../shared/games/first-blood/types';
import { apart, box, engaged, march, piece, reposition, Skirmish, troop } from '../skirmish';
import { attempt, isBroken, rulings, woundsOf } from './rulings';

/** From `apart`, this ends half an inch from the enemy, whose centre is at about x = 25. */
const CHARGE = march([23.5, 20]);

const placeOf = (fight: Skirmish) => fight.warrior(0).at;

const slipsRound = {
  says: 'is Placed where its player likes after a Charge',
  play: (rule: string) => {
    const fight = apart(rule, '').order(0, CHARGE);
    return rule ? fight.place(pointAt(26.5, 20)) : fight;
  },
  see: placeOf,
  with: pointAt(26.5, 20),
  without: pointAt(23.5, 20),
};

rulings(MOVEMENT_RULES, {
  Brutal: {
    says: 'takes 1 Defense from the enemy that it Charges',
    play: (rule) => apart(rule, 'D1 W9').rolls(3, 6, 1).order(0, CHARGE, { kind: 'clash', target: 1 }),
    see: woundsOf(1),
    with: 1,
    without: 0,
  },
  Elusive: {
    says: 'Repositions away unbroken',
    play: (rule) => engaged(rule, '').order(0, reposition(18, 20)),
    see: isBroken(0),
    with: false,
    without: true,
  },
  Feral: slipsRound,
  Flank: slipsRound,
  Fly: {
    says: 'is Placed beyond a Building',
    play: (rule) => {
      const fight = new Skirmish([troop(rule, 20, 20)], [troop('', 40, 40)], {
        terrain: [piece('building', box(21, 10, 24, 30), 4)],
      });
      return attempt(fight, () => fight.order(0, { ...march([25, 20]), fly: true }));
    },
    see: placeOf,
    with: pointAt(25, 20),
    without: pointAt(20, 20),
  },
  Impact: {
    says: 'Hits the enemy that it Charges',
    written: 'Impact 3',
    play: (rule) => apart(rule, 'W9').rolls(2, 5, 6).order(0, CHARGE),
    see: woundsOf(1),
    with: 2,
    without: 0,
  },
  Juggernaut: {
    says: 'Drives an enemy Back as an Action',
    play: (rule) => attempt(engaged(rule, ''), (fight) => fight.order(0, { kind: 'unique', rule: 'Juggernaut' })),
    see: (fight) => fight.gap(0, 1),
    with: 2,
    without: 0.5,
  },
  Overrun: {
    says: 'Moves half its March after a kill',
    play: (rule) => {
      const fight = engaged(rule, '').rolls(1, 6).clash();
      return rule ? fight.place(pointAt(23, 20)) : fight;
    },
    see: placeOf,
    with: pointAt(23, 20),
    without: pointAt(20, 20),
  },
  Unstoppable: {
    says: 'Marches past an enemy',
    play: (rule) =>
      attempt(new Skirmish([troop(rule, 20, 20)], [troop('', 23, 21.5)]), (fight) => fight.order(0, march([26, 20]))),
    see: placeOf,
    with: pointAt(26, 20),
    without: pointAt(20, 20),
  },
  Unyielding: {
    says: 'follows an enemy that it Drove Back, up to its base',
    play: (rule) => {
      const fight = engaged(rule, 'R3').rolls(1, 1).clash();
      return rule ? fight.choose('Follow') : fight;
    },
    see: (fight) => fight.gap(0, 1),
    with: 0,
    without: 2,
  },
  Vanguard: {
    says: 'lets deployment move its card',
    play: (rule) => apart(rule, ''),
    see: (fight) => permittedBy(fight.state, fight.warrior(0), 'redeploys'),
    with: 'Vanguard',
    without: null,
    logged: false,
  },
});

test('Flank must stay Engaged, and may stay where it is', () => {
  const fight = apart('Flank', '').order(0, CHARGE);
  expect(() => fight.place(pointAt(28, 20))).toThrow('must stay Engaged with Troop B');
  expect(placeOf(fight.choose('Stay'))).toEqual(pointAt(23.5, 20));
});

test('Flying in is no Charge', () => {
  const fight = apart('Fly, Impact 2', 'W9').order(0, { ...CHARGE, fly: true });
  expect(fight.last('moved')).toMatchObject({ charge: false, placed: true });
  expect(fight.state.effects).toEqual([]);
});

test('Juggernaut picks among its enemies, and cannot move a larger one', () => {
  const fight = new Skirmish(
    [troop('Juggernaut', 20, 20)],
    [troop('', 21.5, 20), troop('', 18.5, 20), troop('Brute', 20, 22)],
  );
  fight.order(0, { kind: 'unique', rule: 'Juggernaut' }).choose('Leave it be').choose('Drive it Back');
  expect(fight.all('moved').map(({ warrior }) => warrior)).toEqual([2]);
  expect(fight.decision.detail.kind).toBe('orders');
});

test('Overrun goes no further than half its March, and never out of Engagement', () => {
  const fight = new Skirmish([troop('Overrun', 20, 20)], [troop('', 21.5, 20), troop('', 20, 21.5)])
    .rolls(1, 6)
    .clash();
  expect(() => fight.place(pointAt(23.1, 20))).toThrow('only 3"');
  expect(() => fight.place(pointAt(23, 20))).toThrow('must stay Engaged with Troop C');
});
