// What a deck is likely to hold. A view names the cards that have been seen, but gives no deck list.

import type { Card, DeckEntry } from '../../card';
import { clanWriter } from '../../decks/clan';
import { faceOf } from '../../library';

const MOST_COPIES = 4;

/** The part that a card plays in a deck. Critical and Stand triggers compete for the same places. */
function roleOf(card: Card): string {
  if (card.trigger) return card.trigger === 'heal' || card.trigger === 'draw' ? card.trigger : 'critical';
  return faceOf(card).sentinel ? 'sentinel' : `grade ${Math.min(card.grade, 3)}`;
}

/** A usual deck, of cards with no abilities. */
function usualDeck(clan: string): DeckEntry[] {
  const { unit, trigger, sentinel } = clanWriter(clan);
  const look = (name: string): { name: string; race: string; icon: string } => ({
    name: `Unseen ${name}`,
    race: '',
    icon: '',
  });
  return [
    unit(8, 3, 11000, look('grade 3')),
    unit(11, 2, 9000, look('grade 2')),
    unit(11, 1, 7000, look('grade 1')),
    unit(1, 0, 5000, look('grade 0')),
    sentinel(3, look('Sentinel')),
    { ...trigger('critical', look('Critical trigger')), count: 8 },
    trigger('draw', look('Draw trigger')),
    trigger('heal', look('Heal trigger')),
  ];
}

/** The known cards share out their roles' places. Unless they are the `whole` deck, plain cards fill the rest. */
export function guessDeck(known: readonly Card[], clan: string, whole: boolean): DeckEntry[] {
  return usualDeck(clan).flatMap(({ card: plain, count: places }) => {
    const cards = known.filter((card) => roleOf(card) === roleOf(plain));
    const count = Math.min(MOST_COPIES, Math.ceil(places / cards.length));
    const rest = whole ? 0 : places - count * cards.length;
    return [...cards.map((card) => ({ card, count })), ...(rest > 0 ? [{ card: plain, count: rest }] : [])];
  });
}
