import { describe, expect, test } from 'vitest';
import { statOf } from '../../../../../shared/games/first-blood/queries';
import { liveScore, pointsOf } from '../../../../../shared/games/first-blood/scenarios/scoring';
import { siteHolder } from '../../../../../shared/games/first-blood/scenarios/objectives';
import { pointAt } from '../../../../../shared/games/first-blood/types';
import { BASE, box, march, piece, troop } from '../skirmish';
import { Field, HERO, WARLORD } from './field';

const [HOME, AWAY] = [troop('', 2, 2), troop('', 46, 46)];

describe('a Critical Site', () => {
  const holder = (field: Field) => siteHolder(field.state, field.state.scenario.sites[0]!);

  test('goes to the side with more remaining Wounds, and to nobody on a tie', () => {
    const against = (wounds: number) => new Field([troop('W3', 22, 24, { is: { wounds } })], [troop('W2', 26, 24)]);
    expect([0, 1, 2].map((wounds) => holder(against(wounds)))).toEqual([0, null, 1]);
  });

  test('counts a base that only touches its rim', () => {
    const rim = 24 - 4.5 - BASE / 2;
    expect(holder(new Field([troop('', rim, 24)], [AWAY]))).toBe(0);
    expect(holder(new Field([troop('', rim - 0.02, 24)], [AWAY]))).toBeNull();
  });

  test('ignores the Broken, the Feral and those on a Vantage Point', () => {
    const terrain = [piece('vantage', box(26, 22, 30, 26), 2)];
    const ours = [troop('W5', 22, 22, { is: { broken: true } }), troop('W5, Feral', 22, 26), troop('W5', 27, 24)];
    expect(holder(new Field(ours, [troop('W1', 24, 27.5)], { terrain }))).toBe(1);
  });

  test('counts both profiles of an uninjured Monster', () => {
    expect(holder(new Field([troop('W3 Monster', 21, 24)], [troop('W5', 27, 24)]))).toBe(0);
  });
});

describe('Seize Ground', () => {
  test('scores 0, 2 and 2 for the Friendly, the Enemy and the Neutral large Site', () => {
    const scores = [troop('', 12, 12), troop('', 36, 36), troop('', 24, 24)].map((one) =>
      new Field([one], [AWAY]).victoryPhase(),
    );
    expect(scores).toEqual([
      [0, 0],
      [2, 0],
      [2, 0],
    ]);
  });

  test('a Character takes a Site outright, and a rival Character contests it', () => {
    const horde = troop('W9', 26, 24);
    expect(new Field([troop('', 22, 24, HERO)], [horde]).victoryPhase()).toEqual([2, 0]);
    expect(new Field([troop('', 22, 24, HERO)], [horde, troop('', 24, 27, HERO)]).victoryPhase()).toEqual([0, 0]);
  });

  test('a Warlord in the large Site is worth 2 at the end', () => {
    expect(new Field([troop('', 24, 24, WARLORD)], [troop('', 36, 36, WARLORD)]).endOfBattle()).toEqual([2, 0]);
  });

  test('the live score is what the Victory Phase then awards', () => {
    const field = new Field([troop('', 24, 24)], [troop('', 12, 12), troop('', 46, 46)]);
    const live = liveScore(field.state);
    expect([pointsOf(live, 0), pointsOf(live, 1)]).toEqual([2, 2]);
    expect(field.victoryPhase()).toEqual([2, 2]);
  });
});

describe('Ransack', () => {
  const mission = 'ransack';

  test('a Warrior takes an Artefact by ending a Move on it, and drops it where it dies', () => {
    const field = new Field([troop('', 8, 20), HOME], [AWAY], { mission });
    field.order(0, march([8, 23.5]));
    expect(field.victoryPhase()).toEqual([1, 0]);
    expect(field.endOfBattle()).toEqual([2, 0]);
    field.slay(0);
    expect(field.state.scenario.artefacts[1]).toMatchObject({ carrier: null, at: pointAt(8, 23.5) });
  });

  test('a carrier takes no second Artefact, and a Feral Warrior none', () => {
    const laden = new Field([troop('', 8, 20)], [AWAY], { mission }).carry(2, 0).order(0, march([8, 24]));
    const feral = new Field([troop('Feral', 8, 20)], [AWAY], { mission }).order(0, march([8, 24]));
    expect([laden, feral].map(({ state }) => state.scenario.artefacts[1]!.carrier)).toEqual([null, null]);
  });

  test('destroying the Target scores 2, once, and uncovers its Artefact', () => {
    const field = new Field([HOME], [AWAY], { mission });
    expect(field.state.scenario.artefacts[0]!.under).toBe(-1);
    expect(field.slay(-1, 1).victoryPhase()).toEqual([0, 2]);
    expect(field.state.scenario.artefacts[0]!.under).toBeNull();
    field.state.round++;
    expect(field.victoryPhase()).toEqual([0, 0]);
  });
});

describe('Desecration', () => {
  const mission = 'desecration';

  test('a Victory Phase opens with one Hit on each Warrior Engaged with a Target', () => {
    const field = new Field([troop('W3', 24, 22), troop('W3', 24, 18)], [AWAY], { mission });
    field.rolls(2).victoryPhase();
    expect([field.warrior(0).wounds, field.warrior(1).wounds]).toEqual([1, 0]);
  });

  test('at the end, a slain Warlord is worth 3 and a Friendly Target that stands 2', () => {
    const field = new Field([HOME], [troop('', 40, 46, WARLORD), AWAY], { mission });
    expect(field.slay(1).slay(-3, 0).victoryPhase()).toEqual([2, 0]);
    expect(field.endOfBattle()).toEqual([5, 0]);
  });
});

describe('Ritual', () => {
  test('a carrier in the Site scores 2 and uses up its Artefact, and one outside scores 1 at the end', () => {
    const field = new Field([troop('', 24, 24)], [AWAY], { mission: 'ritual' }).carry(0, 0).carry(1, 1);
    expect(field.victoryPhase()).toEqual([4, 0]);
    expect(field.victoryPhase()).toEqual([2, 0]);
    expect(field.endOfBattle()).toEqual([0, 1]);
  });

  test('in the last Round the live score counts an Artefact once', () => {
    const field = new Field([troop('', 24, 24)], [AWAY], { mission: 'ritual', encounter: 'first-blood' }).carry(0, 0);
    field.state.round = 6;
    expect(pointsOf(liveScore(field.state), 0)).toBe(4);
  });
});

describe('Proving Grounds', () => {
  const mission = 'proving-grounds';

  test('kills score 3 for a Warlord or Monster, 2 for a Hero, 1 for a Leader and nothing otherwise', () => {
    const victims = [WARLORD, { profile: { type: 'Monster', role: 'Monster' } } as const, HERO, { leader: true }, {}];
    const scores = victims.map(
      (more) => new Field([HOME], [troop('', 30, 40, more), AWAY], { mission }).slay(1, 0).victoryPhase()[0],
    );
    expect(scores).toEqual([3, 3, 2, 1, 0]);
  });

  test('a carrier has +1 Attack, and scores 2 at the end', () => {
    const field = new Field([troop('A2', 2, 2)], [AWAY], { mission }).carry(0, 0);
    expect(statOf(field.state, field.warrior(0), 'attacks').total).toBe(3);
    expect(field.endOfBattle()).toEqual([2, 0]);
  });
});

describe('Raze', () => {
  test('an Enemy Site scores 2, and 3 once its Target is gone', () => {
    const field = new Field([troop('', 36, 33)], [troop('', 46, 46, WARLORD), troop('', 2, 46)], { mission: 'raze' });
    expect(field.victoryPhase()).toEqual([2, 0]);
    expect(field.slay(-2, 0).victoryPhase()).toEqual([2 + 3, 0]);
    expect(field.slay(1, 0).endOfBattle()).toEqual([2 + 2, 0]);
  });
});
