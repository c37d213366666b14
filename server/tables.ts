// Opening tables and reading what is stored of them. Nothing here needs a table to be in memory.
import { randomBytes } from 'node:crypto';
import type { Game, GameState } from '../shared/engine/game';
import { refuse } from '../shared/engine/refusal';
import { listed } from '../shared/engine/words';
import { patched } from '../shared/match/patch';
import type { Secrets } from '../shared/match/ports';
import { recordOf } from '../shared/match/proof';
import type { MatchRecord, NewTable, PlayOn } from '../shared/match/protocol';
import { chosenLevel, type Founding, inspectLists, newTable, rematchOf, seatPerson } from '../shared/match/seating';
import { isEndless, type Person, type TableState } from '../shared/match/table-state';
import { HttpError } from './http/exchange';
import type { Store } from './store/store';

export const randomSecrets: Secrets = { next: () => randomBytes(32).toString('hex'), admit: (entropy) => entropy };

/** 96 bits, in letters that are safe in a URL and in a room's id. */
export function newId(): string {
  return randomBytes(12).toString('base64url');
}

export function noSuchTable(): HttpError {
  return new HttpError(404, 'There is no such table. Check that the whole link was copied.');
}

/** What a program that embeds the server may set beyond what a request can. Neither is checked. */
export interface Preparation {
  options?: Record<string, string>;
  state?: GameState;
}

export class Tables {
  constructor(
    private readonly store: Store,
    private readonly games: readonly Game[],
    private readonly secrets: Secrets,
  ) {}

  game(id: string): Game {
    const { games } = this;
    return (
      games.find((game) => game.id === id) ??
      refuse(`There is no game "${id}". There is ${listed(games.map((game) => game.id))}.`)
    );
  }

  async create(owner: Person, request: NewTable, { options, state }: Preparation = {}): Promise<string> {
    const game = this.game(request.game);
    const table = newTable(game, request, this.founding(owner));
    if (options) inspectLists(game, Object.assign(table, { options: { ...table.options, ...options } }));
    if (state) table.position = JSON.stringify(state);
    return this.open(table);
  }

  async playOn(owner: Person, request: PlayOn): Promise<string> {
    const source = await this.stored(request.table);
    if (source.phase !== 'finished') throw new HttpError(403, 'You can play on from a match once it is over.');
    const moves = await this.store.moves(source.id, 0);
    if (request.move >= moves.length) refuse('The match has no such move.');
    const start = await this.store.snapshot(source.id, 0);
    const state = moves.slice(0, request.move + 1).reduce((before, { patch }) => patched(before, patch), start);
    if (state.result) refuse('The game is over at that point. Pick an earlier one.');

    const game = this.game(source.game);
    const table = { ...rematchOf(source, this.founding(owner)), listed: false, clock: null };
    const seat = table.seats[request.seat] ?? refuse('There is no such seat.');
    if (game.rules.isOut?.(state, request.seat)) refuse(`${seat.name} is out of the game at that point.`);
    // The log goes on in the names that the match began with, so the seats keep them.
    for (const other of table.seats) Object.assign(other, { person: null, bot: chosenLevel(game, request.level) });
    seatPerson(table, seat, owner, seat.name);
    return this.open({ ...table, position: JSON.stringify(state) });
  }

  async record(id: string): Promise<MatchRecord> {
    const { game, phase, options, seats, seals, secret, result } = await this.stored(id);
    if (phase === 'waiting' || (phase === 'playing' && !isEndless(this.game(game)))) {
      throw new HttpError(403, 'The record is kept secret until the match is over.');
    }
    return recordOf({
      game,
      options,
      seats: seats.map(({ name, bot, person, list }) => ({ name, bot: person ? null : bot, list: list.name })),
      start: await this.store.snapshot(id, 0),
      moves: await this.store.moves(id, 0),
      seals: seals.map((seal) => (phase === 'playing' && seal.secret === secret ? { ...seal, secret: null } : seal)),
      result,
    });
  }

  private async stored(id: string): Promise<TableState> {
    const saved = await this.store.table(id);
    if (!saved) throw noSuchTable();
    return saved.table;
  }

  private founding(owner: Person): Founding {
    return { id: newId(), secret: this.secrets.next(), owner };
  }

  private async open(state: TableState): Promise<string> {
    await this.store.commit({ id: state.id, at: Date.now(), table: { state, revision: 0 } });
    return state.id;
  }
}
