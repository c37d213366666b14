// Tables as spreadsheets save them: any separator, a title above the header, columns in any order and spelling.
import Papa from 'papaparse';
import { type Problem, type Source, Unreadable } from '../engine/list-rules';
import { nameKey } from './names';

/** For each column, the other headings that it may have. Its own key always counts. */
export type Columns<Column extends string> = Record<Column, readonly string[]>;

export interface SheetRow<Column extends string> {
  line: number;
  /** Trimmed. An empty cell is absent. */
  cells: Partial<Record<Column, string>>;
}

export interface Sheet<Column extends string> {
  /** The lines above the header. */
  title: string[];
  columns: Column[];
  /** Headings that name no column of ours. Tell the player, so that nothing is dropped silently. */
  unknown: string[];
  rows: SheetRow<Column>[];
  problems: Problem[];
  notes: Problem[];
}

interface Line {
  line: number;
  cells: string[];
  unclosedQuote: boolean;
}

const SEPARATORS = [',', ';', '\t', '|'];
const HEADER_WITHIN = { lines: 20, letters: 50_000 };
const MOST_ROWS = 20_000;
const UNIT = /\((?:\w{1,3}|inches|points|\W)\)$/i;
const ROW_NUMBER = /^(?:#|no\.?|num|number)$/i;
const COMMENT = /^(?:# |\/\/)/;
const TOTAL = /^(?:grand)?(?:totals?|sum)(?:points|cards)?$/;

export function columnFinder<Column extends string>(columns: Columns<Column>): (heading: string) => Column | undefined {
  const byKey = new Map<string, Column>();
  for (const column of Object.keys(columns) as Column[]) {
    for (const heading of [column, ...columns[column]]) byKey.set(nameKey(heading) || heading, column);
  }
  // A unit or an initial in brackets, as in "Base (mm)" or "March (M)", changes nothing.
  return (heading) => byKey.get(nameKey(heading) || heading.trim()) ?? byKey.get(nameKey(heading.replace(UNIT, '')));
}

/** Undoes the apostrophe that `writeSheet` puts before what a spreadsheet would run as a formula. */
function cellText(cell: string): string {
  return cell.trim().replace(/^'(?='*[=+\-@])/, '');
}

/** Typed by hand, a quoted cell may follow a space, and a word processor curls every quote. */
function withPlainQuotes(text: string, delimiter: string): string {
  const edge = `[${delimiter}\\n]`;
  return text.includes('"')
    ? text.replace(new RegExp(`(^|${edge}) *("[^"]*(?:""[^"]*)*")`, 'g'), '$1$2')
    : text.replace(new RegExp(`(^|${edge}) *“([^“\\n]*?)” {0,9}(?=${edge}|$)`, 'g'), '$1"$2"');
}

function splitLines(typed: string, delimiter: string, preview = 0): Line[] {
  const text = withPlainQuotes(typed, delimiter);
  const lines: Line[] = [];
  let [line, read] = [1, 0];
  Papa.parse<string[]>(text, {
    delimiter,
    newline: '\n',
    preview,
    step: ({ data, errors, meta }) => {
      const cells = data.map(cellText);
      // A row of nothing but dashes is a rule.
      if (cells.some((cell) => /[\p{L}\p{N}]/u.test(cell)))
        lines.push({ line, cells, unclosedQuote: errors.some(({ code }) => code === 'MissingQuotes') });
      for (; read < meta.cursor; read++) if (text[read] === '\n') line++;
    },
  });
  return lines;
}

/** The separator and line that name the most columns, the required one among them. */
function findHeader<Column extends string>(
  text: string,
  columnOf: (heading: string) => Column | undefined,
  required: Column,
): { delimiter: string; header: Line } | undefined {
  let found: { delimiter: string; header: Line; named: number } | undefined;
  for (const delimiter of SEPARATORS) {
    for (const header of splitLines(text.slice(0, HEADER_WITHIN.letters), delimiter, HEADER_WITHIN.lines)) {
      const named = new Set(header.cells.map(columnOf).filter(Boolean));
      if (named.has(required) && named.size > (found?.named ?? 1)) found = { delimiter, header, named: named.size };
    }
  }
  return found;
}

/** What a row is that holds no entry. */
function asideOf(cells: string[], name: string, first: boolean, last: boolean): string | undefined {
  const [head = '', ...rest] = cells.filter(Boolean);
  const isFigure = (cell: string): boolean => /^[\d\s.,/-]+(?:pts|points|cards)?$/i.test(cell);
  if (COMMENT.test(head) && rest.length < 3 && !rest.some(isFigure)) return 'a comment';
  if ((TOTAL.test(nameKey(head)) || (last && !name && isFigure(head))) && rest.every(isFigure)) return 'a total';
  return first && !name && !/\d/.test(cells.join()) ? 'part of the header' : undefined;
}

/**
 * Null when no line is a header with the required column and at least one other.
 * If one of the `spilling` columns comes last, its text may hold the separator without quotes.
 */
export function readSheet<Column extends string>(
  source: Source,
  columns: Columns<Column>,
  required: NoInfer<Column>,
  spilling: readonly NoInfer<Column>[] = [],
): Sheet<Column> | null {
  const columnOf = columnFinder(columns);
  const found = findHeader(source.text, columnOf, required);
  if (!found) return null;
  const { header, delimiter } = found;
  const firm = new Set(header.cells.filter((heading) => !ROW_NUMBER.test(heading)).map(columnOf));
  // "No." is a count, unless another column is: then it numbers the rows.
  const order = header.cells.map((heading) =>
    ROW_NUMBER.test(heading) && firm.has(columnOf(heading)) ? undefined : columnOf(heading),
  );
  const twice = order.findIndex((column, at) => column && order.indexOf(column) < at);
  if (twice >= 0) {
    const first = header.cells[order.indexOf(order[twice])];
    throw new Unreadable(
      `${source.name}, line ${header.line}: "${first}" and "${header.cells[twice]}" are the same column. Rename one, unless the file is for another game.`,
    );
  }
  const all = splitLines(source.text, delimiter);
  const body = all.filter(
    ({ line, cells }) => line > header.line && !cells.every((cell, at) => cell === header.cells[at]),
  );
  if (body.length > MOST_ROWS) throw new Unreadable(`${source.name} has over ${MOST_ROWS} rows, too many to read.`);
  const sheet: Sheet<Column> = {
    title: all
      .filter(({ line }) => line < header.line)
      .map(({ cells }) => cells.filter(Boolean).join(' '))
      .filter((text) => !COMMENT.test(text) && !/^sep=/i.test(text)),
    columns: order.filter((column) => column !== undefined),
    unknown: header.cells.filter((heading, at) => heading && !order[at]),
    rows: [],
    problems: [],
    notes: [],
  };
  const [nameAt, lastAt] = [order.indexOf(required), header.cells.findLastIndex(Boolean)];
  const spills = spilling.some((column) => column === order[lastAt]);
  for (const [index, { line, cells: split, unclosedQuote }] of body.entries()) {
    const aside = asideOf(split, split[nameAt] ?? '', index === 0, index === body.length - 1);
    const cells = spills ? [...split.slice(0, lastAt), split.slice(lastAt).filter(Boolean).join(', ')] : split;
    if (unclosedQuote) sheet.problems.push({ line, message: 'A quotation mark opens here and never closes.' });
    else if (aside) sheet.notes.push({ line, message: `This row was taken for ${aside}, and passed over.` });
    else if (cells.some((cell, at) => cell && !header.cells[at])) {
      sheet.problems.push({
        line,
        message: 'This row has a cell with no heading. Put quotes round text that holds the separator.',
      });
    } else {
      const row: SheetRow<Column> = { line, cells: {} };
      cells.forEach((cell, at) => {
        const column = order[at];
        if (column && cell) row.cells[column] = cell;
      });
      sheet.rows.push(row);
    }
  }
  return sheet;
}

/** The faults of a pool that a list draws on. They are no fault of the list's, but they explain a missing name. */
export function poolNotes({ name }: Source, problems: Problem[]): Problem[] {
  return problems.map(({ line, message }) => ({
    line: null,
    message: `${name}${line === null ? '' : `, line ${line}`}: ${message}`,
  }));
}

/** CSV that is safe to open in a spreadsheet: no cell can run as a formula. */
export function writeSheet(headings: string[], rows: (string | number)[][]): string {
  // Curly quotes are put inside straight ones, or they would be read back as the cell's own.
  const quotes = (cell: unknown): boolean => String(cell).includes('“');
  return `${Papa.unparse({ fields: headings, data: rows }, { quotes, escapeFormulae: /^'*[=+\-@\t\r]/, newline: '\n' })}\n`;
}

/** A whole number as a spreadsheet may write it: `10000`, `10,000`, `10 000`, `3.0` or `1E+04`. */
export function wholeNumber(cell: string): number | undefined {
  const text = cell.normalize('NFKC');
  const digits = /^\d(?:\.\d{1,9})?e[+-]?\d{1,2}$/i.test(text)
    ? String(Number(text))
    : text.replace(/[,. '](?=\d{3}(?!\d))/g, '').replace(/[.,]0+$/, '');
  return /^\+?\d{1,9}$/.test(digits) ? Number(digits) : undefined;
}

/** A count, which may be written `4x` or `x4`. */
export function countIn(cell: string): number | undefined {
  return wholeNumber(cell.replace(/^[x×] ?| ?[x×]$/i, ''));
}
