// The odds take a short cut through tallies. Here every roll is written out and read by the attack's own functions.
import { expect, test } from 'vitest';
import { pick, seededRandom } from '../../../../../shared/engine/random';
import {
  lowestHits,
  matchBlocks,
  secondaryDice,
  suggestedReroll,
} from '../../../../../shared/games/first-blood/attack/dice';
import { blockPool } from '../../../../../shared/games/first-blood/attack/matchup';
import { type Exchange, woundChances } from '../../../../../shared/games/first-blood/odds/wound-chances';
import { type Secondary, sumOf } from '../../../../../shared/games/first-blood/types';

/** Chances by sorted faces, such as "136". */
type Rolls = Map<string, number>;

const facesOf = (key: string) => [...key].map(Number);

function add(rolls: Rolls, faces: number[], chance: number) {
  const key = faces.toSorted().join('');
  rolls.set(key, (rolls.get(key) ?? 0) + chance);
}

function plainRolls(dice: number): Rolls {
  if (dice === 0) return new Map([['', 1]]);
  const rolls: Rolls = new Map();
  for (const [key, chance] of plainRolls(dice - 1)) {
    for (let face = 1; face <= 6; face++) add(rolls, [...facesOf(key), face], chance / 6);
  }
  return rolls;
}

const PLAIN = [0, 1, 2, 3, 4, 5, 6].map(plainRolls);

function finalRolls(dice: number, secondary: Secondary): Rolls {
  const rolls: Rolls = new Map();
  for (const [key, chance] of PLAIN[dice]!) {
    const faces = facesOf(key);
    const chosen = suggestedReroll(secondary, (face) => faces.includes(face));
    const fresh = secondaryDice(secondary, faces, chosen === null ? null : faces.indexOf(chosen));
    const kept = faces.filter((_, index) => !fresh.some(({ replaces }) => replaces === index));
    for (const [more, share] of PLAIN[fresh.length]!) add(rolls, [...kept, ...facesOf(more)], chance * share);
  }
  return rolls;
}

function longWay({ dice, cap, attackRoll, defence, blockRoll, needsLowerBlocks, doublesOnes }: Exchange) {
  const kept: Rolls = new Map();
  for (const [key, chance] of finalRolls(dice, attackRoll)) add(kept, lowestHits(facesOf(key), cap), chance);
  const blockRolls = [0, 1, 2].map((count) => finalRolls(count, blockRoll));
  const wounds = new Array<number>(2 * cap + 1).fill(0);
  for (const [key, chance] of kept) {
    const hits = facesOf(key);
    for (const [blocks, share] of blockRolls[blockPool(defence, hits).total]!) {
      const cancelledBy = matchBlocks(hits, facesOf(blocks), needsLowerBlocks);
      const through = hits.filter((_, index) => cancelledBy[index] === null);
      wounds[through.length + (doublesOnes ? through.filter((hit) => hit === 1).length : 0)]! += chance * share;
    }
  }
  return wounds;
}

test.each(Array.from({ length: 30 }, (_, seed) => seed))('random match-up %i is exact', (seed) => {
  const random = seededRandom(`match-up ${seed}`);
  const maybe = () => pick([true, false], random);
  const secondary = (): Secondary => ({
    rerolls: [1, 6].filter(maybe).map((face) => ({ rule: 'Re-roll', face })),
    extras: maybe() ? [{ rule: 'Extra die', face: 1 }] : [],
    chosen: maybe() ? 'Blessed' : null,
  });
  const exchange: Exchange = {
    dice: pick([1, 2, 3], random),
    cap: pick([1, 2, 3, 4], random),
    attackRoll: secondary(),
    blockRoll: secondary(),
    needsLowerBlocks: maybe(),
    doublesOnes: maybe(),
    defence: {
      defense: [{ source: 'Defense', amount: pick([1, 2], random) }],
      evasion: sumOf([{ source: 'Evasion', amount: pick([0, 1], random) }]),
      evasionDeniedBy: maybe() ? 'Quicksilver Strikes' : null,
      piercing: maybe() ? [{ rule: 'Cleave', x: pick([1, 2, 3, 6], random) }] : [],
      cover: [],
    },
  };
  const chances = woundChances(exchange);
  longWay(exchange).forEach((chance, count) => expect(chances[count] ?? 0).toBeCloseTo(chance, 10));
});
