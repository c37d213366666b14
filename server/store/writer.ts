// Group commit: the changes of all tables that arrive together share one transaction, and so one wait for the disk.
import { CompiledQuery } from 'kysely';
import { type Commit, Conflict, type StoredMove } from '../../shared/match/ports';
import { listingOf, type TableState } from '../../shared/match/table-state';
import { moveText } from '../json-text';
import { codeOf } from '../settings';
import type { Database, Schema } from './schema';

export const SNAPSHOT_EVERY = 100;
/** So many are written without waiting for more: moves that wait long outlive the heap's nursery, and bloat it. */
const FULL_GROUP = 64;
const DUPLICATE_KEY = /^(23505|SQLITE_CONSTRAINT.*)$/;

/** What a move's row says of the match after it. */
export type Afterwards = Omit<StoredMove, 'index' | 'move'>;

interface Waiting {
  commit: Commit;
  resolve(): void;
  reject(error: unknown): void;
}

async function writeTable(db: Database, state: TableState, revision: number, at: number): Promise<void> {
  const { id, listed, phase, seats } = state;
  const row = {
    revision,
    in_lobby: Number(listed && phase !== 'finished'),
    updated_at: at,
    listing: JSON.stringify(listingOf(state)),
    state: JSON.stringify(state),
  };
  if (revision === 0) {
    await db
      .insertInto('tables')
      .values({ id, ...row })
      .execute();
  } else {
    const update = db
      .updateTable('tables')
      .set(row)
      .where('id', '=', id)
      .where('revision', '=', revision - 1);
    if ((await update.executeTakeFirst()).numUpdatedRows === 0n) throw new Conflict('The table was changed elsewhere.');
    await db.deleteFrom('members').where('table_id', '=', id).execute();
  }
  const people = new Set([state.owner, ...seats.flatMap(({ person }) => person ?? [])]);
  await db
    .insertInto('members')
    .values([...people].map((person) => ({ person, table_id: id })))
    .execute();
}

/** `statements` keeps the SQL for each number of rows, since building it costs more than running it. */
async function insertMoves(db: Database, rows: Schema['moves'][], statements: string[]): Promise<void> {
  const sql = (statements[rows.length] ??= db.insertInto('moves').values(rows).compile().sql);
  const parameters: unknown[] = [];
  for (const row of rows) parameters.push(...Object.values(row));
  await db.executeQuery(CompiledQuery.raw(sql, parameters));
}

function isSnapshotDue({ index }: StoredMove): boolean {
  return (index + 1) % SNAPSHOT_EVERY === 0;
}

function isOnlyAMove({ table, opens, start, move }: Commit): boolean {
  return !table && !opens && !start && move !== undefined && !isSnapshotDue(move);
}

async function writeAll(db: Database, commits: Commit[], statements: string[]): Promise<void> {
  const moves: Schema['moves'][] = [];
  const snapshots: Schema['snapshots'][] = [];
  for (const { id, at, table, opens, start, move: made } of commits) {
    if (table) await writeTable(db, table.state, table.revision, at);
    if (opens) await writeTable(db, opens, 0, at);
    if (start) snapshots.push({ table_id: id, length: 0, state: JSON.stringify(start) });
    if (!made) continue;
    const { index, move, state, counters, clocks, deciding } = made;
    const afterwards = JSON.stringify({ counters, clocks, deciding } satisfies Afterwards);
    moves.push({ table_id: id, number: index, made_at: at, move: moveText(move), afterwards });
    if (isSnapshotDue(made)) {
      snapshots.push({ table_id: id, length: index + 1, state: JSON.stringify({ ...state, fixed: undefined }) });
    }
  }
  if (moves.length > 0) await insertMoves(db, moves, statements);
  if (snapshots.length > 0) await db.insertInto('snapshots').values(snapshots).execute();
}

export class Writer {
  private readonly waiting: Waiting[] = [];
  private readonly statements: string[] = [];
  private draining: Promise<void> | undefined;
  private stopGathering: (() => void) | undefined;

  constructor(private readonly db: Database) {}

  /** Resolves once the commit is on disk. */
  write(commit: Commit): Promise<void> {
    return new Promise((resolve, reject) => {
      this.waiting.push({ commit, resolve, reject });
      if (this.waiting.length >= FULL_GROUP) this.stopGathering?.();
      this.draining ??= this.drain();
    });
  }

  async flushed(): Promise<void> {
    await this.draining;
  }

  private async drain(): Promise<void> {
    while (this.waiting.length > 0) {
      if (this.waiting.length < FULL_GROUP) await this.gather();
      await this.writeGroup(this.waiting.splice(0, FULL_GROUP));
    }
    this.draining = undefined;
  }

  /** Lets the sockets that have something ready be read first. */
  private gather(): Promise<void> {
    return new Promise((resolve) => setImmediate((this.stopGathering = resolve)));
  }

  private async writeGroup(group: Waiting[]): Promise<void> {
    try {
      const commits = group.map(({ commit }) => commit);
      const write = (db: Database): Promise<void> => writeAll(db, commits, this.statements);
      // Moves alone are one statement. Within a transaction, SQLite would first copy every page that it touches.
      await (commits.every(isOnlyAMove) ? write(this.db) : this.db.transaction().execute(write));
      for (const { resolve } of group) resolve();
    } catch (error) {
      const conflict = error instanceof Conflict || DUPLICATE_KEY.test(codeOf(error) ?? '');
      if (!conflict) for (const { reject } of group) reject(error);
      // One table's conflict must not fail the others.
      else if (group.length > 1) for (const alone of group) await this.writeGroup([alone]);
      else group[0]?.reject(new Conflict('The table was changed elsewhere.', { cause: error }));
    }
  }
}
