import { expect, test } from 'vitest';
import { ACTIVATION_RULES } from '../../../../../shared/games/first-blood/special-rules/activation';
import { engaged, march, Skirmish, troop } from '../skirmish';
import { attackDice, attempt, rulings, woundsOf } from './rulings';

const alone = (stats: string, is = {}, scene = {}) =>
  new Skirmish([troop(stats, 20, 20, { is })], [troop('', 40, 40)], scene);

rulings(ACTIVATION_RULES, {
  'Aura of Death': {
    says: 'Hits each Engaged enemy, with its own dice',
    written: 'Aura of Death 2',
    play: (rule) =>
      new Skirmish([troop(rule, 20, 20)], [troop('W9', 21.5, 20), troop('W9', 18.5, 20)]).rolls(1, 2, 6, 3).order(0),
    see: (fight) => [fight.warrior(1).wounds, fight.warrior(2).wounds],
    with: [2, 1],
    without: [0, 0],
  },
  Bravery: {
    says: 'Rallies in time to use both Actions',
    play: (rule) => attempt(alone(rule, { broken: true }), (fight) => fight.order(0, march([24, 20]), march([26, 20]))),
    see: (fight) => [fight.warrior(0).broken, fight.all('moved').length],
    with: [false, 2],
    without: [true, 0],
  },
  Burnout: {
    says: 'gives a die and a Hit, for a Wound',
    play: (rule) => {
      const fight = engaged(`W3, ${rule}`, 'W9').rolls(2, 3).clash();
      return (rule ? fight.choose('Gain') : fight).choose('Done with');
    },
    see: (fight) => [fight.warrior(1).wounds, fight.warrior(0).wounds],
    with: [2, 1],
    without: [1, 0],
  },
  Regeneration: {
    says: 'Heals 1, even when it stands still',
    play: (rule) => alone(`W3, ${rule}`, { wounds: 2 }).choose('Hold with'),
    see: woundsOf(0),
    with: 1,
    without: 2,
  },
  Spellcaster: {
    says: 'gathers an Essence for each die at or under X',
    written: 'Spellcaster 3',
    play: (rule) => alone(rule, {}, { first: [{ kind: 'attunement' }], dice: [1, 2, 3, 4, 5, 6] }),
    see: (fight) => fight.warrior(0).essence,
    with: 3,
    without: 0,
  },
});

test('a Draw Event may be declined', () => {
  const fight = engaged('W3, Burnout', 'W9').rolls(2).clash().choose('Not this time').choose('Done with');
  expect([attackDice(fight), fight.warrior(0).wounds]).toEqual([1, 0]);
});

test("Burnout's Wound allows a Resolve test", () => {
  const fight = engaged('R3, Burnout', 'W9').rolls(6, 6, 2).clash().choose('Gain').choose('Done with');
  expect(fight.warrior(0)).toMatchObject({ status: 'fighting', broken: true });
  expect(fight.gap(0, 1)).toBe(0.5);
});

test('Burnout is not offered with an order that rules out a Clash', () => {
  expect(alone('Burnout').order(0, march([22, 20])).decision.detail.kind).toBe('orders');
});
