// Opening tables and reading what is stored of them. Nothing here needs a table to be in memory.
import { randomBytes } from 'node:crypto';
import { setImmediate } from 'node:timers/promises';
import type { Game, GameState } from '../shared/engine/game';
import { refuse } from '../shared/engine/refusal';
import { listed } from '../shared/engine/words';
import { patched } from '../shared/match/patch';
import type { Secrets } from '../shared/match/ports';
import { recordOf } from '../shared/match/proof';
import type { MatchRecord, NewTable, PlayOn } from '../shared/match/protocol';
import { perform, setupOf } from '../shared/match/script';
import { continuation, type Founding, inspectLists, newTable } from '../shared/match/seating';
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
    const { from } = request;
    if ('script' in from) {
      const game = this.game(from.script.game);
      const setup = setupOf(game, from.script);
      const state = await perform(game, setup, from.script, setImmediate);
      return this.open(continuation(game, setup, state, request, this.founding(owner)));
    }
    const source = await this.stored(from.table);
    if (source.phase !== 'finished') throw new HttpError(403, 'You can play on from a match once it is over.');
    const moves = await this.store.moves(source.id, 0);
    if (from.move >= moves.length) refuse('The match has no such move.');
    const start = await this.store.snapshot(source.id, 0);
    const state = moves.slice(0, from.move + 1).reduce((before, { patch }) => patched(before, patch), start);
    return this.open(continuation(this.game(source.game), source, state, request, this.founding(owner)));
  }

  async record(id: string): Promise<MatchRecord> {
    const { game, phase, options, seats, playedOn, seals, secret, result } = await this.stored(id);
    if (phase === 'waiting' || (phase === 'playing' && !isEndless(this.game(game)))) {
      throw new HttpError(403, 'The record is kept secret until the match is over.');
    }
    return recordOf({
      game,
      options,
      seats: seats.map(({ name, bot, person, list }) => ({ name, bot: person ? null : bot, list: list.name })),
      lists: playedOn ? undefined : seats.map(({ list }) => list),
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
