// Reads a warband or a profile sheet, and judges it.
import { type Reading, type ReadingEntry, type Source, Unreadable } from '../../../engine/list-rules';
import { equal } from '../../../engine/value';
import { nameKey } from '../../../lists/names';
import { countIn, poolNotes } from '../../../lists/sheet';
import { FACTIONS } from '../factions/factions';
import { DEFAULT_SPELLS } from '../magic/spells';
import {
  baseOfProfile,
  type Entry,
  type Profile,
  remindersOf,
  sizeOfProfile,
  STAT_NAMES,
  STATS,
  type Upgrade,
  type Warband,
} from '../model/profile';
import { formatRule } from '../special-rules/notation';
import { injuredText, spellText, upgradeEffects, upgradeText } from './cell-text';
import type { Listing, Row } from './columns';
import type { Definition } from './definition';
import { Findings, Shelf } from './findings';
import { breachesOf, DEFAULT_LIMIT, entryPoints, impliedLimit, isRegiment, warbandPoints } from './limits';
import { definesProfile, definesUpgrade, type Library, readEntry, readUpgradeRow } from './read-entry';
import { readListing } from './rows';
import { describeFault, LONGEST_NAME, warbandSchema } from './schema';

/** A row and what came of it. One that could not be read keeps its place, so that nothing is dropped. */
interface Line {
  row: Row;
  entry: Entry | undefined;
}

function shelveUpgrades({ rows }: Listing, library: Library, findings: Findings): Upgrade[] {
  const upgrades = rows.filter(definesUpgrade).flatMap((row) => readUpgradeRow(row, findings) ?? []);
  library.upgrades.add(upgrades);
  return upgrades;
}

function shelveProfile(library: Library, profile: Profile): void {
  library.profiles.add([profile]);
  library.spells.add(profile.spells);
}

/** Adds what a sheet defines to the library, and returns it. */
function shelveSheet(listing: Listing, library: Library, findings: Findings): Definition[] {
  const upgrades = shelveUpgrades(listing, library, findings);
  const profiles = listing.rows
    .filter((row) => definesProfile(row) && !definesUpgrade(row))
    .flatMap((row) => {
      const { profile, upgrades: taken = [] } = readEntry(row, library, findings) ?? {};
      upgrades.push(...taken.filter((upgrade) => !equal(upgrade, library.upgrades.find(upgrade.name))));
      library.upgrades.add(taken);
      if (profile) shelveProfile(library, profile);
      return profile ?? [];
    });
  return [...profiles, ...upgrades];
}

/** Our factions, and then the player's sheets, whose definitions win. */
function libraryOf(pools: readonly Source[], replies: Record<string, string>, findings: Findings): Library {
  const library: Library = { profiles: new Shelf(), spells: new Shelf(), upgrades: new Shelf() };
  library.spells.add(DEFAULT_SPELLS);
  for (const { profiles, upgrades } of FACTIONS) {
    for (const profile of profiles) shelveProfile(library, profile);
    library.upgrades.add(upgrades);
  }
  for (const pool of pools) {
    const listing = readListing(pool);
    const own = new Findings(replies, listing);
    shelveSheet(listing, library, own);
    for (const note of poolNotes(pool, own.problems)) findings.notes.push(note);
  }
  return library;
}

/** The profiles and Upgrades that one sheet defines. */
export function readDefinitions(sheet: Source, replies: Record<string, string> = {}): Definition[] {
  const findings = new Findings(replies);
  return shelveSheet(readListing(sheet), libraryOf([], replies, findings), findings);
}

/** An unknown first line would be the Warlord, so it is the list's name only if another line is one. */
function titleRow([first, ...rest]: Row[], { profiles }: Library, findings: Findings): Row | undefined {
  const name = first?.opening ? first.cells.name : undefined;
  if (!first || !name || profiles.find(name) || findings.likely(name, profiles).length > 0) return undefined;
  if (!rest.some(({ cells }) => profiles.find(cells.name ?? '')?.role === 'Warlord')) return undefined;
  findings.note(first.line, `"${name}" is read as the warband's name.`);
  return first;
}

function joined(first: Entry, again: Entry): Entry {
  const upgrades = [...(first.upgrades ?? []), ...(again.upgrades ?? [])];
  return { ...first, ...again, count: first.count + again.count, ...(upgrades.length > 0 && { upgrades }) };
}

/** Lines that name one profile become one entry. In a warband their counts add up. */
function mergeRepeats(lines: Line[], counted: boolean, findings: Findings): Line[] {
  const firsts = new Map<string, { row: Row; entry: Entry }>();
  return lines.flatMap(({ row, entry }): Line[] => {
    if (!entry) return [{ row, entry }];
    const { name } = entry.profile;
    const first = firsts.get(nameKey(name));
    if (!first) {
      const line = { row, entry };
      firsts.set(nameKey(name), line);
      return [line];
    }
    const earlier = first.row.line === null ? 'earlier' : `on line ${first.row.line}`;
    if (!equal({ ...entry.profile, name: '' }, { ...first.entry.profile, name: '' })) {
      findings.problem(
        row.line,
        `${name} is also listed ${earlier}, with a different profile. Rename or remove one of them.`,
      );
      return [{ row, entry }];
    }
    if (counted) first.entry = joined(first.entry, entry);
    findings.note(
      row.line,
      `${name} is also listed ${earlier}, so ${counted ? 'the two counts are added' : 'it is read once'}.`,
    );
    return [];
  });
}

function noteAssumptions({ row, entry }: Line, findings: Findings): void {
  if (!entry) return;
  const { name } = entry.profile;
  if (row.cells.count === undefined && isRegiment(entry.profile)) {
    findings.note(row.line, `${name} has no count, so it is the smallest Regiment: ${entry.count}.`);
  }
  if (row.statedPoints !== undefined && row.statedPoints !== entryPoints(entry)) {
    findings.note(
      row.line,
      `${name} is listed at ${row.statedPoints} points, and costs ${entryPoints(entry)} by its profile.`,
    );
  }
}

function describe({ row, entry }: Line, inWarband: boolean): ReadingEntry {
  if (!entry)
    return {
      name: row.cells.name ?? '',
      count: countIn(row.cells.count ?? '') ?? 1,
      manual: [],
      known: false,
      ...(definesProfile(row) && { faulty: true }),
    };
  const { profile, count, leader = false, standardBearer = false, upgrades = [] } = entry;
  return {
    name: profile.name,
    count: inWarband ? count : 1,
    manual: remindersOf(entry),
    type: profile.type,
    role: profile.role,
    points: profile.points,
    pointsEach: profile.pointsEach ?? null,
    ...Object.fromEntries(STAT_NAMES.map((stat) => [STATS[stat].letter, profile.stats[stat]])),
    rules: profile.rules.map(formatRule),
    base: baseOfProfile(profile),
    size: sizeOfProfile(profile),
    spells: (profile.spells ?? []).map(spellText),
    injured: injuredText(profile.injured) || null,
    ...(inWarband && { cost: entryPoints(entry), leader, standardBearer, upgrades: upgrades.map(upgradeText) }),
  };
}

function describeUpgrade(upgrade: Upgrade): ReadingEntry {
  const { name, points, manual = [] } = upgrade;
  return { name, count: 1, manual, type: 'Upgrade', points, effects: upgradeEffects(upgrade) };
}

function warbandOf(source: Source, listing: Listing, lines: Line[]): Warband {
  const cell = (column: 'warband' | 'faction'): string | undefined =>
    listing.rows.find(({ cells }) => cells[column])?.cells[column];
  const tidy = (text = ''): string =>
    text
      .replace(/[\s\p{Cc}]+/gu, ' ')
      .slice(0, LONGEST_NAME)
      .trim();
  const fileName = source.name.replace(/^.*[\\/]/, '').replace(/\.\w+$/, '');
  const faction = tidy(listing.faction ?? cell('faction'));
  return {
    name: tidy(listing.name ?? cell('warband')) || tidy(fileName) || 'Warband',
    ...(faction !== '' && { faction }),
    entries: lines.flatMap(({ entry }) => entry ?? []),
  };
}

/** Returns the warband if it can be played. The list rules are judged only once every line has been read. */
function judge(warband: Warband, lines: Line[], limit: number | undefined, findings: Findings): Warband | null {
  if (warband.entries.length < lines.length) return null;
  const judgedAt = limit ?? impliedLimit(warbandPoints(warband));
  if (limit === undefined && judgedAt > DEFAULT_LIMIT)
    findings.note(null, `It names no points limit, so it is judged at ${judgedAt}.`);
  const playable = warbandSchema.safeParse(warband);
  if (!playable.success) {
    findings.problem(null, `It cannot be played: ${describeFault(playable.error)}.`);
    return null;
  }
  for (const { entry, message } of breachesOf(warband, judgedAt))
    findings.problem(lines[entry ?? -1]?.row.line ?? null, message);
  return playable.data;
}

export function readWarband(
  source: Source,
  pools: Source[] = [],
  replies: Record<string, string> = {},
): Reading<Warband> {
  const listing = readListing(source);
  const findings = new Findings(replies, listing);
  const library = libraryOf(pools, replies, findings);
  const upgrades = shelveUpgrades(listing, library, findings);
  const rows = listing.rows.filter((row) => !definesUpgrade(row));
  const title = titleRow(rows, library, findings);
  const read = rows.filter((row) => row !== title).map((row) => ({ row, entry: readEntry(row, library, findings) }));
  if (listing.unmarked && findings.questions.length === 0 && read.every(({ entry }) => !entry)) {
    throw new Unreadable(
      `${source.name} is not a warband or profile sheet: it has no header row with a Name column, and names no profile that we know.`,
    );
  }
  const lines = mergeRepeats(read, listing.counted, findings);
  const warband = warbandOf(source, { ...listing, name: listing.name ?? title?.cells.name }, lines);
  // Profiles without counts are a sheet to look names up in, unless they make a legal warband as they stand.
  const isWarband =
    listing.counted ||
    (rows.length > 0 && !rows.some(definesProfile)) ||
    (!listing.sheet && breachesOf(warband, DEFAULT_LIMIT).length === 0);
  if (isWarband) for (const line of read) noteAssumptions(line, findings);
  const judged = isWarband ? judge(warband, lines, listing.limit, findings) : null;
  const byLine = (one: { line: number | null }, other: { line: number | null }): number =>
    (one.line ?? 0) - (other.line ?? 0);
  const entries = [
    ...lines.map((line) => describe(line, isWarband)),
    ...(isWarband ? [] : upgrades.map(describeUpgrade)),
  ];
  const complete = listing.problems.length === 0 && warband.entries.length === lines.length;
  return {
    kind: isWarband ? 'list' : 'pool',
    legal: findings.problems.length === 0,
    total: isWarband ? warbandPoints(warband) : entries.length,
    entries,
    problems: findings.problems.sort(byLine),
    notes: findings.notes.sort(byLine),
    questions: findings.questions,
    list: complete ? judged : null,
    ...(isWarband && { draft: { list: warband, complete } }),
  };
}
