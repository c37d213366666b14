// Reads a deck or a card pool: Musterhall's own JSON, or a list of names and counts with the hero on a line of its own.
import { type Problem, type Reading, type ReadingEntry, type Source, Unreadable } from '../../engine/list-rules';
import { type DeckLine, readDeckLines } from '../../lists/deck-lines';
import { readJsonAs } from '../../lists/json';
import { nameKey, suggestions } from '../../lists/names';
import { type CardDef, type Deck, deckSchema, type HeroDef } from './cards';
import { deckProblems, sizeOf } from './deck-rules';
import { catalogueOf, ownFileKind, readPool } from './pool';
import { cardText } from './text';

type Doubts = Pick<Reading<Deck>, 'problems' | 'notes' | 'questions'>;

const HEADING = /^(?:hero(?:es)?|warriors?|attacks?|defen[cs]es?|(?:grimoire )?pages?|grimoire)(?: cards)?$/i;

function entryOf(card: CardDef, count: number): ReadingEntry {
  return { ...card, count, text: cardText(card), manual: [] };
}

function deckReading(
  deck: Omit<Deck, 'hero'> & { hero?: HeroDef },
  unknown: DeckLine[],
  doubts: Doubts,
): Reading<Deck> {
  const settled = unknown.length === 0 && doubts.questions.length === 0;
  const { data: list = null, error } = settled ? deckSchema.safeParse(deck) : {};
  const broken = [
    ...(unknown.length === 0 ? deckProblems(deck, {}) : []),
    ...(error ? ['This deck is too large to play.'] : []),
  ];
  const problems = [...doubts.problems, ...broken.map((message): Problem => ({ line: null, message }))];
  return {
    ...doubts,
    kind: 'list',
    legal: problems.length === 0,
    total: unknown.reduce((total, { count }) => total + count, sizeOf(deck)),
    entries: [
      ...deck.cards.map(({ card, count }) => entryOf(card, count)),
      ...unknown.map(({ name, count }) => ({ name, count, manual: [] })),
    ],
    problems,
    list,
  };
}

function readNames(source: Source, pools: Source[], replies: Record<string, string>): Reading<Deck> {
  const catalogue = catalogueOf(pools);
  const find = (name: string | undefined): CardDef | HeroDef | undefined => catalogue.get(nameKey(name ?? ''));
  const read = readDeckLines(source, {
    isKnown: (name) => find(name) !== undefined,
    heading: HEADING,
    remark: /^hero$/i,
  });
  const doubts: Doubts = { problems: read.problems, notes: read.notes, questions: [] };
  const ask = (key: string, line: number | null, message: string, prompt: string, names: string[]): void => {
    doubts.problems.push({ line, message });
    if (names.length > 0)
      doubts.questions.push({ key, line, prompt, choices: names.map((value) => ({ value, label: value })) });
  };
  const counts = new Map<CardDef, number>();
  const heroes: HeroDef[] = [];
  const unknown: DeckLine[] = [];
  const known = [...catalogue.values()];
  for (const entry of read.lines) {
    const { line, name, count, remarks } = entry;
    const key = `name:${nameKey(name)}`;
    const def = find(name) ?? find(replies[key]);
    for (const remark of remarks)
      if (!/^hero$/i.test(remark)) doubts.notes.push({ line, message: `"${remark}" is read as a comment.` });
    if (!def) {
      const near = suggestions(
        name,
        known.map((each) => each.name),
      );
      unknown.push(entry);
      ask(
        key,
        line,
        `No card is called "${name}".${near[0] ? ` Did you mean ${near[0]}?` : ''}`,
        `Which card is "${name}"?`,
        near,
      );
    } else if ('realm' in def) {
      if (heroes.push(def) > 1)
        doubts.problems.push({ line, message: `A deck has one hero, and ${def.name} is a second.` });
    } else if (count > 0) counts.set(def, (counts.get(def) ?? 0) + count);
  }
  if (counts.size + heroes.length === 0 && !read.counted)
    throw new Unreadable(`${source.name} is not a Firmament deck: it names no card that is known.`);
  const allHeroes = known.filter((def) => 'realm' in def);
  const hero = heroes[0] ?? allHeroes.find(({ name }) => name === replies.hero);
  if (!hero)
    ask(
      'hero',
      null,
      'The list names no hero.',
      'Which hero leads this deck?',
      allHeroes.map(({ name }) => name),
    );
  const name = (read.title ?? source.name.replace(/\.\w+$/, '')).slice(0, 60) || 'My deck';
  return deckReading({ name, hero, cards: [...counts].map(([card, count]) => ({ card, count })) }, unknown, doubts);
}

export function readDeck(source: Source, pools: Source[], replies: Record<string, string>): Reading<Deck> {
  const kind = ownFileKind(source);
  const none: Doubts = { problems: [], notes: [], questions: [] };
  if (kind === 'deck') return deckReading(readJsonAs(source, deckSchema, 'a Firmament deck'), [], none);
  if (kind !== 'pool') return readNames(source, pools, replies);
  const { cards } = readPool(source);
  return {
    ...none,
    kind,
    legal: true,
    total: cards.length,
    entries: cards.map((card) => entryOf(card, 1)),
    list: null,
  };
}
