// What an attack is worth, in points, so that attacks on different enemies can be compared.
import { entryPoints, smallestCount } from '../lists/limits';
import { type Odds, remainingWounds } from '../queries';
import { type Board, cardOf, isTarget, type Warrior } from '../types';

/** Destroying one scores 2 VP, which is worth more than a Warlord. */
const TARGET_POINTS = 150;

export function pointsOfWarrior(board: Board, warrior: Warrior): number {
  if (isTarget(warrior)) return TARGET_POINTS;
  const { profile, upgrades } = cardOf(board, warrior);
  const count = smallestCount(profile);
  return Math.max(5, entryPoints({ profile, count, upgrades }) / count);
}

/** The share of an enemy that an attack is expected to take: a kill counts in full, Wounds and Breaking in part. */
export function harmOf(board: Board, enemy: Warrior, { slain, broken, expectedWounds }: Odds): number {
  const wear = Math.min(1, expectedWounds / Math.max(1, remainingWounds(board, enemy)));
  return slain + 0.3 * broken + 0.6 * (1 - slain) * wear;
}
