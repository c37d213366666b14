// The Tactics that act in battle. Those of deployment are in deployment.test.ts.
import { expect, test } from 'vitest';
import { inspiration, reachOf, statOf } from '../../../../../shared/games/first-blood/queries';
import type { TacticId } from '../../../../../shared/games/first-blood/scenarios/types';
import { troop } from '../skirmish';
import { Field, HERO } from './field';

const AWAY = troop('', 46, 46);

/** What comes of the same scene without the Tactic, and with it. */
const withoutAndWith = <Outcome>(tactic: TacticId, play: (tactic?: TacticId) => Outcome) => [play(), play(tactic)];

test('Test of Honor: a Character in a Site cannot decline', () => {
  const canDecline = (x: number) => (tactic?: TacticId) => {
    const field = new Field([troop('', x, 20, HERO)], [troop('', x, 24, HERO)], {
      tactic,
      first: [{ kind: 'command-abilities', side: 0 }],
    });
    field.answer({ kind: 'ability', warrior: 0, ability: 'Duel', target: 1 });
    return field.decision.seat === 1 && field.decision.options.some(({ answer }) => answer.kind === 'decline');
  };
  expect(withoutAndWith('test-of-honor', canDecline(24))).toEqual([true, false]);
  expect(canDecline(5)('test-of-honor')).toBe(true);
});

test('Pilfer: a carrier Repositions its whole March', () => {
  const reach = (tactic?: TacticId) => {
    const field = new Field([troop('', 5, 5), troop('', 9, 5)], [AWAY], { mission: 'ransack', tactic }).carry(1, 0);
    return [0, 1].map((id) => reachOf(field.state, field.warrior(id), 'reposition').total);
  };
  expect(withoutAndWith('pilfer', reach)).toEqual([
    [3, 3],
    [6, 3],
  ]);
});

test('Warded: the Targets of Desecration do no harm', () => {
  const wounds = (tactic?: TacticId) => {
    const field = new Field([troop('W3', 24, 22)], [AWAY], { mission: 'desecration', tactic });
    field.rolls(1).victoryPhase();
    return field.warrior(0).wounds;
  };
  expect(withoutAndWith('warded', wounds)).toEqual([1, 0]);
});

test('Empower: a Spellcaster in the Site or carrying attunes at +1', () => {
  const ours = [
    troop('Spellcaster 2', 24, 24),
    troop('Spellcaster 2', 5, 5),
    troop('Spellcaster 2', 9, 5),
    troop('', 22, 22),
  ];
  const values = (tactic?: TacticId) => {
    const field = new Field(ours, [AWAY], { mission: 'ritual', tactic }).carry(0, 1);
    return ours.map((_, id) => statOf(field.state, field.warrior(id), 'attunement').total);
  };
  expect(withoutAndWith('empower', values)).toEqual([
    [2, 2, 2, 0],
    [3, 3, 2, 0],
  ]);
});

test('Implacable: a Warrior Engaged with a carrier may stand its ground', () => {
  const gap = (tactic?: TacticId) => {
    const field = new Field([troop('', 10, 20)], [troop('', 11.5, 20)], { mission: 'proving-grounds', tactic }).carry(
      0,
      1,
    );
    field.run({ kind: 'drive-back', warrior: 0, source: 1, rule: null });
    if (field.decision.detail.kind === 'choice') field.answer(field.decision.default);
    return field.gap(0, 1);
  };
  expect(withoutAndWith('implacable', gap)).toEqual([2, 0.44]);
});

test('Siegecraft: Attack 6s are re-rolled against a Target', () => {
  const wounds = (tactic?: TacticId) => {
    const field = new Field([troop('', 36, 34)], [AWAY], { mission: 'raze', tactic });
    return field.rolls(6, 1, 5, 5, 5).clash(0, -2).warrior(-2).wounds;
  };
  expect(withoutAndWith('siegecraft', wounds)).toEqual([0, 1]);
});

test('Siegecraft: a Friendly Target re-rolls Block 6s', () => {
  const wounds = (tactic?: TacticId) => {
    const field = new Field([troop('', 2, 2)], [troop('', 12, 14)], { mission: 'raze', tactic });
    field.answer(field.decision.default);
    return field.rolls(3, 6, 5, 5, 1).clash(1, -1).warrior(-1).wounds;
  };
  expect(withoutAndWith('siegecraft', wounds)).toEqual([1, 0]);
});

function supremacy(round: number, dice: number[]) {
  return (tactic?: TacticId) => {
    const arrange = (state: { round: number }) => void (state.round = round - 1);
    return new Field([troop('', 2, 2)], [AWAY], { tactic, dice, first: [{ kind: 'round' }], arrange }).state.supremacy;
  };
}

test('Seize the Day: Supremacy in the first Round only', () => {
  expect(withoutAndWith('seize-the-day', supremacy(1, [5, 1]))).toEqual([1, 0]);
  expect(supremacy(2, [5, 1])('seize-the-day')).toBe(1);
});

test('Impetus: a Supremacy 6 is rolled again', () => {
  expect(withoutAndWith('impetus', supremacy(1, [6, 2, 3]))).toEqual([1, 0]);
});

test('Bloodthirsty: +1 March for the first card of the Round alone', () => {
  const marches = (tactic?: TacticId) => {
    const field = new Field([troop('', 2, 2), troop('', 6, 2)], [AWAY], { tactic });
    field.answer({ kind: 'card', card: 1 });
    return [0, 1, 2].map((id) => statOf(field.state, field.warrior(id), 'march').total);
  };
  expect(withoutAndWith('bloodthirsty', marches)).toEqual([
    [6, 6, 6],
    [6, 7, 6],
  ]);
});

test('Heroism: other friends in a duellist’s Command Range are Inspired', () => {
  const inspired = (tactic?: TacticId) => {
    const field = new Field(
      [troop('', 10, 20, HERO), troop('', 10, 16), troop('', 10, 5)],
      [troop('', 11.5, 20, HERO)],
      { tactic },
    );
    field.state.duels.push({ challenger: 3, challenged: 0 });
    return [0, 1, 2].map((id) => inspiration(field.state, field.warrior(id)));
  };
  expect(withoutAndWith('heroism', inspired)).toEqual([
    [null, null, null],
    [null, 'Heroism', null],
  ]);
});

test('Desperation: a Broken Character still uses its Command Ability', () => {
  const asked = (tactic?: TacticId) =>
    new Field([troop('', 5, 5, { ...HERO, is: { broken: true } })], [AWAY], {
      tactic,
      first: [{ kind: 'command-abilities', side: 0 }],
    }).decision.detail.kind;
  expect(withoutAndWith('desperation', asked)).toEqual(['orders', 'ability']);
});
