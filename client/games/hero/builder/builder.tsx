/** Hero's builder: a hero, and extra cards for the shared deck. */
import type { ReactElement } from 'react';
import { anyGame } from '../../../../shared/engine/game';
import { must, sum } from '../../../../shared/engine/value';
import { capitalised } from '../../../../shared/engine/words';
import { choiceSchema, type CardDef, type HeroChoice, type HeroDef } from '../../../../shared/games/hero/cards';
import { HEROES } from '../../../../shared/games/hero/content/heroes';
import { hero } from '../../../../shared/games/hero/game';
import { files } from '../../../../shared/games/hero/lists';
import { abilityText, cardText, typeLine } from '../../../../shared/games/hero/text';
import { CARD_BACKS } from '../../../art/cards/paint-back';
import { anyBuilder, type Description } from '../../../builder/builder';
import { heroDeckBuilder } from '../../../builder/cards/hero-deck';
import { TurningCard } from '../../../builder/cards/TurningCard';
import { cardFace, heroFace } from '../faces';
import { GRID, HINTS, TYPES } from './form';

type Definition = CardDef | HeroDef;

const FIRST_HERO = must(HEROES[0]);

function talentLines({ talents }: HeroDef): string[] {
  return talents.map((pair, at) => {
    const sides = pair.map(({ name, ability }) => `${name} (${abilityText(ability, 'your hero').replace(/\.$/, '')})`);
    return `Level ${2 * at + 2}: ${sides.join(' or ')}.`;
  });
}

function priceOf(definition: Definition): string[] {
  return 'level' in definition
    ? [`Level ${definition.level}`]
    : 'cost' in definition
      ? [`Mana ${definition.cost}`]
      : [];
}

function describe(definition: Definition): Description {
  if (!('type' in definition))
    return {
      group: 'Hero',
      detail: `${definition.title} · ${definition.health} health`,
      text: talentLines(definition).join(' '),
    };
  const body =
    definition.type === 'companion'
      ? [`${definition.attack} attack, ${definition.health} health`]
      : [typeLine(definition)];
  return {
    group: capitalised(definition.type),
    detail: [...priceOf(definition), ...body].join(' · '),
    text: [typeLine(definition), ...cardText(definition)].join(' '),
  };
}

function Preview({ definition }: { definition: Definition }): ReactElement {
  if ('type' in definition) return <TurningCard face={cardFace(definition)} back={CARD_BACKS.tome} />;
  return <TurningCard face={heroFace(definition)} back={CARD_BACKS.tome} notes={talentLines(definition)} />;
}

export const builder = anyBuilder<HeroChoice, Definition>({
  ...heroDeckBuilder(files, {
    bounds: { names: 40, copies: 4 },
    card: { type: 'companion', name: 'New card', subtype: 'human', level: 2, attack: 2, health: 2, abilities: [] },
    hero: { name: 'New hero', title: 'Wanderer', health: 30, gains: FIRST_HERO.gains, talents: FIRST_HERO.talents },
  }),
  game: anyGame(hero),
  words: {
    lists: 'heroes',
    definitions: 'cards',
    pool: 'card pool',
    whereToFindPools:
      'No published card list ships. Make extra cards for the shared deck in the editor, or write them in a CSV or TSV sheet, with ours as a model.',
  },
  draftSchema: choiceSchema,
  blank: { name: 'New hero', hero: FIRST_HERO, extras: [] },
  optionsFor: () => ({}),
  tally: ({ extras }) => ({ count: sum(extras, ({ count }) => count), unit: 'extra in the shared deck' }),
  groups: ['Hero', ...TYPES],
  describe,
  filters: [
    { label: 'Type', any: 'Any type', valuesOf: (definition) => [describe(definition).group] },
    { label: 'Cost', any: 'Any cost', valuesOf: priceOf },
  ],
  hints: HINTS,
  grid: GRID,
  Preview,
});
