import type { Game } from '../../engine/game';
import { easy } from './bots/easy';
import { hard } from './bots/hard';
import { normal } from './bots/normal';
import { random } from './bots/random';
import { deckSchema } from './cards';
import { FIRST_EDITION_DECKS, FULL_DECKS } from './content/decks';
import { deckProblems, deckSummary } from './deck-rules';
import { readDeck } from './read';
import { reference } from './reference';
import { rules } from './rules';
import type { Firmament } from './types';

export const firmament: Game<Firmament> = {
  id: 'firmament',
  title: 'Firmament',
  seats: { min: 2, max: 2 },
  options: [
    {
      key: 'format',
      label: 'Format',
      choices: [
        { value: 'full', label: 'Full, with Grimoire Pages' },
        { value: 'first', label: 'First Edition' },
      ],
    },
  ],
  quick: { lists: FULL_DECKS.filter((_, index) => index % 2 === 0), options: { format: 'full' } },
  rules,
  lists: {
    noun: 'deck',
    schema: deckSchema,
    ready: ({ format }) => (format === 'first' ? FIRST_EDITION_DECKS : FULL_DECKS),
    summary: deckSummary,
    problems: deckProblems,
    read: readDeck,
  },
  bots: { easy, normal, hard, random },
  reference,
};
