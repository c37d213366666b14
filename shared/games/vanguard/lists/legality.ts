// The deck rules.

import { sum } from '../../../engine/value';
import type { Card, DeckEntry } from '../card';
import { isSentinel } from '../library';

export const DECK_SIZE = 50;
const MOST_COPIES = 4;
const TRIGGERS = 16;
const MOST_HEALS = 4;
const MOST_SENTINELS = 4;

export function countOf(entries: readonly DeckEntry[], test: (card: Card) => boolean = () => true): number {
  return sum(entries, ({ card, count }) => (test(card) ? count : 0));
}

export function sizeProblem(total: number): string[] {
  return total === DECK_SIZE
    ? []
    : [`A deck has exactly ${DECK_SIZE} cards, with the first vanguard; this one has ${total}.`];
}

export function copiesProblem(name: string, count: number): string[] {
  return count <= MOST_COPIES
    ? []
    : [`A deck has at most ${MOST_COPIES} cards of one name; this one has ${count} of ${name}.`];
}

/** The rules that can be judged only when every card is known. */
export function contentProblems(entries: readonly DeckEntry[]): string[] {
  const triggers = countOf(entries, ({ trigger }) => trigger !== null);
  const heals = countOf(entries, ({ trigger }) => trigger === 'heal');
  const sentinels = countOf(entries, isSentinel);
  return [
    triggers !== TRIGGERS && `A deck has exactly ${TRIGGERS} triggers; this one has ${triggers}.`,
    heals > MOST_HEALS && `A deck has at most ${MOST_HEALS} Heal triggers; this one has ${heals}.`,
    sentinels > MOST_SENTINELS && `A deck has at most ${MOST_SENTINELS} Sentinels; this one has ${sentinels}.`,
    !entries.some(({ card }) => card.grade === 0) && 'A deck needs a grade 0 for its first vanguard.',
  ].filter((problem) => problem !== false);
}

export function deckProblems(entries: readonly DeckEntry[]): string[] {
  return [
    ...sizeProblem(countOf(entries)),
    ...entries.flatMap(({ card, count }) => copiesProblem(card.name, count)),
    ...contentProblems(entries),
  ];
}
