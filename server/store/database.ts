// Opens the SQLite file, or PostgreSQL, and brings it up to date.
import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { type Dialect, Kysely, PostgresDialect, SqliteDialect, type SqliteStatement } from 'kysely';
import Sqlite from 'libsql';
import { CannotStart, messageOf, type Settings } from '../settings';
import { type Database, migrate, type Schema } from './schema';

export const DATABASE_FILE = 'musterhall.sqlite';

function sqlite(folder: string): Dialect {
  // It holds the secrets of running matches.
  mkdirSync(folder, { recursive: true, mode: 0o700 });
  const file = new Sqlite(join(folder, DATABASE_FILE));
  // Moves are a few kilobytes each, and the same pages of their index are written over and over between checkpoints.
  file.exec('pragma busy_timeout = 2000; pragma page_size = 8192; pragma wal_autocheckpoint = 4000');
  file.exec('pragma journal_mode = wal; pragma synchronous = full');

  // Kysely prepares a statement for every query. Ours are few, so each is kept.
  const statements = new Map<string, SqliteStatement>();
  function prepare(sql: string): SqliteStatement {
    const statement = file.prepare(sql);
    const kept: SqliteStatement = {
      reader: statement.columns().length > 0,
      all: (parameters) => statement.all(parameters),
      run: (parameters) => statement.run(parameters),
      iterate: (parameters) => statement.iterate(parameters),
    };
    statements.set(sql, kept);
    return kept;
  }
  return new SqliteDialect({
    database: { prepare: (sql) => statements.get(sql) ?? prepare(sql), close: () => file.close() },
  });
}

async function postgres(connectionString: string, report: (error: unknown) => void): Promise<Dialect> {
  const { default: pg } = await import('pg');
  const pool = new pg.Pool({ connectionString, connectionTimeoutMillis: 5000, query_timeout: 10_000 });
  // A connection that drops must not end the process. The query that was using it fails by itself.
  pool.on('error', report).on('connect', (client) => client.on('error', report));
  return new PostgresDialect({ pool });
}

export async function openDatabase(
  { data, databaseUrl }: Pick<Settings, 'data' | 'databaseUrl'>,
  report: (error: unknown) => void,
): Promise<Database> {
  let db: Database | undefined;
  try {
    db = new Kysely<Schema>({ dialect: databaseUrl ? await postgres(databaseUrl, report) : sqlite(data) });
    await migrate(db);
    // A database that is up to date but read-only would otherwise fail only at the first move.
    await db.deleteFrom('members').where('table_id', '=', '').execute();
    return db;
  } catch (error) {
    await db?.destroy();
    if (error instanceof CannotStart) throw error;
    throw new CannotStart(
      databaseUrl
        ? `Cannot use the database at DATABASE_URL: ${messageOf(error)}`
        : `Cannot keep matches in ${data}: ${messageOf(error)}\nChoose a folder that you can write to with --data.`,
    );
  }
}
