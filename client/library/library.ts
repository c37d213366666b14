// The lists, pools and replies that this browser keeps for each game. Open tabs follow each other's changes.
import { createStore, useStore, type StoreApi } from 'zustand';
import { messageOf } from '../ui/toasts';
import { EMPTY_LIBRARY, partKey, readPart, writePart, type Library } from './stored';

type Part = keyof Library;

export interface OpenLibrary extends Library {
  /** Why a part is not being saved. Its changes then last until the page closes. */
  troubles: Partial<Record<Part, string>>;
}

const PARTS = Object.keys(EMPTY_LIBRARY) as Part[];
const stores = new Map<string, StoreApi<OpenLibrary>>();
/** The keys whose contents could not be read, and so are left alone. */
const unreadKeys = new Set<string>();

function load(store: StoreApi<OpenLibrary>, game: string, part: Part): void {
  const key = partKey(game, part);
  try {
    store.setState({ [part]: readPart(part, localStorage.getItem(key)) });
  } catch (error) {
    unreadKeys.add(key);
    const trouble = `${messageOf(error)} Nothing is written over them, so export what you make now.`;
    store.setState(({ troubles }) => ({ troubles: { ...troubles, [part]: trouble } }));
  }
}

function storeOf(game: string): StoreApi<OpenLibrary> {
  const open = stores.get(game);
  if (open) return open;
  const store = createStore<OpenLibrary>(() => ({ ...EMPTY_LIBRARY, troubles: {} }));
  stores.set(game, store);
  for (const part of PARTS) load(store, game, part);
  addEventListener('storage', ({ key }) => {
    for (const part of PARTS) if (key === partKey(game, part)) load(store, game, part);
  });
  return store;
}

export function libraryOf(game: string): OpenLibrary {
  return storeOf(game).getState();
}

export function useLibrary(game: string): OpenLibrary {
  return useStore(storeOf(game));
}

export function changeLibrary<Changed extends Part>(
  game: string,
  part: Changed,
  change: (value: Library[Changed]) => Library[Changed],
): void {
  const store = storeOf(game);
  const library: Library = store.getState();
  const [key, value] = [partKey(game, part), change(library[part])];
  const troubles = { ...store.getState().troubles };
  if (!unreadKeys.has(key)) {
    try {
      localStorage.setItem(key, writePart(value));
      delete troubles[part];
    } catch {
      troubles[part] =
        `This browser has no room to keep your latest ${part}. Remove a pool, or export them before you leave.`;
    }
  }
  store.setState({ [part]: value, troubles });
}
