import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { Unreadable } from '../../../../../shared/engine/list-rules';
import { DECKS } from '../../../../../shared/games/vanguard/decks';
import { lists } from '../../../../../shared/games/vanguard/lists';
import { textSource } from '../../../../../shared/lists/decode';
import { writeSheet } from '../../../../../shared/lists/sheet';

const printing = (name: string, number: string, more: object = {}) => ({
  name,
  number,
  effect: '-',
  type: 'Normal Unit',
  clan: 'Moss',
  grade: 1,
  power: 7000,
  shield: 5000,
  image_url: 'x',
  ...more,
});
const POOL = JSON.stringify([
  printing('Fen Knight, Alder', 'ZZ01/001EN', {
    grade: 3,
    shield: null,
    effect: '[ACT](VC):[Counter-Blast 1] Draw a card.',
  }),
  printing('Fen Knight, Alder', 'ZZ01/S01EN', {
    grade: 3,
    shield: null,
    effect: '[ACT](VC):[Counter-Blast1]Draw a card',
  }),
  printing('Two Faces', 'ZZ01/002EN', { effect: '[ACT](RC):Draw a card.' }),
  printing('Two Faces', 'ZZ02/002EN', { effect: '[ACT](RC):Draw two cards.' }),
  printing('Bog Bell', 'ZZ01/003EN', { grade: 0, type: 'Trigger Unit' }),
  printing('Elf Caller', 'ZZ01/004EN', { effect: '[ACT](RC):Choose an <<Elf>> from your soul, and call it to (RC).' }),
  printing('Riddler', 'ZZ01/005EN', { effect: '[ACT](RC):Ask a riddle.' }),
  printing('Seed', 'ZZ01/006EN', { grade: 0 }),
]);

const read = (text: string, replies = {}) =>
  lists.read(textSource('deck.txt', text), [{ name: 'pool.json', text: POOL }], replies);
const messages = (text: string) =>
  read(text)
    .problems.map(({ message }) => message)
    .join('\n');
const DECK = DECKS[0]!;
const LINES = DECK.entries.map(({ card, count }) => `${count} ${card.name}`).join('\n');

describe('pools', () => {
  test('a JSON pool gives its values, manual text and differing printings', () => {
    const { kind, legal, entries, notes } = read(POOL);
    expect([kind, legal, entries.length]).toEqual(['pool', true, 7]);
    expect(entries[0]).toMatchObject({
      name: 'Fen Knight, Alder',
      grade: 3,
      shield: null,
      critical: 1,
      race: null,
      manual: [],
    });
    expect(entries.find(({ name }) => name === 'Riddler')!.manual).toEqual(['[ACT](RC):Ask a riddle.']);
    expect(notes.map(({ message }) => message).join('\n')).toMatch(/Two Faces differ.*Draw a card.*Draw two cards/);
  });

  test('a sheet may spell its columns and values its own way, and a bad row is named', () => {
    const { entries, problems } = read(
      'My cards\nCard Name;Grade;Clan;Power;Shield;Trigger;Ability\nBell;G0;Moss;5.000;10 000;Heal Trigger;\nDud;one;Moss;5000;-;;',
    );
    expect(entries).toMatchObject([{ name: 'Bell', grade: 0, power: 5000, shield: 10000, trigger: 'heal' }]);
    expect(problems).toEqual([{ line: 4, message: 'Dud cannot be read: its grade, "one", is not a whole number.' }]);
  });
});

describe('decks', () => {
  test('a deck reads alike as lines, as its own JSON and as a sheet with its definitions', () => {
    expect(read(LINES)).toMatchObject({ legal: true, total: 50, list: { name: 'deck', entries: DECK.entries } });
    const own = {
      ...DECK,
      entries: DECK.entries.map(({ card, count }) => ({ count, card: { ...card, power: card.power + 1000 } })),
    };
    expect(read(JSON.stringify(own)).list).toEqual(own);
    const columns = ['name', 'clan', 'race', 'grade', 'power', 'shield', 'trigger', 'text', 'icon'] as const;
    const sheet = writeSheet(
      ['qty', ...columns],
      own.entries.map(({ card, count }) => [count, ...columns.map((column) => card[column] ?? '')]),
    );
    expect(read(sheet).list!.entries).toEqual(own.entries);
  });

  test('a code fence and a row of totals are not cards', () => {
    expect(['```csv\nname,count\nSeed,４\nTotal,4\n```', '```\n4 Seed\n```'].map((text) => read(text).total)).toEqual([
      4, 4,
    ]);
  });

  test('a sheet that lists some values beside its names is looked up in the pool', () => {
    expect(read('No.,Name,Qty,Grade,Power\n1,Riddler,4,1,7000').entries).toMatchObject([{ count: 4, clan: 'Moss' }]);
  });

  test.each([
    ['too few cards', '4 Seed', true],
    ['an unknown name', '4 Seed\n9 Nobody', false],
    ['a row that cannot be read', 'Name,Count\nSeed,4\nRiddler,some', false],
  ])('with %s it cannot be played, but what was read is kept', (_, text, complete) => {
    expect(read(text)).toMatchObject({ list: null, draft: { complete, list: { entries: [{ count: 4 }] } } });
  });

  test('headings are not cards, and repeated lines add up', () => {
    const { entries, total } = read(
      'Grade 3:\n2 Fen Knight, Alder\n17 Grade 0\n11 Grade2\nGrade 1: 14\nfen knight alder x1\nTotal: 3',
    );
    expect([total, entries.map(({ name, count }) => [name, count])]).toEqual([3, [['Fen Knight, Alder', 3]]]);
  });

  test.each(['1 Seed (FV)', '1 Seed (Starter Vanguard)', 'First Vanguard: Seed', 'Starter:\n1 Seed'])(
    '%s names the starter',
    (line) => {
      expect(read(`${line}\n9 Riddler`).list!.starter).toBe('Seed');
    },
  );

  test.each([
    ['4 Dawn Nobody', 'No card is named "Dawn Nobody"'],
    [`${LINES}\n1 Seed`, 'exactly 50 cards'],
    [`${LINES}\n1 Rampart Knight, Osric`, 'at most 4 cards of one name'],
    [`${LINES}\n1 Bog Bell (Draw)`, 'exactly 16 triggers'],
    [`${LINES}\n1 Bog Bell (Heal)`, 'at most 4 Heal'],
    [`${LINES}\n2 Nautilus Ward`, 'at most 4 Sentinels'],
    ['4 Riddler', 'needs a grade 0'],
    ['4 Riddler (FV)', 'The first vanguard is a grade 0'],
    ['4 Riddler (Heal)', 'its card is a normal unit'],
    ['2 Bog Bell (Heal)\n2 Bog Bell (CT)', 'marked both Heal and Critical'],
  ])('each broken rule is named: %#', (text, message) => {
    expect(messages(text)).toContain(message);
  });

  test('an illegal deck can still be played, and a remark is reported', () => {
    const { legal, list, notes } = read(`${LINES}\n1 Seed (or 3 Other Card)`);
    expect([legal, list !== null, notes[0]]).toEqual([
      false,
      true,
      { line: 15, message: expect.stringContaining('or 3 Other Card') },
    ]);
  });
});

describe('questions', () => {
  test.each([
    ['(Heal)', 'heal'],
    ['(CT)', 'critical'],
    ['Stand Trigger', 'stand'],
    ['- draw', 'draw'],
  ])('the suffix %s gives the trigger kind', (suffix, kind) => {
    expect(read(`4x Bog Bell ${suffix}`).entries[0]!.trigger).toBe(kind);
  });

  test.each([
    ['a trigger kind', '4 Bog Bell', 'stand', { trigger: 'stand' }],
    ['a misspelt name', '4 Fen Night Alder', 'Fen Knight, Alder', { name: 'Fen Knight, Alder' }],
    ['a printing', '4 Two Faces', 'ZZ02/002EN', { text: '[ACT](RC):Draw two cards.' }],
  ])('%s is asked for, never guessed', (_, line, reply, card) => {
    const text = `${line}\n9 Seed`;
    const { list, questions } = read(text);
    expect([list, questions]).toMatchObject([
      null,
      [{ line: 1, choices: expect.arrayContaining([expect.objectContaining({ value: reply })]) }],
    ]);
    expect(read(text, { [questions[0]!.key]: reply }).list!.entries[0]!.card).toMatchObject(card);
  });

  test('a number chooses the printing, and a column gives the trigger kind', () => {
    expect(read('4x ZZ02-002 Two Faces').entries[0]!.text).toContain('two cards');
    expect(read('name,count,trigger\nBog Bell,4,Heal').entries[0]!.trigger).toBe('heal');
  });

  test('races are asked for when an ability names one, and the deck stays playable', () => {
    const text = '4 Elf Caller\n9 Seed';
    const { list, notes, questions } = read(text);
    expect([list !== null, notes[0]!.message, questions.length]).toEqual([
      true,
      expect.stringContaining('name Elf'),
      2,
    ]);
    expect(read(text, { [questions[1]!.key]: 'Elf' }).list!.entries[1]!.card.race).toBe('Elf');
  });
});

describe('other files', () => {
  test.each([
    ['=== First Blood ===\n\nRaid [780/1000]\nSome Faction', 'another game'],
    ['Name,Count,Leader\nMilitia,12,yes', 'another game'],
    ['{"hero": {}, "cards": [{"card": {"name": "Troll", "power": 5}, "count": 4}]}', 'another game'],
    ['{"hello": 1}', 'no cards'],
    ['[{"name": "Seed", ', 'cut short'],
    ['Dear diary,\nnothing happened.', 'no cards'],
  ])('%j is refused', (text, message) => {
    expect(() => read(text)).toThrow(message);
  });

  test('a damaged file is read or refused, and never breaks the reader', () => {
    const damage = fc.tuple(
      fc.constantFrom(POOL, LINES, JSON.stringify(DECK), 'name,qty,grade,power\nSeed,4,0,5000'),
      fc.nat(),
      fc.nat(8),
      fc.string({ maxLength: 6 }),
    );
    const survives = fc.property(damage, ([text, place, cut, insert]) => {
      const at = place % text.length;
      try {
        const { list } = read(text.slice(0, at) + insert + text.slice(at + cut));
        return list === null || lists.schema.safeParse(list).success;
      } catch (error) {
        return error instanceof Unreadable;
      }
    });
    expect(fc.check(survives, { seed: 3, numRuns: 100 }).counterexample).toBeNull();
  });
});
