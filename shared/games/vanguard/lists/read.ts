// Reads whatever a player brings: a card pool, or a deck in any of its shapes.

import { poolReading, Unreadable, type Reading, type ReadingEntry, type Source } from '../../../engine/list-rules';
import { sum } from '../../../engine/value';
import { counted, listed } from '../../../engine/words';
import { readDeckLine, readDeckLines, type DeckLine, type DeckLines, type Vocabulary } from '../../../lists/deck-lines';
import { nameKey } from '../../../lists/names';
import { refuseOtherGames } from '../../../lists/other-games';
import { countIn } from '../../../lists/sheet';
import type { Card, Deck, DeckEntry } from '../card';
import { abilitiesOf, isSentinel, manualText } from '../library';
import { catalogueOf, describe, lookUpIn, type Catalogue, type Version } from './catalogue';
import { contentProblems, copiesProblem, sizeProblem } from './legality';
import { readRows, triggerKind, type Rows } from './rows';
import { deckSchema } from './schema';
import { racesNamed, settleName, settleRaces, settleTrigger, settleVersion, type Inquiry } from './settle';

const STARTER = /^(?:fvg?|svg?|starter|(?:starter|starting|first) (?:vanguard|vg))$/i;
const HEADING =
  /^(?:(?:grade|g) ?[0-5](?:'?s| units)?|(?:normal|trigger) units?|triggers?|(?:critical|draw|stand|heal)(?: triggers?)?|starter|(?:starter|starting|first) vanguard)$/i;
const REMARK = new RegExp(`${STARTER.source}|^(?:(?:critical|crit|draw|stand|heal)(?: triggers?)?|ct|dt|st|ht)$`, 'i');
const HARMLESS = /^(?:sentinel|perfect guard|pg|trigger|(?:grade|g) ?\d)$/i;

function entryOf(card: Card, count: number): ReadingEntry {
  return { ...card, count, sentinel: isSentinel(card), abilities: abilitiesOf(card).length, manual: manualText(card) };
}

function readPool({ rows, problems, notes }: Rows, known: Catalogue): Reading<Deck> {
  const catalogue = catalogueOf(rows.flatMap(({ printing }) => printing ?? []));
  const note = (message: string): number => notes.push({ line: null, message });
  const versions = [...catalogue.values()].flat();
  for (const [first, ...others] of catalogue.values()) {
    if (!first) continue;
    if (others.length > 0)
      note(
        `The printings of ${first.card.name} differ, so a deck must choose one. ${[first, ...others].map(describe).join(' | ')}`,
      );
    else if (first.wordings.length > 1)
      note(
        `The printings of ${first.card.name} are worded differently but play alike. ${first.wordings.join(' | ').replace(/\n/g, ' ')}`,
      );
  }
  const cards = versions.map(({ card }) => card);
  const unknown = cards.filter(({ trigger }) => trigger === 'unknown').length;
  if (unknown > 0)
    note(
      `The kind of ${counted(unknown, 'trigger')} is not given. A deck list can give it, as in "4 Name (Heal)"; otherwise you are asked.`,
    );
  const races = cards.some(({ race }) => race === null) ? racesNamed(cards, new Map([...known, ...catalogue])) : [];
  if (races.length > 0)
    note(`Abilities name ${listed(races)}, but races are not given. You are asked for them when a deck needs them.`);
  const entries = versions.map(({ card, numbers }) => ({ ...entryOf(card, 1), numbers }));
  return poolReading(entries, problems, notes);
}

function linesOfRows({ rows, title, problems, notes }: Rows, vocabulary: Vocabulary): DeckLines {
  const lines = rows.flatMap(({ line, cells: { name = '', count = '1', number, trigger, starter } }): DeckLine[] => {
    const amount = countIn(count);
    if (amount === undefined)
      problems.push({ line, message: `The count of ${name}, "${count}", is not a whole number.` });
    const draft = readDeckLine(name.slice(0, 300), vocabulary);
    const read = draft.count === undefined ? draft : { name, remarks: [] };
    const remarks = [
      ...read.remarks,
      ...(trigger && triggerKind(trigger) ? [trigger] : []),
      ...(starter && !/^(?:no|false|0|-)$/i.test(starter) ? ['Starter'] : []),
    ];
    return amount === undefined ? [] : [{ line, name: read.name, count: amount, code: number ?? draft.code, remarks }];
  });
  return { title, lines, counted: true, problems, notes };
}

interface Named {
  versions?: Version[];
  lines: DeckLine[];
}

/** Lines that name the same card are added together. */
function gather(inquiry: Inquiry, lines: DeckLine[]): Named[] {
  const named = new Map<string, Named>();
  for (const line of lines) {
    if (line.count === 0) {
      inquiry.notes.push({ line: line.line, message: `${line.name} has a count of 0, so it is not in the deck.` });
      continue;
    }
    for (const remark of line.remarks.filter(
      (each) => !triggerKind(each) && !STARTER.test(each) && !HARMLESS.test(each),
    )) {
      inquiry.notes.push({ line: line.line, message: `The remark "${remark}" after ${line.name} is not acted on.` });
    }
    const versions = settleName(inquiry, line);
    const key = nameKey(versions?.[0]?.card.name ?? line.name);
    if (!named.get(key)?.lines.push(line)) named.set(key, { versions, lines: [line] });
  }
  return [...named.values()];
}

function starterOf(inquiry: Inquiry, settled: { card?: Card; lines: DeckLine[] }[]): string | undefined {
  const marked = settled.flatMap(({ card, lines }) => {
    const line = lines.find(({ remarks }) => remarks.some((remark) => STARTER.test(remark)));
    return card && line ? { card, line: line.line } : [];
  });
  for (const { card, line } of marked) {
    if (card.grade !== 0)
      inquiry.problems.push({
        line,
        message: `The first vanguard is a grade 0, but ${card.name} is grade ${card.grade}.`,
      });
  }
  return marked.find(({ card }) => card.grade === 0)?.card.name;
}

function readDeck(source: Source, deck: DeckLines, inquiry: Inquiry, plan?: string): Reading<Deck> {
  const { problems, notes } = inquiry;
  const allRead = problems.length === 0;
  const settled = gather(inquiry, deck.lines).map(({ versions, lines }) => {
    const version = versions && settleVersion(inquiry, versions, lines);
    const card = version && settleTrigger(inquiry, version, lines);
    return {
      card,
      lines,
      count: sum(lines, ({ count }) => count),
      name: versions?.[0]?.card.name ?? lines[0]?.name ?? '',
    };
  });
  const known = settled.filter((each): each is typeof each & DeckEntry => each.card !== undefined);
  settleRaces(inquiry, known);
  const starter = starterOf(inquiry, settled);
  const total = sum(settled, ({ count }) => count);
  const complete = allRead && known.length === settled.length;
  for (const { name, count, lines } of settled)
    problems.push(...copiesProblem(name, count).map((message) => ({ line: lines.at(-1)?.line ?? null, message })));
  problems.push(
    ...[...sizeProblem(total), ...(complete ? contentProblems(known) : [])].map((message) => ({ line: null, message })),
  );

  const name = (deck.title?.trim() || source.name.replace(/^.*[/\\]|\.\w{1,4}$/g, '') || 'Deck').slice(0, 120);
  const list: Deck = {
    name,
    entries: known.map(({ card, count }) => ({ card, count })),
    ...(starter && { starter }),
    ...(plan && { plan: plan.slice(0, 300) }),
  };
  // A name misspelt on two lines is one doubt.
  const questions = [...new Map(inquiry.questions.map((question) => [question.key, question])).values()];
  const entries = settled.map(({ card, name: written, count }) =>
    card ? entryOf(card, count) : { name: written, count, manual: [], known: false },
  );
  return {
    kind: 'list',
    legal: problems.length === 0,
    total,
    entries,
    problems,
    notes,
    questions,
    list: (complete && deckSchema.safeParse(list).data) || null,
    draft: { list, complete },
  };
}

export function read(source: Source, pools: Source[], replies: Record<string, string>): Reading<Deck> {
  const rows = readRows(source);
  if (!rows) refuseOtherGames(source, 'Vanguard', 'a deck with grades');
  const { catalogue: pooled, notes } = lookUpIn(pools);
  if (rows && !rows.counted) return readPool(rows, pooled);

  const catalogue = new Map([...pooled, ...catalogueOf(rows?.rows.flatMap(({ printing }) => printing ?? []) ?? [])]);
  const vocabulary = {
    isKnown: (name: string): boolean => catalogue.has(nameKey(name)),
    heading: HEADING,
    remark: REMARK,
  };
  const deck = rows ? linesOfRows(rows, vocabulary) : readDeckLines(source, vocabulary);
  if (
    deck.problems.length === 0 &&
    (deck.lines.length === 0 || (!deck.counted && !deck.lines.some(({ name }) => vocabulary.isKnown(name))))
  ) {
    throw new Unreadable(`${source.name} has no cards that can be read. A deck list has lines such as "4 Name".`);
  }
  return readDeck(
    source,
    deck,
    { catalogue, replies, problems: deck.problems, notes: [...deck.notes, ...notes], questions: [] },
    rows?.plan,
  );
}
