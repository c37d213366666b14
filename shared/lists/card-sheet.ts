// Cards and heroes as a sheet, for a game whose cards are data: a row for each, and a column for each field.
import type { ZodType } from 'zod';
import { type Problem, type Source, Unreadable } from '../engine/list-rules';
import { capitalised, listed } from '../engine/words';
import { nameKey } from './names';
import { readCell, writeCell } from './notation';
import { blankOf, type ShapeField, shapeOf, variantsOf } from './shape';
import { readSheet, wholeNumber, writeSheet } from './sheet';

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

type Cells = Partial<Record<string, string>>;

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

/** "Defence" and "Grimoire Page" are types too. */
function typeNamed<Definition>(types: RowType<Definition>[], text = ''): RowType<Definition> | undefined {
  const words = text
    .replace(/defence/i, 'defense')
    .split(/\s+/)
    .map(nameKey);
  return types.find(({ type }) => words.includes(type));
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
    const value =
      cell === undefined
        ? blankOf(shape.kind === 'list' ? { ...shape, least: 0 } : shape)
        : cell.length > LONGEST_CELL
          ? undefined
          : readCell(cell, shape);
    if (value === undefined) {
      const example = writeCell(
        blankOf(shape.kind === 'list' ? { ...shape, least: Math.max(1, shape.least) } : shape),
        shape,
      );
      return `its ${capitalised(key)}, "${cell?.slice(0, 60)}", should read like "${example.slice(0, 80)}"`;
    }
    values[key] = value;
  }
  const read = schema.safeParse(values);
  const [issue] = read.error?.issues ?? [];
  return read.success ? read.data : `its ${capitalised(String(issue?.path[0]))} is not allowed (${issue?.message})`;
}

/** Null when the source is not a sheet. */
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
  const sheet = readSheet<string>(source, columns, 'name');
  if (!sheet && NAME_HEADING.test(source.text.slice(0, 400)))
    throw new Unreadable(
      `${source.name} is not a ${schemas.title} sheet: it has no Type column. Is it for another game?`,
    );
  if (!sheet) return null;
  if (sheet.rows.length > MOST_ROWS)
    throw new Unreadable(`${source.name} has over ${MOST_ROWS} rows, the most that a sheet may have.`);
  const first = (column: string): string | undefined => sheet.rows.find(({ cells }) => cells[column])?.cells[column];
  const read: CardSheet<Card | Hero> = {
    counted: sheet.columns.includes('count'),
    name: first('list') ?? sheet.title[0],
    blurb: first('blurb'),
    rows: [],
    problems: sheet.problems,
    notes: sheet.unknown.map((heading) => ({ line: null, message: `The column "${heading}" is not used.` })),
  };
  const typed = sheet.rows.some(({ cells }) => typeNamed(types, cells.type));
  if (!typed && (!read.counted || sheet.columns.some((column) => column === 'type' || keys.includes(column))))
    throw new Unreadable(
      `${source.name} is not a ${schemas.title} sheet: no row has a Type of that game. Is it for another game?`,
    );

  for (const row of sheet.rows) {
    const cells: Cells = Object.fromEntries(
      Object.entries(row.cells).filter(([, cell]) => !/^[-–—]$/.test(cell ?? '')),
    );
    const { line } = row;
    const { name = '', count: amount = '1' } = cells;
    const [count, type] = [wholeNumber(amount.replace(/^[x×]|[x×]$/i, '')), typeNamed(types, cells.type)];
    const refuse = (cause: string): number =>
      read.problems.push({ line, message: `${name.slice(0, 60) || 'This row'} cannot be read: ${cause}.` });
    if (name === '') refuse('it has no name');
    else if (count === undefined) refuse(`its Count, "${amount.slice(0, 20)}", is not a whole number`);
    else if (read.counted && !keys.some((key) => cells[key])) read.rows.push({ line, name, count });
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
