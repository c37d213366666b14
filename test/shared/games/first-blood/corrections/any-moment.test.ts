import { expect, test } from 'vitest';
import { seededRandom } from '../../../../../shared/engine/random';
import { firstBlood } from '../../../../../shared/games/first-blood/game';
import type { FirstBlood } from '../../../../../shared/games/first-blood/types';
import { Sitting } from '../../../../support/sitting';
import { beginBattle } from '../bots/bot-battle';
import { brawl, brawler } from '../brawl';
import { meddle } from './meddle';

function expectClean({ state, events }: Sitting<FirstBlood>) {
  expect(state).toMatchObject({ round: 6, phase: 'over', strikes: [] });
  expect(JSON.parse(JSON.stringify(state))).toEqual(state);
  expect(events.map(({ text, notes }) => [text, notes]).join()).not.toMatch(/undefined|NaN|null/);
}

test('no correction at any moment of a brawl stalls it or throws', () => {
  const made = [1, 2, 3, 4, 5, 6].flatMap((seed) => {
    const battle = new Sitting<FirstBlood>(firstBlood.rules, brawl(seed), seededRandom(seed));
    const corrections = meddle(battle, brawler, seed);
    expectClean(battle);
    return corrections;
  });
  expect(new Set(made.map(({ kind }) => kind)).size).toBe(9);
  expect(made.filter(({ midAttack }) => midAttack).length).toBeGreaterThan(10);
});

test.each([
  ['proving-grounds', 'last-stand'],
  ['desecration', 'vendetta'],
])('the normal bot plays %s through corrections, from the draft on', (mission, encounter) => {
  const battle = beginBattle(firstBlood.quick.lists, { table: '24', mission, encounter }, mission);
  expect(meddle(battle, firstBlood.bots.normal!, mission).length).toBeGreaterThan(5);
  expectClean(battle);
});
