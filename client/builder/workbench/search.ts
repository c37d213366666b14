import { nameKey } from '../../../shared/lists/names';
import type { Builder } from '../builder';
import type { Listing } from '../definitions';

export interface Sieve {
  label: string;
  any: string;
  valuesOf(listing: Listing): string[];
}

/** The game's filters, and one for the pool that a definition comes from. */
export function sievesOf({ filters }: Builder): Sieve[] {
  return [
    ...filters.map((filter) => ({ ...filter, valuesOf: ({ definition }: Listing) => filter.valuesOf(definition) })),
    { label: 'Source', any: 'Any source', valuesOf: ({ source }) => [source] },
  ];
}

export function choicesOf(sieve: Sieve, listings: Listing[]): string[] {
  const values = new Set(listings.flatMap((listing) => sieve.valuesOf(listing)));
  return [...values].sort((one, other) => one.localeCompare(other, 'en', { numeric: true }));
}

/** Those that hold every word of the query and pass each chosen filter, by label. */
export function searched(
  builder: Builder,
  listings: Listing[],
  query: string,
  chosen: Partial<Record<string, string>>,
): Listing[] {
  const words = query.split(/\s+/).map(nameKey).filter(Boolean);
  const sieves = sievesOf(builder);
  return listings.filter((listing) => {
    const passes = (sieve: Sieve): boolean =>
      !chosen[sieve.label] || sieve.valuesOf(listing).some((value) => value === chosen[sieve.label]);
    if (!sieves.every(passes)) return false;
    const { group, detail, text } = builder.describe(listing.definition);
    const all = nameKey([listing.definition.name, group, detail, text].join(' '));
    return words.every((word) => all.includes(word));
  });
}

/** Under the builder's headings, in their order. */
export function grouped<Item extends Pick<Listing, 'definition'>>(builder: Builder, items: Item[]): [string, Item[]][] {
  const groups = new Map<string, Item[]>(builder.groups.map((group) => [group, []]));
  for (const item of items) groups.get(builder.describe(item.definition).group)?.push(item);
  return [...groups].filter(([, members]) => members.length > 0);
}
