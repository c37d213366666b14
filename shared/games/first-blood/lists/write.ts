// Warbands and profile sheets as files that read back unchanged.
import { writeSheet } from '../../../lists/sheet';
import { type Entry, type Profile, STAT_NAMES, STATS, type Upgrade, type Warband } from '../model/profile';
import { formatRule } from '../special-rules/notation';
import { injuredText, lookText, spellText, upgradeEffects, upgradeText } from './cell-text';
import { type Definition, isProfile, isUpgrade } from './definition';

export const FILE_VERSION = 1;
/** Above the header, it tells a sheet from the warband that its rows may happen to make. */
export const SHEET_TITLE = 'Profile sheet';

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

export function upgradeCells(upgrade: Upgrade): Cells {
  return { Name: upgrade.name, Type: 'Upgrade', Points: upgrade.points, 'Special Rules': upgradeEffects(upgrade) };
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
  const headings = Object.keys(rows[0] ?? {}).filter((heading) => rows.some((row) => (row[heading] ?? '') !== ''));
  return writeSheet(
    headings,
    rows.map((row) => headings.map((heading) => row[heading] ?? '')),
  );
}

export function warbandCsv({ name, faction = '', entries }: Warband): string {
  return sheetOf(entries.map((entry) => ({ ...entryCells(entry), Warband: name, Faction: faction })));
}

export function profilesCsv(definitions: readonly Definition[]): string {
  const rows = [...definitions.filter(isProfile).map(profileCells), ...definitions.filter(isUpgrade).map(upgradeCells)];
  return `${SHEET_TITLE}\n${sheetOf(rows)}`;
}

export function warbandJson(warband: Warband): string {
  return `${JSON.stringify({ game: 'first-blood', version: FILE_VERSION, ...warband }, null, 2)}\n`;
}

export function profilesJson(definitions: readonly Definition[]): string {
  const [profiles, upgrades] = [definitions.filter(isProfile), definitions.filter(isUpgrade)];
  return `${JSON.stringify({ game: 'first-blood', version: FILE_VERSION, profiles, upgrades }, null, 2)}\n`;
}
