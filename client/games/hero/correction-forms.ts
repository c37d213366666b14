import type { SeenCard } from '../../../shared/cards/piles';
import { nameOf, playerOf, seatsFrom, unitsOf } from '../../../shared/games/hero/board';
import { DECK_PLACES, PLACES } from '../../../shared/games/hero/corrections';
import type { View } from '../../../shared/games/hero/types';
import { cards, changes, type CorrectionForm, deckForms, type Field, words } from '../../cards/correction-forms';

export function correctionForms(view: View, seat: number): CorrectionForm[] | null {
  if (playerOf(view, seat).out) return null;
  const seats = seatsFrom(view, seat);
  const sideOf = (owner: number): string => (owner === seat ? 'Your side' : `${view.names[owner]}’s side`);
  const hand: [string, SeenCard[]] = ['Your hand', view.hands[seat] ?? []];
  const table = seats.map((owner): [string, SeenCard[]] => {
    const { companions, equipment } = playerOf(view, owner);
    return [sideOf(owner), [...companions, ...companions.flatMap(({ buffs }) => buffs), ...equipment]];
  });
  const inPiles = (...piles: [string, SeenCard[]][]): Field =>
    cards(
      'Card',
      piles.flatMap(([place, pile]) =>
        pile.map(({ handle, def }) => ({ handle, place, name: view.cards[def ?? -1]?.name ?? '' })),
      ),
    );
  const units = (): Field =>
    cards(
      'Hero or companion',
      seats.flatMap((owner) =>
        unitsOf(view, owner).map(({ unit: { handle } }) => ({
          handle,
          place: sideOf(owner),
          name: nameOf(view, handle),
        })),
      ),
    );
  const names = Object.values(view.cards).flatMap(({ type, name }) => (type === 'quest' ? [] : name));
  return [
    {
      kind: 'move',
      label: 'Move a card',
      fields: () => ({
        card: inPiles(...table, hand, ['Graveyard', view.graveyard], ['Side deck', view.sideDeck]),
        to: words('To', Object.keys(PLACES), { ...PLACES, play: 'your side of the table' }),
      }),
    },
    {
      kind: 'modify',
      label: 'Change health, attack, mana or armor',
      fields: () => ({
        card: units(),
        stat: words('Value', ['health', 'attack', 'mana', 'armor']),
        amount: changes(20),
      }),
    },
    { kind: 'turn', label: 'Give back or use up an attack', fields: () => ({ card: units() }) },
    { kind: 'reveal', label: 'Reveal a card', fields: () => ({ card: inPiles(hand) }) },
    ...deckForms('the deck', words('To', [...DECK_PLACES, 'deck-bottom'], PLACES), names),
  ];
}
