import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import Sqlite from 'libsql';
import { describe, expect, test } from 'vitest';
import { DATABASE_FILE, openDatabase } from '../../server/store/database';
import { storeContract } from './store-contract';
import { scratchFolder } from './toy-server';

describe('on SQLite', () => storeContract(() => ({ data: scratchFolder() })));

test('a database from a newer program is refused, with a message that says so', async () => {
  const data = scratchFolder();
  await (await openDatabase({ data }, console.error)).destroy();
  const file = new Sqlite(join(data, DATABASE_FILE));
  file.exec("insert into kysely_migration values ('999-from-the-future', '2999-01-01T00:00:00.000Z')");
  file.close();
  await expect(openDatabase({ data }, console.error)).rejects.toThrow(/newer Musterhall/);
});

test('a folder that cannot be made, or a file that is no database, is named', async () => {
  const data = scratchFolder();
  writeFileSync(join(data, DATABASE_FILE), 'Not a database, but long enough to be read as one. '.repeat(20));
  await expect(openDatabase({ data }, console.error)).rejects.toThrow(`Cannot keep matches in ${data}`);
  await expect(openDatabase({ data: join(data, DATABASE_FILE, 'below') }, console.error)).rejects.toThrow(
    /with --data/,
  );
});
