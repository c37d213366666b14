// Changes to plain JSON: finding them in one pass against a copy, and applying them elsewhere.
import { altered, copy } from '../engine/value';

type Key = string | number;
type Branch = Record<Key, unknown>;

/** Sets the value at a path or, with no value, removes it. Removing an array's item drops those after it too. */
export type Change = [path: Key[], value: unknown] | [path: Key[]];
export type Patch = Change[];

function isBranch(value: unknown): value is Branch {
  return typeof value === 'object' && value !== null;
}

/** `Object.is` settles nearly every case without reading either value from memory, as `!==` would. */
function differ(was: unknown, now: unknown): boolean {
  return !Object.is(was, now) && was !== now;
}

/** A shuffled or shifted pile is shorter sent whole than as a change for each card. */
function isReordered(now: unknown, changes: number): boolean {
  return Array.isArray(now) && changes > 4 && changes >= now.length * (isBranch(now[0]) ? 3 : 0.8);
}

/** Adds the changes to one property. `trail` is the path to its owner, and is left as it was found. */
function compare(patch: Patch, trail: Key[], key: Key, was: unknown, now: unknown): void {
  const earlier = patch.length;
  trail.push(key);
  const descended = descend(patch, trail, was, now);
  // A frozen value goes in whole, so that next time it is the same by identity.
  if (!descended || (patch.length > earlier && (Object.isFrozen(now) || isReordered(now, patch.length - earlier)))) {
    while (patch.length > earlier) patch.pop();
    patch.push([trail.slice(), copy(now)]);
  }
  trail.pop();
}

/** Adds the changes within two arrays, or two objects. Returns false for anything else. */
function descend(patch: Patch, trail: Key[], was: unknown, now: unknown): boolean {
  if (!isBranch(was) || !isBranch(now)) return false;
  if (Array.isArray(now)) {
    if (!Array.isArray(was)) return false;
    if (was.length > now.length) patch.push([[...trail, now.length]]);
    for (let index = 0; index < now.length; index++) {
      const item: unknown = now[index] ?? null;
      if (differ(was[index], item)) compare(patch, trail, index, was[index], item);
    }
    return true;
  }
  if (Array.isArray(was)) return false;
  // Keys nearly always come in the same order, and an array is much quicker to read than any object's property.
  const keys = Object.keys(was);
  const values = Object.values(was);
  let kept = 0;
  for (const key in now) {
    const value = now[key];
    if (value === undefined) continue;
    const old = keys[kept] === key ? values[kept] : was[key];
    if (old !== undefined) kept++;
    if (differ(old, value)) compare(patch, trail, key, old, value);
  }
  if (keys.length > kept) addRemovals(patch, trail, was, now);
  return true;
}

function addRemovals(patch: Patch, trail: Key[], was: Branch, now: Branch): void {
  for (const key in was) if (now[key] === undefined && was[key] !== undefined) patch.push([[...trail, key]]);
}

/**
 * What turns `before` into `live`. Whatever the two share, such as a frozen value, is passed over by identity.
 * The patch shares nothing changeable with `live`.
 */
export function diff(before: object, live: object): Patch {
  const patch: Patch = [];
  descend(patch, [], before, live);
  return patch;
}

/** A state, and what one viewer is shown of it. */
export interface Shown {
  state: object;
  view: object;
}

/**
 * What turns one view into the next, given the patch between their states. A part that the view takes straight from
 * the state changes as that does, so only the rest is compared.
 */
export function viewDiff(before: Shown, after: Shown, moved: Patch): Patch {
  const was = before.view as Branch;
  const now = after.view as Branch;
  const patch: Patch = [];
  for (const key in now) {
    const value = now[key];
    const old = was[key];
    if (value === undefined || !differ(old, value)) continue;
    if (old === (before.state as Branch)[key] && value === (after.state as Branch)[key]) {
      for (const change of moved) if (change[0][0] === key) patch.push(change);
    } else compare(patch, [], key, old, value);
  }
  addRemovals(patch, [], was, now);
  return patch;
}

/** A patch that does not fit the value, which only a damaged record holds. */
export class BadPatch extends Error {}

/** Larger objects are look-up tables, too dear to rebuild for each key that goes. */
const SMALL_OBJECT = 16;

function shallowCopy(branch: Branch): Branch {
  return Array.isArray(branch) ? (branch.slice() as unknown as Branch) : altered(branch);
}

/** Deleting a key would turn the object into a hash table in V8, and slow every later diff. */
function without(branch: Branch, key: Key): Branch {
  return Object.fromEntries(Object.entries(branch).filter(([other]) => other !== String(key)));
}

/** Makes the part of a change from `depth` on. `fresh` holds the copies made so far, which may be changed in place. */
function applied(branch: unknown, change: Change, depth: number, fresh: Set<unknown>): Branch {
  if (!isBranch(branch)) throw new BadPatch('A change names a place that does not exist.');
  const path = change[0];
  const key = path[depth];
  if (key === undefined) return branch;
  const fits = Array.isArray(branch) ? typeof key === 'number' && key <= branch.length : key !== '__proto__';
  if (!fits) throw new BadPatch('A change names a place that cannot exist.');

  const twin = fresh.has(branch) ? branch : shallowCopy(branch);
  fresh.add(twin);
  if (depth < path.length - 1) twin[key] = applied(twin[key], change, depth + 1, fresh);
  else if (change.length === 2) twin[key] = change[1];
  else if (Array.isArray(twin)) twin.length = key as number;
  else if (Object.keys(twin).length <= SMALL_OBJECT) return without(twin, key);
  else Reflect.deleteProperty(twin, key);
  return twin;
}

/** Returns the patched value and leaves the given one alone. Whatever did not change keeps its identity. */
export function patched<Value extends object>(value: Value, patch: Patch): Value {
  const fresh = new Set<unknown>();
  let result: object = value;
  for (const change of patch) result = applied(result, change, 0, fresh);
  return result as Value;
}
