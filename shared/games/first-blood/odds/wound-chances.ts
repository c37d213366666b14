// The exact chance of each number of Wounds.
//
// Matching from the lowest Hit up leaves at most u Hits unblocked exactly when, for every face,
// the Blocks at or below it number at least the Hits at or below it, less u. So each Attack tally
// needs only a look-up in the Block roll's "at least" table, however many dice there are.
import { blockPool, type Defence } from '../attack/matchup';
import type { Secondary } from '../types';
import { keptChances, type Rival } from './shared-cap';
import { accumulate, FACES, NEGLIGIBLE, placeValue, rollChances, type Tally, talliesUpTo } from './tallies';

/** Far beyond any real profile. The work grows with the fifth power of these, so more counts as this many. */
export const MOST_DICE = 32;
export const MOST_HITS = 30;

export interface Exchange {
  dice: number;
  cap: number;
  attackRoll: Secondary;
  defence: Defence;
  blockRoll: Secondary;
  needsLowerBlocks: boolean;
  doublesOnes: boolean;
  rivals?: readonly Rival[];
}

/** The Block dice against each number of piercing Hits, which is all that they depend on. */
function blockCounts({ defence }: Exchange, cap: number): number[] {
  const [first] = defence.piercing;
  const single = { ...defence, piercing: first ? [{ ...first, x: 1 }] : [] };
  const most = cap * defence.piercing.length;
  return Array.from({ length: most + 1 }, (_, pierced) =>
    Math.min(MOST_DICE, blockPool(single, new Array<number>(pierced).fill(1)).total),
  );
}

/** The chance that the Blocks leave at most `through` Hits, of which at most `ones` show 1. */
function chanceOfAtMost(hits: Tally, atLeast: Float64Array, strict: boolean, through: number, ones: number): number {
  const neededForOnes = Math.max(0, (hits[0] ?? 0) - Math.min(through, ones));
  if (strict && neededForOnes > 0) return 0;
  let [number, needed] = [0, neededForOnes];
  for (let place = 0; place < FACES; place++) {
    // Where Blocks must be lower, each face answers the Hits one face higher.
    const faced = hits[strict ? Math.min(place + 1, FACES - 1) : place] ?? 0;
    needed = Math.max(needed, faced - through);
    number += placeValue(place, needed);
  }
  return atLeast[number] ?? 0;
}

function addWounds(wounds: number[], exchange: Exchange, hits: Tally, atLeast: Float64Array, chance: number): void {
  const { needsLowerBlocks, doublesOnes } = exchange;
  const [mostOnes = 0, total = 0] = [hits[0], hits[FACES - 1]];
  // Unblocked 1s need telling apart only where they count double.
  const fewestOnes = doublesOnes ? 0 : mostOnes;
  const withFewerThrough = new Array<number>(mostOnes + 1).fill(0);
  for (let through = 0, settled = 0; through <= total && (1 - settled) * chance > NEGLIGIBLE; through++) {
    let withFewerOnes = 0;
    for (let ones = fewestOnes; ones <= mostOnes; ones++) {
      settled = chanceOfAtMost(hits, atLeast, needsLowerBlocks, through, ones);
      const exactlyThrough = settled - (withFewerThrough[ones] ?? 0);
      const count = doublesOnes ? through + ones : through;
      wounds[count] = (wounds[count] ?? 0) + chance * (exactlyThrough - withFewerOnes);
      withFewerThrough[ones] = settled;
      withFewerOnes = exactlyThrough;
    }
  }
}

function compute(exchange: Exchange, counts: number[]): number[] {
  const { dice, cap, attackRoll, defence, blockRoll, doublesOnes, rivals = [] } = exchange;
  const tallies = talliesUpTo(cap);
  const tables = new Map<number, Float64Array>();
  const wounds = new Array<number>((doublesOnes ? 2 * cap : cap) + 1).fill(0);

  for (const [number, chance] of keptChances(tallies, rollChances(tallies, dice, attackRoll), rivals).entries()) {
    if (chance < NEGLIGIBLE) continue;
    const hits = tallies.all[number] ?? [];
    let pierced = 0;
    for (const { x } of defence.piercing) pierced += hits[Math.min(x, FACES) - 1] ?? 0;
    const blocks = counts[pierced] ?? 0;
    const atLeast = tables.get(blocks) ?? accumulate(tallies, rollChances(tallies, blocks, blockRoll));
    tables.set(blocks, atLeast);

    addWounds(wounds, exchange, hits, atLeast, chance);
  }
  return wounds.map((chance) => Math.max(0, chance));
}

function rollKey({ rerolls, extras, chosen }: Secondary): string {
  return `${rerolls.map(({ face }) => face).join('')}+${extras.map(({ face }) => face).join('')}${chosen ? '*' : ''}`;
}

const MOST_REMEMBERED = 5000;
const remembered = new Map<string, readonly number[]>();

/** By number of Wounds, from 0 up to the most that the Hits could cause. */
export function woundChances(exchange: Exchange): readonly number[] {
  const { attackRoll, defence, blockRoll, needsLowerBlocks, doublesOnes, rivals = [] } = exchange;
  const dice = Math.min(exchange.dice, MOST_DICE);
  const cap = Math.min(exchange.cap, MOST_HITS, rivals.length > 0 ? Infinity : dice * (1 + attackRoll.extras.length));
  const counts = blockCounts(exchange, cap);
  const piercing = defence.piercing.map(({ x }) => x);
  const key = [
    dice,
    cap,
    rollKey(attackRoll),
    counts,
    piercing,
    rollKey(blockRoll),
    needsLowerBlocks,
    doublesOnes,
    rivals.map((rival) => `${rival.dice}:${rollKey(rival.attackRoll)}:${rival.earlier}`),
  ].join(' ');
  let chances = remembered.get(key);
  if (!chances) {
    if (remembered.size >= MOST_REMEMBERED) remembered.clear();
    chances = compute({ ...exchange, dice, cap }, counts);
    remembered.set(key, chances);
  }
  return chances;
}
