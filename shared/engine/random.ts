// Where chance comes from. A match draws on the host's keyed generator; bots and layouts use a seeded one.

export interface Random {
  /** How many draws have been made. */
  readonly counter: number;
  /** A whole number from 0 to `range - 1`, each as likely as the next. */
  below(range: number): number;
}

/** Dice rolled together. Face `i` is draw `counter + i`, plus one. */
export interface Roll {
  seat: number;
  sides: number;
  faces: number[];
  counter: number;
}

export function pick<Item>(items: readonly Item[], random: Random): Item {
  if (items.length === 0) throw new Error('There is nothing to pick from.');
  return items[random.below(items.length)] as Item;
}

/** Fisher–Yates, in place. */
export function shuffle<Item>(items: Item[], random: Random): Item[] {
  for (let last = items.length - 1; last > 0; last--) {
    const other = random.below(last + 1);
    [items[last], items[other]] = [items[other] as Item, items[last] as Item];
  }
  return items;
}

/** FNV-1a. */
export function hashText(text: string): number {
  let hash = 0x811c9dc5;
  for (let at = 0; at < text.length; at++) hash = Math.imul(hash ^ text.charCodeAt(at), 0x01000193);
  return hash >>> 0;
}

/** SplitMix32: quick and repeatable, but guessable, so never for a match's own dice. */
export function seededRandom(seed: number | string): Random {
  let word = hashText(String(seed));
  const random = {
    counter: 0,
    below(range: number): number {
      random.counter++;
      word = (word + 0x9e3779b9) | 0;
      let mixed = Math.imul(word ^ (word >>> 16), 0x21f0aaad);
      mixed = Math.imul(mixed ^ (mixed >>> 15), 0x735a2d97);
      return Math.floor((((mixed ^ (mixed >>> 15)) >>> 0) / 2 ** 32) * range);
    },
  };
  return random;
}
