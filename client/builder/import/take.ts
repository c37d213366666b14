// Sorting what a player hands over into the list itself and the pools that it draws on.
import type { Source } from '../../../shared/engine/list-rules';
import { keepPool } from '../../library/changes';
import { libraryOf } from '../../library/library';
import { messageOf } from '../../ui/toasts';
import type { Builder } from '../builder';
import { changeOwn, definitionsIn, sameName } from '../definitions';
import { unknownNames } from './sources';

export const PASTE = 'Pasted list';

export interface Taken {
  list: Source | undefined;
  pools: Source[];
  refusals: string[];
}

/** Whether one source defines a name that another lacks. */
function supplies(builder: Builder, supplier: Source, list: Source): boolean {
  const { game } = builder;
  const defined = definitionsIn(builder, supplier, {});
  if (defined.length === 0) return false;
  const unknown = unknownNames(game.lists.read(list, libraryOf(game.id).pools, {}));
  return unknown.some((name) => defined.some((definition) => sameName(definition, { name })));
}

/**
 * Keeps the pools, and picks the list. A file that cannot be read takes nothing from the others.
 * A small sheet can pass for a list, so whatever defines the names that another list lacks is a pool.
 */
export async function take(
  builder: Builder,
  loaders: (() => Source | Promise<Source>)[],
  open: Source | undefined,
): Promise<Taken> {
  const { game } = builder;
  const [lists, pools, refusals]: [Source[], Source[], string[]] = [[], [], []];
  for (const load of loaders) {
    try {
      const source = await load();
      const { kind, total, problems } = game.lists.read(source, libraryOf(game.id).pools, {});
      if (kind === 'pool' && total === 0)
        refusals.push(`Nothing in ${source.name} could be read. ${problems[0]?.message ?? ''}`);
      else (kind === 'list' ? lists : pools).push(source);
    } catch (fault) {
      refusals.push(messageOf(fault));
    }
  }

  const all = open ? [...lists, open] : lists;
  const suppliers = all.filter((one) => all.some((other) => other !== one && supplies(builder, one, other)));
  const [list, ...others] = all.filter((source) => !suppliers.includes(source));
  for (const { name } of others.filter((other) => other !== open))
    refusals.push(`One ${game.lists.noun} is read at a time, so ${name} was not.`);

  pools.push(...suppliers);
  for (const pool of pools) {
    // Every paste has the same name, so it would replace the last one as a corrected file does.
    if (pool.name === PASTE) changeOwn(builder, builder.readPool(pool, libraryOf(game.id).replies));
    else keepPool(game.id, pool);
  }
  return { list, pools, refusals };
}
