// Cutting a card game's many options down to the few that a bot has time to search.
import { equal } from '../engine/value';
import type { Handle, SeenCard } from './piles';

export function highest<Item>(items: readonly Item[], count: number, score: (item: Item) => number): Item[] {
  return items
    .map((item) => ({ item, score: score(item) }))
    .sort((one, other) => other.score - one.score)
    .slice(0, count)
    .map(({ item }) => item);
}

export function distinct<Answer>(answers: readonly Answer[]): Answer[] {
  return answers.filter((answer, place) => answers.findIndex((other) => equal(answer, other)) === place);
}

/** Playing a later copy of a card is the same move. */
export function isFirstCopy(hand: readonly SeenCard[], card: Handle): boolean {
  const def = hand.find(({ handle }) => handle === card)?.def;
  return hand.find((held) => held.def === def)?.handle === card;
}
