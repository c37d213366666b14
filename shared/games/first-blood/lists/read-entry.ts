// The second half of reading a list: from one row of cells to an entry, with its names looked up.
import { listed } from '../../../engine/words';
import { nameKey } from '../../../lists/names';
import { wholeNumber } from '../../../lists/sheet';
import {
  type Entry,
  type Profile,
  type Role,
  ROLES,
  type Spell,
  STAT_NAMES,
  STATS,
  type Stats,
  type Upgrade,
  WARRIOR_TYPES,
  type WarriorType,
} from '../model/profile';
import { BadCell, readInjured, readLook, readSpells, readUpgrade, readUpgrades } from './cell-text';
import type { Row } from './columns';
import { type Findings, KEEP, type Shelf } from './findings';
import { smallestCount } from './limits';
import { readRules, splitItems } from './rule-text';
import { describeFault, entrySchema, LARGEST_COUNT, upgradeSchema } from './schema';
import { settler } from './unknown-rules';

export interface Library {
  profiles: Shelf<Profile>;
  spells: Shelf<Spell>;
  upgrades: Shelf<Upgrade>;
}

interface Context extends Row {
  name: string;
  library: Library;
  findings: Findings;
}

const BLANK = /^([-–—]|n\/a)$/i;
const OFFICERS = ['leader', 'standardbearer'];

export function definesProfile({ cells }: Row): boolean {
  return STAT_NAMES.some((stat) => cells[stat] !== undefined);
}

export function definesUpgrade({ cells }: Row): boolean {
  return [cells.type, cells.role].some((text) => /^upgrades?$/i.test(text ?? ''));
}

function readNumber(text: string, what: string): number {
  const digits = text.replace(/^[x×] ?| ?(["”″x×]|''|in|mm|pts?|points)$/gi, '');
  const number = BLANK.test(text) ? 0 : wholeNumber(digits);
  if (number === undefined) throw new BadCell(`${what} is "${text.slice(0, 40)}", which is not a whole number`);
  return number;
}

function readCount({ cells }: Context, profile: Profile): number {
  if (cells.count === undefined || BLANK.test(cells.count)) return smallestCount(profile);
  const count = readNumber(cells.count, 'Count');
  if (count < 1 || count > LARGEST_COUNT)
    throw new BadCell(`Count is ${count}, and should be from 1 to ${LARGEST_COUNT}`);
  return count;
}

function readStats({ cells }: Context): Stats {
  const missing = STAT_NAMES.filter((stat) => cells[stat] === undefined).map((stat) => STATS[stat].name);
  if (missing.length > 0) throw new BadCell(`it has no ${listed(missing, 'or')}`);
  return Object.fromEntries(STAT_NAMES.map((stat) => [stat, readNumber(cells[stat] ?? '', STATS[stat].name)])) as Stats;
}

function readPrice({ cells, line, name, findings }: Context): Pick<Profile, 'points' | 'pointsEach'> {
  if (cells.points === undefined) {
    findings.problem(line, `${name} has no Points, so it is counted as 0.`);
    return { points: 0 };
  }
  const [points = '', each = cells.pointsEach, surplus] = cells.points
    .replace(/\(\+?([^()]{1,20})\)$/, '/$1')
    .split(/\/|(?<!e)\+/i)
    .filter(Boolean)
    .map((part) => part.trim());
  if (surplus !== undefined || /\d-[a-z\d]|[a-z]-\d/i.test(points)) {
    throw new BadCell(
      `Points is "${cells.points.slice(0, 40)}". A spreadsheet may have turned a price such as 60/10 into a date`,
    );
  }
  return {
    points: readNumber(points, 'Points'),
    ...(each !== undefined && { pointsEach: readNumber(each, 'the price of each added Warrior') }),
  };
}

function readWord<Word extends string>(text: string, words: readonly Word[], what: string): Word {
  const given = text.split(/\P{L}+/u).map(nameKey);
  const word = words.find((known) =>
    [nameKey(known), `${nameKey(known)}s`, `${nameKey(known)}es`].some((key) => given.includes(key)),
  );
  if (!word) throw new BadCell(`its ${what} is "${text.slice(0, 40)}", and should be ${listed(words, 'or')}`);
  return word;
}

function readKind({ cells, line, name, findings }: Context): { type: WarriorType; role: Role } {
  const type = readWord(
    cells.type ?? (/monster/i.test(cells.role ?? '') ? 'Monster' : 'Infantry'),
    WARRIOR_TYPES,
    'Type',
  );
  const role = readWord(cells.role ?? (type === 'Monster' ? 'Monster' : 'Mainstay'), ROLES, 'Role');
  if (cells.type === undefined) findings.note(line, `${name} has no Type, so it is read as ${type}.`);
  if (cells.role === undefined) findings.note(line, `${name} has no Role, so it is read as ${role}.`);
  return { type, role };
}

function readSpecialRules({ cells, line, name, findings }: Context): Pick<Profile, 'rules' | 'manual'> {
  const read = readRules(cells.rules ?? '');
  const { rules, manual } = settler(findings, line)(name, read.manual);
  const reminders = (cells.manual ?? '').split('\n').map((text) => text.trim());
  return { rules: [...read.rules, ...rules], manual: [...manual, ...reminders.filter(Boolean)] };
}

/** Looks up those given by name. One that is not found goes into `manual`. */
function lookUp<Item extends { name: string }>(
  context: Context,
  what: string,
  items: (Item | string)[],
  shelf: Shelf<Item>,
  manual: string[],
): Item[] {
  const { findings, line, name } = context;
  return items.flatMap((item) => {
    if (typeof item !== 'string') return [item];
    const key = `${what.toLowerCase()}:${nameKey(item)}`;
    const reply = findings.reply(key);
    const found = shelf.find(item) ?? shelf.find(reply ?? '');
    if (found) return [found];
    manual.push(item);
    const likely = reply === KEEP ? [] : findings.likely(item, shelf);
    if (likely.length > 0) findings.ask(key, line, `${name}: we know no ${what} called "${item}".`, likely, true);
    else
      findings.note(
        line,
        `${name}: the ${what} "${item}" is not one that we know. It is kept as a manual reminder, at no cost.`,
      );
    return [];
  });
}

function readProfile(context: Context): Profile {
  const { cells, name, library } = context;
  const profile: Profile = {
    name,
    ...readKind(context),
    ...readPrice(context),
    stats: readStats(context),
    ...readSpecialRules(context),
  };
  const given = (text: string | undefined): text is string => text !== undefined && !BLANK.test(text);
  if (given(cells.base)) profile.base = readNumber(cells.base, 'Base');
  if (given(cells.size)) profile.size = readNumber(cells.size, 'Size');
  if (given(cells.injured)) profile.injured = readInjured(cells.injured);
  if (given(cells.look)) profile.look = readLook(cells.look);
  const spells = lookUp(context, 'Spell', readSpells(cells.spells ?? ''), library.spells, profile.manual);
  return spells.length > 0 ? { ...profile, spells } : profile;
}

function findProfile({ cells, name, line, library, findings }: Context): Profile | undefined {
  const key = `profile:${nameKey(name)}`;
  const found = library.profiles.find(name) ?? library.profiles.find(findings.reply(key) ?? '');
  if (found && (cells.rules ?? cells.points ?? cells.spells) !== undefined) {
    findings.note(line, `${name} has no stats here, so its price, rules and Spells are those of the known profile.`);
  }
  if (found) return { ...found, manual: [...found.manual] };
  const likely = findings.likely(name, library.profiles);
  const doubt = `We have no profile called "${name.slice(0, 80)}".`;
  if (likely.length > 0) findings.ask(key, line, doubt, likely, false);
  else findings.problem(line, `${doubt} Load a profile sheet that has it, or fill in its stats.`);
  return undefined;
}

function isTicked(text: string | undefined, what: string): boolean {
  if (text === undefined || /^(no?|false|0|[-–—])$/i.test(text)) return false;
  if (/^(y(es)?|true|1|x|✓|✔)$/i.test(text)) return true;
  throw new BadCell(`${what} is "${text.slice(0, 40)}", and should be yes or no`);
}

function readOptions(context: Context, profile: Profile): Omit<Entry, 'profile' | 'count'> {
  const { cells, line, library, findings } = context;
  const items = readUpgrades(cells.upgrades ?? '', settler(findings, line));
  // The army builder lists a Leader and a Standard Bearer among the Upgrades.
  const keys = items.map((item) => (typeof item === 'string' ? nameKey(item) : ''));
  const others = items.filter((_, index) => !OFFICERS.includes(keys[index] ?? ''));
  const upgrades = lookUp(context, 'Upgrade', others, library.upgrades, profile.manual);
  return {
    ...((isTicked(cells.leader, 'Leader') || keys.includes('leader')) && { leader: true }),
    ...((isTicked(cells.standardBearer, 'Standard Bearer') || keys.includes('standardbearer')) && {
      standardBearer: true,
    }),
    ...(upgrades.length > 0 && { upgrades }),
  };
}

/** Undefined, with a problem that says why, for a row that cannot be read. */
function readRow<Value>(row: Row, findings: Findings, read: (name: string) => Value | undefined): Value | undefined {
  const name = row.cells.name?.replace(/[\s\p{Cc}]+/gu, ' ').trim() ?? '';
  try {
    if (name === '') throw new BadCell('it has no name');
    return read(name);
  } catch (error) {
    if (!(error instanceof BadCell)) throw error;
    findings.problem(row.line, `${name.slice(0, 80) || 'This row'} cannot be read: ${error.message}.`);
    return undefined;
  }
}

export function readEntry(row: Row, library: Library, findings: Findings): Entry | undefined {
  return readRow(row, findings, (name) => {
    const context = { ...row, name, library, findings };
    const profile = definesProfile(row) ? readProfile(context) : findProfile(context);
    if (!profile) return undefined;
    const count = readCount(context, profile);
    const entry = entrySchema.safeParse({ ...readOptions(context, profile), profile, count });
    if (!entry.success) throw new BadCell(describeFault(entry.error));
    return entry.data;
  });
}

/** A row of the Type "Upgrade", whose effects stand under Special Rules. */
export function readUpgradeRow(row: Row, findings: Findings): Upgrade | undefined {
  return readRow(row, findings, (name) => {
    const { points = '', rules = '' } = row.cells;
    const upgrade = readUpgrade(name, readNumber(points, 'Points'), splitItems(rules), settler(findings, row.line));
    const read = upgradeSchema.safeParse(upgrade);
    if (!read.success) throw new BadCell(describeFault(read.error));
    return read.data;
  });
}
