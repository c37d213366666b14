// The database's tables, and the migrations that make them. A released migration is never edited: add another.
import { type Kysely, type Migration, Migrator } from 'kysely';
import { CannotStart, messageOf } from '../settings';

/** Times are milliseconds since 1970. Text columns that are not ids hold JSON. */
export interface Schema {
  tables: { id: string; revision: number; in_lobby: number; updated_at: number; listing: string; state: string };
  members: { person: string; table_id: string };
  moves: { table_id: string; number: number; made_at: number; move: string; afterwards: string };
  /** The state after `length` moves. Only the first holds `fixed`. */
  snapshots: { table_id: string; length: number; state: string };
}

export type Database = Kysely<Schema>;

const MIGRATIONS: Record<string, Migration> = {
  '001-tables-and-moves': {
    async up({ schema }) {
      await schema
        .createTable('tables')
        .ifNotExists()
        .addColumn('id', 'text', (column) => column.primaryKey())
        .addColumn('revision', 'integer', (column) => column.notNull())
        .addColumn('in_lobby', 'integer', (column) => column.notNull())
        .addColumn('updated_at', 'double precision', (column) => column.notNull())
        .addColumn('listing', 'text', (column) => column.notNull())
        .addColumn('state', 'text', (column) => column.notNull())
        .execute();
      await schema
        .createIndex('tables_in_lobby')
        .ifNotExists()
        .on('tables')
        .columns(['in_lobby', 'updated_at'])
        .execute();
      await schema
        .createTable('members')
        .ifNotExists()
        .addColumn('person', 'text', (column) => column.notNull())
        .addColumn('table_id', 'text', (column) => column.notNull())
        .addPrimaryKeyConstraint('members_key', ['table_id', 'person'])
        .execute();
      await schema.createIndex('members_by_person').ifNotExists().on('members').column('person').execute();
      await schema
        .createTable('moves')
        .ifNotExists()
        .addColumn('table_id', 'text', (column) => column.notNull())
        .addColumn('number', 'integer', (column) => column.notNull())
        .addColumn('made_at', 'double precision', (column) => column.notNull())
        .addColumn('move', 'text', (column) => column.notNull())
        .addColumn('afterwards', 'text', (column) => column.notNull())
        .addPrimaryKeyConstraint('moves_key', ['table_id', 'number'])
        .execute();
      await schema
        .createTable('snapshots')
        .ifNotExists()
        .addColumn('table_id', 'text', (column) => column.notNull())
        .addColumn('length', 'integer', (column) => column.notNull())
        .addColumn('state', 'text', (column) => column.notNull())
        .addPrimaryKeyConstraint('snapshots_key', ['table_id', 'length'])
        .execute();
    },
  },
};

export async function migrate(db: Database): Promise<void> {
  const migrator = new Migrator({ db, provider: { getMigrations: () => Promise.resolve(MIGRATIONS) } });
  const { error } = await migrator.migrateToLatest();
  if (/previously executed migration .* is missing/.test(messageOf(error))) {
    throw new CannotStart('The database was written by a newer Musterhall than this one. Update Musterhall to use it.');
  }
  if (error) throw error;
}
