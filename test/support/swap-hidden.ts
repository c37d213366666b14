import type { Card } from '../../shared/cards/piles';
import { type Random, shuffle } from '../../shared/engine/random';

/** Deals the same cards out again over these places. Each place keeps its handle, which is all that others see of it. */
export function redeal(cards: Card[], random: Random) {
  const defs = shuffle(
    cards.map(({ def }) => def),
    random,
  );
  cards.forEach((card, place) => (card.def = defs[place]!));
}
