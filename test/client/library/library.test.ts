import { readFileSync } from 'node:fs';
import { afterEach, expect, test, vi } from 'vitest';
import { GAMES } from '../../../shared/games/registry';

/** What a browser held after some use, in format 1. It must always load. */
const FORMAT_1: Record<string, string> = JSON.parse(
  readFileSync(new URL('../../fixtures/library-format-1.json', import.meta.url), 'utf8'),
);

/** The library, as a page that has just opened on this storage finds it. */
async function openPage(storage: Map<string, string>, full = false) {
  vi.resetModules();
  vi.stubGlobal('addEventListener', () => undefined);
  vi.stubGlobal('localStorage', {
    getItem: (key: string) => storage.get(key) ?? null,
    setItem(key: string, value: string) {
      if (full) throw new Error('Quota exceeded');
      storage.set(key, value);
    },
  });
  return { ...(await import('../../../client/library/library')), ...(await import('../../../client/library/changes')) };
}

afterEach(() => void vi.unstubAllGlobals());

test('a library in format 1 still loads, and its lists and pools are still read', async () => {
  const { libraryOf } = await openPage(new Map(Object.entries(FORMAT_1)));
  for (const game of GAMES) {
    const { lists, pools, troubles } = libraryOf(game.id);
    expect(troubles).toEqual({});
    expect(lists.map(({ list }) => game.lists.schema.safeParse(list).success)).toEqual([true]);
    expect(pools.map((pool) => game.lists.read(pool, [], {}))).toMatchObject([{ kind: 'pool', legal: true, total: 1 }]);
  }
  expect(libraryOf('vanguard').replies).toEqual({ 'trigger:reedpiper': 'heal' });
});

test('no list replaces another, the same import is kept once, and the player’s own pool stays last', async () => {
  const storage = new Map<string, string>();
  const page = await openPage(storage);
  for (const size of [1, 1, 2]) page.keepList('toy', Object.assign({ name: 'Fen' }, { size }), {});
  for (const name of [page.OWN_POOL, 'a.csv', 'a.csv']) page.keepPool('toy', { name, text: '' });

  const { lists, pools } = (await openPage(storage)).libraryOf('toy');
  expect(lists.map(({ id, list }) => [id, list])).toEqual([
    ['2', { name: 'Fen 2', size: 2 }],
    ['1', { name: 'Fen', size: 1 }],
  ]);
  expect(pools.map(({ name }) => name)).toEqual(['a.csv', page.OWN_POOL]);
});

test.each([
  ['{"format":2,"value":[]}', 'newer Musterhall'],
  ['{"format":1,"val', 'damaged'],
])('%s is reported, and never written over', async (stored, reason) => {
  const storage = new Map([['musterhall.library.toy.lists', stored]]);
  const { addList, libraryOf } = await openPage(storage);
  addList('toy', { name: 'Fen' }, {});
  expect(libraryOf('toy').troubles.lists).toContain(reason);
  expect([...storage.values()]).toEqual([stored]);
});

test('when the storage is full the player is told, and the list lasts until the page closes', async () => {
  const { addList, libraryOf } = await openPage(new Map(), true);
  addList('toy', { name: 'Fen' }, {});
  expect(libraryOf('toy')).toMatchObject({
    lists: [{ list: { name: 'Fen' } }],
    troubles: { lists: expect.stringContaining('no room') },
  });
});
