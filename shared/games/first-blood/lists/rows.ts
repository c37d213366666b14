// The first half of reading a list: from a sheet, JSON or text to rows of cells.
import { type Problem, type Source, Unreadable } from '../../../engine/list-rules';
import { listed } from '../../../engine/words';
import { isRecord, lineOf, readJson } from '../../../lists/json';
import { nameKey } from '../../../lists/names';
import { columnFinder, readSheet } from '../../../lists/sheet';
import { readArmyText } from './army-text';
import { type Column, COLUMNS, type Listing, type Row } from './columns';
import { describeFault, entrySchema, profileSchema, upgradeSchema } from './schema';
import { entryCells, FILE_VERSION, profileCells, SHEET_TITLE, upgradeCells } from './write';

const MOST_ROWS = 5000;

const CARD_HEADINGS = [
  'grade',
  'power',
  'clan',
  'critical',
  'trigger',
  'cardnumber',
  'rarity',
  'effect',
  'cardtype',
  'resource',
  'deed',
  'health',
  'card',
];
const HEADING =
  /^(?:warlords?|heroes|characters?|mainstays?|restricted|regiments?|monsters?|units|(?:grand)?total(?:points)?\d*(?:pts|points)?)$/;
const columnOf = columnFinder(COLUMNS);

function notOurs({ name }: Source, what: string): Unreadable {
  return new Unreadable(`${name} looks like ${what}, not a First Blood warband or profile sheet.`);
}

function unreadColumns(source: Source, headings: Iterable<string>, rows: readonly Row[]): Problem[] {
  const unknown = [...new Set(headings)];
  const hasStats = rows.some(({ cells }) => cells.clash !== undefined && cells.resolve !== undefined);
  if (!hasStats && unknown.some((heading) => CARD_HEADINGS.includes(nameKey(heading))))
    throw notOurs(source, 'the cards of another game');
  const quoted = unknown.slice(0, 20).map((heading) => `"${heading.slice(0, 40)}"`);
  return unknown.length > 0
    ? [{ line: null, message: `Not read, since we have no such column: ${listed(quoted)}.` }]
    : [];
}

function cellOf(value: unknown, column: Column): string {
  if (Array.isArray(value)) return value.map((item) => cellOf(item, column)).join(column === 'manual' ? '\n' : '; ');
  if (isRecord(value)) return JSON.stringify(value);
  return typeof value === 'string' || typeof value === 'number' || typeof value === 'boolean'
    ? String(value).trim()
    : '';
}

/** Our own export is held to the schema. Anything else is read as a sheet's row is, with its keys for headings. */
function fieldsOf(source: Source, item: unknown, index: number): Record<string, unknown> {
  if (typeof item === 'string') return { name: item };
  if (!isRecord(item)) throw new Unreadable(`${source.name}: entry ${index + 1} is neither a name nor a profile.`);
  if (isRecord(item.profile)) {
    const entry = entrySchema.safeParse(item);
    if (!entry.success) throw new Unreadable(`${source.name}, entry ${index + 1}: ${describeFault(entry.error)}.`);
    return entryCells(entry.data);
  }
  const { stats, ...rest } = item;
  if (!isRecord(stats)) return item;
  const profile = profileSchema.safeParse(item);
  return profile.success ? { ...rest, ...profileCells(profile.data) } : { ...rest, ...stats };
}

function upgradeFields(source: Source, item: unknown): Record<string, unknown> {
  const upgrade = upgradeSchema.safeParse(item);
  if (upgrade.success) return upgradeCells(upgrade.data);
  throw new Unreadable(`${source.name}, line ${lineOf(item) ?? 1}: ${describeFault(upgrade.error)}.`);
}

function readJsonListing(source: Source, json: unknown): Listing {
  const whole = isRecord(json) ? json : {};
  if (typeof whole.game === 'string' && nameKey(whole.game) !== 'firstblood')
    throw notOurs(source, 'a file for another game');
  if (typeof whole.version === 'number' && whole.game && whole.version > FILE_VERSION) {
    throw new Unreadable(`${source.name} was saved by a newer Musterhall. Update this one to read it.`);
  }
  const items: unknown = Array.isArray(json)
    ? json
    : (whole.entries ?? whole.profiles ?? Object.values(whole).find(Array.isArray));
  if (!Array.isArray(items)) throw new Unreadable(`${source.name} is JSON, but holds no list of profiles.`);
  if ('hero' in whole) throw notOurs(source, 'a list for another game');
  const unknown = new Set<string>();
  const upgrades: unknown[] = Array.isArray(whole.upgrades) && whole.upgrades !== items ? whole.upgrades : [];
  const rows = [...(items as unknown[]), ...upgrades].map((item, index) => {
    const row: Row = { line: lineOf(item), cells: {} };
    const fields = index < items.length ? fieldsOf(source, item, index) : upgradeFields(source, item);
    for (const [key, value] of Object.entries(fields)) {
      const column = columnOf(key);
      if (column) row.cells[column] = cellOf(value, column) || undefined;
      else unknown.add(key);
    }
    return row;
  });
  const text = (value: unknown): string | undefined => (typeof value === 'string' ? value : undefined);
  const counted = rows.some(({ cells }) => cells.count !== undefined);
  return {
    name: text(whole.name),
    faction: text(whole.faction),
    counted,
    sheet: whole.game !== undefined && items === whole.profiles,
    rows,
    problems: [],
    notes: unreadColumns(source, unknown, rows),
  };
}

function readAny(source: Source): Listing {
  const json = readJson(source);
  if (json !== undefined) return readJsonListing(source, json);
  if (/^\s*</.test(source.text)) throw notOurs(source, 'a web page or the deck file of another game');
  const sheet = readSheet(source, COLUMNS, 'name', ['rules']);
  if (!sheet) return readArmyText(source);
  const { title, rows, problems, notes, columns, unknown } = sheet;
  return {
    name: rows.find(({ cells }) => cells.warband)?.cells.warband ?? title[0],
    counted: columns.includes('count'),
    sheet: title.some((text) => nameKey(text).includes(nameKey(SHEET_TITLE))),
    rows,
    problems,
    notes: [...notes, ...unreadColumns(source, unknown, rows)],
  };
}

/** A row with a name such as "Regiments" and nothing that a profile would have. */
function withoutHeadings(listing: Listing): Listing {
  const isHeading = ({ cells }: Row): boolean => HEADING.test(nameKey(cells.name ?? '')) && !cells.type && !cells.clash;
  const notes = listing.rows
    .filter(isHeading)
    .map(({ line, cells }) => ({ line, message: `"${cells.name}" was taken for a heading, and passed over.` }));
  return { ...listing, rows: listing.rows.filter((row) => !isHeading(row)), notes: [...listing.notes, ...notes] };
}

export function readListing(source: Source): Listing {
  if (/last argument of kings/i.test(source.text.slice(0, 400))) {
    throw new Unreadable(
      `${source.name} is a list for The Last Argument of Kings, whose counts and stats mean something else. Export one for First Blood.`,
    );
  }
  const listing = withoutHeadings(readAny(source));
  if (listing.rows.length > MOST_ROWS)
    throw new Unreadable(
      `${source.name} has over ${MOST_ROWS} lines, the most that a warband or profile sheet may have.`,
    );
  if (listing.problems.length === 0 && !listing.rows.some(({ cells }) => cells.name))
    throw new Unreadable(`${source.name} names no profiles.`);
  return listing;
}
