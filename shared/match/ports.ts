// What a host needs from the world outside: a store, bots, time, chance and a way to reach each viewer.
import type { Decision, GameState, Seat } from '../engine/game';
import { Refusal } from '../engine/refusal';
import type { Counters, SavedMatch } from './match';
import type { Message, Move } from './protocol';
import type { Person, TableState } from './table-state';

/** A move, with what resuming after it needs. */
export interface StoredMove {
  index: number;
  move: Move;
  counters: Counters;
  clocks: number[] | null;
  deciding: Seat[];
}

/** One change to one table, stored wholly or not at all. */
export interface Commit {
  id: string;
  at: number;
  /** The table, if it changed. Revision 0 is a new one. */
  table?: { state: TableState; revision: number };
  /** The state before the first move, which comes with it. */
  start?: GameState;
  /** With the state after it, of which the store keeps a snapshot now and then. */
  move?: StoredMove & { state: GameState };
  /** Another table that this change opens: a rematch. */
  opens?: TableState;
}

export interface SavedTable {
  table: TableState;
  revision: number;
  match: SavedMatch | null;
  clocks: number[] | null;
}

/** Another process has changed the table since this one loaded it. */
export class Conflict extends Error {}

/** The store could not take a change. The match is as it was, and the same request may work later. */
export class NotStored extends Refusal {}

export interface Question {
  game: string;
  level: string;
  view: object;
  decision: Decision;
  seed: string;
}

export interface Secrets {
  /** The secret behind a table's dice. */
  next(): string;
  /** What goes into the dice of the entropy that browsers gave. */
  admit(entropy: string[]): string[];
}

export interface Ports {
  commit(commit: Commit): Promise<void>;
  /** The table's moves from an index on. */
  moves(id: string, from: number): Promise<Move[]>;
  /** A bot's answer, still unchecked. */
  think(question: Question): Promise<unknown>;
  secrets: Secrets;
  /** An unguessable name for a table or a link. */
  newId(): string;
  now(): number;
  /** Returns what cancels it. */
  after(milliseconds: number, run: () => void): () => void;
  /** A fault of ours, for the server's log. */
  report(error: unknown, table: string): void;
  /** Drops a host that is out of date, so that its table is loaded afresh. */
  evict(table: string): void;
  /** How long somebody must be away before their seat can be claimed. */
  absenceMs: number;
}

export interface Connection {
  readonly person: Person;
  readonly name: string;
  send(message: Message): void;
  close(code: number): void;
}
