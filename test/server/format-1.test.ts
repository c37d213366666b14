// What people have on disk must go on working. test/fixtures/make-format-1.ts says how these files were made.
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { DATABASE_FILE } from '../../server/store/database';
import { findGame, TABLES } from '../../shared/games/registry';
import { verifyRecord } from '../../shared/match/proof';
import { ROUTES, type TableSummary } from '../../shared/match/protocol';
import { readRecord } from '../../shared/match/read-record';
import { Replay } from '../../shared/match/replay';
import { scratchFolder, toyServer } from './toy-server';

const IDS = ['firmament', 'first-blood', 'hero', 'vanguard'];

const fixture = (name: string) => gunzipSync(readFileSync(new URL(`../fixtures/format-1/${name}.gz`, import.meta.url)));

test.each(IDS)('a record of %s verifies, and replays to its result', (id) => {
  const record = readRecord(fixture(`${id}.json`).toString());
  expect(verifyRecord(record).problems).toEqual([]);
  const replay = new Replay(record, findGame(id)!.rules.view);
  expect(replay.sight(0, 0).result).toBeNull();
  expect(replay.sight(replay.length - 1, 'all').result).toEqual({
    winners: expect.any(Array),
    reason: expect.any(String),
  });
});

test('the record of a dice table proves its five dice', () => {
  expect(verifyRecord(readRecord(fixture('dice.json').toString()))).toMatchObject({ problems: [], rolls: 5 });
});

test('matches stored in the middle of an attack or a response go on', async () => {
  const data = scratchFolder();
  writeFileSync(join(data, DATABASE_FILE), fixture(DATABASE_FILE));
  const server = await toyServer({ data, games: TABLES });
  const tables: TableSummary[] = (await server.call(ROUTES.mine, 'Ann')).body;
  expect(tables.map(({ game }) => game).sort()).toEqual(['dice', ...IDS]);
  for (const { id, deciding } of tables) {
    const ann = await server.join(id, 'Ann');
    expect(ann.sight.deciding).toEqual(deciding);
    for (let answers = 0; answers < 10 && ann.sight.decision; answers++) await ann.answer();
  }
});
