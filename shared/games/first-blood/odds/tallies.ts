// A roll matters only through its tally: how many dice show at most 1, at most 2, and so on to 5,
// each count stopping at the cap on Hits. There are far fewer tallies than rolls, and they can be numbered.
import { rerollRule, suggestedReroll } from '../attack/dice';
import type { Secondary } from '../types';

export const FACES = 5;

/** Chances this small cannot show in any figure that we give. */
export const NEGLIGIBLE = 1e-15;

export type Tally = readonly number[];

export interface Tallies {
  cap: number;
  /** By number. Raising any count leads to a higher number. */
  all: Tally[];
  /** At `number * FACES + face - 1`: the tally's number once one more die shows that face. */
  after: Int32Array;
}

function choose(from: number, count: number): number {
  let ways = 1;
  for (let taken = 1; taken <= count; taken++) ways = (ways * (from - count + taken)) / taken;
  return ways;
}

const PLACE_VALUES: number[][] = Array.from({ length: FACES }, () => []);

/** What one count adds to its tally's number, in the combinatorial number system. */
export function placeValue(place: number, count: number): number {
  const values = PLACE_VALUES[place] ?? [];
  return (values[count] ??= choose(count + place, place + 1));
}

function rising(length: number, most: number): number[][] {
  if (length === 0) return [[]];
  const tallies: number[][] = [];
  for (let last = 0; last <= most; last++) {
    for (const start of rising(length - 1, last)) tallies.push([...start, last]);
  }
  return tallies;
}

const talliesByCap = new Map<number, Tallies>();
const LARGEST_KEPT_CAP = 12;

export function talliesUpTo(cap: number): Tallies {
  const known = talliesByCap.get(cap);
  if (known) return known;
  const all = rising(FACES, cap);
  const after = new Int32Array(all.length * FACES);
  for (const [number, tally] of all.entries()) {
    let raised = number;
    for (let place = FACES - 1; place >= 0; place--) {
      const count = tally[place] ?? 0;
      raised += placeValue(place, Math.min(cap, count + 1)) - placeValue(place, count);
      after[number * FACES + place] = raised;
    }
  }
  const tallies = { cap, all, after };
  if (cap <= LARGEST_KEPT_CAP) talliesByCap.set(cap, tallies);
  return tallies;
}

/** Calls back with how many dice show each face, from 1 to 6, and the chance of that. */
function eachFirstRoll(dice: number, visit: (counts: number[], chance: number) => void): void {
  const counts = [0, 0, 0, 0, 0, 0];
  const deal = (face: number, left: number, chance: number): void => {
    if (face === FACES) {
      counts[face] = left;
      return visit(counts, chance);
    }
    for (let count = 0, ways = 1; count <= left; ways = (ways * (left - count)) / ++count) {
      counts[face] = count;
      deal(face + 1, left - count, chance * ways);
    }
  };
  deal(0, dice, 6 ** -dice);
}

function withOneMoreDie({ after }: Tallies, chances: Float64Array, into: Float64Array): void {
  for (let number = 0; number < chances.length; number++) {
    const share = (chances[number] ?? 0) / 6;
    if (share < NEGLIGIBLE) continue;
    into[number] = (into[number] ?? 0) + share;
    for (let place = 0; place < FACES; place++) {
      const next = after[number * FACES + place] ?? 0;
      into[next] = (into[next] ?? 0) + share;
    }
  }
}

/** The chance of each tally after a roll and its Secondary Roll. */
export function rollChances(tallies: Tallies, dice: number, secondary: Secondary): Float64Array {
  const { cap, all } = tallies;
  const faces = [1, 2, 3, 4, 5, 6];
  const rerolled = faces.map((face) => rerollRule(secondary, face) !== undefined);
  const extras = faces.map((face) => secondary.extras.filter((extra) => extra.face === face).length);

  // The dice that stay, sorted by how many fresh dice are still to join them.
  const awaiting: (Float64Array | undefined)[] = [];
  eachFirstRoll(dice, (counts, chance) => {
    const chosen = suggestedReroll(secondary, (face) => (counts[face - 1] ?? 0) > 0);
    let [fresh, kept, number] = [0, 0, 0];
    for (let place = 0; place <= FACES; place++) {
      const count = counts[place] ?? 0;
      const leaving = rerolled[place] ? count : Number(chosen === place + 1);
      fresh += leaving + count * (extras[place] ?? 0);
      kept += count - leaving;
      if (place < FACES) number += placeValue(place, Math.min(cap, kept));
    }
    const chances = (awaiting[fresh] ??= new Float64Array(all.length));
    chances[number] = (chances[number] ?? 0) + chance;
  });

  let chances: Float64Array | undefined;
  for (let fresh = awaiting.length - 1; fresh >= 0; fresh--) {
    const fewer = awaiting[fresh] ?? new Float64Array(all.length);
    if (chances) withOneMoreDie(tallies, chances, fewer);
    chances = fewer;
  }
  return chances ?? new Float64Array(all.length);
}

/** Turns the chance of each tally into the chance of at least that tally, in every count. */
export function accumulate({ all, cap }: Tallies, chances: Float64Array): Float64Array {
  for (let place = 0; place < FACES; place++) {
    for (let number = all.length - 1; number >= 0; number--) {
      const tally = all[number] ?? [];
      const count = tally[place] ?? 0;
      if (count >= (tally[place + 1] ?? cap)) continue;
      const above = number + placeValue(place, count + 1) - placeValue(place, count);
      chances[number] = (chances[number] ?? 0) + (chances[above] ?? 0);
    }
  }
  return chances;
}
