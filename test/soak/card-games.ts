// What the soaks of Firmament and Hero share.
import type { Card } from '../../shared/cards/piles';
import type { Result } from '../../shared/engine/game';
import { count, type Tally, type Verdict } from './tally';

/** Throws unless the cards on the table are the cards that were brought, each under a handle of its own. */
export function accountFor(cards: Card[], brought: Card[]) {
  const defs = (pile: Card[]) =>
    pile
      .map(({ def }) => def)
      .sort((one, other) => one - other)
      .join();
  if (defs(cards) !== defs(brought)) throw new Error(`${cards.length} cards are in the game, of ${brought.length}.`);
  if (new Set(cards.map(({ handle }) => handle)).size < cards.length) throw new Error('Two cards share a handle.');
}

/** A draw is half a win. */
export function score(tally: Tally, name: string, seat: number, { winners }: Result) {
  count(tally, `played ${name}`);
  count(tally, `won ${name}`, winners.length === 0 ? 0.5 : Number(winners.includes(seat)));
}

export function judgeUse(verdict: Verdict, tally: Tally, names: string[], what: string) {
  const unused = names.filter((name) => !tally[`used ${name}`]);
  verdict.lines.push(`${names.length - unused.length} of ${names.length} ${what} were used`);
  if (unused.length > 0) verdict.failures.push(`Never used: ${unused.join(', ')}`);
}

/** The nth ordered pair of different items, round and round. */
export function nthPair<Item>(items: readonly Item[], nth: number): [Item, Item] {
  const first = nth % items.length;
  const gap = 1 + (Math.floor(nth / items.length) % (items.length - 1));
  return [items[first]!, items[(first + gap) % items.length]!];
}
