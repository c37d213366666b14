// Deck lists as players write and export them: forum lines, Cockatrice's .cod and Deck Log's JSON. It knows no game.
import { type XMLMetaData, XMLParser, XMLValidator } from 'fast-xml-parser';
import { type Problem, type Source, Unreadable } from '../engine/list-rules';
import { isRecord, lineOf, readJson } from './json';
import { straightQuotes } from './names';
import { wholeNumber } from './sheet';

export interface DeckLine {
  /** Null where the file's reader does not tell. */
  line: number | null;
  name: string;
  count: number;
  /** A collector's number, such as `BT01-001`. */
  code?: string;
  /** What stood beside the name, such as "Heal" or "or 3 Other Card". */
  remarks: string[];
}

export interface DeckLines {
  title?: string;
  lines: DeckLine[];
  /** Whether any line gave a count. Text with none, and no known name, is probably no list. */
  counted: boolean;
  problems: Problem[];
  notes: Problem[];
}

export interface Vocabulary {
  isKnown: (name: string) => boolean;
  /** A section's heading, without its count or colon, such as "Grade 1". */
  heading: RegExp;
  /** A remark that may follow a name without brackets, or lead it before a colon, such as "Heal Trigger". */
  remark?: RegExp;
}

const LONGEST_LINE = 300;
const MOST_LINES = 2000;
const BULLET = /^(?:[-*•·–—>+]\s*)+|^\d{1,2}[.)] (?=\d+x )/i;
const COMMENT = /^(?:\/\/|#)\s*/;
const RULE = /^[\s\-=_*~#.,;]*$/;
const SET_ASIDE = /^(?:side ?(?:board|deck)?|maybe ?(?:board)?|g[ -]?(?:zone|deck))$/i;
const TOTAL = /^(?:total(?: cards)?|cards(?: total)?|main(?: ?deck|board)?|deck(?: ?list)?)$/i;
const TITLE = /^(?:deck ?name|deck|name|title) ?: ?(?!\d+(?: cards)?$)(.+)$/i;
/** A larger number after the first line's words is a year or the like. */
const LARGEST_COUNT = 100;
const CODE = /^[[(]?((?:[a-z]{1,2}-)?[a-z]{1,4}\d{0,3}[-/][a-z]{0,2}\d{1,4}[a-z]{0,3})[\])]?$/i;

const COUNT_FIRST =
  /^(?:[x×]\s?(?<a>\d{1,4})|(?<b>\d{1,4})(?:\s?[x×](?=[\s:,;])|×|x(?=[A-Z]))?)(?:[\s,;:|]|(?<=[x×]))[\s,;:|-]*(?<name>.+)$/;
const COUNT_LAST = /^(?<name>.*[^\s,;:|-])(?:[\s,;:|-]+[([]?(?:[x×*]\s?(?<a>\d{1,4})|(?<b>\d{1,4})\s?[x×]?)[)\]]?)$/i;

function withCount(text: string, pattern: RegExp): { name: string; count: number } | undefined {
  const { a, b, name } = pattern.exec(text.replace(/^(\d+\s?)X(?=\s)|^X(?=\d)/, '$1x'))?.groups ?? {};
  return name === undefined ? undefined : { name: name.trim(), count: Number(a ?? b) };
}

interface Draft {
  name: string;
  count?: number;
  code?: string;
  remarks: string[];
}

function withoutRemark({ name, remarks }: Draft, { remark, isKnown }: Vocabulary): Partial<Draft> | undefined {
  const bracketed = /^(.*\S)\s*[([]([^()[\]]*)[)\]]$/.exec(name);
  if (bracketed?.[1] && bracketed[2] !== undefined) {
    const inside = bracketed[2].trim();
    return CODE.test(inside)
      ? { name: bracketed[1], code: inside }
      : { name: bracketed[1], remarks: [inside, ...remarks] };
  }
  const words = name.split(' ');
  const withoutLast = (length: number): string =>
    words
      .slice(0, -length)
      .join(' ')
      .replace(/[ ,;:|–—-]{1,4}$/, '');
  const code = words.length > 1 ? CODE.exec(words.at(-1) ?? '')?.[1] : undefined;
  if (code && /\d[-/]/.test(code)) return { name: withoutLast(1), code };
  for (let length = Math.min(3, words.length - 1); length > 0; length--) {
    const tail = words.slice(-length).join(' ');
    if (remark?.test(tail)) return { name: withoutLast(length), remarks: [tail, ...remarks] };
  }
  const [, before = '', joint, after = ''] = /^(.+?) (\/\/|#|[-–—]) (.+)$/.exec(name) ?? [];
  return joint === '//' || (joint && isKnown(before)) ? { name: before, remarks: [after, ...remarks] } : undefined;
}

/** Takes one thing off a line that is not the name. */
function peel(draft: Draft, vocabulary: Vocabulary): Partial<Draft> | undefined {
  const { remark, isKnown } = vocabulary;
  const { name, count, code, remarks } = draft;
  const [, label = '', labelled] = /^([^:]{1,30}):\s*(.+)$/.exec(name) ?? [];
  if (labelled && remark?.test(label)) return { name: labelled, remarks: [label, ...remarks] };
  const counts =
    count === undefined ? [COUNT_FIRST, COUNT_LAST].flatMap((pattern) => withCount(name, pattern) ?? []) : [];
  const counted = counts.find((each) => isKnown(each.name)) ?? counts[0];
  if (counted) return counted;
  const [first = '', ...rest] = name.split(' ');
  const number = code === undefined && rest.length > 0 ? CODE.exec(first.replace(/:$/, ''))?.[1] : undefined;
  return number ? { code: number, name: rest.join(' ').replace(/^[-:] /, '') } : withoutRemark(draft, vocabulary);
}

/** Names hold commas, digits and brackets, so the whole line is tried first, and again after each part comes off. */
export function readDeckLine(text: string, vocabulary: Vocabulary): Draft {
  let draft: Draft = { name: text, remarks: [] };
  for (let parts = 0; parts < 8 && !vocabulary.isKnown(draft.name); parts++) {
    const peeled = peel(draft, vocabulary);
    if (!peeled) break;
    draft = { ...draft, ...peeled };
  }
  return draft;
}

function headingOf(text: string, { heading, isKnown }: Vocabulary): { label: string; count?: number } | undefined {
  const bare = text.replace(/^[=*_~[ ]+/, '').replace(/[=*_~:\] -]{1,12}$/, '');
  const isHeading = (label: string): boolean =>
    [heading, TOTAL, SET_ASIDE].some((pattern) => pattern.test(label)) && !isKnown(label);
  if (isHeading(bare)) return { label: bare };
  const uncounted = bare.replace(/ (?:cards|units)(\)?)$/i, '$1');
  const counted = [withCount(bare, COUNT_FIRST), withCount(uncounted, COUNT_LAST)].find(
    (each) => each && isHeading(each.name),
  );
  return counted && { label: counted.name, count: counted.count };
}

function readText({ name, text }: Source, vocabulary: Vocabulary): DeckLines {
  const deck: DeckLines = { lines: [], counted: false, problems: [], notes: [] };
  const rows = text
    .split('\n')
    .map((row, index) => ({ line: index + 1, text: straightQuotes(row).replace(/\s+/g, ' ').trim() }))
    .filter((row) => !RULE.test(row.text));
  if (rows.length > MOST_LINES) throw new Unreadable(`${name} has over ${MOST_LINES} lines, too many for a deck list.`);
  const drafts = rows.map((row) => ({
    ...row,
    draft: readDeckLine(row.text.slice(0, LONGEST_LINE).replace(BULLET, ''), vocabulary),
  }));
  deck.counted = drafts.some(({ draft }) => draft.count !== undefined);

  let section: { label: string; line: number } | undefined;
  for (const { line, text: row, draft } of drafts) {
    const heading =
      row.length <= LONGEST_LINE ? headingOf(row.replace(COMMENT, '').replace(BULLET, ''), vocabulary) : undefined;
    const nameless = draft.count === undefined && !vocabulary.isKnown(draft.name);
    const opens = deck.title === undefined && deck.lines.length === 0 && !section;
    const [, title] = TITLE.exec(row.replace(COMMENT, '')) ?? [];
    const dated = (draft.count ?? 0) > LARGEST_COUNT && !vocabulary.isKnown(draft.name);
    if (row.length > LONGEST_LINE) deck.problems.push({ line, message: 'This line is too long to be a card.' });
    else if (opens && title) deck.title = title;
    else if (heading) section = { label: heading.label, line };
    else if (opens && deck.counted && (nameless || dated)) {
      deck.title = row.replace(/^[#/=*_ ]+|[=*_: ]{1,12}$/g, '');
      deck.notes.push({ line, message: `"${deck.title}" is read as the deck's name.` });
    } else if (COMMENT.test(row) || (nameless && row.endsWith(':')))
      deck.notes.push({ line, message: `"${row}" is read as a comment.` });
    else if (section && SET_ASIDE.test(section.label))
      deck.notes.push({ line, message: `${draft.name} is under "${section.label}", so it is not in the deck.` });
    else {
      const inherited =
        section && vocabulary.remark?.test(section.label) && section.line === line - 1 ? [section.label] : [];
      deck.lines.push({ ...draft, line, count: draft.count ?? 1, remarks: [...inherited, ...draft.remarks] });
    }
  }
  return deck;
}

function addExported(deck: DeckLines, line: number | null, name: unknown, amount: unknown, code?: unknown): void {
  const count =
    amount === undefined
      ? 1
      : typeof amount === 'string' || typeof amount === 'number'
        ? wholeNumber(String(amount))
        : undefined;
  if (typeof name !== 'string' || name.trim() === '') deck.problems.push({ line, message: 'A card has no name.' });
  else if (count === undefined) deck.problems.push({ line, message: `The count of ${name} is not a whole number.` });
  else
    deck.lines.push({
      line,
      name: name.trim().slice(0, LONGEST_LINE),
      count,
      remarks: [],
      ...(typeof code === 'string' && { code }),
    });
}

function records(value: unknown): Record<string, unknown>[] {
  return (Array.isArray(value) ? (value as unknown[]) : [value])
    .map((each) => (isRecord(each) ? each : {}))
    .slice(0, value === undefined ? 0 : undefined);
}

function readCockatrice({ name, text }: Source): DeckLines {
  const valid = XMLValidator.validate(text.trim());
  if (valid !== true)
    throw new Unreadable(`${name}, line ${valid.err.line}: this Cockatrice file is broken or cut short.`);
  if (/<!(?:doctype|entity)/i.test(text))
    throw new Unreadable(`${name} declares entities, which a Cockatrice deck never does.`);
  const parsed: unknown = new XMLParser({
    ignoreAttributes: false,
    attributeNamePrefix: '',
    parseTagValue: false,
    htmlEntities: true,
    captureMetaData: true,
  }).parse(text);
  const [root = {}] = records(isRecord(parsed) ? parsed.cockatrice_deck : undefined);
  const deck: DeckLines = { lines: [], counted: true, problems: [], notes: [] };
  if (typeof root.deckname === 'string' && root.deckname) deck.title = root.deckname;
  const place = XMLParser.getMetaDataSymbol() as symbol;
  let [line, reached] = [1, 0];
  for (const zone of records(root.zone)) {
    for (const card of records(zone.card)) {
      const start = (card as Record<symbol, XMLMetaData | undefined>)[place]?.startIndex ?? reached;
      for (; reached < start; reached++) if (text[reached] === '\n') line++;
      if (zone.name === 'main') addExported(deck, line, card.name, card.number);
      else
        deck.notes.push({
          line,
          message: `${String(card.name)} is outside the main zone, so it is not in the deck.`,
        });
    }
  }
  return deck;
}

function readDeckLog(json: Record<string, unknown>): DeckLines {
  const deck: DeckLines = { lines: [], counted: true, problems: [], notes: [] };
  if (typeof json.title === 'string' && json.title) deck.title = json.title;
  for (const card of records(json.list)) addExported(deck, lineOf(card), card.name, card.num, card.card_number);
  for (const card of [...records(json.sub_list), ...records(json.p_list)]) {
    if (typeof card.name === 'string')
      deck.notes.push({
        line: lineOf(card),
        message: `${card.name} is outside the main list, so it is not in the deck.`,
      });
  }
  return deck;
}

/** Try a game's own sheets and JSON first: whatever else is not a deck list is read here as lines of text. */
export function readDeckLines(source: Source, vocabulary: Vocabulary): DeckLines {
  const json = readJson(source);
  if (isRecord(json) && Array.isArray(json.list)) return readDeckLog(json);
  if (json !== undefined) throw new Unreadable(`${source.name} is JSON, but holds no cards or deck list.`);
  if (!/^\s*</.test(source.text)) return readText(source, vocabulary);
  if (source.text.includes('<cockatrice_deck')) return readCockatrice(source);
  throw new Unreadable(`${source.name} is a web page or XML, not a deck list.`);
}
