// Changes to plain JSON: finding them in one pass against a shadow copy, and applying them elsewhere.
import { copy } from '../engine/value';

type Key = string | number;
type Branch = Record<Key, unknown>;

/** Sets the value at a path or, with no value, removes it. Removing an array's item drops those after it too. */
export type Change = [path: Key[], value: unknown] | [path: Key[]];
export type Patch = Change[];

function isBranch(value: unknown): value is Branch {
  return typeof value === 'object' && value !== null;
}

/**
 * Brings `shadow` level with `live` and returns what changed. Frozen values are shared, and compared by identity.
 * Afterwards neither the shadow nor the patch shares anything changeable with `live`, or with each other.
 */
export function catchUp(shadow: object, live: object): Patch {
  const patch: Patch = [];
  const path: Key[] = [];

  function visit(parent: Branch, key: Key, was: unknown, now: unknown): void {
    if (isBranch(was) && isBranch(now) && Array.isArray(was) === Array.isArray(now) && !Object.isFrozen(was)) {
      path.push(key);
      descend(was, now);
      path.pop();
    } else {
      parent[key] = copy(now);
      patch.push([[...path, key], copy(now)]);
    }
  }

  function descend(was: Branch, now: Branch): void {
    if (Array.isArray(was) && Array.isArray(now)) {
      if (was.length > now.length) {
        was.length = now.length;
        patch.push([[...path, now.length]]);
      }
      for (let index = 0; index < now.length; index++) {
        const item: unknown = now[index] ?? null;
        if (was[index] !== item) visit(was, index, was[index], item);
      }
      return;
    }
    let surplus = 0;
    for (const key in now) {
      const value = now[key];
      if (value === undefined) continue;
      surplus--;
      if (was[key] !== value) visit(was, key, was[key], value);
    }
    if (surplus + Object.keys(was).length === 0) return;
    for (const key in was) {
      if (now[key] !== undefined) continue;
      Reflect.deleteProperty(was, key);
      patch.push([[...path, key]]);
    }
  }

  descend(shadow as Branch, live as Branch);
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
