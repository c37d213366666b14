import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { Unreadable } from '../../../../../shared/engine/list-rules';
import { FACTIONS, readyWarbands } from '../../../../../shared/games/first-blood/factions/factions';
import { readWarband } from '../../../../../shared/games/first-blood/lists/read';
import { warbandSchema } from '../../../../../shared/games/first-blood/lists/schema';
import { profilesCsv, warbandCsv, warbandJson } from '../../../../../shared/games/first-blood/lists/write';
import { muster } from '../../../../../shared/games/first-blood/muster';
import type { Warband } from '../../../../../shared/games/first-blood/types';
import { decodeSource, textSource } from '../../../../../shared/lists/decode';

const HEADER = 'Name,Type,Role,Count,Points,M,V,C,A,W,R,D,E,CR,Special Rules';
const REEVE = 'Harbour Reeve,Infantry,Warlord,1,95,5,1,3,3,4,3,3,1,6,"Cleave 2, Salt in the Blood"';
const DOCKERS = 'Dockers,Infantry,Mainstay,6,65/15,5,1,1,2,1,2,1,0,3,Shield';
const SLINGERS = 'Net Slingers,Infantry,Restricted,4,110/30,6,2,1,1,1,2,1,1,4,"Barrage 1 (10”), Armor Piercing 1"';
const sheet = (...rows: string[]) => [HEADER, ...rows].join('\n');
const CLEAN = sheet(REEVE, DOCKERS, SLINGERS);
const POOL = textSource('pool.csv', CLEAN);

const read = (text: string, replies = {}) => readWarband(textSource('harbour.csv', text), [POOL], replies);
const entriesOf = (text: string) => read(text).list?.entries;
const messages = (text: string) => read(text).problems.map(({ line, message }) => `${line}: ${message}`);

describe('a warband sheet', () => {
  test('gives its profiles, counts and points, and keeps an unknown rule as a reminder', () => {
    const reading = read(CLEAN);
    expect(reading).toMatchObject({
      kind: 'list',
      legal: true,
      total: 95 + 95 + 110,
      problems: [],
      list: { name: 'harbour' },
    });
    expect(reading.entries).toMatchObject([
      { name: 'Harbour Reeve', count: 1, rules: ['Cleave 2'], manual: ['Salt in the Blood'], W: 4, CR: 6 },
      { name: 'Dockers', count: 6, points: 65, pointsEach: 15 },
      { name: 'Net Slingers', rules: ['Barrage 1 (10")', 'Armor Piercing 1'] },
    ]);
  });

  test.each([
    ['a title and empty rows', `My warband\n\n${CLEAN.replaceAll('\n', '\r\n\r\n')}`],
    ['tabs', CLEAN.replace(/,(?! )/g, '\t')],
    ['semicolons', CLEAN.replace(/,(?! )/g, ';')],
    [
      'spelled-out headings',
      CLEAN.replace(
        'Count,Points,M,V,C,A,W,R,D,E,CR',
        'QTY,cost,March,Volley,Clash,Attacks,Wounds,Resolve,Defence,Evasion,Command Range',
      ),
    ],
    ['reordered columns', CLEAN.replace(/^([^,]+),([^,]+),([^,]+)/gm, '$3,$1,$2')],
    [
      'other spellings of rules',
      CLEAN.replace('Cleave 2', 'cleave (2)').replace('Armor', 'ARMOUR').replace('10”', '10 inches'),
    ],
    ['a code fence and a total', `\`\`\`csv\n${CLEAN}\nTotal,,,11,300\n\`\`\``],
    [
      'numbers as a spreadsheet may write them',
      CLEAN.replace('Mainstay,6,', 'Mainstay,6.0,').replace(',95,', ',9.5E+01,'),
    ],
    ['rules with no quotes round them', CLEAN.replaceAll('"', '')],
    ['headings among the rows', sheet('Characters,,', REEVE, 'Regiments', DOCKERS, SLINGERS)],
    ['a rule inside another’s brackets', CLEAN.replace('10”), Armor Piercing 1', '10”, Armor Piercing 1)')],
    ['rules parted by a stroke', CLEAN.replace('10”), Armor', '10”) / Armor')],
    ['an added Warrior’s price in brackets', CLEAN.replace('65/15', '65 (+15)')],
    [
      'a typed title, headings and prices',
      'Tide Wall\nWarlord:\nHarbour Reeve - 95 pts\nDockers: 6\nNet Slingers (4 models)\nTotal: 300',
    ],
    ['a missing count', CLEAN.replace('Restricted,4', 'Restricted,').replace('Warlord,1', 'Warlord,')],
    ['a repeated line', sheet(REEVE, DOCKERS.replace(',6,', ',4,'), SLINGERS, DOCKERS.replace(',6,', ',2,'))],
    ['inch marks and dashes', CLEAN.replace('65/15,5,1,1,2,1,2,1,0', '65 / 15,5”,1,1,2,1,2,1,-')],
    ['names and counts alone', 'Unit,Qty\nharbour reeve,1\nDOCKERS,6\nNet-Slingers,'],
    ['typed lines', 'Harbour Reeve\n6x Dockers\n- Net Slingers x4'],
    ['JSON names', '[{"name": "Harbour Reeve"}, {"Name": "Dockers", "Count": 6}, "Net Slingers"]'],
  ])('reads the same with %s', (_form, text) => {
    expect(entriesOf(text)).toEqual(entriesOf(CLEAN));
  });

  test('reads the same from UTF-16', () => {
    const bytes = Buffer.from(`\ufeff${CLEAN}`, 'utf16le');
    expect(readWarband(decodeSource('harbour.csv', bytes))).toEqual(read(CLEAN));
  });

  test('reads JSON rows with their stats', () => {
    const stats = { M: 5, V: 1, C: 1, A: 2, W: 1, R: 2, D: 1, E: 0, CR: 3 };
    const row = { name: 'Dockers', type: 'Infantry', role: 'Mainstay', count: 6, points: '65/15', rules: ['Shield'] };
    for (const json of [[{ ...row, ...stats }], { units: [{ ...row, stats }] }]) {
      expect(entriesOf(JSON.stringify(json))).toEqual(entriesOf(sheet(DOCKERS)));
    }
  });

  test.each([
    [DOCKERS.replace('15,5', '15,fast'), /^3: Dockers .* March is "fast"/],
    [DOCKERS.replace('0,3,Shield', ',3,Shield'), /^3: .* no Evasion/],
    [DOCKERS.replace('65/15', 'Oct-65'), /^3: .* into a date/],
    [DOCKERS.replace('Infantry', 'Navy'), /^3: .* Type is "Navy"/],
    [DOCKERS.replace(',6,', ',6000,'), /^3: .* Count is 6000/],
  ])('names the line and the cause of a row that it cannot read', (row, message) => {
    expect(messages(sheet(REEVE, row))).toEqual([expect.stringMatching(message)]);
    expect(read(sheet(REEVE, row))).toMatchObject({ list: null, entries: [{}, { name: 'Dockers' }] });
  });

  test('an illegal warband names the rule at its line, and can still be played', () => {
    const text = sheet(REEVE, DOCKERS.replace(',6,', ',13,'));
    expect(messages(text)).toEqual([expect.stringMatching(/^3: Regiment size/)]);
    expect(read(text)).toMatchObject({ legal: false, list: { entries: [{}, { count: 13 }] } });
  });

  test('two different profiles under one name are not merged', () => {
    expect(messages(sheet(REEVE, DOCKERS, DOCKERS.replace('Shield', 'Parry')))[0]).toMatch(
      /^4: .* also listed on line 3/,
    );
  });

  test('an Upgrade may have a row of its own, and a part of one that is not automated is a reminder', () => {
    const text = `${HEADER},Upgrades\n${REEVE},Keen Edge; Old Horn [5]: Wakes the dead\nKeen Edge,Upgrade,,,15,,,,,,,,,,+1 C`;
    const { list, legal, entries } = read(text);
    expect([legal, list?.entries.length]).toEqual([true, 1]);
    expect(list?.entries[0]?.upgrades).toEqual([
      { name: 'Keen Edge', points: 15, stats: { clash: 1 } },
      { name: 'Old Horn', points: 5, manual: ['Wakes the dead'] },
    ]);
    const reminders = ['Salt in the Blood', 'Old Horn: Wakes the dead'];
    expect(entries[0]?.manual).toEqual(reminders);
    expect(muster([list!, list!]).fixed.cards[0]?.profile.manual).toEqual(reminders);
  });

  test('an Upgrade’s row keeps an unknown rule, and offers to correct a misspelt one', () => {
    const text = `${HEADER},Upgrades\n${REEVE},Old Horn\nOld Horn,Upgrade,,,5,,,,,,,,,,"Wakes the dead, Cleve 1"`;
    const { list, questions } = read(text);
    expect(list?.entries[0]?.upgrades).toEqual([
      { name: 'Old Horn', points: 5, manual: ['Wakes the dead', 'Cleve 1'] },
    ]);
    expect(read(text, { [questions[0]!.key]: 'Cleave 1' }).list?.entries[0]?.upgrades).toEqual([
      { name: 'Old Horn', points: 5, rules: [{ name: 'Cleave', x: 1 }], manual: ['Wakes the dead'] },
    ]);
  });

  test('an unknown column is reported', () => {
    expect(read(`${HEADER},Painted\n${REEVE},yes`).notes[0]!.message).toMatch('"Painted"');
  });

  test('without counts it is a profile sheet, unless it makes a legal warband', () => {
    const uncounted = (text: string) => read(text.replace(/^((?:[^,]+,){3})[^,]+,/gm, '$1'));
    expect(uncounted(sheet(DOCKERS, SLINGERS))).toMatchObject({ kind: 'pool', legal: true, total: 2, list: null });
    expect(uncounted(CLEAN)).toMatchObject({ kind: 'list', total: 95 + 65 + 110 });
  });
});

describe('doubtful names', () => {
  test('a misspelt rule stays a reminder until its suggestion is confirmed', () => {
    const text = sheet(REEVE.replace('Cleave', 'Cleve'));
    const { questions, entries } = read(text);
    expect(entries[0]).toMatchObject({ rules: [], manual: ['Cleve 2', 'Salt in the Blood'] });
    expect(questions[0]!.choices.map(({ value }) => value)).toEqual(['Cleave 2', 'keep']);
    expect(read(text, { [questions[0]!.key]: 'Cleave 2' }).list).toEqual(read(sheet(REEVE)).list);
    expect(read(text, { [questions[0]!.key]: 'keep' })).toMatchObject({ legal: true, questions: [] });
  });

  test('an army book’s own rule is not taken for a misspelling', () => {
    expect(read(sheet(REEVE.replace('Salt in the Blood', 'Carnage')))).toMatchObject({ legal: true, questions: [] });
  });

  test('a known rule without its number says how to write it', () => {
    expect(messages(sheet(REEVE.replace('Cleave 2', 'Barrage 1')))[0]).toMatch('like "Barrage 2 (12")"');
  });

  test('a misspelt profile is never swapped in unasked', () => {
    const text = '1 Harbor Reeve\n6 Dockers';
    const { list, questions } = read(text);
    expect([list, questions[0]!.choices[0]!.value]).toEqual([null, 'Harbour Reeve']);
    expect(read(text, { [questions[0]!.key]: 'Harbour Reeve' }).list).toEqual(read(sheet(REEVE, DOCKERS)).list);
  });
});

describe('the army builder’s text', () => {
  const TEXT =
    '=== First Blood ===\n\nTide Wall [250/500]\nThe Free Ports\n\n== (Warlord) Harbour Reeve [110]: Tower Plate, Lucky Knot\n\n * Dockers (6) [120]: Leader, Standard Bearer\n\n * Net Slingers (4) [110]:\n';

  test('gives names, counts, officers and Upgrades', () => {
    const { list, legal, total, notes } = read(TEXT);
    expect([legal, total]).toEqual([true, 115 + 120 + 110]);
    expect(list).toMatchObject({
      name: 'Tide Wall',
      faction: 'The Free Ports',
      entries: [
        { upgrades: [{ name: 'Tower Plate' }], profile: { manual: ['Salt in the Blood', 'Lucky Knot'] } },
        { count: 6, leader: true, standardBearer: true },
        { count: 4 },
      ],
    });
    expect(notes.map(({ message }) => message)).toContainEqual(
      expect.stringMatching('listed at 110 points, and costs 115'),
    );
  });

  test('is judged at its own points limit', () => {
    expect(messages(TEXT.replace('(6)', '(9)'))).toEqual([expect.stringMatching(/^8: .* 4 to 8 at 500/)]);
  });

  test('without a profile sheet, it lists what is missing', () => {
    const { entries, problems, list } = readWarband(textSource('paste', TEXT));
    expect([list, entries.map(({ count }) => count), problems.map(({ line }) => line)]).toEqual([
      null,
      [1, 6, 4],
      [6, 8, 10],
    ]);
  });
});

test.each([
  ['the larger game', '=== The Last Argument of Kings ===\n * Dockers (3) [100]:', /Last Argument of Kings/],
  ['a deck list', 'Grade 1: 14\n4x Comet Squire\n4x Moth Sage', /a deck/],
  ['a card pool', '[{"name": "Comet Squire", "grade": 1, "power": 7000}]', /another game/],
  ['a card sheet', 'Name,Grade,Power,Count\nComet Squire,1,7000,4', /another game/],
  ['a deck in XML', '<cockatrice_deck></cockatrice_deck>', /another game/],
  ['prose', 'Dear all,\nthe club meets on Friday.', /not a warband/],
  ['a header alone', HEADER, /names no profiles/],
  ['a newer file', '{"game": "first-blood", "version": 99, "entries": []}', /newer/],
  ['an endless sheet', sheet(...Array<string>(5001).fill('a,b')), /over 5000 lines/],
])('refuses %s', (_what, text, message) => {
  expect(() => read(text)).toThrow(Unreadable);
  expect(() => read(text)).toThrow(message);
});

describe('export', () => {
  const [reeve] = entriesOf(CLEAN)!;
  const odd: Warband = {
    name: '=SUM(A1), "the" band',
    entries: [
      {
        profile: {
          ...reeve!.profile,
          name: '+Reeve; the Elder',
          manual: ['Once a battle, shout.', 'Cleve 2'],
          base: 40,
          size: 3,
        },
        count: 1,
        upgrades: [
          {
            name: 'Odd, Old Ring',
            points: 0,
            stats: { march: -1, commandRange: 2 },
            rules: [{ name: 'Impact', x: 1, plus: true }],
          },
          { name: 'Trinket', points: 5, manual: ['Glows (faintly, at night)', 'Once: hums'] },
        ],
      },
    ],
  };

  test.each([...readyWarbands(1000), odd])('$name reads back unchanged from CSV and JSON', (warband) => {
    for (const text of [warbandCsv(warband), warbandJson(warband)]) expect(read(text)).toMatchObject({ problems: [] });
    expect(read(warbandCsv(warband)).list).toEqual(warband);
    expect(read(warbandJson(warband)).list).toEqual(warband);
  });

  test('no cell can run as a formula', () => {
    expect(warbandCsv(odd)).not.toMatch(/(^|,)"?[=+@]/m);
  });

  test('a profile sheet holds Spells, Injured profiles and figures', () => {
    const profiles = FACTIONS.flatMap((faction) => faction.profiles).map((profile) => ({
      ...profile,
      name: `Old ${profile.name}`,
    }));
    const pool = textSource('sheet.csv', profilesCsv(profiles));
    for (const profile of profiles.filter(({ spells, injured }) => spells ?? injured)) {
      expect(readWarband(textSource('paste', `1 ${profile.name}`), [pool]).list!.entries[0]!.profile).toEqual(profile);
    }
  });
});

test('any damage to a file gives a reading or a refusal, and any list that comes of it passes the schema', () => {
  const samples = [
    CLEAN,
    warbandCsv(FACTIONS[0]!.warbands[1000]),
    warbandJson(FACTIONS[3]!.warbands[500]),
    '== Harbour Reeve [95]: Tower Plate\n* Dockers (6)',
  ];
  const scrap = fc.oneof(
    fc.string({ maxLength: 6 }),
    fc.constantFrom('"', '\n', ',', ';', ':', '[', '(', '99999', '__proto__', '-1'),
  );
  const damage = fc.array(fc.tuple(fc.nat(), fc.nat(5), scrap), { minLength: 1, maxLength: 4 });
  const survives = fc.property(fc.constantFrom(...samples), damage, (sample, cuts) => {
    const text = cuts.reduce(
      (whole, [place, length, insert]) =>
        whole.slice(0, place % whole.length) + insert + whole.slice((place % whole.length) + length),
      sample,
    );
    try {
      const { list, legal, problems } = read(text);
      return legal === (problems.length === 0) && (list === null || warbandSchema.safeParse(list).success);
    } catch (error) {
      if (error instanceof Unreadable) return true;
      throw error;
    }
  });
  fc.assert(survives, { seed: 1, numRuns: 150 });
});
