// Who is connected to a table, who has been away for how long, and what each of them is sent.
import type { Game, Seat } from '../engine/game';
import { equal } from '../engine/value';
import { readClocks } from './clocks';
import type { Draft, Holdings } from './draft';
import { Feed, logOf } from './feed';
import type { Match } from './match';
import type { Connection, Ports } from './ports';
import { type Clocks, CLOSE, type Message, type Move, type TableInfo, type Update } from './protocol';
import { isEndless, type Person, seatsOf, tableInfo, youAre } from './table-state';

/** How many of the latest moves make up the log in a welcome. */
const LOGGED_MOVES = 500;

interface Guest {
  connection: Connection;
  feed: Feed | null;
}

export class Audience {
  private readonly guests = new Map<Person, Guest>();
  private readonly leftAt = new Map<Person, number>();
  private readonly loadedAt: number;

  constructor(
    private readonly game: Game,
    private readonly ports: Ports,
    private readonly held: Readonly<Holdings>,
  ) {
    this.loadedAt = ports.now();
  }

  get size(): number {
    return this.guests.size;
  }

  has(connection: Connection): boolean {
    return this.guests.get(connection.person)?.connection === connection;
  }

  isPresent(person: Person | null): boolean {
    return person !== null && this.guests.has(person);
  }

  /** The seat that somebody is looking from. */
  seatOf(person: Person): Seat | null {
    return this.guests.get(person)?.feed?.seat ?? seatsOf(this.held.table, person)[0] ?? null;
  }

  /** When a seat's holder will have been away for long enough. Time that the table spent unloaded does not count. */
  claimableAt(person: Person): number {
    if (this.isPresent(person) || this.held.table.phase !== 'playing' || isEndless(this.game)) return Infinity;
    return (this.leftAt.get(person) ?? this.loadedAt) + this.ports.absenceMs;
  }

  admit(connection: Connection): void {
    this.dismiss(connection.person);
    this.guests.set(connection.person, { connection, feed: null });
  }

  /** Closes the connection of somebody who has turned up elsewhere. */
  dismiss(person: Person): void {
    const guest = this.guests.get(person);
    this.guests.delete(person);
    guest?.connection.close(CLOSE.replaced);
  }

  remove({ person }: Connection): void {
    this.guests.delete(person);
    if (seatsOf(this.held.table, person).length > 0) this.leftAt.set(person, this.ports.now());
  }

  closeAll(code: number): void {
    for (const { connection } of [...this.guests.values()]) connection.close(code);
  }

  tell(message: Message, except?: Connection): void {
    for (const { connection } of this.guests.values()) if (connection !== except) connection.send(message);
  }

  tellTable(except?: Connection): void {
    const table = this.info();
    for (const { connection } of this.guests.values()) {
      if (connection !== except)
        connection.send({ kind: 'table', table, you: youAre(this.held.table, connection.person) });
    }
  }

  tellClocks(): void {
    const clocks = this.clocks();
    for (const { connection, feed } of this.guests.values()) if (feed && clocks) connection.send(feed.retime(clocks));
  }

  /** Sends everything afresh. `look` picks one of several seats. */
  async welcome(connection: Connection, look?: Seat): Promise<void> {
    const { table, match } = this.held;
    const first = Math.max(0, (match?.position.length ?? 0) - LOGGED_MOVES);
    const moves = match ? await this.ports.moves(table.id, first) : [];
    const guest = this.guests.get(connection.person);
    if (guest?.connection === connection) this.greet(guest, moves, first, look);
  }

  /** Tells everybody of a change that has been stored. */
  announce(draft: Draft): void {
    const { move, takenBack } = draft;
    if (move && draft.started) return this.guests.forEach((guest) => this.greet(guest, [move], 0));
    if (move) {
      const clocks = this.clocks();
      const updates = new Map<Feed, Update | null>();
      for (const { connection, feed } of this.guests.values()) {
        if (!feed) continue;
        if (!updates.has(feed)) updates.set(feed, feed.update(move, takenBack, clocks));
        const update = updates.get(feed);
        if (update) connection.send(update);
      }
    }
    if (draft.edited) this.tellTable();
  }

  /** Whether somebody's seats are no longer those that they were welcomed to. */
  hasMoved(person: Person): boolean {
    const feed = this.guests.get(person)?.feed;
    return feed ? !equal(feed.seats, seatsOf(this.held.table, person)) : false;
  }

  private greet(guest: Guest, moves: Move[], first: number, look?: Seat): void {
    const { table, match } = this.held;
    const you = youAre(table, guest.connection.person);
    const feed = (guest.feed = match && this.feedFor(match, you.seats, look));
    const sight = feed && feed.sight(logOf(moves, first, feed.viewer), this.clocks());
    guest.connection.send({ kind: 'welcome', table: this.info(), you, chat: table.chat, sight });
  }

  /** Spectators share one feed, so a crowd costs one view a move. */
  private feedFor(match: Match, seats: Seat[], look?: Seat): Feed {
    const shared = seats.length === 0 && [...this.guests.values()].find(({ feed }) => feed?.seats.length === 0)?.feed;
    return shared || new Feed(match, seats, look);
  }

  private clocks(): Clocks | null {
    return this.held.clocks && readClocks(this.held.clocks, this.ports.now());
  }

  private info(): TableInfo {
    const { table } = this.held;
    return tableInfo(this.game, table, {
      connected: (person) => this.isPresent(person),
      claimable: (person) => this.claimableAt(person) <= this.ports.now(),
      spectators: [...this.guests.keys()].filter((person) => seatsOf(table, person).length === 0).length,
    });
  }
}
