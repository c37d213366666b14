// The factions that ship, and the warbands that are ready to play.
import { deepFreeze } from '../../../engine/value';
import type { Warband } from '../model/profile';
import { barrowCourt } from './barrow-court';
import type { Faction } from './faction';
import { arbalesters, dawnLancers, lanternLeague, levySpears, lordMarshal } from './lantern-league';
import { cragOgres, reavers, rimefangClans, winterJarl } from './rimefang-clans';
import { thornwild } from './thornwild';

export const FACTIONS: readonly Faction[] = deepFreeze([lanternLeague, rimefangClans, barrowCourt, thornwild]);

/** The newcomer's battle: few Warriors and few questions, with something to Charge, Clash and shoot with. */
export const QUICK_WARBANDS: [Warband, Warband] = deepFreeze([
  {
    name: 'The Gate Patrol',
    faction: lanternLeague.name,
    entries: [
      { profile: lordMarshal, count: 1 },
      { profile: levySpears, count: 4 },
      { profile: arbalesters, count: 4 },
      { profile: dawnLancers, count: 1 },
    ],
  },
  {
    name: 'The Ford Raiders',
    faction: rimefangClans.name,
    entries: [
      { profile: winterJarl, count: 1 },
      { profile: reavers, count: 6 },
      { profile: cragOgres, count: 1 },
    ],
  },
]);

/** Those that fit a points limit, the largest first. */
export function readyWarbands(limit: number): Warband[] {
  const sizes = ([1000, 500] as const).filter((size) => size <= Math.max(500, limit));
  return sizes.flatMap((size) => FACTIONS.map(({ warbands }) => warbands[size]));
}
