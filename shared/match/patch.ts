// Changes to plain JSON: finding them in one pass against a copy, and applying them elsewhere.
import { copy } from '../engine/value';

type Key = string | number;
type Branch = Record<Key, unknown>;

/** Sets the value at a path or, with no value, removes it. Removing an array's item drops those after it too. */
export type Change = [path: Key[], value: unknown] | [path: Key[]];
export type Patch = Change[];

function isBranch(value: unknown): value is Branch {
  return typeof value === 'object' && value !== null;
}

/** A shuffled or shifted pile is shorter sent whole than as a change for each card. */
function isReordered(now: Branch, changes: number): boolean {
  return Array.isArray(now) && changes > 4 && changes >= now.length * (isBranch(now[0]) ? 3 : 0.8);
}

/**
 * What turns `before` into `live`. Whatever the two share, such as a frozen value, is passed over by identity.
 * The patch shares nothing changeable with `live`.
 */
export function diff(before: object, live: object): Patch {
  const patch: Patch = [];
  const path: Key[] = [];

  function compare(key: Key, was: unknown, now: unknown): void {
    path.push(key);
    const earlier = patch.length;
    let replace = true;
    if (isBranch(was) && isBranch(now) && Array.isArray(was) === Array.isArray(now)) {
      descend(was, now);
      // A frozen value goes in whole, so that next time it is the same by identity.
      replace = patch.length > earlier && (Object.isFrozen(now) || isReordered(now, patch.length - earlier));
    }
    if (replace) {
      patch.length = earlier;
      patch.push([path.slice(), copy(now)]);
    }
    path.pop();
  }

  function descend(was: Branch, now: Branch): void {
    if (Array.isArray(was) && Array.isArray(now)) {
      if (was.length > now.length) patch.push([[...path, now.length]]);
      for (let index = 0; index < now.length; index++) {
        const item: unknown = now[index] ?? null;
        if (was[index] !== item) compare(index, was[index], item);
      }
      return;
    }
    let kept = 0;
    for (const key in now) {
      const value = now[key];
      if (value === undefined) continue;
      const old = was[key];
      if (old !== undefined) kept++;
      if (old !== value) compare(key, old, value);
    }
    const keys = Object.keys(was);
    if (keys.length === kept) return;
    for (const key of keys) if (now[key] === undefined && was[key] !== undefined) patch.push([[...path, key]]);
  }

  descend(before as Branch, live as Branch);
  return patch;
}

/** A patch that does not fit the value, which only a damaged record holds. */
export class BadPatch extends Error {}

/** Returns the patched value and leaves the given one alone. Whatever did not change keeps its identity. */
export function patched<Value extends object>(value: Value, patch: Patch): Value {
  if (patch.length === 0) return value;
  const fresh = new Set<unknown>();
  function own(branch: unknown): Branch {
    if (!isBranch(branch)) throw new BadPatch('A change names a place that does not exist.');
    if (fresh.has(branch)) return branch;
    const twin = (Array.isArray(branch) ? branch.slice() : { ...branch }) as Branch;
    fresh.add(twin);
    return twin;
  }

  const root = own(value);
  for (const change of patch) {
    let parent = root;
    change[0].forEach((key, depth, path) => {
      const fits = Array.isArray(parent) ? typeof key === 'number' && key <= parent.length : key !== '__proto__';
      if (!fits) throw new BadPatch('A change names a place that cannot exist.');
      if (depth < path.length - 1) parent = parent[key] = own(parent[key]);
      else if (change.length === 2) parent[key] = change[1];
      else if (Array.isArray(parent)) parent.length = key as number;
      else Reflect.deleteProperty(parent, key);
    });
  }
  return root as Value;
}
