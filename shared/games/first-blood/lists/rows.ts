// The first half of reading a list: from a sheet, JSON or text to rows of cells.
import { type Problem, type Source, Unreadable } from '../../../engine/list-rules';
import { listed } from '../../../engine/words';
import { isRecord, readJson } from '../../../lists/json';
import { nameKey } from '../../../lists/names';
import { columnFinder, readSheet } from '../../../lists/sheet';
import { readArmyText } from './army-text';
import { type Column, COLUMNS, type Listing, type Row } from './columns';
import { describeFault, entrySchema, profileSchema } from './schema';
import { entryCells, FILE_VERSION, profileCells } from './write';

const MOST_ROWS = 5000;

const CARD_HEADINGS = ['grade', 'power', 'clan', 'critical', 'trigger', 'cardnumber', 'rarity', 'effect', 'cardtype'];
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
  if (items.length > MOST_ROWS) throw tooLong(source);
  const unknown = new Set<string>();
  const rows = items.map((item, index) => {
    const row: Row = { line: null, cells: {} };
    for (const [key, value] of Object.entries(fieldsOf(source, item, index))) {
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

function tooLong({ name }: Source): Unreadable {
  return new Unreadable(`${name} has over ${MOST_ROWS} lines, the most that a warband or profile sheet may have.`);
}

function readAny(source: Source): Listing {
  const json = readJson(source);
  if (json !== undefined) return readJsonListing(source, json);
  if (/^\s*</.test(source.text)) throw notOurs(source, 'a web page or the deck file of another game');
  const sheet = readSheet(source, COLUMNS, 'name');
  if (!sheet) return readArmyText(source);
  const { rows, problems, columns, unknown } = sheet;
  return { counted: columns.includes('count'), rows, problems, notes: unreadColumns(source, unknown, rows) };
}

function withoutTotals(listing: Listing): Listing {
  const isTotal = ({ cells }: Row): boolean =>
    /^(grand)?(totals?|sum)(points)?$/.test(nameKey(cells.name ?? '')) && !cells.type;
  const notes = listing.rows
    .filter(isTotal)
    .map(({ line }) => ({ line, message: 'This line was taken for a total, and passed over.' }));
  return { ...listing, rows: listing.rows.filter((row) => !isTotal(row)), notes: [...listing.notes, ...notes] };
}

export function readListing(source: Source): Listing {
  if (/last argument of kings/i.test(source.text.slice(0, 400))) {
    throw new Unreadable(
      `${source.name} is a list for The Last Argument of Kings, whose counts and stats mean something else. Export one for First Blood.`,
    );
  }
  // A paste from a chat often brings its code fence along.
  const listing = withoutTotals(readAny({ ...source, text: source.text.replace(/^```\w* *$/gm, '') }));
  if (listing.rows.length > MOST_ROWS) throw tooLong(source);
  if (listing.problems.length === 0 && !listing.rows.some(({ cells }) => cells.name))
    throw new Unreadable(`${source.name} names no profiles.`);
  return listing;
}
