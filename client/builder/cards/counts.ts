// Changing a list of counted cards.
import type { Named } from '../builder';
import { sameName } from '../definitions';

type Cards<Card> = { card: Card; count: number }[];

export interface Bounds {
  names: number;
  copies: number;
}

export function stepped<Card extends Named>(cards: Cards<Card>, card: Card, by: number, most: Bounds): Cards<Card> {
  if (!cards.some((entry) => sameName(entry.card, card)))
    return by > 0 && cards.length < most.names ? [...cards, { card, count: 1 }] : cards;
  return cards
    .map((entry) => (sameName(entry.card, card) ? { ...entry, count: Math.min(most.copies, entry.count + by) } : entry))
    .filter(({ count }) => count > 0);
}

export function replaced<Card extends Named>(cards: Cards<Card>, name: string, card: Card | null): Cards<Card> {
  return cards.flatMap((entry) => (!sameName(entry.card, { name }) ? entry : card ? { ...entry, card } : []));
}
