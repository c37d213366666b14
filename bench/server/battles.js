// The First Blood battles that the benchmark replays, recorded from bots when it starts.
import { defaultOptions } from '../../shared/engine/game';
import { sum } from '../../shared/engine/value';
import { firstBlood } from '../../shared/games/first-blood/game';
import { record } from '../recording.js';

const WARRIORS = 43;

const sizeOf = (lists) => sum(lists, ({ entries }) => sum(entries, ({ count }) => count));

/** Between the pairs of ready warbands that come nearest to 43 Warriors. */
export function recordBattles(count) {
  const ready = firstBlood.lists.ready(defaultOptions(firstBlood));
  const pairs = ready.flatMap((one, at) => ready.slice(at).map((other) => [one, other]));
  pairs.sort((one, other) => Math.abs(sizeOf(one) - WARRIORS) - Math.abs(sizeOf(other) - WARRIORS));
  return pairs.slice(0, count).map((lists, seed) => record(firstBlood, lists, seed));
}
