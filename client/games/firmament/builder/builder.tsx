/** Firmament's deck builder. */
import type { ReactElement } from 'react';
import { z } from 'zod';
import { anyGame } from '../../../../shared/engine/game';
import { must, sum } from '../../../../shared/engine/value';
import { capitalised } from '../../../../shared/engine/words';
import { deckSchema, type CardDef, type Deck, type HeroDef } from '../../../../shared/games/firmament/cards';
import { mana } from '../../../../shared/games/firmament/content/cards';
import { HEROES } from '../../../../shared/games/firmament/content/decks';
import { DECK_SIZE, sizeOf } from '../../../../shared/games/firmament/deck-rules';
import { firmament } from '../../../../shared/games/firmament/game';
import { files } from '../../../../shared/games/firmament/read';
import { OPENING_HAND } from '../../../../shared/games/firmament/steps/turn';
import { TYPE_NAMES, cardText, heroText, resourceText } from '../../../../shared/games/firmament/text';
import { CARD_BACKS } from '../../../art/cards/paint-back';
import { anyBuilder, type Description, type ListProps } from '../../../builder/builder';
import { Curve, SampleHand } from '../../../builder/cards/DeckAnalysis';
import { heroDeckBuilder } from '../../../builder/cards/hero-deck';
import { TurningCard } from '../../../builder/cards/TurningCard';
import { cardFace, heroFace } from '../faces';
import { GRID, HINTS } from './form';

type Definition = CardDef | HeroDef;

function mightOf(card: CardDef): string[] {
  if (card.type === 'warrior') return [`${card.power} power`];
  if (card.type === 'attack') return [`${card.damage} damage`];
  return card.type === 'defense' ? [`blocks ${card.block}`] : [];
}

function describe(definition: Definition): Description {
  if (!('type' in definition))
    return {
      group: 'Hero',
      detail: `${definition.hp} HP · ${capitalised(definition.realm)}`,
      text: heroText(definition),
    };
  return {
    group: TYPE_NAMES[definition.type],
    detail: [resourceText(definition.cost), ...mightOf(definition), `makes ${resourceText(definition.resource)}`].join(
      ' · ',
    ),
    text: cardText(definition).join(' '),
  };
}

function Preview({ definition }: { definition: Definition }): ReactElement {
  return (
    <TurningCard face={'type' in definition ? cardFace(definition) : heroFace(definition)} back={CARD_BACKS.heavens} />
  );
}

function Analysis({ list: { cards } }: ListProps<Deck>): ReactElement {
  const [cost, make] = (['cost', 'resource'] as const).map((side) =>
    ['mana', 'strength']
      .map((kind) => `${kind} on ${sum(cards, ({ card, count }) => (card[side].kind === kind ? count : 0))}`)
      .join(', '),
  );
  return (
    <>
      <Curve
        measure="Cost"
        range={[1, 6]}
        cards={cards}
        valueOf={(card) => card.cost.amount}
        note={`Costs: ${cost}. As resources: ${make}.`}
      />
      <SampleHand cards={cards} size={OPENING_HAND} faceOf={cardFace} />
    </>
  );
}

export const builder = anyBuilder<Deck, Definition>({
  ...heroDeckBuilder(files, {
    bounds: { names: 100, copies: 100 },
    card: { type: 'warrior', name: 'New card', cost: mana(2), resource: mana(1), power: 2 },
    hero: {
      name: 'New hero',
      realm: 'the High Spires',
      hp: 20,
      ability: { cost: mana(3), effects: [{ kind: 'draw', amount: 1 }] },
    },
  }),
  game: anyGame(firmament),
  words: {
    lists: 'decks',
    definitions: 'cards',
    pool: 'card pool',
    whereToFindPools:
      'No published card list ships. Make your cards in the editor, or write them in a CSV or TSV sheet, with ours as a model.',
  },
  draftSchema: z.object(deckSchema.shape),
  blank: { name: 'New deck', hero: must(HEROES[0]), cards: [] },
  optionsFor: () => ({ format: 'full' }),
  tally: (deck) => ({ count: sizeOf(deck), limit: DECK_SIZE, unit: 'cards' }),
  groups: ['Hero', ...Object.values(TYPE_NAMES)],
  describe,
  filters: [
    { label: 'Type', any: 'Any type', valuesOf: (definition) => [describe(definition).group] },
    {
      label: 'Resource',
      any: 'Either resource',
      valuesOf: (each) => ('type' in each ? [`Costs ${each.cost.kind}`, `Makes ${each.resource.kind}`] : []),
    },
    { label: 'Cost', any: 'Any cost', valuesOf: (each) => ('type' in each ? [`Costs ${each.cost.amount}`] : []) },
  ],
  hints: HINTS,
  grid: GRID,
  Preview,
  Analysis,
});
