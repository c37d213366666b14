// Cards and profiles as they are copied from a page: a name, then its values and its text in any order.
import { nameKey } from '../../../shared/lists/names';
import type { GridColumn } from '../builder';

/** Cells by heading. */
export type GridRow = Record<string, string>;

const PARTS = /\s+[/|·•]\s+|\t|;\s+|,\s+(?=\p{L}+:? ?\d)/u;

/** "Power: 8000", "Grade 1", "M5", or a bare choice such as "Cavalry". */
function cellOf(part: string, columns: GridColumn[]): [heading: string, cell: string] | undefined {
  for (const { heading, also, size, choices } of columns) {
    const labelled = new RegExp(`^(?:${also ? `${also}|` : ''}${heading})(\\s*[:=]\\s*|\\s*(?=\\d))(.*)$`, 'i');
    const text = labelled.exec(part)?.[2] ?? (choices && part.replace(new RegExp(` ${heading}$`, 'i'), ''));
    if (text === undefined) continue;
    const cell = choices ? choices.find((choice) => nameKey(choice) === nameKey(text)) : text;
    if (cell !== undefined && (size !== 'number' || /^([\d,.]+"?|[-–])$/.test(cell))) return [heading, cell];
  }
  return undefined;
}

/** "M5 V1 C2" has nothing but spaces between its values. */
function cellsOf(line: string, columns: GridColumn[]): [string, string][] | undefined {
  for (const parts of [line.split(PARTS), line.split(/(?<=\d"?),?\s+(?=\p{L})/u), [line]]) {
    const cells = parts.map((part) => cellOf(part.trim(), columns));
    if (cells.every((cell) => cell !== undefined)) return cells;
  }
  return undefined;
}

/** What is no value goes to the last column of text. Lines before the first wanted name are returned as `skipped`. */
export function readPastedText(
  text: string,
  names: string[],
  columns: GridColumn[],
): { rows: Map<string, GridRow>; skipped: string[] } {
  const wanted = new Map(names.map((name) => [nameKey(name), name]));
  const rest = columns.findLast(({ size }) => size === 'text')?.heading ?? '';
  const rows = new Map<string, GridRow>();
  const skipped: string[] = [];
  let row: GridRow | undefined;
  for (const line of text
    .split('\n')
    .map((each) => each.trim())
    .filter(Boolean)) {
    const name = wanted.get(nameKey(line)) ?? wanted.get(nameKey(line.replace(/^name\s*:/i, '')));
    if (name !== undefined) rows.set(name, (row = {}));
    else if (!row) skipped.push(line);
    else {
      const cells: [string, string][] = cellsOf(line, columns) ?? [[rest, line]];
      for (const [heading, cell] of cells)
        row[heading] = heading === rest && row[rest] ? `${row[rest]}\n${cell}` : cell;
    }
  }
  return { rows, skipped };
}
