// What a game says about the lists that players bring: warbands, decks and heroes.
import type { ZodType } from 'zod';

/** A file or a paste, already decoded. */
export interface Source {
  name: string;
  text: string;
}

export interface Problem {
  /** Counted from 1; null when it concerns the whole list. */
  line: number | null;
  message: string;
}

/** Something that only the player can settle, such as a misspelt name or a trigger kind. */
export interface Question {
  /** Stable for the same doubt, so that a reply can be remembered. */
  key: string;
  line: number | null;
  prompt: string;
  /** With none, the reply is typed. */
  choices: { value: string; label: string }[];
}

export interface ReadingEntry {
  name: string;
  count: number;
  /** Text that is not automated. */
  manual: string[];
  [value: string]: unknown;
}

export interface Reading<List> {
  /** A pool is a card pool or a profile sheet: definitions to look names up in. */
  kind: 'list' | 'pool';
  legal: boolean;
  /** Points for a warband, cards for a deck. */
  total: number;
  entries: ReadingEntry[];
  /** Each makes the list illegal or incomplete. Every open question has one. */
  problems: Problem[];
  /** Worth knowing, but no fault. */
  notes: Problem[];
  questions: Question[];
  /** Null while it cannot be played at all. An illegal list still can be, if the table agrees. */
  list: List | null;
  /** What could be read, for the builder, playable or not. It is complete if no line is left out. */
  draft?: { list: List; complete: boolean };
}

export function poolReading(entries: ReadingEntry[], problems: Problem[], notes: Problem[]): Reading<never> {
  const legal = problems.length === 0;
  return { kind: 'pool', legal, total: entries.length, entries, problems, notes, questions: [], list: null };
}

export interface ListSummary {
  /** Such as "The Ember Host · 495 points". */
  subtitle: string;
  /** How it plays, in a sentence. */
  blurb?: string;
  lines: string[];
}

export interface ListRules<List> {
  /** The game's word for a list: "warband", "deck" or "hero". */
  noun: string;
  /** A list holds its own definitions. The server passes every list through this, so it must bound every size. */
  schema: ZodType<List>;
  /** The lists that ship, for a match with these options. Their names differ. */
  ready(options: Record<string, string>): List[];
  summary(list: List): ListSummary;
  /** Each broken list rule, by name. `others` are the lists in earlier seats. */
  problems(list: List, options: Record<string, string>, others: List[]): string[];
  /** Throws `Unreadable` when the source is not a list or pool for this game. `replies` answer earlier questions, by key. */
  read(source: Source, pools: Source[], replies: Record<string, string>): Reading<List>;
}

/** The input could not be read at all. Its message is for the player. */
export class Unreadable extends Error {}
