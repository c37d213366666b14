import { expect, test } from 'vitest';
import { readDeckLines } from '../../../shared/lists/deck-lines';
import { nameKey } from '../../../shared/lists/names';

const KNOWN = ['Fen Knight, Alder', '7 Bells', 'Unit X4', 'Moth (Reborn)', 'Captain "Lucky" Finn', 'Last Stand'].map(
  nameKey,
);
const vocabulary = {
  isKnown: (name: string) => KNOWN.includes(nameKey(name)),
  heading: /^units$/i,
  remark: /^(?:stand|heal trigger)$/i,
};
const read = (text: string) => readDeckLines({ name: 'deck.txt', text }, vocabulary);

test.each([
  '4 #',
  '4x #',
  '4 X #',
  '4×#',
  '-4x #',
  '• x4 #',
  '# x4',
  '# (x4)',
  '#\t4',
  '4\t#',
  '4,#',
  '4x BT01-001 #',
  '4 # (BT01/001EN)',
  '4 # Heal Trigger',
  '4x # - BT01/001EN',
  '1. 4x #',
  '4 # // the best',
])('"%s" is four copies, whatever the name holds', (shape) => {
  for (const name of [
    'Fen Knight, Alder',
    '7 Bells',
    'Unit X4',
    'Moth (Reborn)',
    'Captain "Lucky" Finn',
    'Last Stand',
  ]) {
    expect(read(shape.replace('#', name)).lines).toMatchObject([{ name, count: 4, line: 1 }]);
  }
});

test('a known name with no count is one copy', () => {
  expect(read('7 Bells\nUnit X4').lines.map(({ name, count }) => [name, count])).toEqual([
    ['7 Bells', 1],
    ['Unit X4', 1],
  ]);
});

test('a number and remarks come off an unknown name', () => {
  expect(read('4x BT01-001 Nobody (or 3 Other Card)').lines).toEqual([
    { line: 1, name: 'Nobody', count: 4, code: 'BT01-001', remarks: ['or 3 Other Card'] },
  ]);
});

test('a title, comments and a sideboard are reported, not counted', () => {
  const { title, lines, notes } = read('Marsh Rush\n\nUnits (4)\n4 Last Stand\n// try more\nSideboard:\n2 Unit X4');
  expect([title, lines.length, notes.map(({ line }) => line)]).toEqual(['Marsh Rush', 1, [1, 5, 7]]);
});

test('a year after the title is no count', () => {
  expect(read('Marsh Rush 2012\n4 Last Stand')).toMatchObject({ title: 'Marsh Rush 2012', lines: [{ count: 4 }] });
});

test("Cockatrice's file gives its main zone", () => {
  const { title, lines, notes } = read(
    '<?xml version="1.0"?><cockatrice_deck><deckname>Marsh</deckname><zone name="main"><card number="4" name="Captain &quot;Lucky&quot; Finn"/></zone><zone name="side"><card number="1" name="Moth"/></zone></cockatrice_deck>',
  );
  expect([title, lines, notes.length]).toMatchObject(['Marsh', [{ name: 'Captain "Lucky" Finn', count: 4 }], 1]);
  expect(() => read('<cockatrice_deck><zone name="main">')).toThrow('broken or cut short');
});

test("a Cockatrice file's cards and faults come with their lines", () => {
  const { lines, problems, notes } = read(
    [
      '<cockatrice_deck>',
      '<zone name="main">',
      '<card number="4" name="Last Stand"/>',
      '',
      '<card number="two" name="7 Bells"></card>',
      '</zone><zone name="side">',
      '<card number="1" name="Moth"/>',
      '</zone></cockatrice_deck>',
    ].join('\n'),
  );
  expect([lines, problems, notes]).toMatchObject([[{ line: 3 }], [{ line: 5 }], [{ line: 7 }]]);
});

test("Deck Log's JSON gives its list, and a bad count is named", () => {
  const { lines, problems } = read(
    JSON.stringify({
      list: [
        { name: '7 Bells', num: 3, card_number: 'BT01/001' },
        { name: 'Moth', num: -1 },
      ],
    }),
  );
  expect([lines, problems]).toMatchObject([
    [{ name: '7 Bells', count: 3, code: 'BT01/001' }],
    [{ message: expect.stringContaining('Moth') }],
  ]);
});
