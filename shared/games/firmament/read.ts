// A deck as Musterhall exports it.
import type { Reading, Source } from '../../engine/list-rules';
import { readJsonAs } from '../../lists/json';
import { type Deck, deckSchema } from './cards';
import { deckProblems, sizeOf } from './deck-rules';
import { cardText } from './text';

export function readDeck(source: Source): Reading<Deck> {
  const list = readJsonAs(source, deckSchema, 'a Firmament deck');
  const problems = deckProblems(list, {}).map((message) => ({ line: null, message }));
  const entries = list.cards.map(({ card, count }) => ({ ...card, count, text: cardText(card), manual: [] }));
  return {
    kind: 'list',
    legal: problems.length === 0,
    total: sizeOf(list),
    entries,
    problems,
    notes: [],
    questions: [],
    list,
  };
}
