// A card's text, written from its data so that the two cannot disagree.
import { capitalised, listed } from '../../engine/words';
import type { Ability, Aim, Bonus, CardDef, Deed, Effect, Keyword, Scope } from './cards';

export const AIM_TEXTS: Record<Aim, string> = {
  any: 'a hero or companion',
  enemy: 'an enemy hero or companion',
  friend: 'your hero or one of your companions',
  enemyHero: 'an enemy hero',
  companion: 'a companion',
  enemyCompanion: 'an enemy companion',
  ownCompanion: 'one of your companions',
  equipment: 'a piece of enemy equipment',
  spell: 'a waiting spell',
  attack: 'a waiting attack',
};

const SCOPE_TEXTS: Record<Exclude<Scope, 'target' | 'self'>, string> = {
  hero: 'your hero',
  enemyHeroes: 'each enemy hero',
  ownCompanions: 'each of your companions',
  enemyCompanions: 'each enemy companion',
  allCompanions: 'every companion',
};

const BONUS_TEXTS: Record<Bonus, (amount: number) => string> = {
  attack: (amount) => `Your hero has +${amount} attack.`,
  armor: (amount) => `Your hero has +${amount} armor.`,
  mana: (amount) => `Your hero has +${amount} mana.`,
  spellDamage: (amount) => `Your spells deal +${amount} damage.`,
  companionAttack: (amount) => `Your companions have +${amount} attack.`,
};

/** Who bears an ability, which is what its `self` and its keywords mean. */
export type Bearer = 'this companion' | 'your hero';

function keywordText(keyword: Keyword, bearer: Bearer): string {
  const its = bearer === 'your hero' ? 'your hero’s' : 'its';
  const texts: Record<Keyword, string> = {
    swift: 'you may play it as a response',
    piercing: `${its} attacks ignore defenders`,
    arcane: `${its} attacks deal magic damage`,
    lifesteal: `damage from ${its} attacks heals your hero by as much`,
  };
  return `${capitalised(keyword)} (${texts[keyword]}).`;
}

export function statsText(attack: number, health: number): string {
  return listed([...(attack > 0 ? [`+${attack} attack`] : []), ...(health > 0 ? [`+${health} health`] : [])]);
}

function effectText(effect: Effect, whom: (scope: Scope) => string, aim?: Aim): string {
  switch (effect.kind) {
    case 'damage':
      return `deal ${effect.amount} ${effect.physical ? 'physical ' : ''}damage to ${whom(effect.to)}`;
    case 'heal':
      return `restore ${effect.amount} health to ${whom(effect.to)}`;
    case 'rally':
      return `give ${whom(effect.to)} +${effect.amount} attack this turn`;
    case 'grow':
      return `give ${whom(effect.to)} ${statsText(effect.attack, effect.health)}`;
    case 'draw':
      return effect.amount === 1 ? 'draw a card' : `draw ${effect.amount} cards`;
    case 'armor':
      return `gain ${effect.amount} armor until your next turn`;
    case 'destroy':
      return `${aim === 'attack' ? 'stop' : 'destroy'} ${whom('target')}`;
    case 'recall':
      return `return ${whom('target')} to its player’s hand`;
    case 'summon':
      return `summon ${effect.amount === 1 ? 'one' : effect.amount} ${effect.card} from the side deck`;
  }
}

export function deedText({ aim, effects }: Deed, bearer: Bearer = 'your hero'): string {
  let named = false;
  const whom = (scope: Scope): string => {
    if (scope !== 'target') return scope === 'self' ? bearer : SCOPE_TEXTS[scope];
    const text = named || !aim ? 'it' : AIM_TEXTS[aim];
    named = true;
    return text;
  };
  return `${effects.map((effect) => effectText(effect, whom, aim)).join(', then ')}.`;
}

export function abilityText(ability: Ability, bearer: Bearer): string {
  switch (ability.kind) {
    case 'active':
      return `${ability.cost > 0 ? `${ability.cost} mana` : 'Once a turn'}: ${capitalised(deedText(ability.deed, bearer))}`;
    case 'arrival':
      return `When you play it, ${deedText(ability.deed, bearer)}`;
    case 'dawn':
      return `At the start of your turn, ${deedText(ability.deed, bearer)}`;
    case 'death':
      return `When it dies, ${deedText(ability.deed, bearer)}`;
    case 'bonus':
      return BONUS_TEXTS[ability.stat](ability.amount);
    case 'keyword':
      return keywordText(ability.keyword, bearer);
  }
}

export function typeLine(card: CardDef): string {
  if (card.type === 'companion' || card.type === 'equipment')
    return `${capitalised(card.type)} · ${capitalised(card.subtype)}`;
  if (card.type === 'spell') return card.quick ? 'Spell · Quick-cast' : 'Spell';
  return card.type === 'buff' ? 'Spell · Buff' : 'Quest';
}

/** One string a paragraph. */
export function cardText(card: CardDef): string[] {
  switch (card.type) {
    case 'companion':
      return card.abilities.map((ability) => abilityText(ability, 'this companion'));
    case 'equipment':
      return card.abilities.map((ability) => abilityText(ability, 'your hero'));
    case 'spell':
      return [capitalised(deedText(card.deed))];
    case 'buff': {
      const stats = statsText(card.attack, card.health);
      const gains = listed([
        ...(stats ? [stats] : []),
        ...(card.keyword ? [keywordText(card.keyword, 'this companion').slice(0, -1)] : []),
      ]);
      return [`Play it on a companion, which has ${gains}.`];
    }
    case 'quest':
      return [
        card.deeds.length > 1 ? 'Each player chooses one:' : 'Each player:',
        ...card.deeds.map((deed) => capitalised(deedText(deed))),
      ];
  }
}
