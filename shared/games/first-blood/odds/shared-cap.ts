// A split Clash has one cap on Hits. Where it keeps the lowest, the other targets' dice crowd out some of this one's.
import type { Secondary } from '../types';
import { FACES, NEGLIGIBLE, placeValue, rollChances, type Tallies, type Tally } from './tallies';

/** The work grows with the tenth power of the cap. */
export const MOST_SHARED_HITS = 8;

/** The dice at another target of the same Clash. */
export interface Rival {
  dice: number;
  attackRoll: Secondary;
  /** Of two Hits that show the same face, the earlier target's is kept. */
  earlier: boolean;
}

/** Joins two independent rolls. `count` gives the joint tally, a place at a time, from the count at the place before. */
function joined(
  { all }: Tallies,
  first: Float64Array,
  second: Float64Array,
  count: (one: Tally, other: Tally, place: number, below: number) => number,
): Float64Array {
  const chances = new Float64Array(all.length);
  for (const [oneNumber, one] of all.entries()) {
    if ((first[oneNumber] ?? 0) < NEGLIGIBLE) continue;
    for (const [otherNumber, other] of all.entries()) {
      const chance = (first[oneNumber] ?? 0) * (second[otherNumber] ?? 0);
      if (chance === 0) continue;
      let [number, counted] = [0, 0];
      for (let place = 0; place < FACES; place++) {
        counted = count(one, other, place, counted);
        number += placeValue(place, counted);
      }
      chances[number] = (chances[number] ?? 0) + chance;
    }
  }
  return chances;
}

/** From the chance of each tally rolled at a target, the chance of each tally that it keeps. */
export function keptChances(tallies: Tallies, rolled: Float64Array, rivals: readonly Rival[]): Float64Array {
  if (rivals.length === 0) return rolled;
  const { cap } = tallies;
  // How many of the others' Hits stand ahead of a Hit that shows each face.
  let ahead = rollChances(tallies, 0, { rerolls: [], extras: [], chosen: null });
  for (const { dice, attackRoll, earlier } of rivals) {
    ahead = joined(tallies, ahead, rollChances(tallies, dice, attackRoll), (before, rival, place) =>
      Math.min(cap, (before[place] ?? 0) + (rival[earlier ? place : place - 1] ?? 0)),
    );
  }
  return joined(tallies, rolled, ahead, (own, others, place, below) =>
    Math.max(below, Math.min(own[place] ?? 0, cap - (others[place] ?? 0))),
  );
}
