/** Vanguard's deck builder. */
import type { ReactElement } from 'react';
import { z } from 'zod';
import { anyGame } from '../../../../shared/engine/game';
import { capitalised } from '../../../../shared/engine/words';
import { TRIGGER_KINDS, type Card, type Deck } from '../../../../shared/games/vanguard/card';
import { DECKS } from '../../../../shared/games/vanguard/decks';
import { vanguard } from '../../../../shared/games/vanguard/game';
import { faceOf, isSentinel, manualText } from '../../../../shared/games/vanguard/library';
import { DECK_SIZE, countOf } from '../../../../shared/games/vanguard/lists/legality';
import { cardSchema } from '../../../../shared/games/vanguard/lists/schema';
import { deckCsv, deckText, poolCsv, poolJson } from '../../../../shared/games/vanguard/lists/write';
import { CARD_BACKS } from '../../../art/cards/paint-back';
import { anyBuilder } from '../../../builder/builder';
import { replaced, stepped } from '../../../builder/cards/counts';
import { IconPicker } from '../../../builder/cards/IconPicker';
import { TurningCard } from '../../../builder/cards/TurningCard';
import { cardFace } from '../faces';
import { Analysis } from './Analysis';
import { CardText } from './CardText';
import { LineOptions } from './LineOptions';
import { poolCards } from './pool';

const BOUNDS = { names: 100, copies: 100 };
const GRADES = [5, 4, 3, 2, 1, 0];

function kindOf(card: Card): string {
  if (card.trigger) return card.trigger === 'unknown' ? 'Trigger' : `${capitalised(card.trigger)} trigger`;
  return isSentinel(card) ? 'Sentinel' : 'Normal unit';
}

/** The first vanguard follows its card through a new name, and goes when the card does. */
function withEntries({ starter, ...deck }: Deck, entries: Deck['entries'], renamed = starter): Deck {
  const stays = entries.some(({ card }) => card.name === renamed && card.grade === 0);
  return { ...deck, entries, ...(stays && { starter: renamed }) };
}

function Preview({ definition }: { definition: Card }): ReactElement {
  return <TurningCard face={cardFace(faceOf(definition))} back={CARD_BACKS.dragon} />;
}

export const builder = anyBuilder<Deck, Card>({
  game: anyGame(vanguard),
  words: {
    lists: 'decks',
    definitions: 'cards',
    pool: 'card pool',
    whereToFindPools:
      'No published cards ship. github.com/dragogodev/cgs has a JSON file for each set, and a CSV or TSV sheet of your own works too.',
  },
  draftSchema: z.object({
    name: z.string(),
    entries: z.array(z.object({ card: cardSchema, count: z.int().min(1).max(BOUNDS.copies) })).max(BOUNDS.names),
    starter: z.string().optional(),
    plan: z.string().optional(),
  }),
  blank: { name: 'New deck', entries: [] },
  optionsFor: () => ({}),
  tally: ({ entries }) => ({ count: countOf(entries), limit: DECK_SIZE, unit: 'cards' }),
  lines: ({ entries }) => entries.map(({ card, count }) => ({ definition: card, count })),
  step: (deck, card, by) => withEntries(deck, stepped(deck.entries, card, by, BOUNDS)),
  replace: (deck, name, card) =>
    withEntries(deck, replaced(deck.entries, name, card), deck.starter === name ? card?.name : deck.starter),

  shipped: DECKS.flatMap(({ entries }) => entries.map(({ card }) => card)),
  readPool: poolCards,
  groups: [...GRADES.map((grade) => `Grade ${grade}`), 'Triggers'],
  describe: (card) => ({
    group: card.trigger ? 'Triggers' : `Grade ${card.grade}`,
    detail: [kindOf(card), `${card.power} power`, card.clan].filter((part) => part !== 'Normal unit').join(' · '),
    text: [card.race, card.number, card.text].join(' '),
    manual: manualText(card).length > 0,
  }),
  filters: [
    { label: 'Clan', any: 'Any clan', valuesOf: ({ clan }) => [clan] },
    { label: 'Grade', any: 'Any grade', valuesOf: ({ grade }) => [`Grade ${grade}`] },
    { label: 'Kind', any: 'Any kind', valuesOf: (card) => [kindOf(card)] },
  ],
  kinds: [
    {
      noun: 'card',
      schema: cardSchema,
      blank: {
        name: 'New card',
        clan: 'Dawn Wardens',
        race: null,
        grade: 1,
        power: 7000,
        shield: 5000,
        critical: 1,
        trigger: null,
        text: '',
      },
      has: () => true,
    },
  ],
  hints: {
    fields: {
      text: { label: 'Abilities', Control: CardText },
      icon: { Control: IconPicker },
      shield: { empty: 'None' },
      number: { label: 'Collector’s number' },
    },
    words: { unknown: 'Not known yet' },
  },
  grid: [
    { heading: 'Clan', size: 'word' },
    { heading: 'Race', size: 'word' },
    { heading: 'Grade', size: 'number', example: '1' },
    { heading: 'Power', size: 'number', example: '7000' },
    { heading: 'Shield', size: 'number', example: '5000' },
    { heading: 'Critical', size: 'number' },
    { heading: 'Trigger', size: 'word', choices: TRIGGER_KINDS.map(capitalised) },
    { heading: 'Text', also: 'Effect', size: 'text' },
  ],
  listFormats: [
    { extension: 'json', write: (deck) => `${JSON.stringify(deck, null, 2)}\n` },
    { extension: 'csv', write: deckCsv },
    { extension: 'txt', write: deckText },
  ],
  poolFormats: [
    { extension: 'json', write: poolJson },
    { extension: 'csv', write: poolCsv },
  ],
  Preview,
  LineOptions,
  Analysis,
});
