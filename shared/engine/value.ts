// Copying and comparing plain JSON. A frozen value never changes, so it is shared instead of copied.

export function deepFreeze<Value>(value: Value): Value {
  if (typeof value === 'object' && value !== null && !Object.isFrozen(value)) {
    Object.values(value).forEach(deepFreeze);
    Object.freeze(value);
  }
  return value;
}

/** Like a trip through JSON, it leaves out properties that are undefined. */
export function copy<Value>(value: Value): Value {
  if (typeof value !== 'object' || value === null || Object.isFrozen(value)) return value;
  if (Array.isArray(value)) return value.map(copy) as Value;
  const twin: Partial<Value> = {};
  for (const key in value) {
    const part = value[key];
    if (part !== undefined) twin[key] = typeof part === 'object' ? copy(part) : part;
  }
  return twin as Value;
}

/**
 * `{ ...value, ...changes }` for hot paths. V8 gives the result of each spread a hidden class of its own, which slows
 * every function that later reads such a value. This keeps to the classes that `copy` makes.
 */
export function altered<Value extends object>(value: Value, changes?: Partial<Value>): Value {
  return Object.assign({}, value, changes);
}

/**
 * For a part of the state that is only ever replaced whole: the host passes over it when it looks for a move's changes.
 * What is inside is left unfrozen, since V8 reads frozen arrays slowly, but must not be changed either.
 */
export function frozenCopy<Value extends object>(value: Value): Value {
  return Object.freeze(copy(value));
}

/** A property that is undefined equals one that is absent. */
export function equal(one: unknown, other: unknown): boolean {
  if (one === other) return true;
  if (typeof one !== 'object' || typeof other !== 'object' || one === null || other === null) return false;
  if (Array.isArray(one) || Array.isArray(other)) {
    if (!Array.isArray(one) || !Array.isArray(other) || one.length !== other.length) return false;
    return one.every((item, index) => equal(item, other[index]));
  }
  const [left, right] = [one as Record<string, unknown>, other as Record<string, unknown>];
  for (const key in left) if (!equal(left[key], right[key])) return false;
  for (const key in right) if (right[key] !== undefined && left[key] === undefined) return false;
  return true;
}

/** For a look-up that the rules guarantee. A miss is our fault, not the player's. */
export function must<Value>(value: Value | null | undefined, what = 'A value'): Value {
  if (value === null || value === undefined) throw new Error(`${what} is missing.`);
  return value;
}

export function sum<Item>(items: readonly Item[], worth: (item: Item) => number): number {
  let total = 0;
  for (const item of items) total += worth(item);
  return total;
}

/** The first of the items with the highest score. */
export function best<Item>(items: readonly Item[], score: (item: Item) => number): Item | undefined {
  let found: Item | undefined;
  let highest = -Infinity;
  for (const item of items) {
    const value = score(item);
    if (found === undefined || value > highest) {
      found = item;
      highest = value;
    }
  }
  return found;
}
