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

/** Adds the changes to one property. Their paths are built on the way back up, so what is unchanged costs none. */
function compare(patch: Patch, key: Key, was: unknown, now: unknown): void {
  if (isBranch(was) && isBranch(now) && Array.isArray(was) === Array.isArray(now)) {
    const earlier = patch.length;
    descend(patch, was, now);
    if (patch.length === earlier) return;
    // A frozen value goes in whole, so that next time it is the same by identity.
    if (!Object.isFrozen(now) && !isReordered(now, patch.length - earlier)) {
      for (let at = earlier; at < patch.length; at++) patch[at]?.[0].push(key);
      return;
    }
    patch.length = earlier;
  }
  patch.push([[key], copy(now)]);
}

function compareItems(patch: Patch, was: unknown[], now: unknown[]): void {
  if (was.length > now.length) patch.push([[now.length]]);
  for (let index = 0; index < now.length; index++) {
    const item = now[index] ?? null;
    if (was[index] !== item) compare(patch, index, was[index], item);
  }
}

function compareProperties(patch: Patch, was: Branch, now: Branch): void {
  let unmatched = 0;
  for (const key in was) if (was[key] !== undefined) unmatched++;
  for (const key in now) {
    const value = now[key];
    if (value === undefined) continue;
    const old = was[key];
    if (old !== undefined) unmatched--;
    if (old !== value) compare(patch, key, old, value);
  }
  if (unmatched === 0) return;
  for (const key in was) if (now[key] === undefined && was[key] !== undefined) patch.push([[key]]);
}

function descend(patch: Patch, was: Branch, now: Branch): void {
  if (Array.isArray(was) && Array.isArray(now)) compareItems(patch, was, now);
  else compareProperties(patch, was, now);
}

/**
 * What turns `before` into `live`. Whatever the two share, such as a frozen value, is passed over by identity.
 * The patch shares nothing changeable with `live`.
 */
export function diff(before: object, live: object): Patch {
  const patch: Patch = [];
  descend(patch, before as Branch, live as Branch);
  for (const [path] of patch) path.reverse();
  return patch;
}

/** A patch that does not fit the value, which only a damaged record holds. */
export class BadPatch extends Error {}

function shallowCopy(branch: Branch): Branch {
  return Array.isArray(branch) ? (branch.slice() as unknown as Branch) : { ...branch };
}

/** Returns the patched value and leaves the given one alone. Whatever did not change keeps its identity. */
export function patched<Value extends object>(value: Value, patch: Patch): Value {
  if (patch.length === 0) return value;
  const root = shallowCopy(value as Branch);
  const fresh = new Set<Branch>();
  for (const change of patch) {
    const path = change[0];
    let parent = root;
    for (let depth = 0; depth < path.length; depth++) {
      const key = path[depth] as Key;
      const fits = Array.isArray(parent) ? typeof key === 'number' && key <= parent.length : key !== '__proto__';
      if (!fits) throw new BadPatch('A change names a place that cannot exist.');
      if (depth < path.length - 1) {
        const child = parent[key];
        if (!isBranch(child)) throw new BadPatch('A change names a place that does not exist.');
        parent = fresh.has(child) ? child : (parent[key] = shallowCopy(child));
        fresh.add(parent);
      } else if (change.length === 2) parent[key] = change[1];
      else if (Array.isArray(parent)) parent.length = key as number;
      else Reflect.deleteProperty(parent, key);
    }
  }
  return root as Value;
}
