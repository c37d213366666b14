import type { SeenCard } from '../../../shared/cards/piles';
import { enemyOf, sideOf } from '../../../shared/games/firmament/board';
import { DECK_PLACES, PLACES } from '../../../shared/games/firmament/corrections';
import type { View } from '../../../shared/games/firmament/types';
import { cards, changes, type CorrectionForm, deckForms, type Field, words } from '../../cards/correction-forms';

const ZONES = ['warriors', 'pages', 'resources', 'hand', 'combat', 'discard'] as const;
type Zone = (typeof ZONES)[number];

function cardsIn(view: View, owner: number, zone: Zone): SeenCard[] {
  if (zone === 'hand') return view.hands[owner] ?? [];
  if (zone !== 'combat') return sideOf(view, owner)[zone];
  return owner === view.active
    ? view.attacks.filter(({ def }) => view.cards[def]?.type === 'attack')
    : view.attacks.flatMap(({ defenses }) => defenses);
}

export function correctionForms(view: View, seat: number): CorrectionForm[] {
  const seats = [seat, enemyOf(seat)];
  const whose = (owner: number): string => (owner === seat ? 'Your' : 'Their');
  function inZones(zones: readonly Zone[]): Field {
    const seen = seats.flatMap((owner) =>
      zones.flatMap((zone) =>
        cardsIn(view, owner, zone).flatMap(({ handle, def }) => {
          const name = view.cards[def ?? -1]?.name;
          return name === undefined ? [] : { handle, place: `${whose(owner)} ${zone}`, name };
        }),
      ),
    );
    return cards('Card', seen);
  }
  const heroes = seats.map((owner) => ({
    handle: owner,
    place: `${whose(owner)} hero`,
    name: view.heroes[owner]?.name ?? '',
  }));
  return [
    {
      kind: 'move',
      label: 'Move a card',
      fields: () => ({ card: inZones(ZONES), to: words('To', Object.keys(PLACES), PLACES) }),
    },
    {
      kind: 'health',
      label: 'Change a hero’s HP',
      fields: () => ({ hero: cards('Hero', heroes), amount: changes(20) }),
    },
    {
      kind: 'modify',
      label: 'Change a warrior’s power or damage',
      fields: () => ({ card: inZones(['warriors']), stat: words('Value', ['power', 'damage']), amount: changes(10) }),
    },
    {
      kind: 'turn',
      label: 'Tap or untap a card',
      fields: () => ({ card: inZones(['warriors', 'pages', 'resources']) }),
    },
    { kind: 'reveal', label: 'Reveal a card', fields: () => ({ card: inZones(['hand']) }) },
    ...deckForms('your deck', words('To', [...DECK_PLACES, 'deck-bottom'], PLACES), view.deckNames),
  ];
}
