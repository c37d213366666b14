import { expect, test } from 'vitest';
import { DEFENCE_RULES } from '../../../../../shared/games/first-blood/special-rules/defence';
import { apart, engaged, HERO, march, Skirmish, troop } from '../skirmish';
import { rulings, woundsOf } from './rulings';

const BOW = 'Barrage 1 (12")';

const guarded = (guard: string, x = 23) =>
  new Skirmish([troop('A3 C3', 20, 20)], [troop('W9', 21.5, 20, { profile: HERO }), troop(guard, x, 20)]);

rulings(DEFENCE_RULES, {
  Bastion: {
    says: 'may refuse to be Driven Back',
    play: (rule) => {
      const fight = engaged('', `R3, ${rule}`).rolls(1, 1).clash();
      return rule ? fight.choose('Stand firm') : fight;
    },
    see: (fight) => fight.gap(0, 1),
    with: 0.5,
    without: 2,
  },
  Blessed: {
    says: 're-rolls the Block die that its player picks',
    play: (rule) => {
      const fight = engaged('', `D2 W9, ${rule}`).rolls(2, 3, 5, 1).clash();
      return rule ? fight.choose('Re-roll a 3') : fight;
    },
    see: (fight) => [fight.last('blocked')?.blocks, fight.warrior(1).wounds],
    with: [[1, 5], 0],
    without: [[3, 5], 1],
  },
  Bodyguard: {
    says: 'takes the Wounds that its player gives it',
    play: (rule) => {
      const fight = guarded(`W3, ${rule}`).rolls(1, 2, 3).clash();
      return rule ? fight.choose('Troop C takes 2') : fight;
    },
    see: (fight) => [fight.warrior(1).wounds, fight.warrior(2).wounds],
    with: [1, 2],
    without: [3, 0],
  },
  'Counter-Attack': {
    says: 'Drives Back an attacker that caused no Wound',
    play: (rule) => {
      const fight = engaged('', `D1, ${rule}`).rolls(3, 1).clash();
      return rule ? fight.choose('Drive it Back') : fight;
    },
    see: (fight) => fight.gap(0, 1),
    with: 2,
    without: 0.5,
  },
  Dodge: {
    says: "has a Volley's 1s rolled again",
    play: (rule) => apart(BOW, `W9, ${rule}`).rolls(1, 6).volley(),
    see: woundsOf(1),
    with: 0,
    without: 1,
  },
  Hardened: {
    says: 'adds a Block die for each 1',
    play: (rule) => engaged('A2 C2', `D1 W9, ${rule}`).rolls(3, 3, 1, 2).clash(),
    see: woundsOf(1),
    with: 0,
    without: 1,
  },
  'Lethal Demise': {
    says: 'Hits its slayer',
    written: 'Lethal Demise 2',
    play: (rule) => engaged('W9', rule).rolls(1, 6, 4, 5).clash(),
    see: woundsOf(0),
    with: 2,
    without: 0,
  },
  Parry: {
    says: "has a Clash's 1s rolled again",
    play: (rule) => engaged('', `W9, ${rule}`).rolls(1, 6).clash(),
    see: woundsOf(1),
    with: 0,
    without: 1,
  },
  Pavise: {
    says: 'gives a Block die while Unengaged',
    play: (rule) => apart(BOW, `W9, ${rule}`).rolls(3, 1).volley(),
    see: woundsOf(1),
    with: 0,
    without: 1,
  },
  Shield: {
    says: 're-rolls Blocks of 6',
    play: (rule) => engaged('', `D1 W9, ${rule}`).rolls(3, 6, 2).clash(),
    see: woundsOf(1),
    with: 0,
    without: 1,
  },
});

test('Bastion may also give ground', () => {
  expect(engaged('', 'R3, Bastion').rolls(1, 1).clash().choose('Give ground').gap(0, 1)).toBe(2);
});

test('Bastion denies a Charge to its only enemy, but not to a second', () => {
  const fight = new Skirmish(
    [
      troop('', 0, 0, {
        at: [
          [16, 20],
          [24, 20],
        ],
      }),
    ],
    [troop('Bastion', 20, 20)],
  );
  fight.order(0, march([18.5, 20])).order(1, march([21.5, 20]));
  expect(fight.all('moved').map(({ charge }) => charge)).toEqual([false, true]);
});

test('Blessed re-rolls an Attack die, but not one that Flurry re-rolls', () => {
  const fight = engaged('A2 C2, Blessed, Flurry', 'W9').rolls(6, 5, 2, 1).clash();
  expect(fight.decision.options.map(({ label }) => label)).toEqual(['Re-roll a 5', 'Keep them']);
  expect(fight.choose('Re-roll a 5').last('hits')?.hits).toEqual([1, 2]);
});

test('Blessed re-rolls one die of a split Clash, on either target', () => {
  const split = () =>
    new Skirmish([troop('A2 C2, Blessed', 20, 20)], [troop('W9', 21.5, 20), troop('W9', 18.5, 20)])
      .rolls(6, 5, 4)
      .order(0, { kind: 'clash', target: 1, split: [{ target: 2, dice: 1 }] });
  const hits = (fight: Skirmish) => fight.all('hits').map((event) => event.hits);
  expect(hits(split().choose('Re-roll a 6'))).toEqual([[5], [4]]);
  expect(hits(split().choose('Keep').choose('Re-roll a 5'))).toEqual([[], [4]]);
});

test('a Bodyguard takes no more than it has left, tests, and is not Driven Back', () => {
  const fight = guarded('W1 R3, Bodyguard').rolls(1, 2, 3, 2).clash();
  expect(fight.decision.options.map(({ label }) => label)).toEqual(['Troop C takes 1', 'Troop B takes 3']);
  expect(fight.choose('Troop C takes 1').warrior(1).wounds).toBe(2);
  expect(fight.warrior(2).broken).toBe(true);
  expect(fight.all('moved')).toEqual([]);
});

test('a Bodyguard more than 1" away is not asked', () => {
  expect(guarded('W3, Bodyguard', 23.7).rolls(1, 2, 3).clash().warrior(1).wounds).toBe(3);
});

test('Counter-Attack is not offered after a passed Resolve test', () => {
  const fight = engaged('', 'R3, Counter-Attack, Dauntless').rolls(3, 1).clash();
  expect(fight.decision.detail.kind).toBe('orders');
});

test('Pavise is no use while Engaged', () => {
  expect(engaged('', 'W9, Pavise').rolls(3).clash().warrior(1).wounds).toBe(1);
});

test('Lethal Demise chains, once for each Warrior', () => {
  const fight = new Skirmish(
    [troop('Lethal Demise 1', 20, 20)],
    [troop('Lethal Demise 1', 21.5, 20), troop('W9', 18.5, 20)],
  );
  fight.rolls(1, 6, 2, 6, 3).clash();
  expect(fight.state.warriors.map(({ status }) => status)).toEqual(['slain', 'slain', 'fighting']);
  expect(fight.warrior(2).wounds).toBe(1);
  expect(fight.unrolled).toEqual([]);
});
