// The lists and pools that this player has loaded, kept in the browser for their next match.
import { z } from 'zod';
import type { Game } from '../../../shared/engine/game';
import type { Source } from '../../../shared/engine/list-rules';
import { recall, remember } from '../../match/browser-memory';
import type { List } from './draft';

const MOST_KEPT = 20;
const poolsSchema = z.array(z.object({ name: z.string(), text: z.string() })).catch([]);

function stored(game: Game): unknown[] {
  return z
    .array(z.unknown())
    .catch([])
    .parse(recall(`lists.${game.id}`));
}

export function savedLists(game: Game): List[] {
  return stored(game).flatMap((list) => game.lists.schema.safeParse(list).data ?? []);
}

/** Replaces any saved list of the same name. */
export function saveList(game: Game, list: List): void {
  const others = savedLists(game).filter(({ name }) => name !== list.name);
  remember(`lists.${game.id}`, [list, ...others].slice(0, MOST_KEPT));
}

export function savedPools(game: Game): Source[] {
  return poolsSchema.parse(recall(`pools.${game.id}`));
}

export function savePools(game: Game, pools: Source[]): void {
  remember(`pools.${game.id}`, pools);
}
