/** How a Vanguard card is printed. */
import type { Skill } from '../../../shared/games/vanguard/card';
import type { CardRef, Face, View } from '../../../shared/games/vanguard/types';
import type { CardFace } from '../../art/cards/face';
import { hashText } from '../../art/cards/scatter';
import type { ShownCard } from '../../table/cards/layout';

const CLAN_HUES = new Map([
  ['Dawn Wardens', 222],
  ['Cinder Brood', 354],
  ['Tide Oracles', 168],
  ['Iron Carnival', 272],
]);
const SHIELD_HUE = 212;
const POWER_HUE = 8;

const SKILLS: Record<Skill, string> = {
  boost: 'Boost: adds its power to the unit that attacks in front of it.',
  intercept: 'Intercept: may guard from the front row.',
  'twin-drive': 'Twin Drive: makes two drive checks.',
};

export const TRIGGERS: Record<NonNullable<Face['trigger']>, { name: string; sky?: number; reminder: string }> = {
  critical: { name: 'Critical', sky: 14, reminder: 'When checked: +5000 power and +1 critical.' },
  draw: { name: 'Draw', sky: 290, reminder: 'When checked: +5000 power, and draw a card.' },
  stand: { name: 'Stand', sky: 186, reminder: 'When checked: +5000 power, and stand a rear-guard.' },
  heal: {
    name: 'Heal',
    sky: 118,
    reminder: 'When checked: +5000 power, and heal one damage unless you have less than your opponent.',
  },
  unknown: { name: 'Trigger', reminder: 'A trigger unit whose kind is not known.' },
};

export function clanHue(clan: string): number {
  return CLAN_HUES.get(clan) ?? hashText(clan) % 360;
}

/** Card text with the markup for symbols written out. */
export function plainText(text: string): string {
  return text
    .replace(/\[(Power|Critical|Shield|Stand|Rest)\]/g, '$1')
    .replace(/<<(.*?)>>/g, '«$1»')
    .replace(/:(?=\S)/g, ': ')
    .replace(/\](?=\()/g, '] ');
}

export function cardFace(face: Face): CardFace {
  const trigger = face.trigger && TRIGGERS[face.trigger];
  return {
    name: face.name,
    type: face.race ? `${face.clan} · ${face.race}` : face.clan,
    hue: clanHue(face.clan),
    sky: trigger?.sky,
    icon: face.icon,
    text: face.abilities.map(({ text, manual }) => ({ text: plainText(text), manual })),
    flavour: trigger?.reminder ?? (face.abilities.length === 0 ? SKILLS[face.skill] : undefined),
    ribbon: trigger?.name ?? (face.sentinel ? 'Sentinel' : undefined),
    stats: {
      topLeft: { label: 'Grade', value: String(face.grade) },
      topRight:
        face.critical === 1 ? undefined : { label: 'Critical', value: String(face.critical), icon: 'round-star' },
      bottomLeft:
        face.shield === null
          ? undefined
          : { label: 'Shield', value: String(face.shield), icon: 'shield', hue: SHIELD_HUE },
      bottomRight: { label: 'Power', value: String(face.power), icon: 'broadsword', hue: POWER_HUE },
    },
  };
}

export function shownCard(view: View, { handle, face }: CardRef): ShownCard {
  const known = face === null ? undefined : view.faces[face];
  if (!known) return { key: handle, face: null };
  const printed = cardFace(known);
  // The skill is explained beside a card that has no room for it.
  return { key: handle, face: printed, notes: printed.flavour === SKILLS[known.skill] ? [] : [SKILLS[known.skill]] };
}
