// Reads a Special Rule as people write it: any letter case, "Armour", `Cleave (2)`, curly quotes.
import type { RuleRef } from '../model/profile';
import { SPECIAL_RULES } from './rulebook';

function keyOf(name: string): string {
  return name
    .toLowerCase()
    .replace('armour', 'armor')
    .replace(/[^a-z]/g, '');
}

const BY_KEY = new Map(SPECIAL_RULES.map((rule) => [keyOf(rule.name), rule]));

/** Null for a rule that we do not know, or whose numbers do not fit it. */
export function readRule(text: string): RuleRef | null {
  const firstDigit = text.search(/\d/);
  const words = firstDigit < 0 ? text : text.slice(0, firstDigit);
  const rest = text.slice(words.length);
  const rule = BY_KEY.get(keyOf(words));
  if (!rule || /[a-z]/i.test(rest.replace(/\bin(ch(es)?)?\b|(?<=\d)in(ch(es)?)?\b/gi, ''))) return null;

  const { name, takes } = rule;
  const [x, range, surplus] = (rest.match(/\d+/g) ?? []).map(Number);
  if (x === undefined) return takes ? null : { name };
  if (!takes || surplus !== undefined) return null;
  const plus = words.includes('+');
  const ref: RuleRef = plus ? { name, x, plus } : { name, x };
  if (range !== undefined) return takes === 'x and range' ? { ...ref, range } : null;
  return takes === 'x' || plus ? ref : null;
}
