// A card's text, written from its data so that the two cannot disagree.
import { counted } from '../../engine/words';
import type { CardDef, Condition, Effect, HeroDef, PagePower, Resource, Trait } from './cards';

export const TYPE_NAMES: Record<CardDef['type'], string> = {
  warrior: 'Warrior',
  attack: 'Attack',
  defense: 'Defense',
  page: 'Grimoire Page',
};

const TRAIT_TEXTS: Record<Exclude<Trait, 'aimed'>, string> = {
  overrun: 'Damage beyond its blockers spills over to the hero.',
  steadfast: 'Attacking does not tap it.',
  sluggish: 'After it attacks, it does not untap in your next Begin Phase.',
  reckless: 'It cannot block.',
  unblockable: 'Warriors cannot block it.',
};

export function resourceText({ kind, amount }: Resource): string {
  return `${amount} ${kind}`;
}

export function effectText(effect: Effect): string {
  switch (effect.kind) {
    case 'draw':
      return effect.amount === 1 ? 'draw a card' : `draw ${effect.amount} cards`;
    case 'hurtHero':
      return `deal ${effect.amount} damage to the enemy hero`;
    case 'hurtHeroes':
      return `deal ${effect.amount} damage to both heroes`;
    case 'hurtWarrior':
      return `deal ${effect.amount} damage to an enemy warrior`;
    case 'hurtWarriors':
      return `deal ${effect.amount} damage to each enemy warrior`;
    case 'hurtAttacker':
      return `deal ${effect.amount} damage to the warrior that this blocked`;
    case 'empower':
      return `give one of your warriors +${effect.amount} power this turn`;
    case 'bindWarrior':
      return 'tap an enemy warrior and keep it tapped through its next Begin Phase';
    case 'bindAttacker':
      return 'tap the warrior that this blocked and keep it tapped through its next Begin Phase';
    case 'untapWarrior':
      return 'untap one of your warriors';
  }
}

function effectsText(effects: readonly Effect[]): string {
  return `${effects.map(effectText).join(', then ')}.`;
}

export function conditionText({ kind, amount }: Condition): string {
  if (kind === 'hpAtMost') return `your hero has ${amount} HP or less`;
  return `${kind === 'ownWarriors' ? 'you have' : 'the enemy has'} at least ${counted(amount, 'warrior')}`;
}

function pageText(gift: PagePower): string {
  switch (gift.kind) {
    case 'amplify':
      return 'Your resource cards make twice as much. A second copy adds nothing.';
    case 'fountain':
      return `Tap: make 1 resource of either kind. A hero of ${gift.realm} makes 2, choosing each kind.`;
    case 'warriorPower':
      return `Your warriors have +${gift.amount} power.`;
    case 'attackDamage':
      return `Your Attack cards deal +${gift.amount} damage.`;
    case 'defenseBlock':
      return `Your Defense cards block +${gift.amount} damage.`;
    case 'dawn':
      return `In your Begin Phase, ${effectsText(gift.effects)}`;
    case 'tap':
      return `Tap and pay ${resourceText(gift.cost)}: ${effectsText(gift.effects)}`;
  }
}

/** One string a sentence. */
export function cardText(card: CardDef): string[] {
  const lines = card.condition ? [`Play only if ${conditionText(card.condition)}.`] : [];
  if (card.type === 'page') return [...lines, pageText(card.gift)];
  const traits: Trait[] = card.type === 'defense' ? [] : (card.traits ?? []);
  if (card.type === 'attack')
    lines.push(`Deal ${card.damage} damage${traits.includes('aimed') ? ' to an enemy warrior' : ''}.`);
  if (card.type === 'defense') lines.push(`Block ${card.block} damage.`);
  for (const trait of traits) if (trait !== 'aimed') lines.push(TRAIT_TEXTS[trait]);
  if (card.effects?.length)
    lines.push(`${card.type === 'warrior' ? 'When summoned' : 'After damage'}, ${effectsText(card.effects)}`);
  return lines;
}

export function heroText({ ability }: HeroDef): string {
  return 'makes' in ability
    ? `Once a turn, as you pay, turn ${resourceText(ability.cost)} into ${resourceText(ability.makes)}.`
    : `Once a turn, pay ${resourceText(ability.cost)}: ${effectsText(ability.effects)}`;
}
