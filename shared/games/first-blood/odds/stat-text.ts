// A Warrior in a few words: "A4 C3 Brute, Cleave 2, Shield".
import { Unreadable } from '../../../engine/list-rules';
import { must } from '../../../engine/value';
import { suggestions } from '../../../lists/names';
import { readRule } from '../special-rules/read-rule';
import { SPECIAL_RULES } from '../special-rules/rulebook';
import {
  type Profile,
  type RuleRef,
  STAT_NAMES,
  type StatName,
  STATS,
  WARRIOR_TYPES,
  type WarriorType,
} from '../types';

/** Past this, the exact odds would take more than a moment. */
const HIGHEST_VALUE = 30;

/** The longest phrase is `Barrage 2 ( 12 in )`. */
const MOST_WORDS = 6;

const STAT_PHRASE = /^([a-z ]+?)\s*[=:]?\s*(\d+)["”]?$/i;

/** By letter or by name, in lower case. */
const STAT_KEYS = new Map<string, StatName>([
  ...STAT_NAMES.flatMap((stat) =>
    [STATS[stat].letter, STATS[stat].name].map((key) => [key.toLowerCase(), stat] as const),
  ),
  ['attack', 'attacks'],
  ['wound', 'wounds'],
  ['defence', 'defense'],
]);

type Phrase = { stat: StatName; value: number } | { type: WarriorType } | { rule: RuleRef };

function refuseRule(text: string): never {
  const words = text.replace(/-(?!\p{L})|[^\p{L} -]/gu, '').trim();
  const known = SPECIAL_RULES.find(({ name }) => name.toLowerCase() === words.toLowerCase());
  if (known) {
    const form = { x: ' 2', 'x and range': ' 2 (12")', plain: '' }[known.takes ?? 'plain'];
    throw new Unreadable(`"${text}" should be written like "${known.name}${form}".`);
  }
  const [near] = suggestions(
    words,
    SPECIAL_RULES.map(({ name }) => name),
  );
  throw new Unreadable(`"${text}" is not a stat, a type or a Special Rule.${near ? ` Did you mean ${near}?` : ''}`);
}

function bounded(value: number, text: string): number {
  if (value > HIGHEST_VALUE) throw new Unreadable(`"${text.trim()}" is too high: the most is ${HIGHEST_VALUE}.`);
  return value;
}

function readPhrase(text: string): Phrase | null {
  const [, key = '', digits] = STAT_PHRASE.exec(text) ?? [];
  const stat = STAT_KEYS.get(key.toLowerCase());
  if (stat) return { stat, value: bounded(Number(digits), text) };
  const type = WARRIOR_TYPES.find((each) => each.toLowerCase() === text.toLowerCase());
  if (type) return { type };
  if (/-\s*\d|\d\.\d/.test(text)) return null;
  // Range has no bearing on the odds, so Barrage may go without one.
  const rule = readRule(text) ?? (/\d/.test(text) ? readRule(`${text} (12")`) : null);
  return rule && { rule: { ...rule, ...(rule.x !== undefined && { x: bounded(rule.x, text) }) } };
}

/** Commas between phrases may be left out, and so may spaces between stats: each is the longest that makes sense. */
function readPhrases(part: string): Phrase[] {
  const words: string[] = part.replace(/(?<=\d)(?=[a-z]{1,2}\d)/gi, ' ').match(/\S+/g) ?? [];
  const phrases: Phrase[] = [];
  while (words.length > 0) {
    let length = Math.min(words.length, MOST_WORDS);
    while (length > 0 && !readPhrase(words.slice(0, length).join(' '))) length--;
    // A number on its own belongs to the phrase before it, which cannot take one.
    if (length === 0 || /^\W*\d/.test(words[length] ?? '')) refuseRule(words.join(' '));
    phrases.push(must(readPhrase(words.splice(0, length).join(' '))));
  }
  return phrases;
}

/** An omitted stat is 1, but for Defense and Evasion, which are 0. The type is Infantry unless given. */
export function readStatText(name: string, text: string): Profile {
  const profile: Profile = {
    name,
    type: 'Infantry',
    role: 'Mainstay',
    points: 0,
    stats: {
      march: 1,
      volley: 1,
      clash: 1,
      attacks: 1,
      wounds: 1,
      resolve: 1,
      defense: 0,
      evasion: 0,
      commandRange: 1,
    },
    rules: [],
    manual: [],
  };
  for (const phrase of text.split(/[,;|/]/).flatMap(readPhrases)) {
    if ('stat' in phrase) profile.stats[phrase.stat] = phrase.value;
    else if ('type' in phrase) profile.type = phrase.type;
    else profile.rules.push(phrase.rule);
  }
  return profile;
}
