/** How a Firmament card is printed. */
import type { SeenCard } from '../../../shared/cards/piles';
import { capitalised } from '../../../shared/engine/words';
import type { CardDef, HeroDef, Resource } from '../../../shared/games/firmament/cards';
import { cardText, heroText, TYPE_NAMES } from '../../../shared/games/firmament/text';
import type { Board } from '../../../shared/games/firmament/types';
import type { CardFace, CardStat } from '../../art/cards/face';
import { hashText } from '../../art/cards/scatter';
import type { ShownCard } from '../../table/cards/layout';

const TYPE_HUES: Record<CardDef['type'], number> = { warrior: 140, attack: 4, defense: 205, page: 278 };
const REALM_HUES = new Map([
  ['the High Spires', 262],
  ['Pyrithia Ignis', 12],
  ['the Deepwood', 130],
  ['the Frozen Sea', 196],
]);

export const RESOURCE_LOOKS = { mana: { icon: 'water-drop', hue: 222 }, strength: { icon: 'fist', hue: 26 } };

function resourceStat(label: string, { kind, amount }: Resource): CardStat {
  return { label: `${label}, in ${kind},`, value: String(amount), ...RESOURCE_LOOKS[kind] };
}

function mightStat(card: CardDef): CardStat | undefined {
  if (card.type === 'warrior') return { label: 'Power', value: String(card.power), icon: 'broadsword' };
  if (card.type === 'attack') return { label: 'Damage', value: String(card.damage), icon: 'flame' };
  return card.type === 'defense' ? { label: 'Block', value: String(card.block), icon: 'shield' } : undefined;
}

export function cardFace(card: CardDef): CardFace {
  return {
    name: card.name,
    type: TYPE_NAMES[card.type],
    hue: TYPE_HUES[card.type],
    sky: RESOURCE_LOOKS[card.cost.kind].hue,
    icon: card.icon,
    text: cardText(card),
    flavour: card.flavour,
    stats: {
      topLeft: resourceStat('Cost', card.cost),
      bottomLeft: mightStat(card),
      bottomRight: resourceStat('Resource', card.resource),
    },
  };
}

export function realmHue({ realm }: HeroDef): number {
  return REALM_HUES.get(realm) ?? hashText(realm) % 360;
}

export function heroFace(hero: HeroDef): CardFace {
  return {
    name: hero.name,
    type: `Hero · ${capitalised(hero.realm)}`,
    hue: realmHue(hero),
    icon: hero.icon,
    text: [`Starts with ${hero.hp} HP.`, heroText(hero)],
    flavour: hero.flavour,
  };
}

export function shownCard({ cards }: Board, { handle, def }: SeenCard): ShownCard {
  const known = def === null ? undefined : cards[def];
  return { key: String(handle), face: known ? cardFace(known) : null };
}
