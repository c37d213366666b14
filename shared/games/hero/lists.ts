// What a player brings to Hero: a hero, and perhaps some cards of their own for the shared deck.
import type { ListRules } from '../../engine/list-rules';
import { sum } from '../../engine/value';
import { readJsonAs } from '../../lists/json';
import { type CardDef, choiceSchema, type Deed, type HeroChoice } from './cards';
import { SIDE_COMPANIONS } from './content/companions';
import { HEROES } from './content/heroes';
import { cardText } from './text';

export const READY_HEROES: HeroChoice[] = HEROES.map((hero) => ({ name: hero.name, hero, extras: [] }));

function deedsOf(card: CardDef): Deed[] {
  if ('abilities' in card) return card.abilities.flatMap((ability) => ('deed' in ability ? ability.deed : []));
  return card.type === 'quest' ? card.deeds : card.type === 'spell' ? [card.deed] : [];
}

function problems({ hero, extras }: HeroChoice, _options: Record<string, string>, others: HeroChoice[]): string[] {
  const taken = others.some((other) => other.hero.name === hero.name);
  const strays = extras.flatMap(({ card }) =>
    deedsOf(card)
      .flatMap(({ effects }) => effects.filter((effect) => effect.kind === 'summon'))
      .filter((effect) => !SIDE_COMPANIONS.some(({ name }) => name === effect.card))
      .map((effect) => `${card.name} summons ${effect.card}, which is not in the side deck.`),
  );
  return [...(taken ? [`Each hero plays once, and ${hero.name} is taken.`] : []), ...strays];
}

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
  read(source) {
    const list = readJsonAs(source, choiceSchema, 'a hero for Hero: Tales of the Tomes');
    const broken = problems(list, {}, []).map((message) => ({ line: null, message }));
    const entries = list.extras.map(({ card, count }) => ({ ...card, count, text: cardText(card), manual: [] }));
    const total = sum(entries, ({ count }) => count);
    return {
      kind: 'list',
      legal: broken.length === 0,
      total,
      entries,
      problems: broken,
      notes: [],
      questions: [],
      list,
    };
  },
};
