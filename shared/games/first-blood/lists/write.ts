// Warbands and profile sheets as files that read back unchanged.
import { writeSheet } from '../../../lists/sheet';
import { type Entry, type Profile, STAT_NAMES, STATS, type Warband } from '../model/profile';
import { formatRule } from '../special-rules/notation';
import { injuredText, lookText, spellText, upgradeText } from './cell-text';

export const FILE_VERSION = 1;

/** By heading. */
export type Cells = Record<string, string | number>;

/** The two prices have a column each, because a spreadsheet takes `60/10` for a date. */
export function profileCells(profile: Profile): Cells {
  return {
    Name: profile.name,
    Type: profile.type,
    Role: profile.role,
    Points: profile.points,
    'Points Each': profile.pointsEach ?? '',
    ...Object.fromEntries(STAT_NAMES.map((stat) => [STATS[stat].letter, profile.stats[stat]])),
    'Special Rules': profile.rules.map(formatRule).join(', '),
    Reminders: profile.manual.join('\n'),
    Spells: (profile.spells ?? []).map(spellText).join('; '),
    Injured: injuredText(profile.injured),
    Base: profile.base ?? '',
    Size: profile.size ?? '',
    Figure: lookText(profile.look),
  };
}

export function entryCells({ profile, count, leader, standardBearer, upgrades = [] }: Entry): Cells {
  return {
    Name: profile.name,
    Count: count,
    ...profileCells(profile),
    Leader: leader ? 'yes' : '',
    'Standard Bearer': standardBearer ? 'yes' : '',
    Upgrades: upgrades.map(upgradeText).join('; '),
  };
}

function sheetOf(rows: Cells[]): string {
  const headings = Object.keys(rows[0] ?? {}).filter((heading) => rows.some((row) => row[heading] !== ''));
  return writeSheet(
    headings,
    rows.map((row) => headings.map((heading) => row[heading] ?? '')),
  );
}

export function warbandCsv({ name, faction = '', entries }: Warband): string {
  return sheetOf(entries.map((entry) => ({ ...entryCells(entry), Warband: name, Faction: faction })));
}

export function profilesCsv(profiles: readonly Profile[]): string {
  return sheetOf(profiles.map(profileCells));
}

export function warbandJson(warband: Warband): string {
  return `${JSON.stringify({ game: 'first-blood', version: FILE_VERSION, ...warband }, null, 2)}\n`;
}

export function profilesJson(profiles: readonly Profile[]): string {
  return `${JSON.stringify({ game: 'first-blood', version: FILE_VERSION, profiles }, null, 2)}\n`;
}
