// A split Clash has one cap on Hits. Where it keeps the lowest, the other targets' dice crowd out some of this one's.
//
// Going up the faces, a target keeps all its Hits until the cap is passed, and none above that face. So of the other
// targets' dice, only two counts matter at a time: those ahead of this face, and those ahead of the one below.
import type { Secondary } from '../types';
import { FACES, NEGLIGIBLE, placeValue, rollChances, type Tallies, type Tally } from './tallies';

/** The dice at another target of the same Clash. */
export interface Rival {
  dice: number;
  attackRoll: Secondary;
  /** Of two Hits that show the same face, the earlier target's is kept. */
  earlier: boolean;
}

/** The chance of each two counts, at `below * (cap + 1) + here`. */
type Pairs = Float64Array;

function addTo(chances: Float64Array, at: number, chance: number): void {
  chances[at] = (chances[at] ?? 0) + chance;
}

function pairsAt({ all, cap }: Tallies, chances: Float64Array, place: number): Pairs {
  const pairs = new Float64Array((cap + 1) ** 2);
  for (const [number, tally] of all.entries())
    addTo(pairs, (tally[place - 1] ?? 0) * (cap + 1) + (tally[place] ?? 0), chances[number] ?? 0);
  return pairs;
}

function added(cap: number, first: Pairs, second: Pairs): Pairs {
  const width = cap + 1;
  const pairs = new Float64Array(width ** 2);
  for (const [one, chance] of first.entries()) {
    if (chance < NEGLIGIBLE) continue;
    for (const [other, otherChance] of second.entries()) {
      const below = Math.min(cap, Math.floor(one / width) + Math.floor(other / width));
      addTo(pairs, below * width + Math.min(cap, (one % width) + (other % width)), chance * otherChance);
    }
  }
  return pairs;
}

/** For each face, the others' Hits that stand ahead of it. `below` here means "at most so many". */
function crowding(tallies: Tallies, rivals: readonly Rival[]): Pairs[] {
  const { cap } = tallies;
  const rolls = rivals.map(({ dice, attackRoll, earlier }) => ({
    chances: rollChances(tallies, dice, attackRoll),
    earlier,
  }));
  return Array.from({ length: FACES }, (_, place) => {
    const pairs = rolls
      .map(({ chances, earlier }) => pairsAt(tallies, chances, earlier ? place : place - 1))
      .reduce((first, second) => added(cap, first, second));
    for (let at = cap + 1; at < pairs.length; at++) addTo(pairs, at, pairs[at - cap - 1] ?? 0);
    return pairs;
  });
}

/** The number of the tally that stops at `count` from this place on. */
function cutShort(tally: Tally, from: number, count: number): number {
  let number = 0;
  for (let place = 0; place < FACES; place++) number += placeValue(place, place < from ? (tally[place] ?? 0) : count);
  return number;
}

/** From the chance of each tally rolled at a target, the chance of each tally that it keeps. */
export function keptChances(tallies: Tallies, rolled: Float64Array, rivals: readonly Rival[]): Float64Array {
  if (rivals.length === 0) return rolled;
  const { all, cap } = tallies;
  const crowds = crowding(tallies, rivals);
  const kept = new Float64Array(all.length);
  for (const [number, own] of all.entries()) {
    const chance = rolled[number] ?? 0;
    if (chance < NEGLIGIBLE) continue;
    let uncut = 1;
    for (const [place, pairs] of crowds.entries()) {
      const below = own[place - 1] ?? 0;
      for (let ahead = cap - (own[place] ?? 0) + 1; ahead <= cap; ahead++) {
        const passedHere = pairs[(cap - below) * (cap + 1) + ahead] ?? 0;
        addTo(kept, cutShort(own, place, Math.max(below, cap - ahead)), chance * passedHere);
        uncut -= passedHere;
      }
    }
    addTo(kept, number, chance * uncut);
  }
  return kept;
}
