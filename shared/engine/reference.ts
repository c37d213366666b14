import type { ReferenceEntry } from './game';

/** An entry of a rules reference, whose id comes from its title. */
export function entry(section: string, title: string, text: string[], ours: string[] = []): ReferenceEntry {
  return { id: title.toLowerCase().replace(/\W+/g, '-'), section, title, text, ...(ours.length > 0 && { ours }) };
}
