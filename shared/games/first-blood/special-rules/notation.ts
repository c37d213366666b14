// How a profile writes its Special Rules.
import type { RuleRef } from '../model/profile';

export function formatRule({ name, x, plus, range }: RuleRef): string {
  const value = x === undefined ? '' : ` ${plus ? '+' : ''}${x}`;
  return `${name}${value}${range === undefined ? '' : ` (${range}")`}`;
}

/** One of each rule: the highest of its duplicates, with every `+X` added on top. */
export function mergeRules(refs: readonly RuleRef[]): RuleRef[] {
  return [...new Set(refs.map(({ name }) => name))].map((name) => {
    const same = refs.filter((ref) => ref.name === name);
    const merged: RuleRef = { name };
    if (same.some(({ x }) => x !== undefined)) {
      const highest = Math.max(...same.map(({ x = 0, plus }) => (plus ? 0 : x)));
      merged.x = same.reduce((total, { x = 0, plus }) => total + (plus ? x : 0), highest);
    }
    if (same.some(({ range }) => range !== undefined)) merged.range = Math.max(...same.map(({ range = 0 }) => range));
    return merged;
  });
}
