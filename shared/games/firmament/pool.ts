// The cards and heroes that names in a deck list are looked up in: those that ship, and the player's own.
import { z } from 'zod';
import type { Source } from '../../engine/list-rules';
import { isRecord, readJson, readJsonAs } from '../../lists/json';
import { nameKey } from '../../lists/names';
import { type CardDef, cardSchema, deckSchema, type HeroDef, heroSchema } from './cards';
import { CARDS } from './content/cards';
import { HEROES } from './content/decks';

export const poolSchema = z.strictObject({
  cards: z.array(cardSchema).max(2000),
  heroes: z.array(heroSchema).max(200).default([]),
});

export type Pool = z.infer<typeof poolSchema>;

/** Which of Musterhall's own files this is, if either. */
export function ownFileKind(source: Source): 'deck' | 'pool' | undefined {
  const json = readJson(source);
  if (!isRecord(json) || !('cards' in json)) return undefined;
  return 'hero' in json ? 'deck' : 'pool';
}

export function readPool(source: Source): Pool {
  if (ownFileKind(source) !== 'deck') return readJsonAs(source, poolSchema, 'a Firmament card pool');
  const { cards, hero } = readJsonAs(source, deckSchema, 'a Firmament deck');
  return { cards: cards.map(({ card }) => card), heroes: [hero] };
}

/** By name. A player's own card takes the place of a shipped one of the same name. */
export function catalogueOf(pools: readonly Source[]): Map<string, CardDef | HeroDef> {
  const own = pools.map(readPool).flatMap(({ cards, heroes }) => [...cards, ...heroes]);
  return new Map([...CARDS, ...HEROES, ...own].map((def) => [nameKey(def.name), def]));
}
