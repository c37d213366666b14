// First Blood's warband builder.
import { z } from 'zod';
import { anyGame } from '../../../../shared/engine/game';
import { FACTIONS } from '../../../../shared/games/first-blood/factions/factions';
import { firstBlood } from '../../../../shared/games/first-blood/game';
import { upgradeEffects } from '../../../../shared/games/first-blood/lists/cell-text';
import { isProfile, isUpgrade, type Definition } from '../../../../shared/games/first-blood/lists/definition';
import {
  DEFAULT_LIMIT,
  breachesOf,
  entryPoints,
  isRegiment,
  smallestCount,
  warbandPoints,
} from '../../../../shared/games/first-blood/lists/limits';
import { readDefinitions } from '../../../../shared/games/first-blood/lists/read';
import {
  MOST_ENTRIES,
  entrySchema,
  profileSchema,
  upgradeSchema,
} from '../../../../shared/games/first-blood/lists/schema';
import { profilesCsv, profilesJson, warbandCsv, warbandJson } from '../../../../shared/games/first-blood/lists/write';
import { ROLES, type Profile, type Warband } from '../../../../shared/games/first-blood/model/profile';
import { pointsLimit } from '../../../../shared/games/first-blood/scenarios/options';
import { formatRule } from '../../../../shared/games/first-blood/special-rules/notation';
import { anyBuilder, type Description } from '../../../builder/builder';
import { factionOf, replace, step } from './entries';
import { GRID, HINTS, NEW_UPGRADE, UPGRADE_HINTS } from './form';
import { LineOptions } from './LineOptions';
import { Preview } from './Preview';

const LIMITS = [500, DEFAULT_LIMIT, 1500, 2000, 3000];

/** The smallest limit at which it is legal, or else the usual one or the first above it that holds its points. */
function fittingLimit(warband: Warband): number {
  const roomy = LIMITS.filter((limit) => limit >= warbandPoints(warband));
  return (
    roomy.find((limit) => breachesOf(warband, limit).length === 0) ??
    roomy.find((limit) => limit >= DEFAULT_LIMIT) ??
    Math.max(...LIMITS)
  );
}

function priceOf(profile: Profile): string {
  const { points, pointsEach } = profile;
  if (!isRegiment(profile) || pointsEach === undefined) return `${points} points`;
  return `${points} for ${smallestCount(profile)}, then ${pointsEach} each`;
}

function describe(definition: Definition): Description {
  const faction = factionOf(definition)?.name;
  if (!isProfile(definition)) {
    const detail = [`${definition.points} points`, upgradeEffects(definition)].filter(Boolean).join(' · ');
    return { group: 'Upgrade', detail, text: faction ?? '' };
  }
  const { role, type, rules, manual, spells = [] } = definition;
  return {
    group: role,
    detail: `${type} · ${priceOf(definition)}`,
    text: [faction, ...rules.map(formatRule), ...manual, ...spells.map(({ name }) => name)].join(' '),
    manual: manual.length > 0,
  };
}

export const builder = anyBuilder<Warband, Definition>({
  game: anyGame(firstBlood),
  words: {
    lists: 'warbands',
    definitions: 'profiles',
    pool: 'profile sheet',
    whereToFindPools:
      'No published profiles ship. Copy the stats from your army book into a CSV or TSV sheet, with ours as a model.',
  },
  draftSchema: z.object({
    name: z.string(),
    faction: z.string().optional(),
    entries: z.array(entrySchema).max(MOST_ENTRIES),
  }),
  blank: { name: 'New warband', entries: [] },
  optionsFor: (warband) => ({ points: String(fittingLimit(warband)) }),
  tally: (warband, options) => ({ count: warbandPoints(warband), limit: pointsLimit(options), unit: 'points' }),
  lines: ({ entries }) =>
    entries.map((entry) => ({
      definition: entry.profile,
      count: entry.count,
      single: entry.count === 1 && !isRegiment(entry.profile),
      price: `${entryPoints(entry)} pts`,
    })),
  step,
  replace,

  shipped: FACTIONS.flatMap(({ profiles, upgrades }) => [...profiles, ...upgrades]),
  readPool: readDefinitions,
  groups: [...ROLES, 'Upgrade'],
  describe,
  filters: [
    { label: 'Faction', any: 'Any faction', valuesOf: (each) => [factionOf(each)?.name ?? 'Your own'] },
    { label: 'Role', any: 'Any role', valuesOf: (each) => [describe(each).group] },
    { label: 'Type', any: 'Any type', valuesOf: (each) => (isProfile(each) ? [each.type] : []) },
    { label: 'Special Rule', any: 'Any rule', valuesOf: ({ rules = [] }) => rules.map(({ name }) => name) },
  ],
  kinds: [
    {
      noun: 'profile',
      schema: profileSchema,
      blank: {
        name: 'New profile',
        type: 'Infantry',
        role: 'Mainstay',
        points: 60,
        pointsEach: 12,
        stats: {
          march: 5,
          volley: 1,
          clash: 2,
          attacks: 1,
          wounds: 1,
          resolve: 2,
          defense: 1,
          evasion: 0,
          commandRange: 4,
        },
        rules: [],
        manual: [],
      },
      has: isProfile,
    },
    { noun: 'Upgrade', schema: upgradeSchema, blank: NEW_UPGRADE, has: isUpgrade, hints: UPGRADE_HINTS },
  ],
  hints: HINTS,
  grid: GRID,
  listFormats: [
    { extension: 'json', write: warbandJson },
    { extension: 'csv', write: warbandCsv },
  ],
  poolFormats: [
    { extension: 'json', write: profilesJson },
    { extension: 'csv', write: profilesCsv },
  ],
  Preview,
  LineOptions,
});
