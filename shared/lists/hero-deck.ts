// Lists that are a hero and some counted cards, and the pools that they draw on: as JSON, a sheet or lines of names.
import type { ZodType } from 'zod';
import { poolReading, type Problem, type Reading, type Source, Unreadable } from '../engine/list-rules';
import { sum } from '../engine/value';
import { type CardSchemas, type CardSheet, readCardSheet, writeCardSheet } from './card-sheet';
import { type DeckLine, type DeckLines, readDeckLines } from './deck-lines';
import { nameKey, suggestions } from './names';
import { refuseOtherGames } from './other-games';
import { poolNotes } from './sheet';

export interface Named {
  name: string;
}

/** A card has a type, and a hero has none. */
export interface Typed extends Named {
  type: string;
}

export interface HeroDeck<Card, Hero> {
  name: string;
  blurb?: string;
  hero: Hero;
  cards: { card: Card; count: number }[];
}

export interface HeroDeckFormat<Card, Hero, List> extends CardSchemas<Card, Hero> {
  list: ZodType<List>;
  shipped: readonly (Card | Hero)[];
  /** A section's heading in a list of names. */
  heading: RegExp;
  toList(deck: HeroDeck<Card, Hero>): List;
  fromList(list: List): HeroDeck<Card, Hero>;
  problems(cards: HeroDeck<Card, Hero>['cards']): string[];
  text(card: Card): string[];
}

type Doubts = Pick<Reading<never>, 'problems' | 'notes' | 'questions'>;

/** Each suggestion compares every known name, so a list of nothing but unknown names gets them only for the first. */
const MOST_SUGGESTED = 60;

export function isCard<Card extends Typed>(definition: Card | Named): definition is Card {
  return 'type' in definition;
}

function definitionsOf<Definition>({ rows }: CardSheet<Definition>): Definition[] {
  return rows.flatMap(({ definition }) => definition ?? []);
}

export class HeroDeckFiles<Card extends Typed, Hero extends Named, List> {
  constructor(readonly format: HeroDeckFormat<Card, Hero, List>) {}

  read(source: Source, pools: Source[], replies: Record<string, string>): Reading<List> {
    const sheet = readCardSheet(source, this.format);
    if (!sheet) refuseOtherGames(source, this.format.title);
    else if (!sheet.counted) return this.poolReading(sheet);
    const pooled = pools.map((pool) => ({ pool, ...this.poolSheet(pool) }));
    // A list's own definitions come first, then the player's pools, then the cards that ship.
    const known = [...this.format.shipped, ...[...pooled, ...(sheet ? [sheet] : [])].flatMap(definitionsOf)];
    const catalogue = new Map(known.map((definition) => [nameKey(definition.name), definition]));
    const isKnown = (name: string): boolean => catalogue.has(nameKey(name));
    const named: DeckLines = sheet
      ? { ...sheet, title: sheet.name, lines: sheet.rows.map((row) => ({ ...row, remarks: [] })) }
      : readDeckLines(source, { isKnown, heading: this.format.heading, remark: /^hero$/i });
    if (!named.counted && !named.lines.some(({ name }) => isKnown(name)))
      throw new Unreadable(`${source.name} is not a ${this.format.title} list: it names no card that is known.`);
    named.notes = named.notes.concat(pooled.flatMap(({ pool, problems }) => poolNotes(pool, problems)));
    const name = (named.title ?? source.name.replace(/^.*[/\\]|\.\w+$/g, '')).slice(0, 60) || 'My list';
    return this.listReading({ name, ...(sheet?.blurb && { blurb: sheet.blurb }) }, named, catalogue, replies);
  }

  /** What a pool defines, or a list that carries its own cards. */
  readPool(source: Source): (Card | Hero)[] {
    return definitionsOf(this.poolSheet(source));
  }

  poolJson(definitions: readonly (Card | Hero)[]): string {
    const [cards, heroes] = [definitions.filter(isCard), definitions.filter((each) => !isCard(each))];
    return `${JSON.stringify({ cards, heroes }, null, 2)}\n`;
  }

  poolCsv(definitions: readonly (Card | Hero)[]): string {
    return writeCardSheet(
      definitions.map((definition) => ({ definition })),
      this.format,
    );
  }

  listCsv(list: List): string {
    const { name, blurb, hero, cards } = this.format.fromList(list);
    const rows = cards.map(({ card, count }) => ({ definition: card, list: { count, list: name } }));
    return writeCardSheet<Card, Hero>(
      [{ definition: hero, list: { count: 1, list: name, blurb } }, ...rows],
      this.format,
    );
  }

  private poolSheet(source: Source): CardSheet<Card | Hero> {
    const sheet = readCardSheet(source, this.format);
    if (sheet) return sheet;
    throw new Unreadable(`${source.name} is not a ${this.format.title} card pool: it is neither JSON nor a sheet.`);
  }

  private entryOf(definition: Card | Hero, count: number): Reading<List>['entries'][number] {
    return {
      ...(definition as Named),
      count,
      manual: [],
      ...(isCard<Card>(definition) && { text: this.format.text(definition) }),
    };
  }

  private poolReading({ rows, problems, notes }: CardSheet<Card | Hero>): Reading<List> {
    const entries = rows.flatMap(({ definition }) => (definition ? this.entryOf(definition, 1) : []));
    return poolReading(entries, problems, notes);
  }

  private listReading(
    head: { name: string; blurb?: string },
    { lines, problems, notes }: DeckLines,
    catalogue: Map<string, Card | Hero>,
    replies: Record<string, string>,
  ): Reading<List> {
    const allRead = problems.length === 0;
    const doubts: Doubts = { problems, notes, questions: [] };
    const { found, unknown } = lookUp(lines, catalogue, replies, doubts);
    const counts = new Map<Card, number>();
    let hero: Hero | undefined;
    for (const { definition, line, count } of found) {
      if (isCard<Card>(definition)) counts.set(definition, (counts.get(definition) ?? 0) + count);
      else if (hero) problems.push({ line, message: `A list has one hero, and ${definition.name} is a second.` });
      else hero = definition;
    }
    const heroes = [...catalogue.values()].filter((each): each is Hero => !isCard(each));
    hero ??= heroes.find(({ name }) => name === replies.hero);
    if (!hero)
      ask(
        doubts,
        'The list names no hero.',
        'hero',
        null,
        'Which hero leads this list?',
        heroes.map(({ name }) => name),
      );

    for (const [{ name }, count] of counts)
      if (count === 0) notes.push({ line: null, message: `${name} has a count of 0, so it is not in the list.` });
    const cards = [...counts].filter(([, count]) => count > 0).map(([card, count]) => ({ card, count }));
    const complete = allRead && unknown.length === 0;
    const draft = hero && { list: this.format.toList({ ...head, hero, cards }), complete };
    const played = draft?.complete ? this.format.list.safeParse(draft.list) : undefined;
    const broken = [
      ...(complete ? this.format.problems(cards) : []),
      ...(played?.error ? [`This list is too large to play: ${played.error.issues[0]?.message}`] : []),
    ];
    problems.push(...broken.map((message): Problem => ({ line: null, message })));
    const entries = [
      ...cards.map(({ card, count }) => this.entryOf(card, count)),
      ...unknown.map(({ name, count }) => ({ name, count, manual: [], known: false })),
    ];
    const total = sum(entries, ({ count }) => count);
    return { ...doubts, kind: 'list', legal: problems.length === 0, total, entries, list: played?.data ?? null, draft };
  }
}

function ask(doubts: Doubts, message: string, key: string, line: number | null, prompt: string, names: string[]): void {
  doubts.problems.push({ line, message });
  if (names.length > 0 && !doubts.questions.some((question) => question.key === key))
    doubts.questions.push({ key, line, prompt, choices: names.map((value) => ({ value, label: value })) });
}

function lookUp<Definition extends Named>(
  lines: DeckLine[],
  catalogue: Map<string, Definition>,
  replies: Record<string, string>,
  doubts: Doubts,
): { found: (DeckLine & { definition: Definition })[]; unknown: DeckLine[] } {
  const names = [...catalogue.values()].map(({ name }) => name);
  const unknown: DeckLine[] = [];
  const found = lines.flatMap((entry) => {
    const { line, name, remarks } = entry;
    const key = `name:${nameKey(name)}`;
    for (const remark of remarks.filter((each) => !/^hero$/i.test(each)))
      doubts.notes.push({ line, message: `"${remark}" is read as a comment.` });
    const definition = catalogue.get(nameKey(name)) ?? catalogue.get(nameKey(replies[key] ?? ''));
    if (definition) return { ...entry, definition };
    const near = unknown.push(entry) > MOST_SUGGESTED ? [] : suggestions(name, names);
    const message = `No card is called "${name}".${near[0] ? ` Did you mean ${near[0]}?` : ''}`;
    ask(doubts, message, key, line, `Which card is "${name}"?`, near);
    return [];
  });
  return { found, unknown };
}
