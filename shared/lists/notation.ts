// Any part of a card as the text of one cell: `4 mana`, `draw 1; hurt-hero 2`, `enemy (damage target 2)`.
// Semicolons part the items of a list, and brackets hold what is nested. Words and numbers may come in either order.
import { isRecord } from './json';
import { nameKey } from './names';
import { type Shape, type ShapeField, spacedWords, variantOf } from './shape';
import { wholeNumber } from './sheet';

type Atom = { word: string } | { quoted: string } | { group: Phrase[] };
type Phrase = Atom[];

const TOKEN = /"(?:[^"\\]|\\.)*"|“[^”]*”|[();,\n]|[^\s();,]+/g;
const DEEPEST = 8;

function nests({ kind }: Shape): boolean {
  return kind === 'list' || kind === 'record' || kind === 'either';
}

function wordText(word: string): string {
  return spacedWords(word).replaceAll(' ', '-');
}

function fieldText({ key, shape }: ShapeField, value: unknown): string[] {
  if (value === undefined) return [];
  if (shape.kind === 'flag') return value ? [wordText(key)] : [];
  if (shape.kind === 'text') return [`"${String(value).replace(/["\\]/g, '\\$&')}"`];
  return [nests(shape) ? `(${writeCell(value, shape)})` : writeCell(value, shape)];
}

export function writeCell(value: unknown, outer: Shape): string {
  const shape = variantOf(value, outer);
  if (shape.kind === 'record' && isRecord(value))
    return shape.fields.flatMap((field) => fieldText(field, value[field.key])).join(' ');
  if (shape.kind === 'list' && Array.isArray(value)) {
    const items = value.map((item) => writeCell(item, shape.item));
    return items.map((item) => (shape.item.kind === 'list' ? `(${item})` : item)).join('; ');
  }
  if (shape.kind === 'flag') return value ? 'yes' : 'no';
  return shape.kind === 'word' ? wordText(String(value)) : String(value);
}

/** Undefined when the brackets do not pair up. */
function phrasesOf(text: string): Phrase[] | undefined {
  const whole: Phrase[] = [[]];
  const open = [whole];
  for (const [token] of text.matchAll(TOKEN)) {
    const phrases = open.at(-1);
    if (!phrases || open.length > DEEPEST) return undefined;
    if (token === '(') {
      const group: Phrase[] = [[]];
      phrases.at(-1)?.push({ group });
      open.push(group);
    } else if (token === ')') open.pop();
    else if (';,\n'.includes(token)) phrases.push([]);
    else if (/^["“]/.test(token)) phrases.at(-1)?.push({ quoted: token.slice(1, -1).replace(/\\(.)/g, '$1') });
    else phrases.at(-1)?.push({ word: token });
  }
  return open.length === 1 ? whole : undefined;
}

function readWord(text: string, shape: Shape): unknown {
  if (shape.kind === 'number') return wholeNumber(text);
  return shape.kind === 'word' ? shape.words.find((word) => nameKey(word) === nameKey(text)) : undefined;
}

function readAtom(atom: Atom, { key, shape }: ShapeField): unknown {
  if ('group' in atom) return nests(shape) ? readPhrases(atom.group, shape) : undefined;
  if ('quoted' in atom) return shape.kind === 'text' ? atom.quoted : undefined;
  return shape.kind === 'flag' ? nameKey(atom.word) === nameKey(key) || undefined : readWord(atom.word, shape);
}

/** Each atom goes to the first field that is still empty and can hold it. */
function readRecord(phrase: Phrase, fields: ShapeField[]): unknown {
  const record: Record<string, unknown> = {};
  for (const atom of phrase) {
    const taken = fields.some((field) => {
      const value = field.key in record ? undefined : readAtom(atom, field);
      if (value !== undefined) record[field.key] = value;
      return value !== undefined;
    });
    if (!taken) return undefined;
  }
  return fields.every(({ key, empty }) => empty !== undefined || key in record) ? record : undefined;
}

function readPhrases(all: Phrase[], shape: Shape): unknown {
  const phrases = all.filter((phrase) => phrase.length > 0);
  if (shape.kind === 'either')
    return shape.variants.map((variant) => readPhrases(phrases, variant)).find((value) => value !== undefined);
  if (shape.kind === 'list') {
    const items = phrases.map((phrase) => {
      const [first] = phrase;
      const inner = shape.item.kind === 'list' && phrase.length === 1 && first && 'group' in first;
      return readPhrases(inner ? first.group : [phrase], shape.item);
    });
    return items.includes(undefined) ? undefined : items;
  }
  const [phrase, surplus] = phrases;
  if (!phrase || surplus) return undefined;
  if (shape.kind === 'record') return readRecord(phrase, shape.fields);
  return readWord(phrase.map((atom) => ('word' in atom ? atom.word : '?')).join(' '), shape);
}

/** Undefined when the text is not of this shape. */
export function readCell(text: string, shape: Shape): unknown {
  if (shape.kind === 'text') return text;
  if (shape.kind === 'flag')
    return /^(y|yes|true|1|x)$/i.test(text) || (/^(n|no|false|0)$/i.test(text) ? false : undefined);
  const phrases = phrasesOf(text);
  return phrases && readPhrases(phrases, shape);
}
