// First Blood battles that differ only in size: the same two warbands, once or ten times over, on the usual table.
import { best } from '../../shared/engine/value';
import {
  arbalesters,
  dawnLancers,
  levySpears,
  lordMarshal,
} from '../../shared/games/first-blood/factions/lantern-league';
import { cragOgres, reavers, winterJarl } from '../../shared/games/first-blood/factions/rimefang-clans';
import { firstBlood } from '../../shared/games/first-blood/game';
import { attackPlan } from '../../shared/games/first-blood/plans/attack-plan';
import { enemiesOf, gapBetween } from '../../shared/games/first-blood/queries';
import { warriorOf } from '../../shared/games/first-blood/types';
import { record } from '../recording.js';

const entries = (...pairs) => pairs.map(([profile, count]) => ({ profile, count }));
const WARBANDS = [
  entries([lordMarshal, 1], [levySpears, 6], [levySpears, 6], [arbalesters, 5], [dawnLancers, 2]),
  entries([winterJarl, 1], [reavers, 6], [reavers, 6], [reavers, 5], [cragOgres, 2]),
];
const WARRIORS = 40;
const OPTIONS = {
  terrain: 'village-green',
  mission: 'seize-ground',
  territory: 'battleline',
  encounter: 'first-blood',
};

/** One Warrior a decision goes for its nearest enemy, so that a decision means the same in a battle of any size. */
function choose(view, { detail, default: fallback }) {
  if (detail.kind !== 'orders') return fallback;
  const warrior = warriorOf(view, detail.active ?? detail.warriors[0]);
  const enemy = best(enemiesOf(view, warrior), (other) => -gapBetween(warrior, other));
  const plan = enemy && attackPlan(view, warrior, enemy);
  return { kind: 'orders', orders: [{ warrior: warrior.id, actions: plan?.order.actions ?? [], end: true }] };
}

/** `warriors` is a multiple of 40. */
export function recordBattle(warriors, seed) {
  const lists = WARBANDS.map((warband, side) => ({
    name: `Army ${side + 1}`,
    entries: Array.from({ length: warriors / WARRIORS }, () => warband).flat(),
  }));
  return record({ ...firstBlood, bots: { normal: { choose } } }, lists, seed, OPTIONS);
}
