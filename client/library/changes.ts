// What a player can do to their library.
import type { Source } from '../../shared/engine/list-rules';
import { equal } from '../../shared/engine/value';
import { changeLibrary, libraryOf } from './library';
import type { SavedImport, SavedList } from './stored';

/** The pool that holds what the player made or filled in here. It stays last, so its definitions win. */
export const OWN_POOL = 'Made here';
export const MOST_LIST_NAME_LETTERS = 60;

function freeName(wanted: string, taken: { name: string }[]): string {
  let name = wanted;
  for (let copy = 2; taken.some((other) => other.name === name); copy++)
    name = `${wanted.slice(0, MOST_LIST_NAME_LETTERS - 5).trim()} ${copy}`;
  return name;
}

/** Never replaces a list: a name that is taken gets a number. */
export function addList(game: string, list: SavedList['list'], options: SavedList['options']): SavedList {
  const { lists } = libraryOf(game);
  const id = String(Math.max(0, ...lists.map((saved) => Number(saved.id) || 0)) + 1);
  const saved = {
    id,
    list: {
      ...list,
      name: freeName(
        list.name,
        lists.map((other) => other.list),
      ),
    },
    options,
  };
  changeLibrary(game, 'lists', () => [saved, ...lists]);
  return saved;
}

/** As `addList`, unless the very same list is there already. */
export function keepList(game: string, list: SavedList['list'], options: SavedList['options']): SavedList {
  return libraryOf(game).lists.find((saved) => equal(saved.list, list)) ?? addList(game, list, options);
}

export function changeList(game: string, id: string, change: Partial<Omit<SavedList, 'id'>>): void {
  changeLibrary(game, 'lists', (lists) => lists.map((saved) => (saved.id === id ? { ...saved, ...change } : saved)));
}

export function removeList(game: string, id: string): void {
  changeLibrary(game, 'lists', (lists) => lists.filter((saved) => saved.id !== id));
}

export function addImport(game: string, { name, source }: SavedImport): void {
  changeLibrary(game, 'imports', (imports) => [{ name: freeName(name, imports), source }, ...imports]);
}

export function removeImport(game: string, name: string): void {
  changeLibrary(game, 'imports', (imports) => imports.filter((saved) => saved.name !== name));
}

/** Takes the place of a pool of the same name, as a corrected file should. */
export function keepPool(game: string, pool: Source): void {
  changeLibrary(game, 'pools', (pools) =>
    [...pools.filter(({ name }) => name !== pool.name), pool].sort(
      (one, other) => Number(one.name === OWN_POOL) - Number(other.name === OWN_POOL),
    ),
  );
}

export function removePool(game: string, name: string): void {
  changeLibrary(game, 'pools', (pools) => pools.filter((pool) => pool.name !== name));
}

/** An empty reply forgets the earlier one. */
export function keepReply(game: string, key: string, reply: string): void {
  changeLibrary(game, 'replies', (replies) =>
    Object.fromEntries(Object.entries({ ...replies, [key]: reply }).filter(([, value]) => value !== '')),
  );
}
