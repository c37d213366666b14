// A match as it is stored and downloaded. It holds outcomes as well as answers, so that a replay runs no rules.
import type { GameEvent, GameState, GameTypes, Kinded, Result, Seat } from '../engine/game';
import type { Told } from '../engine/play';
import type { Patch } from './patch';

export const RECORD_FORMAT = 1;

export type Cause =
  | { kind: 'start' }
  | { kind: 'answer'; seat: Seat; answer: Kinded }
  /** `agreed` marks a correction, which needed the others' consent. */
  | { kind: 'command'; seat: Seat; command: Kinded; agreed?: true }
  | { kind: 'concede'; seat: Seat }
  | { kind: 'join'; seat: Seat; name: string }
  /** Takes back every move from `from` on. */
  | { kind: 'undo'; seat: Seat; from: number }
  /** Changes nothing, and only says something in the log. */
  | { kind: 'notice' };

/** The draws of one move, whose counters run on from `counter`. */
export interface Draws {
  counter: number;
  ranges: number[];
  values: number[];
}

export interface Move {
  cause: Cause;
  /** From the state before it to the state after it. */
  patch: Patch;
  /** Its events, each with who saw it. */
  told: Told<GameEvent>[];
  draws?: Draws;
  /** Somebody learnt something hidden. */
  revealed?: true;
}

/** The key of the dice from draw `counter` until the next seal's. */
export interface Seal {
  counter: number;
  commitment: string;
  contributions: string[];
  /** Null while it is still in use. */
  secret: string | null;
}

export interface MatchRecord {
  musterhall: 'record';
  format: number;
  game: string;
  options: Record<string, string>;
  seats: { name: string; bot: string | null; list: string }[];
  /** Each seat's whole list. Absent if the match did not begin from them, but went on from another's position. */
  lists?: GameTypes['list'][];
  /** The state that the first move's patch applies to. Its `fixed` holds the cards and profiles used. */
  start: GameState;
  moves: Move[];
  seals: Seal[];
  result: Result | null;
  /** A checksum of everything above. */
  digest: string;
}
