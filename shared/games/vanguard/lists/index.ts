import type { ListRules } from '../../../engine/list-rules';
import { capitalised, listed } from '../../../engine/words';
import type { Deck } from '../card';
import { DECKS } from '../decks';
import { manualText } from '../library';
import { countOf, deckProblems } from './legality';
import { read } from './read';
import { deckSchema } from './schema';

export const lists: ListRules<Deck> = {
  noun: 'deck',
  schema: deckSchema,
  ready: () => DECKS,
  summary: ({ entries, plan }) => ({
    subtitle: `${listed([...new Set(entries.map(({ card }) => card.clan))])} · ${countOf(entries)} cards`,
    blurb: plan,
    lines: entries
      .toSorted((one, other) => other.card.grade - one.card.grade)
      .map(({ card, count }) => {
        const kind = card.trigger ? `${capitalised(card.trigger)} trigger` : `grade ${card.grade}`;
        return `${count} × ${card.name} (${kind}${manualText(card).length > 0 ? ', with manual text' : ''})`;
      }),
  }),
  problems: ({ entries }) => deckProblems(entries),
  read,
};
