// The definitions that a player can choose from: those that ship, their pools, and their own.
import type { Source } from '../../shared/engine/list-rules';
import { nameKey } from '../../shared/lists/names';
import { OWN_POOL, keepPool, removePool } from '../library/changes';
import { libraryOf } from '../library/library';
import type { Builder, Named } from './builder';

export interface Listing {
  definition: Named;
  /** The pool that it comes from. */
  source: string;
}

export function sameName(one: Named, other: Named): boolean {
  return nameKey(one.name) === nameKey(other.name);
}

/** A pool that can no longer be read has none, and is still listed so that it can be removed. */
export function definitionsIn(builder: Builder, pool: Source, replies: Record<string, string>): Named[] {
  try {
    return builder.readPool(pool, replies);
  } catch {
    return [];
  }
}

/** Later listings hide earlier ones of the same name. Printings that differ within one pool all stay. */
function overlaid(earlier: Listing[], later: Listing[]): Listing[] {
  const names = new Set(later.map(({ definition }) => nameKey(definition.name)));
  return [...later, ...earlier.filter(({ definition }) => !names.has(nameKey(definition.name)))];
}

export function listingsOf(builder: Builder, pools: Source[], replies: Record<string, string>): Listing[] {
  return pools
    .map((pool) => definitionsIn(builder, pool, replies).map((definition) => ({ definition, source: pool.name })))
    .reduce(
      overlaid,
      builder.shipped.map((definition) => ({ definition, source: 'Musterhall' })),
    );
}

/** A list carries its own copies, which are the ones to offer while it is being built. */
export function withListed(listings: Listing[], listed: Named[]): Listing[] {
  const sources = new Map(listings.map(({ definition, source }) => [nameKey(definition.name), source]));
  return overlaid(
    listings,
    listed.map((definition) => ({ definition, source: sources.get(nameKey(definition.name)) ?? 'This list' })),
  );
}

function ownDefinitions(builder: Builder): Named[] {
  const pool = libraryOf(builder.game.id).pools.find(({ name }) => name === OWN_POOL);
  return pool ? builder.readPool(pool, {}) : [];
}

export function changeOwn(builder: Builder, added: Named[], removed: Named[] = []): void {
  const stays = (own: Named): boolean => ![...added, ...removed].some((other) => sameName(own, other));
  const own = [...ownDefinitions(builder).filter(stays), ...added];
  if (own.length === 0) removePool(builder.game.id, OWN_POOL);
  else keepPool(builder.game.id, { name: OWN_POOL, text: builder.poolFormats[0].write(own) });
}
