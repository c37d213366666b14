// How a profile writes its Special Rules.
import type { RuleRef } from '../model/profile';

export function formatRule({ name, x, plus, range }: RuleRef): string {
  const value = x === undefined ? '' : ` ${plus ? '+' : ''}${x}`;
  return `${name}${value}${range === undefined ? '' : ` (${range}")`}`;
}

function strength({ x = 0, plus }: RuleRef): number {
  return plus ? 0 : x;
}

/** One of each rule: the highest of its duplicates, with every `+X` added on top. */
export function mergeRules(refs: readonly RuleRef[]): RuleRef[] {
  return [...new Set(refs.map(({ name }) => name))].map((name) => {
    const same = refs.filter((ref) => ref.name === name);
    const merged: RuleRef = { name };
    if (same.some(({ x }) => x !== undefined)) {
      const highest = Math.max(...same.map(strength));
      merged.x = same.reduce((total, { x = 0, plus }) => total + (plus ? x : 0), highest);
    }
    // A range belongs to its own dice, so the copy that is kept brings its range along.
    const [kept] = same
      .filter(({ range }) => range !== undefined)
      .sort((one, other) => strength(other) - strength(one) || (other.range ?? 0) - (one.range ?? 0));
    if (kept) merged.range = kept.range;
    return merged;
  });
}
