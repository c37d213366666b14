import { expect, test } from 'vitest';
import { FACTIONS, QUICK_WARBANDS } from '../../../../../shared/games/first-blood/factions/factions';
import { firstBlood } from '../../../../../shared/games/first-blood/game';
import { warbandPoints } from '../../../../../shared/games/first-blood/lists/limits';
import { profileSchema } from '../../../../../shared/games/first-blood/lists/schema';
import { SPECIAL_RULES } from '../../../../../shared/games/first-blood/queries';

const { lists, reference } = firstBlood;
const PROFILES = FACTIONS.flatMap(({ profiles }) => profiles);

test.each(FACTIONS)(
  '$name has eight profiles or more, all automated, and legal warbands that use their points',
  ({ profiles, warbands }) => {
    expect(profiles.length).toBeGreaterThanOrEqual(8);
    for (const profile of profiles) expect(profileSchema.parse(profile)).toEqual({ ...profile, manual: [] });
    for (const points of [500, 1000] as const) {
      expect(lists.problems(lists.schema.parse(warbands[points]), { points: String(points) }, [])).toEqual([]);
      expect(warbandPoints(warbands[points])).toBeGreaterThanOrEqual(points * 0.97);
    }
  },
);

test('the quick warbands are legal', () => {
  expect(QUICK_WARBANDS.flatMap((warband) => lists.problems(warband, firstBlood.quick.options, []))).toEqual([]);
});

test('together the ready warbands carry all 58 Special Rules', () => {
  const carried = lists
    .ready({ points: '1000' })
    .flatMap(({ entries }) => entries.flatMap(({ profile }) => profile.rules.map(({ name }) => name)));
  expect(new Set(carried)).toEqual(new Set(SPECIAL_RULES.map(({ name }) => name)));
  expect(new Set(carried).size).toBe(58);
});

test('a 500-point battle offers only the warbands that fit', () => {
  expect(lists.ready({ points: '500' })).toEqual(FACTIONS.map(({ warbands }) => warbands[500]));
});

test('every profile has a name and a figure of its own', () => {
  expect(new Set(PROFILES.map(({ name }) => name)).size).toBe(PROFILES.length);
  expect(new Set(PROFILES.map(({ look }) => JSON.stringify({ ...look, colours: undefined }))).size).toBe(
    PROFILES.length,
  );
});

test('the reference has one entry for each Special Rule, Spell and Tactic, under an id of its own', () => {
  expect(new Set(reference.map(({ id }) => id)).size).toBe(reference.length);
  const named = [...SPECIAL_RULES, ...PROFILES.flatMap(({ spells = [] }) => spells)].map(({ name }) => name);
  expect(reference.map(({ title }) => title)).toEqual(expect.arrayContaining(named));
  expect(reference.filter(({ section }) => section === 'Tactics')).toHaveLength(18);
  expect(JSON.stringify(reference)).not.toMatch(/undefined|NaN|Infinity/);
});
