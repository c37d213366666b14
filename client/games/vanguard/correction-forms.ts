import { PLACE_NAMES } from '../../../shared/cards/corrections';
import { CIRCLES } from '../../../shared/games/vanguard/circles';
import { DECK_PLACES, PLACES } from '../../../shared/games/vanguard/rules/corrections';
import type { View, Zone } from '../../../shared/games/vanguard/types';
import { cards, changes, type CorrectionForm, deckForms, type Field, words } from '../../cards/correction-forms';
import { PILES } from './unfold';

export function correctionForms(view: View, seat: number): CorrectionForm[] | null {
  if (view.phase === 'setup') return null;
  function inZones(zones: readonly Exclude<Zone, 'deck'>[]): Field {
    const seen = [seat, 1 - seat].flatMap((owner) => {
      const player = view.players[owner];
      const held = player && { ...player, ...player.circles };
      return zones.flatMap((zone) =>
        [held?.[zone] ?? []].flat().flatMap(({ handle, face }) => {
          const name = view.faces[face ?? '']?.name;
          const place = `${owner === seat ? 'Your' : 'Their'} ${zone.replace('-', ' ')}`;
          return name === undefined ? [] : { handle, place, name };
        }),
      );
    });
    return cards('Card', seen);
  }
  const rearGuards = CIRCLES.filter((circle) => circle !== 'vanguard');
  const ownCards = Object.entries(view.faces).flatMap(([key, { name }]) => (key.startsWith(`${seat}:`) ? name : []));
  return [
    {
      kind: 'move',
      label: 'Move a card',
      fields: () => ({ card: inZones([...rearGuards, ...PILES]), to: words('To', PLACES, PLACE_NAMES) }),
    },
    {
      kind: 'modify',
      label: 'Change power, critical or shield',
      fields: ({ stat }) => ({
        card: inZones([...CIRCLES, 'guardian']),
        stat: words('Value', ['power', 'critical', 'shield']),
        amount: stat === 'critical' ? changes(3) : changes(20, 1000),
        until: words('Until the end of the', view.battle ? ['turn', 'battle'] : ['turn']),
      }),
    },
    { kind: 'turn', label: 'Stand or rest a unit', fields: () => ({ card: inZones(CIRCLES) }) },
    { kind: 'flip', label: 'Turn a damage card over', fields: () => ({ card: inZones(['damage']) }) },
    { kind: 'reveal', label: 'Reveal a card', fields: () => ({ card: inZones(['hand']) }) },
    ...deckForms('your deck', words('To', [...DECK_PLACES, 'deck-bottom'], PLACE_NAMES), ownCards),
  ];
}
