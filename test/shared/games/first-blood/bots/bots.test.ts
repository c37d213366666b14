import { describe, expect, test } from 'vitest';
import { FACTIONS } from '../../../../../shared/games/first-blood/factions/factions';
import { siteHolder } from '../../../../../shared/games/first-blood/scenarios/objectives';
import { Field, HERO } from '../scenarios/field';
import { troop } from '../skirmish';
import { actionsOf, botBattle, choiceOf, SCENARIOS } from './bot-battle';

const AWAY = troop('', 46, 46);

describe('the normal bot', () => {
  test('marches onto an empty Site, and then stays there', () => {
    const field = new Field([troop('', 24, 12)], [AWAY]);
    field.answer(choiceOf(field));
    expect(siteHolder(field.state, field.state.scenario.sites[0]!)).toBe(0);
    expect(actionsOf(new Field([troop('', 24, 22)], [AWAY]))).toEqual([]);
  });

  test('fetches an Artefact', () => {
    const field = new Field([troop('', 8, 17)], [AWAY], { mission: 'ransack' });
    field.answer(choiceOf(field));
    expect(field.state.scenario.artefacts[1]!.carrier).toBe(0);
  });

  test('Charges the enemy that it can hurt', () => {
    const field = new Field([troop('A2 C2', 24, 19)], [troop('D6 W4 R5', 22, 23), troop('', 26, 24)]);
    expect(actionsOf(field)).toMatchObject([{ kind: 'march' }, { kind: 'clash', target: 2 }]);
  });

  test('has an archer Aim and shoot, not Charge', () => {
    const field = new Field([troop('V2, Barrage 1 (12")', 24, 21)], [troop('', 24, 26)]);
    expect(actionsOf(field)).toEqual([{ kind: 'aim' }, { kind: 'volley', target: 1 }]);
  });

  test('spends Essence on an enemy in range', () => {
    const field = new Field(
      [troop('Spellcaster 3', 24, 22, { ...HERO, is: { essence: 2 } })],
      [troop('', 24, 31.5, { profile: { points: 200 } })],
    );
    expect(actionsOf(field)).toEqual([{ kind: 'cast', spell: 'Bolt', target: 1 }]);
  });

  test('challenges a weaker Character, and not a stronger', () => {
    const ability = (ours: string, theirs: string) => {
      const heroes = [
        troop(ours, 10, 20, HERO),
        troop(theirs, 10, 24, { profile: { role: 'Hero', points: 80 } }),
      ] as const;
      return choiceOf(new Field([heroes[0]], [heroes[1]], { first: [{ kind: 'command-abilities', side: 0 }] }));
    };
    expect(ability('A4 C4 D3 W4', 'W3')).toMatchObject({ ability: 'Duel' });
    expect(ability('W3', 'A4 C4 D3 W4')).not.toMatchObject({ ability: 'Duel' });
  });

  test('Rallies Broken friends with a Rallying Cry', () => {
    const field = new Field([troop('', 10, 20, HERO), troop('', 12, 20, { is: { broken: true } })], [AWAY], {
      first: [{ kind: 'command-abilities', side: 0 }],
    });
    expect(choiceOf(field)).toMatchObject({ ability: 'Rallying Cry' });
  });
});

describe('the easy bot', () => {
  test('Charges the nearest enemy, though it can hardly hurt it', () => {
    const field = new Field([troop('A2 C2', 24, 19)], [troop('D6 W4 R5', 22, 23), troop('', 26, 24)]);
    expect(actionsOf(field, 'easy')).toMatchObject([{ kind: 'march' }, { kind: 'clash', target: 1 }]);
  });

  test('with no enemy near, marches onto the nearest Site', () => {
    const field = new Field([troop('', 24, 14)], [AWAY]);
    field.answer(choiceOf(field, 'easy'));
    expect(siteHolder(field.state, field.state.scenario.sites[0]!)).toBe(0);
  });
});

// Between them these six have every Mission, Territory and Encounter. `npm run soak` fights all 216.
test.each([0, 43, 86, 129, 172, 215])(
  'a seeded battle over scenario %i ends in a result, with no base out of place',
  (row) => {
    const lists = [row, row + 1].map((index) => FACTIONS[index % 4]!.warbands[500]);
    const options = { ...SCENARIOS[row]!, table: ['48', '36', '24'][row % 3]!, terrain: row % 2 ? 'generated' : 'any' };
    const { state, events } = botBattle(lists, options, ['normal', ['normal', 'random', 'easy'][row % 3]!], row);
    expect(state).toMatchObject({ round: 6, phase: 'over' });
    const logged = (side: number) =>
      events.reduce((total, event) => total + (event.kind === 'scored' && event.side === side ? event.points : 0), 0);
    expect(state.score).toEqual([logged(0), logged(1)]);
  },
);
