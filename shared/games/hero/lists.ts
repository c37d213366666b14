// What a player brings to Hero: a hero, and perhaps some cards of their own for the shared deck.
import type { ListRules } from '../../engine/list-rules';
import { HeroDeckFiles } from '../../lists/hero-deck';
import { type CardDef, cardSchema, choiceSchema, type Deed, type HeroChoice, type HeroDef, heroSchema } from './cards';
import { SIDE_COMPANIONS } from './content/companions';
import { MAIN_DECK } from './content/decks';
import { HEROES } from './content/heroes';
import { cardText } from './text';

export const READY_HEROES: HeroChoice[] = HEROES.map((hero) => ({ name: hero.name, hero, extras: [] }));

function deedsOf(card: CardDef): Deed[] {
  if ('abilities' in card) return card.abilities.flatMap((ability) => ('deed' in ability ? ability.deed : []));
  return card.type === 'quest' ? card.deeds : card.type === 'spell' ? [card.deed] : [];
}

function strays(extras: HeroChoice['extras']): string[] {
  return extras.flatMap(({ card }) =>
    deedsOf(card)
      .flatMap(({ effects }) => effects.filter((effect) => effect.kind === 'summon'))
      .filter((effect) => !SIDE_COMPANIONS.some(({ name }) => name === effect.card))
      .map((effect) => `${card.name} summons ${effect.card}, which is not in the side deck.`),
  );
}

function problems({ hero, extras }: HeroChoice, _options: Record<string, string>, others: HeroChoice[]): string[] {
  const taken = others.some((other) => other.hero.name === hero.name);
  return [...(taken ? [`Each hero plays once, and ${hero.name} is taken.`] : []), ...strays(extras)];
}

export const files = new HeroDeckFiles<CardDef, HeroDef, HeroChoice>({
  title: 'Hero',
  card: cardSchema,
  hero: heroSchema,
  list: choiceSchema,
  shipped: [...MAIN_DECK.map(({ card }) => card), ...HEROES],
  heading: /^(?:hero|companions?|equipment|spells?|buffs?|quests?|extras?)(?: cards)?$/i,
  toList: ({ name, hero, cards }) => ({ name, hero, extras: cards }),
  fromList: ({ name, hero, extras }) => ({ name, hero, cards: extras }),
  problems: strays,
  text: cardText,
});

export const lists: ListRules<HeroChoice> = {
  noun: 'hero',
  schema: choiceSchema,
  ready: () => READY_HEROES,
  summary: ({ hero, extras }) => ({
    subtitle: `${hero.title} · ${hero.health} health`,
    blurb: hero.flavour,
    lines: [
      ...hero.talents.map(([one, other], index) => `Level ${2 * index + 2}: ${one.name} or ${other.name}`),
      ...extras.map(({ card, count }) => `Adds ${count} × ${card.name} to the deck`),
    ],
  }),
  problems,
  read: files.read.bind(files),
};
