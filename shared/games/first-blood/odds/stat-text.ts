// A Warrior in a few words: "A4 C3 Brute, Cleave 2, Shield".
import { Unreadable } from '../../../engine/list-rules';
import { suggestions } from '../../../lists/names';
import { readRule } from '../special-rules/read-rule';
import { SPECIAL_RULES } from '../special-rules/rulebook';
import { type Profile, STAT_NAMES, STATS, WARRIOR_TYPES } from '../types';

/** Past this, the exact odds would take more than a moment. */
const HIGHEST_VALUE = 30;

const LEADING_WORD = new RegExp(
  `^\\s*(?:(CR|[MVCAWRDE])\\s*[=:]?\\s*(\\d+)|(${WARRIOR_TYPES.join('|')}))(?=\\s|$)`,
  'i',
);

function refuseRule(text: string): never {
  const words = text.replace(/[^\p{L} -]/gu, '').trim();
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
  for (let rest of text.split(/[,;]/)) {
    for (let match = LEADING_WORD.exec(rest); match; match = LEADING_WORD.exec(rest)) {
      const [whole, letter, digits, typeName] = match;
      const stat = STAT_NAMES.find((each) => STATS[each].letter === letter?.toUpperCase());
      if (stat) profile.stats[stat] = bounded(Number(digits), whole);
      profile.type = WARRIOR_TYPES.find((type) => type.toLowerCase() === typeName?.toLowerCase()) ?? profile.type;
      rest = rest.slice(whole.length);
    }
    if (rest.trim() === '') continue;
    // Range has no bearing on the odds, so Barrage may go without one.
    const rule = readRule(rest) ?? (/\d/.test(rest) ? readRule(`${rest} (12")`) : null) ?? refuseRule(rest.trim());
    bounded(rule.x ?? 0, rest);
    profile.rules.push(rule);
  }
  return profile;
}
