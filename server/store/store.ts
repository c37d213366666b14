// Tables and their moves, the same on SQLite and PostgreSQL.
import type { GameState } from '../../shared/engine/game';
import type { Commit, SavedTable } from '../../shared/match/ports';
import type { Move, TableSummary } from '../../shared/match/protocol';
import type { Listing, Person, TableState } from '../../shared/match/table-state';
import { UNDO_DEPTH } from '../../shared/match/undo';
import { readMove } from '../json-text';
import type { Database } from './schema';
import { type Afterwards, SNAPSHOT_EVERY, Writer } from './writer';

const LONGEST_LIST = 100;

export type Selection = { id: string } | { member: Person } | 'lobby';

export class Store {
  private readonly writer: Writer;

  constructor(private readonly db: Database) {
    this.writer = new Writer(db);
  }

  commit(commit: Commit): Promise<void> {
    return this.writer.write(commit);
  }

  async table(id: string): Promise<Pick<SavedTable, 'table' | 'revision'> | undefined> {
    const row = await this.db
      .selectFrom('tables')
      .select(['state', 'revision'])
      .where('id', '=', id)
      .executeTakeFirst();
    return row && { table: JSON.parse(row.state) as TableState, revision: row.revision };
  }

  /** Reads one snapshot and the moves since, however long the match has run. */
  async load(id: string): Promise<SavedTable | undefined> {
    const saved = await this.table(id);
    if (!saved) return undefined;
    const last = await this.db
      .selectFrom('moves')
      .select(['number', 'afterwards'])
      .where('table_id', '=', id)
      .orderBy('number', 'desc')
      .limit(1)
      .executeTakeFirst();
    if (!last) return { ...saved, match: null, clocks: null };

    const { counters, clocks } = JSON.parse(last.afterwards) as Afterwards;
    // Far enough back that an undo reaches as far as it did before.
    const length = Math.floor(Math.max(0, last.number - UNDO_DEPTH) / SNAPSHOT_EVERY) * SNAPSHOT_EVERY;
    const start = await this.snapshot(id, 0);
    const state = length === 0 ? start : { ...(await this.snapshot(id, length)), fixed: start.fixed };
    const moves = (await this.moves(id, length)).slice(0, last.number + 1 - length);
    return { ...saved, clocks, match: { state, length, moves, counters } };
  }

  async snapshot(id: string, length: number): Promise<GameState> {
    const query = this.db
      .selectFrom('snapshots')
      .select('state')
      .where('table_id', '=', id)
      .where('length', '=', length);
    return JSON.parse((await query.executeTakeFirstOrThrow()).state) as GameState;
  }

  async moves(id: string, from: number): Promise<Move[]> {
    const query = this.db.selectFrom('moves').select('move').where('table_id', '=', id).where('number', '>=', from);
    return (await query.orderBy('number').execute()).map(({ move }) => readMove(move));
  }

  /** Latest first. `reader` is told which seats are theirs. */
  async summaries(selection: Selection, reader: Person | null): Promise<TableSummary[]> {
    let query = this.db
      .selectFrom('tables')
      .leftJoin('moves', (join) =>
        join.onRef('moves.table_id', '=', 'tables.id').on('moves.number', '=', ({ selectFrom }) =>
          selectFrom('moves as own')
            .select(({ fn }) => fn.max('own.number').as('last'))
            .whereRef('own.table_id', '=', 'tables.id'),
        ),
      )
      .select(['listing', 'updated_at', 'made_at', 'afterwards'])
      .orderBy('updated_at', 'desc')
      .limit(LONGEST_LIST);
    if (selection === 'lobby') query = query.where('in_lobby', '=', 1);
    else if ('id' in selection) query = query.where('id', '=', selection.id);
    else
      query = query.where(
        'id',
        'in',
        this.db.selectFrom('members').select('table_id').where('person', '=', selection.member),
      );

    const summaries = (await query.execute()).map((row) => {
      const { people, ...listing } = JSON.parse(row.listing) as Listing;
      return {
        ...listing,
        deciding: row.afterwards ? (JSON.parse(row.afterwards) as Afterwards).deciding : [],
        updatedAt: Math.max(row.updated_at, row.made_at ?? 0),
        yours: people.flatMap((person, seat) => (reader && person === reader ? [seat] : [])),
      };
    });
    return summaries.sort((one, other) => other.updatedAt - one.updatedAt);
  }

  /** Rejects if the database does not answer. */
  async ping(): Promise<void> {
    await this.db.selectFrom('tables').select('id').limit(1).execute();
  }

  async close(): Promise<void> {
    await this.writer.flushed();
    await this.db.destroy();
  }
}
