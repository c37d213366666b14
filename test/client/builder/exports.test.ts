import { expect, test } from 'vitest';
import { lordMarshal } from '../../../shared/games/first-blood/factions/lantern-league';
import { readProfiles, readWarband } from '../../../shared/games/first-blood/lists/read';
import { profilesJson } from '../../../shared/games/first-blood/lists/write';
import { DECKS } from '../../../shared/games/vanguard/decks';
import { read } from '../../../shared/games/vanguard/lists/read';
import { deckCsv, deckText, poolCsv, poolJson } from '../../../shared/games/vanguard/lists/write';
import { poolCards } from '../../../client/games/vanguard/builder/pool';

const file = (text: string) => ({ name: 'export', text });

test('a Vanguard deck imports again unchanged, and a sheet or text loses only its plan', () => {
  for (const deck of DECKS) {
    expect(read(file(JSON.stringify(deck)), [], {}).list).toEqual(deck);
    for (const write of [deckCsv, deckText])
      expect(read(file(write(deck)), [], {}).list).toEqual({ ...deck, plan: undefined });
  }
});

test('a Vanguard pool imports again unchanged, and takes the trigger kinds that were supplied', () => {
  const cards = DECKS.flatMap(({ entries }) => entries.map(({ card }) => card));
  const vague = { ...cards[0]!, name: 'Reed Piper', race: null, shield: null, trigger: 'unknown' as const };
  for (const write of [poolJson, poolCsv]) {
    expect(poolCards(file(write([...cards, vague])), {})).toEqual([...cards, vague]);
    expect(poolCards(file(write([vague])), { 'trigger:reedpiper': 'draw' })).toEqual([{ ...vague, trigger: 'draw' }]);
  }
});

test('an exported profile sheet stays a sheet, even if its profiles would make a legal warband', () => {
  const sheet = file(profilesJson([lordMarshal]));
  expect(readWarband(sheet).kind).toBe('pool');
  expect(readProfiles(sheet)).toEqual([lordMarshal]);
});
