// Cards and heroes as a sheet or JSON, for a game whose cards are data: a row for each, and a column for each field.
import type { ZodType } from 'zod';
import { type Problem, type Source, Unreadable } from '../engine/list-rules';
import { capitalised, listed } from '../engine/words';
import { isRecord, lineOf, readJson } from './json';
import { nameKey } from './names';
import { readCell, writeCell } from './notation';
import { blankOf, type Shape, type ShapeField, shapeOf, variantsOf } from './shape';
import { columnFinder, type Columns, countIn, readSheet, writeSheet } from './sheet';

export interface CardSchemas<Card, Hero> {
  /** The game's title. */
  title: string;
  /** Its variants are told apart by a `type`. */
  card: ZodType<Card>;
  hero: ZodType<Hero>;
}

export interface CardRow<Definition> {
  line: number | null;
  name: string;
  count: number;
  /** Absent in a row that only names its card. */
  definition?: Definition;
}

export interface CardSheet<Definition> {
  /** With a Count column it is a list, and otherwise a pool. */
  counted: boolean;
  name?: string;
  blurb?: string;
  rows: CardRow<Definition>[];
  problems: Problem[];
  notes: Problem[];
}

/** In JSON, a cell may hold the value itself in place of its text. */
type Cells = Record<string, unknown>;

/** A sheet or JSON, taken apart. */
interface Table extends Omit<CardSheet<never>, 'rows' | 'counted'> {
  columns: string[];
  unknown: string[];
  rows: { line: number | null; cells: Cells }[];
}

interface RowType<Definition> {
  type: string;
  fields: ShapeField[];
  schema: ZodType<Definition>;
}

const HERO = 'hero';
const LONGEST_CELL = 4000;
const MOST_ROWS = 2200;
const NAME_HEADING = /(?:^|[,;\t])"?name"?[,;\t]/im;
const LIST_COLUMNS = {
  name: ['card', 'card name'],
  count: ['qty', 'quantity', 'copies', 'amount', '#'],
  type: ['card type'],
  list: ['deck', 'deck name', 'list name'],
  blurb: [],
};

function rowTypes<Card, Hero>({ card, hero }: CardSchemas<Card, Hero>): RowType<Card | Hero>[] {
  return [card, hero].flatMap((schema) =>
    variantsOf(shapeOf(schema)).map((shape) => {
      const fields = shape.kind === 'record' ? shape.fields : [];
      const tag = fields.find(({ key }) => key === 'type');
      return { type: tag ? String(blankOf(tag.shape)) : HERO, fields, schema };
    }),
  );
}

function fieldKeys(types: RowType<unknown>[]): string[] {
  const keys = new Set(types.flatMap(({ fields }) => fields.map(({ key }) => key)));
  return [...keys].filter((key) => !(key in LIST_COLUMNS));
}

function textOf(cell: unknown): string | undefined {
  return typeof cell === 'string' || typeof cell === 'number' ? String(cell) : undefined;
}

/** "Defence" and "Grimoire Page" are types too. */
function typeNamed<Definition>(types: RowType<Definition>[], cell: unknown): RowType<Definition> | undefined {
  const words = (textOf(cell) ?? '')
    .replace(/defence/i, 'defense')
    .split(/\s+/)
    .map(nameKey);
  return types.find(({ type }) => words.includes(type));
}

/** Undefined when the cell is not of this shape. */
function valueIn(cell: unknown, shape: Shape): unknown {
  if (cell === undefined) return blankOf(shape.kind === 'list' ? { ...shape, least: 0 } : shape);
  if (typeof cell !== 'string') return cell;
  return cell.length > LONGEST_CELL ? undefined : readCell(cell, shape);
}

/** The card, or what is wrong with the row. */
function define<Definition>(cells: Cells, { type, fields, schema }: RowType<Definition>): Definition | string {
  const stray = Object.keys(cells).find((key) => !(key in LIST_COLUMNS) && !fields.some((field) => field.key === key));
  if (stray) return `a card of its Type has no ${capitalised(stray)}`;
  const values: Record<string, unknown> = {};
  for (const { key, shape, empty } of fields) {
    const cell = key === 'type' ? type : cells[key];
    if (cell === undefined) {
      if (empty) continue;
      if (shape.kind !== 'list' && shape.kind !== 'flag') return `its ${capitalised(key)} is missing`;
    }
    values[key] = valueIn(cell, shape);
    if (values[key] === undefined) {
      const example = writeCell(
        blankOf(shape.kind === 'list' ? { ...shape, least: Math.max(1, shape.least) } : shape),
        shape,
      );
      return `its ${capitalised(key)}, "${textOf(cell)?.slice(0, 60)}", should read like "${example.slice(0, 80)}"`;
    }
  }
  const read = schema.safeParse(values);
  const [issue] = read.error?.issues ?? [];
  return read.success ? read.data : `its ${capitalised(String(issue?.path[0]))} is not allowed (${issue?.message})`;
}

/** Our own exports, or any array of objects with a sheet's headings for keys. */
function jsonTable(json: unknown, columns: Columns<string>): Table {
  const whole = isRecord(json) ? json : { cards: json };
  const itemsOf = (value: unknown): unknown[] => [value ?? []].flat();
  const columnOf = columnFinder(columns);
  const [named, unknown] = [new Set(whole.hero ? ['count'] : []), new Set<string>()];
  function row(item: unknown, cells: Cells): Table['rows'][number] {
    const { card, ...own } = isRecord(item) ? item : { card: item };
    for (const [key, value] of Object.entries({ ...(isRecord(card) ? card : { name: card }), ...own })) {
      const column = columnOf(key);
      if (column) named.add(column);
      else unknown.add(key);
      const cell = typeof value === 'string' ? value.trim() : value;
      if (column && (cell ?? '') !== '') cells[column] = cell;
    }
    return { line: lineOf(item), cells };
  }
  const [cards, heroes] = [itemsOf(whole.cards ?? whole.extras), itemsOf(whole.hero ?? whole.heroes)];
  const rows = [...cards.map((item) => row(item, {})), ...heroes.map((item) => row(item, { type: HERO }))];
  const [name, blurb] = [textOf(whole.name), textOf(whole.blurb)];
  return { name, blurb, columns: [...named], unknown: [...unknown], rows, problems: [], notes: [] };
}

function sheetTable(source: Source, columns: Columns<string>): Table | null {
  const sheet = readSheet(source, columns, 'name');
  if (!sheet) return null;
  const first = (column: string): string | undefined => sheet.rows.find(({ cells }) => cells[column])?.cells[column];
  const rows = sheet.rows.map(({ line, cells }) => ({
    line,
    cells: Object.fromEntries(Object.entries(cells).filter(([, cell]) => !/^[-–—]$/.test(cell ?? ''))),
  }));
  return { ...sheet, name: first('list') ?? sheet.title[0], blurb: first('blurb'), rows };
}

/** Null when the source is neither a sheet nor JSON of cards. */
export function readCardSheet<Card, Hero>(
  source: Source,
  schemas: CardSchemas<Card, Hero>,
): CardSheet<Card | Hero> | null {
  const types = rowTypes(schemas);
  const keys = fieldKeys(types);
  const columns = {
    ...Object.fromEntries(keys.map((key) => [key, key === 'flavour' ? ['flavor'] : []])),
    ...LIST_COLUMNS,
  };
  const json = readJson(source);
  if (isRecord(json) && Array.isArray(json.list)) return null;
  const table = json === undefined ? sheetTable(source, columns) : jsonTable(json, columns);
  if (!table && !NAME_HEADING.test(source.text.slice(0, 400))) return null;
  if (json === undefined && table?.rows.length === 0 && table.problems.length === 0)
    throw new Unreadable(`${source.name} has a header, and no cards under it.`);
  const counted = table?.columns.includes('count') === true;
  // Both games have heroes, so a hero is a sign of this game only if its fields are this game's too.
  const typed = table?.rows.some(({ cells }) => {
    const type = typeNamed(types, cells.type);
    return type && (type.type !== HERO || table.unknown.length < 2);
  });
  if (!table || !(typed || (counted && !table.columns.some((column) => column === 'type' || keys.includes(column)))))
    throw new Unreadable(
      `${source.name} is not a ${schemas.title} list or card pool: nothing in it has a Type of that game. Is it for another game?`,
    );
  if (table.rows.length > MOST_ROWS)
    throw new Unreadable(`${source.name} has over ${MOST_ROWS} rows, the most that a sheet may have.`);

  const { name: title, blurb, problems, notes } = table;
  const read: CardSheet<Card | Hero> = { counted, name: title, blurb, rows: [], problems, notes };
  for (const heading of table.unknown) notes.push({ line: null, message: `The column "${heading}" is not used.` });
  for (const { line, cells } of table.rows) {
    const [name, amount] = [textOf(cells.name) ?? '', textOf(cells.count ?? 1) ?? ''];
    const [count, type] = [countIn(amount), typeNamed(types, cells.type)];
    const refuse = (cause: string): number =>
      problems.push({ line, message: `${name.slice(0, 60) || 'This row'} cannot be read: ${cause}.` });
    if (name === '') refuse('it has no name');
    else if (count === undefined) refuse(`its Count, "${amount.slice(0, 20)}", is not a whole number`);
    else if (counted && !keys.some((key) => key in cells)) read.rows.push({ line, name, count });
    else if (!type)
      refuse(
        `its Type should be ${listed(
          types.map((each) => capitalised(each.type)),
          'or',
        )}`,
      );
    else {
      const definition = define(cells, type);
      if (typeof definition === 'string') refuse(definition);
      else read.rows.push({ line, name, count, definition });
    }
  }
  return read;
}

/** Each row's `list` fills the columns that only a list has. */
export function writeCardSheet<Card extends object, Hero extends object>(
  rows: { definition: Card | Hero; list?: { count: number; list: string; blurb?: string } }[],
  schemas: CardSchemas<Card, Hero>,
): string {
  const types = rowTypes(schemas);
  const written = rows.map(({ definition, list }): Partial<Record<string, string | number>> => {
    const values: Record<string, unknown> = { type: HERO, ...definition };
    const fields = types.find(({ type }) => type === values.type)?.fields ?? [];
    const given = fields.filter(({ key }) => values[key] !== undefined);
    return {
      type: HERO,
      ...list,
      ...Object.fromEntries(given.map(({ key, shape }) => [key, writeCell(values[key], shape)])),
    };
  });
  const keys = fieldKeys(types).toSorted(
    (one, other) => Number(/icon|flavour/.test(one)) - Number(/icon|flavour/.test(other)),
  );
  const columns = ['name', 'count', 'type', ...keys, 'list', 'blurb'].filter((key) =>
    written.some((row) => (row[key] ?? '') !== ''),
  );
  return writeSheet(
    columns.map(capitalised),
    written.map((row) => columns.map((key) => row[key] ?? '')),
  );
}
