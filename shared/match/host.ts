// The authority over one table. It takes one request at a time, stores what it changed, and only then tells anybody.
import type { Game, Seat } from '../engine/game';
import { Refusal, refuse } from '../engine/refusal';
import { copy, equal, must } from '../engine/value';
import { act, answer, type ChangingAction, resume, takeOver } from './actions';
import { Audience } from './audience';
import { nextFlagFall, readClocks, runClocks, stoppedClocks } from './clocks';
import { botSeed } from './dice';
import { Draft, type Holdings } from './draft';
import { Match } from './match';
import { Conflict, type Connection, NotStored, type Ports, type SavedTable } from './ports';
import { type Action, type Asked, CLOSE } from './protocol';
import { nameOf, type Person, seatsOf } from './table-state';

const OUR_FAULT = 'Something went wrong on our side, so nothing was changed. Try another move.';
const RETRY_MS = 2000;

export class Host {
  private readonly held: Holdings;
  private readonly audience: Audience;
  private revision: number;
  private queue: Promise<unknown> = Promise.resolve();
  /** The decisions that the host is answering for a bot or a clock, or has failed to. */
  private readonly attended = new Set<string>();
  private cancelAlarm: (() => void) | undefined;
  private closed = false;

  constructor(
    private readonly game: Game,
    saved: SavedTable,
    private readonly ports: Ports,
  ) {
    const match = saved.match && new Match(game.rules, saved.match);
    this.held = { table: saved.table, match, clocks: saved.clocks && stoppedClocks(saved.clocks) };
    this.revision = saved.revision;
    this.audience = new Audience(game, ports, this.held);
  }

  /** `transfer` is the hash of a code that moves seats to this person. */
  join(connection: Connection, transfer?: string): Promise<void> {
    return this.inTurn(async () => {
      const { person } = connection;
      const former = transfer && (await this.change((draft) => takeOver(draft, person, transfer)));
      if (former) this.audience.dismiss(former);
      await this.change((draft) => resume(draft, person));
      this.audience.admit(connection);
      await this.audience.welcome(connection);
      this.attendanceChanged(connection);
    });
  }

  isSeated(person: Person): boolean {
    return seatsOf(this.held.table, person).length > 0;
  }

  /** Leaving is never conceding. */
  leave(connection: Connection): Promise<void> {
    return this.inTurn(() => {
      if (!this.audience.has(connection)) return;
      this.audience.remove(connection);
      this.attendanceChanged();
    });
  }

  /** Never rejects. A request with no id is answered only when it is refused. */
  async receive(connection: Connection, id: number | null, action: Action): Promise<void> {
    try {
      const value = await this.perform(connection, action);
      if (id !== null) connection.send({ kind: 'reply', id, ok: true, ...(value !== undefined && { value }) });
    } catch (error) {
      if (!(error instanceof Refusal)) this.report(error);
      connection.send({ kind: 'reply', id, ok: false, reason: error instanceof Refusal ? error.message : OUR_FAULT });
    }
  }

  /** Finishes what has been taken in, and starts nothing more. */
  async close(): Promise<void> {
    this.closed = true;
    this.cancelAlarm?.();
    await this.queue;
  }

  private perform(connection: Connection, action: Action): Promise<unknown> | void {
    if (action.kind === 'signal') return this.signal(connection, action.signal);
    if (action.kind === 'hint') return this.hint(connection);
    return this.inTurn(() => {
      if (!this.audience.has(connection)) refuse('This table is open in another tab or on another device.');
      if (action.kind === 'heartbeat') return;
      if (action.kind === 'look') return this.look(connection, action.seat);
      return this.actFor(connection, action as ChangingAction);
    });
  }

  private async actFor(connection: Connection, action: ChangingAction): Promise<unknown> {
    const { person, name } = connection;
    const { audience, ports } = this;
    const canClaim = (other: string): boolean => audience.claimableAt(other) <= ports.now();
    const value = await this.change((draft) =>
      act(draft, { person, name, seat: audience.seatOf(person), canClaim }, action),
    );
    const line = action.kind === 'chat' && this.held.table.chat.at(-1);
    if (line) audience.tell({ kind: 'chat', line });
    if (action.kind === 'sit' && audience.hasMoved(person)) await audience.welcome(connection);
    return value;
  }

  private signal(connection: Connection, signal: unknown): void {
    const seat = this.audience.seatOf(connection.person) ?? refuse('You are only watching this table.');
    this.audience.tell({ kind: 'signal', seat, signal }, connection);
  }

  private look(connection: Connection, seat: Seat): Promise<void> {
    if (!seatsOf(this.held.table, connection.person).includes(seat)) refuse('That is not your seat.');
    return this.audience.welcome(connection, seat);
  }

  private async hint({ person }: Connection): Promise<unknown> {
    // The bot thinks outside the queue, so that the table goes on meanwhile.
    const { thinking } = await this.inTurn(() => {
      const { table, match } = this.held;
      if (table.seats.some((seat) => seat.person && seat.person !== person)) refuse('Hints are for practice games.');
      const decision = match?.decisionOf(this.audience.seatOf(person)) ?? refuse('It is not your decision.');
      return { thinking: this.think(decision, 'hard' in this.game.bots ? 'hard' : 'normal') };
    });
    return thinking;
  }

  private inTurn<Value>(task: () => Promise<Value> | Value): Promise<Value> {
    const done = this.queue.then(task);
    this.queue = done.catch(() => undefined);
    return done;
  }

  /** Only ever called in turn. Whatever fails, the table is left as it was last stored. */
  private async change<Value>(make: (draft: Draft) => Value): Promise<Value> {
    const draft = new Draft(this.game, this.ports, this.held);
    let value: Value;
    try {
      value = make(draft);
      const commit = draft.commit(this.revision);
      if (!commit) return value;
      await this.ports.commit(commit).catch((error: unknown) => this.storeFailed(error));
    } catch (error) {
      draft.discard();
      throw error;
    }
    if (draft.edited) this.revision++;
    this.held.table = draft.table;
    this.held.match = draft.match;
    this.held.clocks = draft.clocks;
    this.runClocks();
    try {
      this.audience.announce(draft);
    } catch (error) {
      // The change stands, so its request succeeds. Everybody is shown the table afresh when they rejoin.
      this.report(error);
      this.audience.closeAll(CLOSE.restarting);
    }
    this.attend();
    return value;
  }

  private storeFailed(error: unknown): never {
    this.report(error);
    if (error instanceof Conflict) this.ports.evict(this.held.table.id);
    throw new NotStored('The server could not save that, so nothing was changed. Try again in a moment.');
  }

  private attendanceChanged(except?: Connection): void {
    this.audience.tellTable(except);
    if (this.runClocks()) this.audience.tellClocks();
    this.attend();
  }

  /** People's clocks run while they decide, unless nobody is at the table. Returns whether any started or stopped. */
  private runClocks(): boolean {
    const { clocks, match, table } = this.held;
    if (!clocks || !match) return false;
    const attended = table.seats.some(({ person }) => this.audience.isPresent(person));
    const running = match.position.open.map(({ seat }) => seat).filter((seat) => attended && !table.seats[seat]?.bot);
    this.held.clocks = runClocks(clocks, running, this.ports.now());
    return !equal(running, clocks.running);
  }

  /** Sets bots thinking, answers for seats that are out of time, and sets the alarm for whatever comes next. */
  private attend(): void {
    this.cancelAlarm?.();
    this.cancelAlarm = undefined;
    const { match, table, clocks } = this.held;
    if (!match || this.closed || this.audience.size === 0) return;
    const now = this.ports.now();
    for (const decision of match.position.open) {
      const { seat, id } = decision;
      const level = table.seats[seat]?.bot;
      const outOfTime = clocks?.running.includes(seat) && readClocks(clocks, now).left[seat] === 0;
      // A bot's move would withdraw an open proposal.
      if (this.attended.has(id) || !(level ? !table.proposal : outOfTime)) continue;
      this.attended.add(id);
      void this.answerFor(decision, level ?? null);
    }

    let alarm = clocks && nextFlagFall(clocks) > now ? nextFlagFall(clocks) : Infinity;
    for (const { person, bot } of table.seats) {
      const at = person && !bot ? this.audience.claimableAt(person) : Infinity;
      if (at > now) alarm = Math.min(alarm, at);
    }
    if (alarm < Infinity) this.cancelAlarm = this.later(alarm - now, () => this.attendanceChanged());
  }

  /** Gives a bot's answer or, with no bot or if it fails, the decision's default. */
  private async answerFor(decision: Asked, level: string | null): Promise<void> {
    const { seat, id } = decision;
    const fallback = copy(decision.default);
    const give = (given: unknown, notice?: string): Promise<void> =>
      this.inTurn(async () => {
        const { match, table } = this.held;
        const wanted = table.seats[seat]?.bot === level && !(level && table.proposal);
        if (!this.closed && wanted && match?.decisionOf(seat)?.id === id) {
          await this.change((draft) => answer(draft, seat, given, notice));
        }
        this.attended.delete(id);
      });

    try {
      if (!level) return await give(fallback, `${nameOf(this.held.table, seat)} is out of time.`);
      await this.think(decision, level)
        .then(give)
        .catch((error: unknown) => {
          if (error instanceof NotStored) throw error;
          if (!this.closed) this.report(error);
          return give(fallback);
        });
    } catch (error) {
      if (error instanceof NotStored) {
        this.later(RETRY_MS, () => this.attended.delete(id) && this.attend());
      } else {
        this.report(error);
        const reason = `The rules failed on ${nameOf(this.held.table, seat)}'s move. The match is safe: undo to go on.`;
        this.audience.tell({ kind: 'fault', reason });
      }
    }
  }

  private async think(decision: Asked, level: string): Promise<unknown> {
    const { table, match } = this.held;
    const view = must(match).view(decision.seat);
    const seed = botSeed(table.secret, decision.id);
    return this.ports.think({ game: table.game, level, view, decision: copy(decision), seed });
  }

  private later(milliseconds: number, task: () => void): () => void {
    return this.ports.after(milliseconds, () => void this.inTurn(task).catch((error: unknown) => this.report(error)));
  }

  private report(error: unknown): void {
    this.ports.report(error, this.held.table.id);
  }
}
