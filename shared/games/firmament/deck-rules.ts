import type { ListSummary } from '../../engine/list-rules';
import { sum } from '../../engine/value';
import { nameKey } from '../../lists/names';
import type { Deck } from './cards';
import { heroText } from './text';

export const DECK_SIZE = 40;
export const MOST_COPIES = 4;

export function sizeOf({ cards }: Pick<Deck, 'cards'>): number {
  return sum(cards, ({ count }) => count);
}

export function deckProblems(deck: Pick<Deck, 'cards'>, { format }: Record<string, string>): string[] {
  const problems =
    sizeOf(deck) === DECK_SIZE ? [] : [`A deck has exactly ${DECK_SIZE} cards, and this one has ${sizeOf(deck)}.`];
  const copies = new Map<string, { name: string; count: number }>();
  for (const { card, count } of deck.cards) {
    copies.set(nameKey(card.name), { name: card.name, count: count + (copies.get(nameKey(card.name))?.count ?? 0) });
    if (format === 'first' && card.type === 'page')
      problems.push(`First Edition has no Grimoire Pages, such as ${card.name}.`);
  }
  for (const { name, count } of copies.values()) {
    if (count > MOST_COPIES)
      problems.push(`A deck has at most ${MOST_COPIES} copies of a card, and this one has ${count} of ${name}.`);
  }
  return problems;
}

export function deckSummary(deck: Deck): ListSummary {
  return {
    subtitle: `${deck.hero.name} · ${sizeOf(deck)} cards`,
    blurb: deck.blurb,
    lines: [heroText(deck.hero), ...deck.cards.map(({ card, count }) => `${count} × ${card.name}`)],
  };
}
