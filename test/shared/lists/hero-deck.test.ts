import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { Unreadable } from '../../../shared/engine/list-rules';
import { files as firmament } from '../../../shared/games/firmament/read';
import { files as hero, READY_HEROES } from '../../../shared/games/hero/lists';
import { decodeSource } from '../../../shared/lists/decode';

const file = (text: string, name = 'file.csv') => ({ name, text });

test('names that hold quotes, brackets and formulas read back unchanged', () => {
  const { hero: mine } = structuredClone(READY_HEROES[0]!);
  mine.name = '=Sum("a"; b)';
  mine.talents[0]![0].name = 'The "Last" Word (a\\b); more';
  const csv = hero.poolCsv([mine]);
  expect(csv).toContain(`"'=Sum(`);
  expect(hero.readPool(file(csv))).toEqual([mine]);
});

describe('a pool written by hand', () => {
  const rows = [
    ['Card Name', 'COST', 'Type', 'Resource', 'Power', 'Block', 'Traits', 'Effects'],
    ['Bog Troll', '4 Strength', 'Warrior', 'mana 1', '5', '', 'Overrun, sluggish', 'draw 1; 2 Hurt-Hero'],
    ['Reed Wall', '2 mana', 'Defence', '1 mana', '-', '3', '', ''],
  ];
  const one = { kind: 'mana', amount: 1 };
  const cards = [
    {
      type: 'warrior',
      name: 'Bog Troll',
      cost: { kind: 'strength', amount: 4 },
      resource: one,
      power: 5,
      traits: ['overrun', 'sluggish'],
      effects: [
        { kind: 'draw', amount: 1 },
        { kind: 'hurtHero', amount: 2 },
      ],
    },
    { type: 'defense', name: 'Reed Wall', cost: { kind: 'mana', amount: 2 }, resource: one, block: 3 },
  ];
  const sheet = (separator: string) => rows.map((row) => row.map((cell) => `"${cell}"`).join(separator)).join('\r\n');

  test.each([',', ';', '\t'])('is read with %j between its cells, under a title, in UTF-16', (separator) => {
    const saved = decodeSource('fen.csv', Buffer.from(`\ufeffFen cards\r\n\r\n${sheet(separator)}`, 'utf16le'));
    expect(firmament.readPool(saved)).toEqual(cards);
  });

  test('is read from JSON with the same headings, where a bad card is named by its line', () => {
    const [headings, ...body] = rows;
    const items = body.map((row) =>
      JSON.stringify(Object.fromEntries(row.flatMap((cell, at) => (cell === '-' ? [] : [[headings![at], cell]])))),
    );
    const saved = file(`[\n${items.join(',\n')},\n{ "name": "Bare", "type": "warrior" }]`);
    expect(firmament.readPool(saved)).toEqual(cards);
    expect(firmament.read(saved, [], {}).problems).toEqual([
      { line: 4, message: 'Bare cannot be read: its Cost is missing.' },
    ]);
    expect(firmament.read(file('2 Bare'), [saved], {}).notes).toEqual([
      { line: null, message: 'file.csv, line 4: Bare cannot be read: its Cost is missing.' },
    ]);
  });

  test('supplies the cards of a list of names', () => {
    const pool = decodeSource('fen.csv', Buffer.from(sheet(',')));
    const { list } = firmament.read(file('Aric, the Battle Mage\n4 bog troll\nReed Wall x2'), [pool], {});
    expect(list?.cards).toEqual([
      { card: cards[0], count: 4 },
      { card: cards[1], count: 2 },
    ]);
  });

  test('has each bad row named by its line and cause, and keeps the good ones', () => {
    const text = [
      'Name,Type,Cost,Resource,Power,Block',
      'Good,Warrior,1 mana,1 mana,1,',
      'Vague,Warrior,lots,1 mana,1,',
      'Huge,Warrior,1 mana,1 mana,99,',
      'Mixed,Warrior,1 mana,1 mana,1,2',
      'Bare,Warrior,1 mana,,1,',
    ].join('\n');
    const { entries, problems } = firmament.read(file(text), [], {});
    expect(entries.map(({ name }) => name)).toEqual(['Good']);
    expect(problems).toEqual([
      { line: 3, message: 'Vague cannot be read: its Cost, "lots", should read like "mana 1".' },
      { line: 4, message: expect.stringContaining('its Power is not allowed') },
      { line: 5, message: expect.stringContaining('has no Block') },
      { line: 6, message: expect.stringContaining('its Resource is missing') },
    ]);
  });
});

test('Hero takes extra cards from a sheet, and asks which hero brings them', () => {
  const extras = file('Name,Count,Type,Cost,Deed\nHex,2,Spell,3,enemy (damage target 2; draw 1)');
  expect(hero.read(extras, [], {})).toMatchObject({ list: null, questions: [{ key: 'hero' }] });
  const { list } = hero.read(extras, [], { hero: 'Nascha' });
  const effects = [
    { kind: 'damage', to: 'target', amount: 2 },
    { kind: 'draw', amount: 1 },
  ];
  expect(list?.hero.name).toBe('Nascha');
  expect(list?.extras).toEqual([
    { count: 2, card: { name: 'Hex', type: 'spell', quick: false, cost: 3, deed: { aim: 'enemy', effects } } },
  ]);
});

test('a file for another game is refused', () => {
  for (const text of [
    'Grade 3:\n4x Eel',
    '== (Warlord) Reeve [95]:\n* 4 Eels',
    '[{"name": "Eel", "grade": 1}]',
    'Name,Type,Count,M,V\nEel Spears,Infantry,6,5,1',
    'Name,Clan,Grade,Power\nEel,Fen,1,7000',
  ]) {
    expect(() => firmament.read(file(text), [], {})).toThrow(/another game/);
    expect(() => hero.read(file(text), [], {})).toThrow(/another game/);
  }
});

test('a header alone is refused as empty, not as another game’s', () => {
  expect(() => hero.read(file('Name,Type,Cost,Deed'), [], {})).toThrow('no cards under it');
});

test('a damaged sheet is read or refused, and never crashes the reader', () => {
  const csv = hero.poolCsv([...hero.format.shipped.filter((_, at) => at % 12 === 0), READY_HEROES[0]!.hero]);
  const damage = fc.tuple(
    fc.nat(csv.length),
    fc.nat(12),
    fc.string({ unit: fc.constantFrom(...'();,"\\\n 9a'), maxLength: 12 }),
  );
  const outcomeOf = (text: string) => {
    try {
      return hero.read(file(text), [], {}).kind;
    } catch (error) {
      return error instanceof Unreadable ? 'refused' : error;
    }
  };
  fc.assert(
    fc.property(damage, ([at, cut, added]) => {
      expect(['pool', 'list', 'refused']).toContain(outcomeOf(csv.slice(0, at) + added + csv.slice(at + cut)));
    }),
    { seed: 7, numRuns: 100 },
  );
});
