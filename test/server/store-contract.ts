// What a store must do, whichever database is under it.
import { randomUUID } from 'node:crypto';
import { expect, onTestFinished, test } from 'vitest';
import type { Settings } from '../../server/settings';
import { openDatabase } from '../../server/store/database';
import { Store } from '../../server/store/store';
import { anyGame } from '../../shared/engine/game';
import { Match } from '../../shared/match/match';
import { type Commit, Conflict } from '../../shared/match/ports';
import { toyTable } from '../shared/match/toy-table';
import { toyGame } from '../support/toy-game';

/** The commits of a real match of so many turns, under an id and people of its own. */
async function history(turns: number) {
  const table = toyTable({ options: { goal: '100000' }, listed: true, clock: { minutes: 1, incrementSeconds: 0 } });
  const { ann, bob } = await table.racing();
  for (let turn = 0; turn < turns; turn++) await (turn % 2 ? bob : ann).answer({ kind: 'roll' });
  const id = randomUUID();
  const text = JSON.stringify(table.commits)
    .replaceAll('"id":"table"', `"id":"${id}"`)
    .replaceAll('"person":"Bob"', `"person":"Bob ${id}"`);
  const commits: Commit[] = JSON.parse(text);
  return { id, commits: [{ ...commits[0]!, table: { ...commits[0]!.table!, revision: 0 } }, ...commits] };
}

export function storeContract(where: () => Pick<Settings, 'data' | 'databaseUrl'>) {
  async function opened(settings = where()) {
    const store = new Store(await openDatabase(settings, console.error));
    onTestFinished(() => store.close());
    return store;
  }

  test('a long match is loaded from a late snapshot, by another connection, just as it stood', async () => {
    const settings = where();
    const [writer, { id, commits }] = [await opened(settings), await history(300)];
    await Promise.all(commits.map((commit) => writer.commit(commit)));

    const saved = (await (await opened(settings)).load(id))!;
    const { state, counters, clocks } = commits.at(-1)!.move!;
    expect([saved.match!.length, saved.match!.moves.length, saved.clocks]).toEqual([200, 103, clocks]);
    expect(new Match(anyGame(toyGame).rules, saved.match!).position).toMatchObject({ state, counters, length: 303 });
    expect(await writer.load('nothing')).toBeUndefined();
  });

  test('a move or a revision is stored once, and a conflict fails only its own commit, wholly', async () => {
    const [store, one, other] = [await opened(), await history(1), await history(1)];
    await Promise.all([...one.commits, ...other.commits.slice(0, -1)].map((commit) => store.commit(commit)));
    const { table, revision } = (await store.table(one.id))!;
    const outcomes = await Promise.allSettled([
      store.commit({ ...one.commits.at(-1)!, table: { state: { ...table, rematch: 'lost' }, revision: revision + 1 } }),
      store.commit(other.commits.at(-1)!),
      store.commit({ id: one.id, at: 0, table: { state: table, revision } }),
    ]);
    expect(outcomes).toEqual([
      { status: 'rejected', reason: expect.any(Conflict) },
      { status: 'fulfilled', value: undefined },
      { status: 'rejected', reason: expect.any(Conflict) },
    ]);
    expect(await store.table(one.id)).toEqual({ table, revision });
    expect(await store.moves(other.id, 0)).toHaveLength(4);
  });

  test('summaries say whose seats are whose and who is deciding, and text stays text', async () => {
    const [store, { id, commits }] = [await opened(), await history(1)];
    const name = "'); drop table moves; -- \u0000 \ud83c\udfb2";
    for (const { table } of commits) if (table) table.state.seats[0]!.name = name;
    await Promise.all(commits.map((commit) => store.commit(commit)));
    const bob = `Bob ${id}`;
    expect(await store.summaries({ member: bob }, bob)).toMatchObject([
      { id, yours: [1], deciding: [1], updatedAt: 1_000_000, seats: [{ name }, {}] },
    ]);
    expect(await store.summaries('lobby', null)).toContainEqual(expect.objectContaining({ id, yours: [] }));
  });
}
