// A profile's Special Rules as people write them. What we do not know is kept as a manual reminder.
import { distance } from 'fastest-levenshtein';
import { nameKey, straightQuotes } from '../../../lists/names';
import type { RuleRef } from '../model/profile';
import { formatRule } from '../special-rules/notation';
import { readRule } from '../special-rules/read-rule';
import { SPECIAL_RULES } from '../special-rules/rulebook';

const NOTHING = /^([-–—]+|none|n\/a)$/i;

/** These part two rules only where every part is one that we know. */
const JOINT = / ?[/&] ?|\. | and /i;
const LONGEST_JOINED = 300;

/** Splits at any of the separators that is outside brackets. */
export function splitItems(text: string, separators = ',;|\n'): string[] {
  const items: string[] = [];
  let [depth, start] = [0, 0];
  for (let at = 0; at <= text.length; at++) {
    const letter = text.charAt(at);
    if (letter === '(' || letter === '[') depth++;
    else if (letter === ')' || letter === ']') depth = Math.max(0, depth - 1);
    else if (at === text.length || (depth === 0 && separators.includes(letter))) {
      items.push(text.slice(start, at).replace(/\s+/g, ' ').trim());
      start = at + 1;
    }
  }
  return items.filter((item) => item !== '' && !NOTHING.test(item));
}

/** Army books print `Barrage 1 (12", Armor Piercing 2)`. */
function withInnerRules(item: string): string[] {
  const [, outer, inner = ''] = /^([^(]+\([^,()]+),(.+)\)$/.exec(item) ?? [];
  return outer ? [`${outer})`, ...splitItems(inner)] : [item];
}

export function readRules(text: string): { rules: RuleRef[]; manual: string[] } {
  const [rules, manual]: [RuleRef[], string[]] = [[], []];
  for (const item of splitItems(straightQuotes(text))) {
    const read = [[item], ...(item.length < LONGEST_JOINED ? [item.split(JOINT), withInnerRules(item)] : [])]
      .map((parts) => parts.map(readRule))
      .find((parts) => parts.every((rule) => rule !== null));
    if (read) rules.push(...read);
    else manual.push(item);
  }
  return { rules, manual };
}

function swapsTwoLetters(one: string, other: string): boolean {
  return distance(one, other) === 2 && [...one].sort().join() === [...other].sort().join();
}

/**
 * The known rule that this text may be a misspelling of. The net is narrow, because army books
 * have rules of their own with similar names: Carnage is not Barrage.
 */
export function likelyRule(text: string): string | undefined {
  const [, words = '', numbers = ''] = /^([^\d+(]*)(.*)$/.exec(text) ?? [];
  const key = nameKey(words);
  const near = SPECIAL_RULES.find(({ name }) => {
    const known = nameKey(name);
    return key.length > 2 && (distance(key, known) <= (known.length > 8 ? 2 : 1) || swapsTwoLetters(key, known));
  });
  const rule = near && readRule(`${near.name} ${numbers}`);
  return rule ? formatRule(rule) : undefined;
}

/** How a known rule is written, where this text names it but with the wrong numbers. */
export function properForm(text: string): string | undefined {
  const key = nameKey(text.replace(/[\d+(].*/, '').replace(/armour/i, 'armor'));
  const rule = SPECIAL_RULES.find(({ name }) => nameKey(name) === key);
  if (!rule) return undefined;
  return formatRule({ name: rule.name, x: rule.takes && 2, range: rule.takes === 'x and range' ? 12 : undefined });
}
