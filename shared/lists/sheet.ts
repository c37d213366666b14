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
}

interface Line {
  line: number;
  cells: string[];
  unclosedQuote: boolean;
}

const SEPARATORS = [',', ';', '\t', '|'];
const HEADER_WITHIN = 20;

export function columnFinder<Column extends string>(columns: Columns<Column>): (heading: string) => Column | undefined {
  const byKey = new Map<string, Column>();
  for (const column of Object.keys(columns) as Column[]) {
    for (const heading of [column, ...columns[column]]) byKey.set(nameKey(heading) || heading, column);
  }
  return (heading) => byKey.get(nameKey(heading) || heading.trim());
}

/** Undoes the apostrophe that `writeSheet` puts before what a spreadsheet would run as a formula. */
function cellText(cell: string): string {
  return cell.trim().replace(/^'(?=[=+\-@])/, '');
}

function splitLines(text: string, delimiter: string, preview = 0): Line[] {
  const lines: Line[] = [];
  let [line, read] = [1, 0];
  Papa.parse<string[]>(text, {
    delimiter,
    newline: '\n',
    preview,
    step: ({ data, errors, meta }) => {
      const cells = data.map(cellText);
      if (cells.some(Boolean))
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
    for (const header of splitLines(text, delimiter, HEADER_WITHIN)) {
      const named = new Set(header.cells.map(columnOf).filter(Boolean));
      if (named.has(required) && named.size > (found?.named ?? 1)) found = { delimiter, header, named: named.size };
    }
  }
  return found;
}

/** Null when no line is a header with the required column and at least one other. */
export function readSheet<Column extends string>(
  source: Source,
  columns: Columns<Column>,
  required: NoInfer<Column>,
): Sheet<Column> | null {
  const columnOf = columnFinder(columns);
  const found = findHeader(source.text, columnOf, required);
  if (!found) return null;
  const { header, delimiter } = found;
  const order = header.cells.map(columnOf);
  const twice = order.findIndex((column, at) => column && order.indexOf(column) < at);
  if (twice >= 0) {
    const first = header.cells[order.indexOf(order[twice])];
    throw new Unreadable(
      `${source.name}, line ${header.line}: "${first}" and "${header.cells[twice]}" are the same column.`,
    );
  }
  const sheet: Sheet<Column> = {
    title: [],
    columns: order.filter((column) => column !== undefined),
    unknown: header.cells.filter((heading, at) => heading && !order[at]),
    rows: [],
    problems: [],
  };
  for (const { line, cells, unclosedQuote } of splitLines(source.text, delimiter)) {
    if (line < header.line) {
      if (!/^sep=/i.test(cells[0] ?? '')) sheet.title.push(cells.filter(Boolean).join(' '));
    } else if (unclosedQuote) {
      sheet.problems.push({ line, message: 'A quotation mark opens here and never closes.' });
    } else if (cells.some((cell, at) => cell && !header.cells[at])) {
      sheet.problems.push({
        line,
        message: 'This row has a cell with no heading. Put quotes round text that holds the separator.',
      });
    } else if (!cells.every((cell, at) => cell === header.cells[at])) {
      const row: SheetRow<Column> = { line, cells: {} };
      order.forEach((column, at) => {
        if (column && cells[at]) row.cells[column] = cells[at];
      });
      sheet.rows.push(row);
    }
  }
  return sheet;
}

/** CSV that is safe to open in a spreadsheet: no cell can run as a formula. */
export function writeSheet(headings: string[], rows: (string | number)[][]): string {
  return `${Papa.unparse({ fields: headings, data: rows }, { escapeFormulae: /^[=+\-@\t\r]/, newline: '\n' })}\n`;
}

/** A whole number as a spreadsheet may write it: `10000`, `10,000`, `10 000` or `3.0`. */
export function wholeNumber(cell: string): number | undefined {
  const digits = cell.replace(/[,. '](?=\d{3}(?!\d))/g, '').replace(/[.,]0+$/, '');
  return /^\+?\d{1,9}$/.test(digits) ? Number(digits) : undefined;
}
