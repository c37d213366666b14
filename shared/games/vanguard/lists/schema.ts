// The bounds of a deck that can be played at all, legal or not.

import { z } from 'zod';
import { TRIGGER_KINDS, type Deck } from '../card';
import { countOf } from './legality';

const label = z.string().min(1).max(120);
const amount = z.int().min(0).max(100_000);
const [FEWEST_CARDS, MOST_CARDS] = [10, 100];

export const cardSchema = z.strictObject({
  name: label,
  clan: label,
  race: label.nullable(),
  grade: z.int().min(0).max(5),
  power: amount,
  shield: amount.nullable(),
  critical: z.int().min(0).max(6),
  trigger: z.enum([...TRIGGER_KINDS, 'unknown']).nullable(),
  text: z.string().max(2000),
  number: z.string().max(40).optional(),
  icon: z.string().max(60).optional(),
});

export const deckSchema: z.ZodType<Deck> = z
  .strictObject({
    name: label,
    entries: z.array(z.strictObject({ card: cardSchema, count: z.int().min(1).max(MOST_CARDS) })).max(MOST_CARDS),
    starter: label.optional(),
    plan: z.string().max(300).optional(),
  })
  .refine(
    ({ entries }) => countOf(entries) >= FEWEST_CARDS && countOf(entries) <= MOST_CARDS,
    `A deck needs ${FEWEST_CARDS} to ${MOST_CARDS} cards to be played at all.`,
  )
  .refine(
    ({ entries }) => new Set(entries.map(({ card }) => card.name)).size === entries.length,
    'Each name has one entry.',
  )
  .refine(
    ({ entries }) => entries.some(({ card }) => card.grade === 0),
    'A deck needs a grade 0 for its first vanguard.',
  )
  .refine(({ entries }) => entries.every(({ card }) => card.trigger !== 'unknown'), 'Every trigger needs its kind.');
