// Cards from a sheet or from JSON. A row may define a card, count one, or both.

import { Unreadable, type Problem, type Source } from '../../../engine/list-rules';
import { isRecord, lineOf, readJson } from '../../../lists/json';
import { nameKey } from '../../../lists/names';
import { columnFinder, readSheet, wholeNumber, type SheetRow } from '../../../lists/sheet';
import type { Card, TriggerKind } from '../card';
import { cardSchema } from './schema';

const COLUMNS = {
  name: ['card', 'card name', 'unit', 'unit name'],
  count: ['qty', 'quantity', 'copies', 'amount', 'num', '#', 'x'],
  number: ['card number', 'card no', 'no', 'code', 'set number', 'collector number'],
  clan: [],
  race: [],
  grade: ['g'],
  power: ['pow', 'attack'],
  shield: ['guard', 'shield value'],
  critical: ['crit'],
  type: ['unit type', 'card type'],
  trigger: ['trigger kind', 'trigger type', 'trigger effect'],
  text: ['effect', 'effects', 'ability', 'abilities', 'card text', 'rules text', 'card effect'],
  icon: [],
  starter: ['first vanguard', 'starting vanguard', 'fv'],
  deck: ['deck name', 'list', 'list name'],
  plan: [],
} as const;

type Column = keyof typeof COLUMNS;
type Cells = SheetRow<Column>['cells'];

export interface Printing {
  card: Card;
  /** False where the source does not say whether it is a trigger, so that a deck list may. */
  typed: boolean;
}

export interface Row {
  line: number | null;
  cells: Cells;
  printing?: Printing;
}

export interface Rows {
  title?: string;
  plan?: string;
  /** Whether it counts its cards, which makes it a deck and not a pool. */
  counted: boolean;
  rows: Row[];
  problems: Problem[];
  notes: Problem[];
}

const TRIGGER_WORDS: [RegExp, TriggerKind][] = [
  [/^(?:critical|crit|ct|c)$/, 'critical'],
  [/^(?:draw|dt|d)$/, 'draw'],
  [/^(?:stand|st|s)$/, 'stand'],
  [/^(?:heal|ht|h)$/, 'heal'],
];

/** "Heal", "Heal Trigger", "CT", "Critical +5000". */
export function triggerKind(text: string): TriggerKind | undefined {
  const word = nameKey(text).replace(/triggers?|unit|5000/g, '');
  return TRIGGER_WORDS.find(([pattern]) => pattern.test(word))?.[1];
}

function isBlank(cell: string | undefined): boolean {
  return cell === undefined || /^(?:[-–—]|none|null|n\/a|no)?$/i.test(cell);
}

function triggerOf({ trigger, type }: Cells): Card['trigger'] | undefined {
  if (trigger !== undefined && !isBlank(trigger))
    return triggerKind(trigger) ?? (/^(?:unknown|yes|trigger|\?)$/i.test(trigger) ? 'unknown' : undefined);
  return type !== undefined && /trigger/i.test(type) ? (triggerKind(type) ?? 'unknown') : null;
}

/** The card, or what is wrong with the row. */
function printingOf(cells: Cells, columns: Column[]): Printing | string {
  const values: Partial<Record<Column, number>> = {};
  for (const column of ['grade', 'power', 'shield', 'critical'] as const) {
    const cell = cells[column];
    if (cell === undefined || isBlank(cell)) continue;
    values[column] = wholeNumber(cell.replace(/^(?:grade|g) ?/i, '').replace(/^(\d{1,2})k$/i, '$1000'));
    if (values[column] === undefined) return `its ${column}, "${cell}", is not a whole number`;
  }
  const missing = [
    !cells.clan && 'clan',
    values.grade === undefined && 'grade',
    values.power === undefined && 'power',
    !columns.includes('shield') && 'shield',
  ].find(Boolean);
  if (missing) return `its ${missing} is missing`;
  const trigger = triggerOf(cells);
  if (trigger === undefined) return `its trigger, "${cells.trigger}", is not Critical, Draw, Stand or Heal`;
  const { name, clan, race, text, number, icon } = cells;
  const parsed = cardSchema.safeParse({
    name,
    clan,
    race: isBlank(race) ? null : race,
    grade: values.grade,
    power: values.power,
    shield: values.shield ?? null,
    critical: values.critical ?? 1,
    trigger,
    text: isBlank(text) ? '' : text,
    ...(number && { number }),
    ...(icon && { icon }),
  });
  if (!parsed.success) return `its ${String(parsed.error.issues[0]?.path[0])} is too large`;
  return { card: parsed.data, typed: trigger !== null || cells.type !== undefined };
}

function addRow(all: Rows, line: number | null, cells: Cells, columns: Column[]): void {
  if (!cells.name) {
    all.problems.push({ line, message: 'A card has no name.' });
    return;
  }
  // A deck's row with no power or clan only names its card, and a pool supplies the rest.
  const named = cells.power === undefined || cells.clan === undefined || !columns.includes('shield');
  const printing = all.counted && named ? undefined : printingOf(cells, columns);
  if (typeof printing === 'string')
    all.problems.push({ line, message: `${cells.name.slice(0, 120)} cannot be read: ${printing}.` });
  else all.rows.push({ line, cells, printing });
}

/** Headings of a warband's sheet, or of another card game's. */
const FOREIGN =
  /^(?:points|pts|march|volley|clash|wounds|resolve|faction|mana|health|resource|leader|standardbearer|warlord|hero)$/;

function notOurs({ name }: Source): Unreadable {
  return new Unreadable(`${name} is not a Vanguard deck or card pool: it gives no Grade. Is it for another game?`);
}

function isForeign(heading: string): boolean {
  return FOREIGN.test(nameKey(heading));
}

function fromJson(source: Source, json: unknown): Rows | null {
  const wrapper = isRecord(json) ? json : {};
  const items = [json, wrapper.entries, wrapper.cards, wrapper.deck, wrapper.data].find(Array.isArray) as
    unknown[] | undefined;
  if (!items) return null;
  const columnOf = columnFinder(COLUMNS);
  const keys = new Set(Object.keys(wrapper));
  const read = items.map((item) => {
    const fields = isRecord(item) ? { ...item, ...(isRecord(item.card) && item.card) } : {};
    const cells: Cells = {};
    for (const [key, value] of Object.entries(fields)) {
      const column = columnOf(key);
      const cell = Array.isArray(value)
        ? value.join('\n')
        : typeof value === 'object'
          ? ''
          : String(value as string | number | boolean).trim();
      if (!column) keys.add(key);
      else if (cell) cells[column] = cell;
    }
    if (cells.name !== undefined && cells.name === wrapper.starter) cells.starter = 'yes';
    return cells;
  });
  const all: Rows = { counted: read.some(({ count }) => count !== undefined), rows: [], problems: [], notes: [] };
  if (!read.some(({ grade }) => grade) && [...keys].some(isForeign)) throw notOurs(source);
  if (!read.some((cells) => cells.name && (cells.grade ?? cells.count))) return null;
  if (typeof wrapper.name === 'string') all.title = wrapper.name;
  if (typeof wrapper.plan === 'string') all.plan = wrapper.plan;
  for (const [at, cells] of read.entries()) addRow(all, lineOf(items[at]), cells, ['shield']);
  return all;
}

/** Null when the source is neither a sheet nor JSON of cards. */
export function readRows(source: Source): Rows | null {
  const json = readJson(source);
  if (json !== undefined) return fromJson(source, json);
  const sheet = readSheet(source, COLUMNS, 'name', ['name', 'text']);
  if (!sheet) return null;
  const { columns, unknown } = sheet;
  if (!columns.includes('grade') && (!columns.includes('count') || unknown.some(isForeign))) throw notOurs(source);
  const first = (column: Column): string | undefined => sheet.rows.find(({ cells }) => cells[column])?.cells[column];
  const all: Rows = {
    title: first('deck') ?? sheet.title[0],
    plan: first('plan'),
    counted: columns.includes('count'),
    rows: [],
    problems: sheet.problems,
    notes: sheet.notes,
  };
  for (const heading of unknown) all.notes.push({ line: null, message: `The column "${heading}" is not used.` });
  for (const { line, cells } of sheet.rows) addRow(all, line, cells, columns);
  if (!columns.includes('text') && all.rows.some(({ printing }) => printing))
    all.notes.push({ line: null, message: 'There is no Text column, so these cards have no abilities.' });
  if (all.rows.some(({ cells, printing }) => cells.power !== undefined && !printing))
    all.notes.push({
      line: null,
      message: 'A card with no Clan or no Shield column is looked up by its name, whatever its Power here.',
    });
  return all;
}
