import { expect, test } from 'vitest';
import { seededRandom } from '../../../../shared/engine/random';
import { addTarget } from '../../../../shared/games/first-blood/muster';
import { spotProblem } from '../../../../shared/games/first-blood/queries';
import { firstBloodRules } from '../../../../shared/games/first-blood/rules';
import { fighters, type FirstBlood, type State, warriorOf } from '../../../../shared/games/first-blood/types';
import { shareUnchanged } from '../../../../shared/games/first-blood/unchanged';
import { diff, type Patch, patched } from '../../../../shared/match/patch';
import { Sitting } from '../../../support/sitting';
import { brawl, brawler } from './brawl';

const reloaded = <Value>(value: Value): Value => JSON.parse(JSON.stringify(value));

function misplaced(state: State) {
  return fighters(state).flatMap((warrior) => {
    const whole = Number.isInteger(warrior.at.x) && Number.isInteger(warrior.at.y);
    const problem = whole ? spotProblem(state, warrior, warrior.at) : 'Its coordinates are not whole.';
    return problem ? [`${warrior.name}: ${problem}`] : [];
  });
}

test.each([1, 2, 3])('random battle %i plays on identically from JSON at every decision', (seed) => {
  const [dice, twinDice, whims] = [seededRandom(seed), seededRandom(seed), seededRandom(`whims ${seed}`)];
  const battle = new Sitting<FirstBlood>(firstBloodRules, brawl(seed), dice);
  let twin = new Sitting<FirstBlood>(firstBloodRules, brawl(seed), twinDice);
  let midAttackDefences = 0;

  while (!battle.state.result) {
    const { decision, state } = battle;
    twin = new Sitting<FirstBlood>(firstBloodRules, reloaded(twin.state), twinDice);
    expect(JSON.stringify(twin.decision)).toBe(JSON.stringify(decision));
    if (state.strikes.length > 0 && decision.seat !== state.turn?.side) midAttackDefences++;
    if (decision.detail.kind === 'orders') expect(misplaced(state)).toEqual([]);

    const answer = brawler.choose(firstBloodRules.view(state, decision.seat), decision, whims);
    const toldBefore = battle.told.length;
    battle.answer(reloaded(answer));
    twin.answer(reloaded(answer));
    expect(JSON.stringify(twin.told)).toBe(JSON.stringify(battle.told.slice(toldBefore)));
  }

  expect(twin.state).toEqual(battle.state);
  expect(battle.state).toMatchObject({ round: 6, strikes: [] });
  expect(midAttackDefences).toBeGreaterThan(0);
  expect(battle.events.map(({ text, notes }) => [text, notes]).join()).not.toMatch(/undefined|NaN|null/);
});

test('a view leaves out the unfinished work', () => {
  expect(
    Object.keys(brawl(1))
      .filter((key) => !(key in firstBloodRules.view(brawl(1), 'spectator')))
      .sort(),
  ).toEqual(['result', 'stack', 'strikes']);
});

test('a change to any property of a Warrior or a Target reaches the patch', () => {
  const before = brawl(1);
  const target = warriorOf(before, addTarget(before, { x: 1000, y: 2000 }, null));
  const changes = [...Object.keys(target).map((key) => [key]), ['at', 'x'], ['at', 'y']];
  for (const group of ['warriors', 'targets'] as const) {
    for (const path of changes) {
      const patch: Patch = [[[group, 0, ...path], 'changed']];
      const shared = shareUnchanged(before, reloaded(patched(before, patch)));
      expect(diff(before, shared)).toEqual(patch);
      expect(shared.warriors[1]).toBe(before.warriors[1]);
    }
  }
});
