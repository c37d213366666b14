// One change to a table while it is being made. The host stores it and then adopts it, or else throws it away.
import type { Game, GameState, Setup } from '../engine/game';
import { refuse } from '../engine/refusal';
import { copy, must } from '../engine/value';
import { creditClocks, stoppedClocks, type TimedClocks } from './clocks';
import { sealOf } from './dice';
import { Match, type Position } from './match';
import type { Commit, Ports } from './ports';
import type { Cause, Move } from './protocol';
import type { TableState } from './table-state';
import { type PastMove, since } from './undo';

export interface Holdings {
  table: TableState;
  match: Match | null;
  clocks: TimedClocks | null;
}

/** The setup is copied, so that a match neither changes nor freezes the lists that ship. */
export function openingState(game: Game, setup: Setup): GameState {
  return game.rules.start(JSON.parse(JSON.stringify(setup)) as Setup);
}

export class Draft implements Holdings {
  table: TableState;
  match: Match | null;
  clocks: TimedClocks | null;
  edited = false;
  move: Move | undefined;
  takenBack: readonly PastMove[] = [];
  opens: TableState | undefined;
  private readonly position: Position | undefined;
  private start: GameState | undefined;

  constructor(
    readonly game: Game,
    readonly ports: Ports,
    private readonly held: Holdings,
  ) {
    this.table = held.table;
    this.match = held.match;
    this.clocks = held.clocks;
    this.position = held.match?.position;
  }

  get started(): boolean {
    return this.start !== undefined;
  }

  get running(): Match {
    if (this.table.phase === 'finished') refuse('The game is over.');
    return this.match ?? refuse('The match has not begun.');
  }

  /** The table, as a copy that may be changed. Most moves never need one. */
  edit(): TableState {
    if (!this.edited) this.table = copy(this.table);
    this.edited = true;
    return this.table;
  }

  /** The dice from here on depend on the secret, and on the entropy that the seats have given. */
  seal(): void {
    const { seals, secret, seats } = this.edit();
    const entropy = new Set(seats.flatMap((seat) => seat.entropy ?? []));
    seals.push(sealOf(secret, this.ports.secrets.admit([...entropy].sort()), this.match?.position.counters.draws));
  }

  begin(): void {
    const table = this.edit();
    const seats = table.seats.map(({ name, list, person }) => ({ name, list, bot: person === null }));
    const { position, options, clock } = table;
    const state = position ? (JSON.parse(position) as GameState) : openingState(this.game, { seats, options });
    Object.assign(table, { phase: 'playing', position: null, playedOn: position !== null });
    this.seal();
    this.match = Match.from(this.game.rules, state);
    this.start = this.match.position.state;
    this.clocks = clock && stoppedClocks(seats.map(() => Math.round(clock.minutes * 60_000)));
    this.play({ kind: 'start' });
  }

  play(cause: Cause, notice?: string): void {
    const match = this.running;
    const before = match.position;
    this.move = match.play(cause, must(this.table.seals.at(-1), 'The seal'), notice);
    if (cause.kind === 'undo') this.takenBack = since(before.recent, cause.from);

    const { open, state } = match.position;
    if (this.clocks && this.table.clock) {
      const fresh = open.filter(({ id }) => before.open.every((earlier) => earlier.id !== id)).map(({ seat }) => seat);
      const answered = cause.kind === 'answer' ? cause.seat : null;
      this.clocks = creditClocks(this.clocks, this.table.clock, answered, fresh, this.ports.now());
    }
    if (this.table.proposal) this.edit().proposal = null;
    if (state.result) Object.assign(this.edit(), { phase: 'finished', result: state.result });
  }

  /** Throws what the move would throw, and otherwise changes nothing. */
  rehearse(cause: Cause): void {
    const match = this.running;
    const { position } = match;
    match.play(cause, sealOf('rehearsal', []));
    match.restore(position);
  }

  /** What to store, or null if nothing changed. */
  commit(revision: number): Commit | null {
    const { table, match, move, start, opens } = this;
    if (!move && !this.edited) return null;
    const commit: Commit = { id: table.id, at: this.ports.now(), start, opens };
    if (this.edited) commit.table = { state: table, revision: revision + 1 };
    if (move && match) {
      const { length, counters, open, state } = match.position;
      const deciding = open.map(({ seat }) => seat);
      commit.move = { index: length - 1, move, counters, clocks: this.clocks?.left ?? null, deciding, state };
    }
    return commit;
  }

  discard(): void {
    if (this.move && this.position) this.held.match?.restore(this.position);
  }
}
