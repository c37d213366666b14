// Matching names as people type them.
import { distance } from 'fastest-levenshtein';

export function straightQuotes(text: string): string {
  return text.replace(/[‘’‚′]/g, "'").replace(/[“”„″]/g, '"');
}

/** Two spellings with the same key are the same name: case, accents, spaces and punctuation do not count. */
export function nameKey(name: string): string {
  return name
    .normalize('NFKD')
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, '');
}

const LONGEST_NAME = 120;

/** The known names that a wrong one may have meant, likeliest first. They are for the player to confirm. */
export function suggestions(name: string, known: Iterable<string>, most = 3): string[] {
  const key = nameKey(name.slice(0, LONGEST_NAME));
  const words = name
    .slice(0, LONGEST_NAME)
    .split(/[\s,]+/)
    .map(nameKey)
    .filter(Boolean);
  const near: { candidate: string; cost: number }[] = [];
  for (const candidate of new Set(known)) {
    const other = nameKey(candidate);
    const edits = distance(key, other) / Math.max(key.length, other.length, 1);
    // Players shorten long names, and put their parts in another order.
    const shortened = key.length >= 4 && words.every((word) => other.includes(word));
    const cost = shortened ? Math.min(edits, 0.2 + edits / 10) : edits;
    if (cost <= 0.34) near.push({ candidate, cost });
  }
  near.sort((one, other) => one.cost - other.cost);
  return near.slice(0, most).map(({ candidate }) => candidate);
}
