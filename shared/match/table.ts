// A table as the waiting room and the lobby show it.
import type { GameTypes, Result, Seat, Setup } from '../engine/game';
import type { ListSummary } from '../engine/list-rules';
import type { Cause } from './record';

export type Phase = 'waiting' | 'playing' | 'finished';

/** Once its time is gone, a seat has a few seconds for each decision, and then its default is given. */
export interface ClockTerms {
  minutes: number;
  /** Added for each answer. */
  incrementSeconds: number;
}

export interface SeatInfo {
  holder: 'open' | 'person' | 'bot';
  name: string;
  /** The level of the bot that plays it. On a person's seat, the bot is standing in until they return. */
  bot: string | null;
  /** As the game sums it up for everybody. */
  list: ListSummary & { name: string };
  /** The list rules that it breaks. Saying ready agrees to them. */
  problems: string[];
  ready: boolean;
  connected: boolean;
  /** Its player has been away for long enough that the others may claim it. */
  claimable: boolean;
}

export interface Proposal {
  id: number;
  seat: Seat;
  about: 'undo' | 'command';
  text: string;
  /** The seats that have yet to agree. Any move withdraws the proposal. */
  waitingFor: Seat[];
}

export interface TableInfo {
  id: string;
  game: string;
  phase: Phase;
  /** Whether the lobby shows it. */
  listed: boolean;
  /** The terms are already agreed, so a seated browser says ready at once, without showing the waiting room. */
  quick: boolean;
  /** People take the next seat while it runs. */
  endless: boolean;
  options: Record<string, string>;
  clock: ClockTerms | null;
  seats: SeatInfo[];
  spectators: number;
  /** The SHA-256 of the secret behind the dice. A browser notes it before it adds its own part. */
  commitment: string;
  proposal: Proposal | null;
  /** The table of the rematch, once somebody has asked for one. The same tokens hold the same seats there. */
  rematch: string | null;
}

export interface ChatLine {
  name: string;
  /** Null for a spectator. */
  seat: Seat | null;
  text: string;
  /** Milliseconds since 1970. */
  at: number;
}

export interface TableSummary {
  id: string;
  game: string;
  phase: Phase;
  listed: boolean;
  seats: { holder: SeatInfo['holder']; name: string; list: string }[];
  deciding: Seat[];
  result: Result | null;
  /** Milliseconds since 1970. */
  updatedAt: number;
  /** The seats of the token that asked, if one did. */
  yours: Seat[];
}

export interface NewSeat<T extends GameTypes = GameTypes> {
  holder: 'me' | 'open' | 'bot';
  /** A bot's level; `normal` if left out. */
  level?: string;
  /** A string names a list that ships. Left out, one is chosen. */
  list?: T['list'] | string;
}

export interface NewTable<T extends GameTypes = GameTypes> {
  game: string;
  name: string;
  /** Alone, it asks for the game's newcomer's match against bots. With `seats`, it only skips the waiting room. */
  quick?: boolean;
  /** Left out: the creator, and as many open seats as the game needs. */
  seats?: NewSeat<T>[];
  options?: Record<string, string>;
  clock?: ClockTerms | null;
  listed?: boolean;
}

/** What made a position in a record: enough for the rules to make it again. */
export interface Script extends Setup {
  game: string;
  secret: string;
  contributions: string[];
  /** Those of the moves after the start, up to the position. */
  causes: Cause[];
  /** The checksum of the state that they must lead to. */
  position: string;
}

/** A new quick table that goes on from a position, with bots in the other seats. */
export interface PlayOn {
  /** A finished match on this server as it stood after `moves[move]`, or a position from a file. */
  from: { table: string; move: number } | { script: Script };
  seat: Seat;
  /** The bots'; `normal` if left out. */
  level?: string;
}

export interface ServerInfo {
  version: string;
  /** The origin for invites, if it is better than the page's own: the public address, or this machine's on its network. */
  inviteOrigin: string | null;
  /** Only this machine can reach the server. `--host 0.0.0.0` opens it up. */
  localOnly: boolean;
}
