import { describe, expect, test } from 'vitest';
import { decodeSource, MOST_FILE_BYTES } from '../../../shared/lists/decode';
import { lineOf, readJson } from '../../../shared/lists/json';
import { suggestions } from '../../../shared/lists/names';
import { readSheet, wholeNumber, writeSheet } from '../../../shared/lists/sheet';

const COLUMNS = { name: ['unit'], count: ['models'] };
const CLEAN = 'name,count\nPikés’ Guard,4\n';
const read = (bytes: Uint8Array | string) => readSheet(decodeSource('list.csv', Buffer.from(bytes)), COLUMNS, 'name');

test.each([
  ['a byte-order mark', `\ufeff${CLEAN}`],
  ['UTF-16', Buffer.from(`\ufeff${CLEAN}`, 'utf16le')],
  ['UTF-16 with no mark', Buffer.from(CLEAN, 'utf16le')],
  ['big-endian UTF-16', Buffer.from(`\ufeff${CLEAN}`, 'utf16le').swap16()],
  ['Windows-1252', Buffer.from(CLEAN.replace('’', '\x92'), 'latin1')],
  ['old Mac line endings', CLEAN.replaceAll('\n', '\r')],
  ['semicolons and a hint', `sep=;\n${CLEAN.replaceAll(',', ';')}`],
  ['tabs, a title and empty rows', `My list, version 2\n\t\n${CLEAN.replaceAll(',', '\t')}\t\n`],
  ['a row of units', CLEAN.replace('\n', '\n,models\n')],
  ['a comment and a total with no name', `${CLEAN}# more to come, perhaps\n,4`],
  ['spaces before quoted cells', 'count, name\n4, "Pikés’ Guard"'],
  ['curly quotes round its cells', '“name”,“count”\n“Pikés’ Guard”,“4”'],
  ['a unit in a heading', CLEAN.replace('count', 'count (x)')],
  ['the bars and rule of a Markdown table', '| name | count |\n|:--|--:|\n| Pikés’ Guard | 4 |'],
  ['other headings in another order', ' MODELS | Unit\n4 | Pikés’ Guard'],
])('a sheet with %s reads as the clean one does', (_, bytes) => {
  expect(read(bytes)).toMatchObject({
    rows: [{ cells: { name: 'Pikés’ Guard', count: '4' } }],
    problems: [],
    unknown: [],
  });
});

describe('a sheet that is not clear', () => {
  test('names the line of a stray cell or an open quote, counting lines inside cells', () => {
    const { rows, problems } = read('name,count\n"Two\nlines",1\nPikes, Heavy,2\n"Open,3\n')!;
    expect([rows.map(({ line }) => line), problems.map(({ line }) => line)]).toEqual([[2], [4, 5]]);
  });

  test('reports a column that it does not know, and refuses one that comes twice', () => {
    expect(read('name,count,paint\nPikes,1,red')?.unknown).toEqual(['paint']);
    expect(() => read('name,count,models\nPikes,1,2')).toThrow(/line 1: "count" and "models"/);
  });

  test.each([
    [' \n', /is empty/],
    [Buffer.from([0x50, 0x4b, 3, 4, 0, 0, 8, 1, 9, 9, 9, 9]), /a workbook or an archive, not a text file/],
    [Buffer.alloc(MOST_FILE_BYTES + 1, 'a'), /over 4 MB/],
  ])('is refused when it is no sheet at all (%#)', (bytes, reason) => {
    expect(() => read(bytes)).toThrow(reason);
  });
});

test('a written sheet runs no formula, and reads back unchanged', () => {
  const text = writeSheet(['name', 'count'], [['=HYPERLINK("x")', 1]]);
  expect(text).toContain(`"'=HYPERLINK`);
  expect(read(text)?.rows[0]?.cells.name).toBe('=HYPERLINK("x")');
});

test('JSON may have comments and trailing commas, and tells the line of an object or a fault', () => {
  const json = (text: string) => readJson({ name: 'a.json', text }) as object[];
  const items = json('// mine\n[\n{ "name": "a // b", }, /* more */\n{ "__proto__": { "count": 1 } },\n]');
  expect([items, items.map(lineOf), 'count' in items[1]!]).toEqual([[{ name: 'a // b' }, {}], [3, 4], false]);
  expect(json('[{“name”: “a”}]')).toEqual([{ name: 'a' }]);
  expect(() => json('[{},\n{"a" 1}]')).toThrow('a.json, line 2: this JSON is broken');
  expect(() => json('['.repeat(100_000))).toThrow('nested too deeply');
});

test('whole numbers may be grouped or end in a zero fraction', () => {
  expect(['10000', '10,000', '10 000', '3.0', '2.5', 'many'].map(wholeNumber)).toEqual([
    10000,
    10000,
    10000,
    3,
    undefined,
    undefined,
  ]);
});

test('a misspelt or shortened name gets suggestions, and a strange one none', () => {
  const known = ['Warden of the Dawn, Ilsa', 'Stalwart Knight'];
  expect(['Stalwort Night', 'Ilsa', 'Turnip'].map((name) => suggestions(name, known))).toEqual([
    [known[1]],
    [known[0]],
    [],
  ]);
});
