// A game's library as the browser stores it. Each part has a key of its own, so that editing a list rewrites no pool.
import { z } from 'zod';
import type { Source } from '../../shared/engine/list-rules';

const LIBRARY_FORMAT = 1;

export interface SavedList {
  id: string;
  /** It may be unfinished, so whoever takes it checks it with the schema that they need. */
  list: { name: string };
  /** The match options that it is built for, such as a points limit. */
  options: Record<string, string>;
}

/** A list that was read with names or lines still unsettled. It waits as the text that it came in. */
export interface SavedImport {
  name: string;
  source: Source;
}

export interface Library {
  lists: SavedList[];
  imports: SavedImport[];
  /** Card pools and profile sheets as they were loaded. A later one's definitions win. */
  pools: Source[];
  /** The player's answers to the readers' questions, by key. */
  replies: Record<string, string>;
}

const texts = z.record(z.string(), z.string());
const source = z.object({ name: z.string(), text: z.string() });

const SCHEMAS: { [Part in keyof Library]: z.ZodType<Library[Part]> } = {
  lists: z.array(z.object({ id: z.string(), list: z.looseObject({ name: z.string() }), options: texts })),
  imports: z.array(z.object({ name: z.string(), source })),
  pools: z.array(source),
  replies: texts,
};

export const EMPTY_LIBRARY: Library = { lists: [], imports: [], pools: [], replies: {} };

export function partKey(game: string, part: keyof Library): string {
  return `musterhall.library.${game}.${part}`;
}

export function writePart(value: Library[keyof Library]): string {
  return JSON.stringify({ format: LIBRARY_FORMAT, value });
}

/** Throws if it is damaged or from a newer version, so that it is never mistaken for empty and written over. */
export function readPart<Part extends keyof Library>(part: Part, text: string | null): Library[Part] {
  if (text === null) return EMPTY_LIBRARY[part];
  const { format, value } = z.object({ format: z.int(), value: z.unknown() }).safeParse(parsed(text)).data ?? {};
  if (format !== undefined && format > LIBRARY_FORMAT)
    throw new Error(`Your ${part} were saved by a newer Musterhall.`);
  const read = SCHEMAS[part].safeParse(value);
  if (!read.success) throw new Error(`The ${part} that this browser kept are damaged.`);
  return read.data;
}

function parsed(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}
