import type { ReferenceEntry } from '../../../shared/engine/game';
import { nameKey } from '../../../shared/lists/names';

/** A rule's name without its value: "Cleave 2", "Cleave (+1)" and "Cleave X" are all Cleave. */
function withoutValue(name: string): string {
  return name.replace(/(\s+\+?(\d+"?|X)|\s*\([^()]*\))+$/, '');
}

function bareName(name: string): string {
  return nameKey(withoutValue(name));
}

/** For `split`, which then gives a text's rule names at its odd places. The longest name wins. */
export function ruleNamePattern(entries: ReferenceEntry[]): RegExp {
  const names = entries
    .flatMap(({ title, aliases = [] }) => [withoutValue(title), ...aliases])
    .filter((name) => /^\w[\w '-]*$/.test(name));
  names.sort((one, other) => other.length - one.length);
  return names.length > 0 ? new RegExp(`\\b(${names.join('|')})\\b`) : /(?!)/;
}

/** The entry that a link means, by its id, its title or an alias. */
export function findEntry(entries: ReferenceEntry[], wanted: string): ReferenceEntry | undefined {
  return (
    entries.find(({ id }) => id === wanted) ??
    entries.find(({ title }) => nameKey(title) === nameKey(wanted)) ??
    entries.find(({ id, title, aliases = [] }) =>
      [bareName(title), nameKey(id), ...aliases.map(nameKey)].includes(bareName(wanted)),
    )
  );
}

/** The entries that hold every word of the query, those with them all in the title first. */
export function searchEntries(entries: ReferenceEntry[], query: string): ReferenceEntry[] {
  const words = query.split(/\s+/).map(nameKey).filter(Boolean);
  const holdsAll = (texts: string[]): boolean => {
    const written = texts.join(' ').split(/\s+/).map(nameKey).join(' ');
    return words.every((word) => written.includes(word));
  };
  const titled = entries.filter(({ title }) => holdsAll([title]));
  const others = entries.filter(
    (entry) => !titled.includes(entry) && holdsAll([entry.title, entry.section, ...entry.text, ...(entry.ours ?? [])]),
  );
  return [...titled, ...others];
}
