/** How Hero's cards are printed. */
import type { SeenCard } from '../../../shared/cards/piles';
import { capitalised } from '../../../shared/engine/words';
import type { CardDef, HeroDef, Talent } from '../../../shared/games/hero/cards';
import { abilityText, cardText, deedText, typeLine } from '../../../shared/games/hero/text';
import type { Board, Waiting } from '../../../shared/games/hero/types';
import type { CardFace, CardStat } from '../../art/cards/face';
import { CARD_BACKS } from '../../art/cards/paint-back';
import { hashText } from '../../art/cards/scatter';
import type { ShownCard } from '../../table/cards/layout';

const TYPE_HUES: Record<CardDef['type'], number> = { companion: 135, equipment: 212, spell: 280, buff: 318, quest: 34 };
const HERO_HUES = new Map([
  ['Scathtassia', 285],
  ['Arcanas', 222],
  ['Nascha', 120],
  ['Darren', 355],
  ['Heathanmoore', 40],
]);

export const ICONS = {
  attack: 'broadsword',
  health: 'health-normal',
  armor: 'shield',
  mana: 'cut-diamond',
  level: 'crown',
};
const HUES = { attack: 6, health: 128, mana: 216, level: 42 };

function stat(kind: keyof typeof HUES, value: number | string): CardStat {
  return { label: capitalised(kind), value: String(value), icon: ICONS[kind], hue: HUES[kind] };
}

export function cardFace(card: CardDef): CardFace {
  const companion = card.type === 'companion' ? card : undefined;
  return {
    name: card.name,
    type: typeLine(card),
    hue: TYPE_HUES[card.type],
    sky: hashText(companion?.subtype ?? card.name) % 360,
    icon: card.icon,
    text: cardText(card),
    flavour: card.flavour,
    ribbon: card.type === 'spell' && card.quick ? 'Quick-cast' : undefined,
    stats: {
      topLeft: 'level' in card ? stat('level', card.level) : 'cost' in card ? stat('mana', card.cost) : undefined,
      bottomLeft: companion && stat('attack', companion.attack),
      bottomRight: companion && stat('health', companion.health),
    },
  };
}

export function heroHue({ name }: HeroDef): number {
  return HERO_HUES.get(name) ?? hashText(name) % 360;
}

export function heroFace(hero: HeroDef): CardFace {
  return {
    name: hero.name,
    type: `Hero · ${capitalised(hero.title)}`,
    hue: heroHue(hero),
    icon: hero.icon,
    text: [
      `Starts with ${hero.health} health, 1 attack and 2 mana.`,
      ...hero.gains.map((gain, index) => `Level ${2 * index + 3}: +1 mana, +1 ${gain}.`),
    ],
    flavour: hero.flavour,
  };
}

export function talentFace(hero: HeroDef, { name, icon, ability }: Talent, level: number): CardFace {
  const cost = ability.kind === 'active' && ability.cost > 0 ? stat('mana', ability.cost) : undefined;
  return {
    name,
    icon,
    type: `Level ${level} ability · ${hero.name}`,
    hue: heroHue(hero),
    text: [abilityText(ability, 'your hero')],
    stats: { topLeft: cost },
  };
}

export function shownCard({ cards }: Board, { handle, def }: SeenCard): ShownCard {
  const known = def === null ? undefined : cards[def];
  return {
    key: String(handle),
    face: known ? cardFace(known) : null,
    back: known?.type === 'quest' ? CARD_BACKS.quest : undefined,
  };
}

/** A waiting spell or piece of equipment is its own card. Anything else on the stack gets one that describes it. */
export function waitingFace(board: Board, { kind, name, card, deed, seat }: Waiting): CardFace {
  const def = card && board.cards[card.def];
  if (def) return cardFace(def);
  if (kind === 'attack') return { name, type: 'Attack', hue: HUES.attack, icon: 'crossed-swords', ribbon: 'Attack' };
  const printed = [...Object.values(board.cards), ...(board.heroes[seat]?.talents.flat() ?? [])].find(
    (each) => each.name === name,
  );
  const type = kind === 'arrival' ? 'Arrival' : 'Ability';
  return { name, type, ribbon: type, hue: 190, icon: printed?.icon, text: deed ? [capitalised(deedText(deed))] : [] };
}
