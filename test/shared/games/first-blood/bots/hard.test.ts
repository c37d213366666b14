import { expect, test } from 'vitest';
import type { Bot } from '../../../../../shared/engine/game';
import { seededRandom } from '../../../../../shared/engine/random';
import { openDecisions } from '../../../../../shared/engine/steps';
import { blowTable } from '../../../../../shared/games/first-blood/bots/hard/blows';
import { figuresOf, suffer, restore } from '../../../../../shared/games/first-blood/bots/hard/figures';
import { imagine, stackAt } from '../../../../../shared/games/first-blood/bots/hard/worlds';
import { FACTIONS } from '../../../../../shared/games/first-blood/factions/factions';
import { firstBlood } from '../../../../../shared/games/first-blood/game';
import { attackOdds } from '../../../../../shared/games/first-blood/queries';
import { siteHolder } from '../../../../../shared/games/first-blood/scenarios/objectives';
import type { FirstBlood, State } from '../../../../../shared/games/first-blood/types';
import { Field, HERO } from '../scenarios/field';
import { engaged, troop } from '../skirmish';
import { actionsOf, beginBattle, choiceOf, SCENARIOS } from './bot-battle';

const DEAR = { profile: { points: 100 } };

/** Side 0's first Warrior has its whole Activation. */
function after(field: Field, level: string) {
  while (field.open[0]?.seat === 0 && field.decision.detail.kind === 'orders') field.answer(choiceOf(field, level));
  return field;
}

test('an archer steps out of Charge range to shoot, where the normal bot stands to Aim', () => {
  const scene = () =>
    new Field([troop('V2, Barrage 3 (12")', 44, 10, DEAR)], [troop('A3 C3 W3', 44, 15, DEAR)], {
      dice: [6, 6, 6, 6],
    });
  // March 6" and Engagement 1".
  expect(after(scene(), 'normal').gap(0, 1)).toBeLessThan(7);
  expect(actionsOf(scene(), 'hard')).toContainEqual({ kind: 'volley', target: 1 });
  expect(after(scene(), 'hard').gap(0, 1)).toBeGreaterThan(7);
});

test('it strikes the enemy that has yet to act, where the normal bot sees no difference', () => {
  const enemies = [troop('A3 C3', 43, 10.8, { is: { activated: true } }), troop('A3 C3', 45, 10.8)];
  const field = new Field([troop('A3 C3', 44, 10)], enemies);
  expect(actionsOf(field, 'normal').at(-1)).toEqual({ kind: 'clash', target: 1 });
  expect(actionsOf(field, 'hard').at(-1)).toEqual({ kind: 'clash', target: 2 });
});

test('in the last Round it takes a Site, and leaves a kill that scores nothing', () => {
  const arrange = (state: State) => void (state.round = 6);
  const prey = troop('', 24, 8, { profile: { points: 400 }, is: { activated: true } });
  const scene = () => new Field([troop('A4 C4', 24, 13)], [prey, troop('', 2, 46)], { arrange });
  expect(actionsOf(scene(), 'normal').at(-1)).toMatchObject({ kind: 'clash' });
  const { state } = after(scene(), 'hard');
  expect(siteHolder(state, state.scenario.sites[0]!)).toBe(0);
});

test('it declines a Duel that would be its death, and accepts one that it should win', () => {
  const reply = (challenger: string, challenged: string) => {
    const field = new Field([troop(challenger, 44, 10, HERO)], [troop(challenged, 44, 15.5, HERO)], {
      first: [{ kind: 'command-abilities', side: 0 }],
      arrange: (state) => void (state.phase = 'command'),
    });
    return choiceOf(field.choose('Duel'), 'hard').kind;
  };
  expect(reply('M1 A6 C6 D4 W4', 'W3')).toBe('decline');
  expect(reply('M1 W3', 'A6 C6 D4 W4')).toBe('accept');
});

test('it keeps the Essence for a Bolt until the caster has acted', () => {
  const ward = (activated: boolean) => {
    const caster = troop('Spellcaster 3', 44, 14, { ...HERO, is: { essence: 2, activated } });
    return choiceOf(new Field([troop('', 44, 10)], [troop('', 44, 11.5), caster]).clash(), 'hard').kind;
  };
  expect([ward(false), ward(true)]).toEqual(['decline', 'spell']);
});

test.each([
  ['D1 W1 R3', {}],
  ['D2 W3 R4', { wounds: 1 }],
  ['D1 W1 R3', { broken: true }],
  ['D1 W3 R3', { broken: true }],
])('a forecast slays %s (%o) as often as the exact odds do', (defender, is) => {
  const fight = engaged('A5 C4', defender, is);
  const odds = attackOdds(fight.state, fight.warrior(0), fight.warrior(1), 'clash');
  const figure = figuresOf(fight.state, blowTable(fight.state)).warriors[1]!;
  restore(figure);
  expect(suffer(figure, odds, 1)).toBeCloseTo(odds.slain);
});

function battleOf(row: number, watch?: (battle: ReturnType<typeof beginBattle>) => void) {
  const lists = [row, row + 1].map((index) => FACTIONS[index % 4]!.warbands[500]);
  const battle = beginBattle(lists, { ...SCENARIOS[row]!, table: '24' }, row);
  const hard: Bot<FirstBlood> = {
    choose: (...asked) => firstBlood.bots.hard!.choose(asked[0], asked[1], asked[2], 0.02),
  };
  battle.playOut([hard, firstBlood.bots.normal!], row, () => watch?.(battle));
  return battle;
}

test('a whole battle is legal and repeats, and each world that it imagines asks the real question', () => {
  const kinds = new Set<string>();
  const first = battleOf(39, ({ state, open: [decision] }) => {
    if (!decision) return;
    const view = firstBlood.rules.view(state, decision.seat);
    const stack = stackAt(view, decision);
    if (!stack) return;
    kinds.add(decision.detail.kind);
    expect(openDecisions(firstBlood.rules, imagine(view, stack, seededRandom(1)))).toEqual([decision]);
  });
  expect(first.state).toMatchObject({ round: 6, phase: 'over' });
  expect([...kinds]).toEqual(expect.arrayContaining(['orders', 'ability']));
  expect(battleOf(39).state).toEqual(first.state);
});
