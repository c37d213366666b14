// Reads a warband or a profile sheet, and judges it.
import { type Reading, type ReadingEntry, type Source, Unreadable } from '../../../engine/list-rules';
import { equal } from '../../../engine/value';
import { nameKey } from '../../../lists/names';
import { wholeNumber } from '../../../lists/sheet';
import { FACTIONS } from '../factions/factions';
import { DEFAULT_SPELLS } from '../magic/spells';
import {
  baseOfProfile,
  type Entry,
  type Profile,
  sizeOfProfile,
  STAT_NAMES,
  STATS,
  type Warband,
} from '../model/profile';
import { formatRule } from '../special-rules/notation';
import { injuredText, spellText, upgradeText } from './cell-text';
import type { Listing, Row } from './columns';
import { Findings, Shelf } from './findings';
import { breachesOf, DEFAULT_LIMIT, entryPoints, impliedLimit, isRegiment, warbandPoints } from './limits';
import { definesProfile, type Library, readEntry } from './read-entry';
import { readListing } from './rows';
import { describeFault, LONGEST_NAME, warbandSchema } from './schema';

/** A row and what came of it. One that could not be read keeps its place, so that nothing is dropped. */
interface Line {
  row: Row;
  entry: Entry | undefined;
}

function shelve(library: Library, profiles: readonly Profile[]): void {
  library.profiles.add(profiles);
  for (const { spells } of profiles) library.spells.add(spells);
}

/** Our factions, and then the player's sheets, whose definitions win. */
function libraryOf(pools: readonly Source[], replies: Record<string, string>, findings: Findings): Library {
  const library: Library = { profiles: new Shelf(), spells: new Shelf(), upgrades: new Shelf() };
  library.spells.add(DEFAULT_SPELLS);
  for (const { profiles, upgrades } of FACTIONS) {
    shelve(library, profiles);
    library.upgrades.add(upgrades);
  }
  for (const pool of pools) {
    const own = new Findings(replies);
    for (const row of readListing(pool).rows.filter(definesProfile)) {
      const entry = readEntry(row, library, own);
      if (entry) shelve(library, [entry.profile]);
      library.upgrades.add(entry?.upgrades);
    }
    for (const { line, message } of own.problems)
      findings.note(null, `${pool.name}${line === null ? '' : `, line ${line}`}: ${message}`);
  }
  return library;
}

/** The profiles that one sheet defines. */
export function readProfiles(sheet: Source, replies: Record<string, string> = {}): Profile[] {
  const findings = new Findings(replies);
  const library = libraryOf([], replies, findings);
  return readListing(sheet)
    .rows.filter(definesProfile)
    .flatMap((row) => readEntry(row, library, findings)?.profile ?? []);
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
      count: wholeNumber(row.cells.count ?? '') ?? 1,
      manual: [],
      known: false,
      ...(definesProfile(row) && { faulty: true }),
    };
  const { profile, count, leader = false, standardBearer = false, upgrades = [] } = entry;
  return {
    name: profile.name,
    count: inWarband ? count : 1,
    manual: profile.manual,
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
  const findings = new Findings(replies);
  findings.problems.push(...listing.problems);
  findings.notes.push(...listing.notes);
  const library = libraryOf(pools, replies, findings);
  const read = listing.rows.map((row) => ({ row, entry: readEntry(row, library, findings) }));
  if (listing.unmarked && findings.questions.length === 0 && read.every(({ entry }) => !entry)) {
    throw new Unreadable(
      `${source.name} is not a warband or profile sheet: it has no header row with a Name column, and names no profile that we know.`,
    );
  }
  const lines = mergeRepeats(read, listing.counted, findings);
  const warband = warbandOf(source, listing, lines);
  // Profiles without counts are a sheet to look names up in, unless they make a legal warband as they stand.
  const isWarband =
    listing.counted ||
    !listing.rows.some(definesProfile) ||
    (!listing.sheet && breachesOf(warband, DEFAULT_LIMIT).length === 0);
  if (isWarband) for (const line of read) noteAssumptions(line, findings);
  const judged = isWarband ? judge(warband, lines, listing.limit, findings) : null;
  const byLine = (one: { line: number | null }, other: { line: number | null }): number =>
    (one.line ?? 0) - (other.line ?? 0);
  return {
    kind: isWarband ? 'list' : 'pool',
    legal: findings.problems.length === 0,
    total: isWarband ? warbandPoints(warband) : lines.length,
    entries: lines.map((line) => describe(line, isWarband)),
    problems: findings.problems.sort(byLine),
    notes: findings.notes.sort(byLine),
    questions: findings.questions,
    list: listing.problems.length === 0 ? judged : null,
  };
}
