// What a browser and the server say to each other. Only types and constants, so that any page can import it cheaply.
import type { Decision, GameEvent, GameTypes, Result, Seat } from '../engine/game';
import type { Patch } from './patch';
import type { ChatLine, ClockTerms, TableInfo } from './table';

export type * from './record';
export type * from './table';

/** The one Colyseus message type, both ways. A browser sends a `Request` and receives a `Message`, as JSON text. */
export const CHANNEL = 'm';

/** Our close codes. After any other, join again. */
export const CLOSE = {
  /** The same token joined from another tab, or its seats moved to another device. Do not join again unasked. */
  replaced: 4100,
  /** The server is stopping, or must load the table afresh. */
  restarting: 4101,
  /** The connection kept sending beyond its limit. */
  flooding: 4102,
} as const;

/** A failed `joinById` has an HTTP status as its `code`. With these, trying again cannot help. */
export const FINAL_JOIN_ERRORS: readonly number[] = [400, 403, 404, 409];

export const MOST_NAME_LETTERS = 24;
export const MOST_CHAT_LETTERS = 400;

/** The options of `joinById(tableId, …)`. */
export interface JoinOptions {
  /** Who this is: 32 to 64 random hex digits that the browser makes once, keeps, and never puts in a URL. */
  token: string;
  /** For chat, until a seat is taken. */
  name?: string;
  /** From a link that moves a seat: this token takes over the seats of whoever asked for the code. */
  transfer?: string;
}

export type WaitingRoomAction<T extends GameTypes = GameTypes> =
  /** Takes an open seat, the first if none is named. One person may take several. Also joins an endless table. */
  | { kind: 'sit'; name: string; seat?: Seat }
  /** Opens a seat: one's own or, for the owner, any. */
  | { kind: 'stand'; seat: Seat }
  | { kind: 'rename'; seat: Seat; name: string }
  /** For one's own seat or, for the owner, a bot's. A string names a list that ships. */
  | { kind: 'list'; seat: Seat; list: T['list'] | string }
  /** The owner seats a bot, or changes its level. */
  | { kind: 'bot'; seat: Seat; level: string }
  /** The owner changes the terms. Options that are left out stay as they are. */
  | { kind: 'terms'; seats?: number; options?: Record<string, string>; clock?: ClockTerms | null; listed?: boolean }
  /**
   * Agrees to the terms, broken list rules included. `entropy` is 32 fresh hex digits: this browser's part in the dice.
   * At an endless table a seat says it again for each new secret.
   */
  | { kind: 'ready'; entropy: string }
  | { kind: 'unready' };

export type MatchAction<T extends GameTypes = GameTypes> =
  /** `decision` is the id of the decision that it answers. */
  | { kind: 'answer'; decision: string; answer: T['answer'] }
  /** For the seat being looked from. It is applied at once, or becomes a proposal. */
  | { kind: 'command'; command: T['command'] }
  | { kind: 'undo' }
  /** Answers the open proposal. `always` also accepts every later correction. The proposer withdraws it by declining. */
  | { kind: 'consent'; proposal: number; accept: boolean; always?: boolean }
  | { kind: 'concede' }
  /** Once a seat is `claimable`, it can be made to concede, or be given to a bot until its player returns. */
  | { kind: 'claim'; seat: Seat; remedy: 'win' | 'bot' }
  /** Somebody with several seats picks which to look from. A new welcome follows. */
  | { kind: 'look'; seat: Seat }
  /** The reply's value is the answer that the bot would give. Only when no other person is seated. */
  | { kind: 'hint' }
  /** The reply's value is the id of the new table, which is also put in `table.rematch`. */
  | { kind: 'rematch' }
  /** At an endless table: reveals the secret and begins a new one. */
  | { kind: 'reseal' };

export type Action<T extends GameTypes = GameTypes> =
  | WaitingRoomAction<T>
  | MatchAction<T>
  | { kind: 'chat'; text: string }
  /** Passed on to everybody else and not kept: a ping, a ruler, a drag. Small, and only from a seat. */
  | { kind: 'signal'; signal: unknown }
  /** The reply's value is a code for `JoinOptions.transfer`, good once. Put it in the link's fragment. */
  | { kind: 'transfer' }
  /** Does nothing. Its reply shows that the connection is alive. */
  | { kind: 'heartbeat' };

/** A request with an `id` gets exactly one reply, after whatever it caused has been stored and sent. */
export type Request<T extends GameTypes = GameTypes> = Action<T> & { id?: number };

export type Reply = { kind: 'reply'; id: number | null } & (
  { ok: true; value?: unknown } | { ok: false; reason: string }
);

/** The id counts only this seat's own decisions, so it tells nothing about the others'. */
export type Asked<T extends GameTypes = GameTypes> = Decision<T> & { id: string };

/** Milliseconds left for each seat when the message was sent, and whose are running. */
export interface Clocks {
  left: number[];
  running: Seat[];
}

/** What the table itself says in the log: an undo, a correction, a bot sitting in, a clock running out. */
export interface Notice extends GameEvent {
  kind: 'notice';
  text: string;
}

export interface LogEntry<T extends GameTypes = GameTypes> {
  event: T['event'] | Notice;
  undone?: true;
}

/** How a match stands for one viewer, apart from the game's view. */
export interface Standing<T extends GameTypes = GameTypes> {
  /** The seat being looked from; null for a spectator. With several seats it follows the one that must decide. */
  seat: Seat | null;
  decision: Asked<T> | null;
  /** Every seat with an open decision. */
  deciding: Seat[];
  /** Whether this seat has a move to take back, and whether the others would be asked. */
  undo: 'free' | 'consent' | null;
  clocks: Clocks | null;
  result: Result | null;
}

export interface Sight<T extends GameTypes = GameTypes> extends Standing<T> {
  view: T['view'];
  /** The latest part of the log, oldest first. The record holds all of it. */
  log: LogEntry<T>[];
}

/** One move, as one viewer sees it. A move that changes nothing for a viewer sends them nothing. */
export interface Update<T extends GameTypes = GameTypes> extends Standing<T> {
  kind: 'update';
  patch: Patch;
  events: (T['event'] | Notice)[];
  /** After an undo: this many of the latest standing log entries, notices aside, are now undone. */
  undone?: number;
}

export interface You {
  seats: Seat[];
  /** The owner sets the terms and seats the bots. */
  owner: boolean;
}

export type Message<T extends GameTypes = GameTypes> =
  /** Everything afresh: on joining, when the match starts, and on looking from another seat. `sight` is null in the waiting room. */
  | { kind: 'welcome'; table: TableInfo; you: You; chat: ChatLine[]; sight: Sight<T> | null }
  | { kind: 'table'; table: TableInfo; you: You }
  | Update<T>
  | { kind: 'chat'; line: ChatLine }
  | { kind: 'signal'; seat: Seat; signal: unknown }
  /** Something went wrong that no request of this viewer's caused, such as a bot that cannot move. */
  | { kind: 'fault'; reason: string }
  | Reply;

/** Routes that act for somebody take `Authorization: Bearer <token>`. A failure is a status with `{ code, error }`. */
export const ROUTES = {
  /** GET: `ServerInfo`. */
  server: '/api/server',
  /** GET: the lobby, as `TableSummary[]`. POST `NewTable`, with a token: `{ id }`. */
  tables: '/api/tables',
  /** GET, with a token: its tables, as `TableSummary[]`, latest first. */
  mine: '/api/mine',
  /** POST `PlayOn`, with a token: `{ id }`. */
  playOn: '/api/play-on',
  /** GET: `MatchRecord`, once the match is over; at an endless table, at any time. */
  record: (id: string): string => `/api/tables/${id}/record`,
} as const;
