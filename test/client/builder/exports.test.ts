import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { poolCards } from '../../../client/games/vanguard/builder/pool';
import { FULL_DECKS } from '../../../shared/games/firmament/content/decks';
import { files as firmament } from '../../../shared/games/firmament/read';
import { FACTIONS } from '../../../shared/games/first-blood/factions/factions';
import { lordMarshal } from '../../../shared/games/first-blood/factions/lantern-league';
import { readDefinitions, readWarband } from '../../../shared/games/first-blood/lists/read';
import { profilesCsv, profilesJson, warbandCsv, warbandJson } from '../../../shared/games/first-blood/lists/write';
import { MAIN_DECK } from '../../../shared/games/hero/content/decks';
import { files as hero, READY_HEROES } from '../../../shared/games/hero/lists';
import { DECKS } from '../../../shared/games/vanguard/decks';
import { read } from '../../../shared/games/vanguard/lists/read';
import { deckCsv, deckText, poolCsv, poolJson } from '../../../shared/games/vanguard/lists/write';
import { textSource } from '../../../shared/lists/decode';

const file = (text: string) => textSource('export', text);
const json = (value: unknown) => JSON.stringify(value, null, 2);

/** The same, with this before each text that a player is free to word. A Special Rule has a name and little else. */
function reworded<Value>(value: Value, prefix: string): Value {
  return JSON.parse(JSON.stringify(value), function (this: object, key, text: unknown) {
    const rule = Object.keys(this).every((field) => ['name', 'x', 'plus', 'range'].includes(field));
    const free = /^(name|starter|plan|blurb|flavour|faction|clan|title|realm)$/.test(key) && !rule;
    return free && typeof text === 'string' ? `${prefix}${text}`.slice(0, 58).trim() : text;
  }) as Value;
}

const prefixes = fc
  .array(fc.constantFrom(...'="\',“”’+-@#/\\é4x ', '// ', '# ', "'=", 'Total ', '4x '), { maxLength: 4 })
  .map((parts) => parts.join('').replace(/ +/g, ' '));

function survives<Value>(
  samples: readonly Value[],
  writers: ((value: Value) => string)[],
  back: (text: string) => unknown,
) {
  return () => {
    const same = (value: Value) => writers.forEach((write) => expect(back(write(value))).toEqual(value));
    samples.forEach(same);
    fc.assert(
      fc.property(prefixes, (prefix) => same(reworded(samples[0]!, prefix))),
      { seed: 5, numRuns: 20 },
    );
  };
}

describe('JSON and CSV import again unchanged, however the names are worded', () => {
  const warbands = FACTIONS.map((faction) => faction.warbands[1000]);
  const sheets = FACTIONS.map(({ profiles, upgrades }) => [...profiles, ...upgrades]);
  test(
    'a warband',
    survives(warbands, [warbandJson, warbandCsv], (text) => readWarband(file(text)).list),
  );
  test(
    'a profile sheet',
    survives(sheets, [profilesJson, profilesCsv], (text) => readDefinitions(file(text))),
  );

  const pools = DECKS.map(({ entries }) => entries.map(({ card }) => card));
  test(
    'a Vanguard deck',
    survives(DECKS, [json, deckCsv], (text) => read(file(text), [], {}).list),
  );
  test(
    'a Vanguard pool',
    survives(pools, [poolJson, poolCsv], (text) => poolCards(file(text), {})),
  );

  const decks = FULL_DECKS;
  const firmamentPool = [[...decks[0]!.cards.map(({ card }) => card), decks[0]!.hero], firmament.format.shipped];
  test(
    'a Firmament deck',
    survives(decks, [json, (deck) => firmament.listCsv(deck)], (text) => firmament.read(file(text), [], {}).list),
  );
  test(
    'a Firmament pool',
    survives(firmamentPool, [(pool) => firmament.poolJson(pool), (pool) => firmament.poolCsv(pool)], (text) =>
      firmament.readPool(file(text)),
    ),
  );

  const choices = [{ ...READY_HEROES[1]!, extras: MAIN_DECK.slice(-3) }, ...READY_HEROES];
  const heroPool = [[MAIN_DECK[0]!.card, READY_HEROES[0]!.hero], hero.format.shipped];
  test(
    'a hero',
    survives(choices, [json, (choice) => hero.listCsv(choice)], (text) => hero.read(file(text), [], {}).list),
  );
  test(
    'a Hero pool',
    survives(heroPool, [(pool) => hero.poolJson(pool), (pool) => hero.poolCsv(pool)], (text) =>
      hero.readPool(file(text)),
    ),
  );
});

test('a Vanguard deck as text keeps its name, counts and first vanguard', () => {
  for (const deck of DECKS.map((ready) => ({ ...ready, name: '4 Kings x2', plan: undefined })))
    expect(read(file(deckText(deck)), [], {}).list).toEqual(deck);
});

test('a deck too unfinished to play comes back whole', () => {
  const card = { ...DECKS[0]!.entries[0]!.card, name: 'Reed Piper', trigger: 'unknown' as const };
  const list = { name: 'Barely begun', entries: [{ card, count: 3 }] };
  for (const write of [json, deckCsv])
    expect(read(file(write(list)), [], {})).toMatchObject({ list: null, draft: { list, complete: true } });
});

test('a Vanguard pool takes the trigger kinds that were supplied', () => {
  const vague = {
    ...DECKS[0]!.entries[0]!.card,
    race: null,
    shield: null,
    name: 'Reed Piper',
    trigger: 'unknown' as const,
  };
  for (const write of [poolJson, poolCsv]) {
    expect(poolCards(file(write([vague])), {})).toEqual([vague]);
    expect(poolCards(file(write([vague])), { 'trigger:reedpiper': 'draw' })).toEqual([{ ...vague, trigger: 'draw' }]);
  }
});

test('an exported profile sheet stays a sheet, even if it would make a legal warband or holds only an Upgrade', () => {
  for (const definitions of [[lordMarshal], [{ name: 'Lucky Knot', points: 5 }]]) {
    for (const sheet of [profilesJson, profilesCsv].map((write) => file(write(definitions)))) {
      expect(readWarband(sheet)).toMatchObject({ kind: 'pool', total: 1 });
      expect(readDefinitions(sheet)).toEqual(definitions);
    }
  }
});
