// Whom a Warrior can attack.
import {
  areEnemies,
  areWithin,
  duelPermits,
  enemiesOf,
  engagedEnemies,
  friendsWithin,
  isEngaged,
} from '../geometry/engagement';
import { onSameLevel } from '../geometry/ground';
import { gapBetween } from '../geometry/shapes';
import { permittedBy } from '../special-rules/rulebook';
import { type Board, duelRival, formatInches, INCH, isFighting, sizeOf, type Warrior } from '../types';
import { isUnshakeable } from '../warrior/states';
import { volleyRange } from '../warrior/stats';
import { sightLines } from './sight-lines';

/** The groups of enemies that it may fight in one Action: its own, or those of each friend that it Supports. */
export function combatReaches(board: Board, warrior: Warrior): Warrior[][] {
  const reaches = [engagedEnemies(board, warrior)];
  if (permittedBy(board, warrior, 'borrowsEngagement') && !isEngaged(board, warrior)) {
    for (const friend of friendsWithin(board, warrior, INCH)) {
      const lends = sizeOf(board, friend) <= sizeOf(board, warrior) && duelRival(board, friend.id) === undefined;
      if (lends && onSameLevel(board, warrior, friend)) reaches.push(engagedEnemies(board, friend));
    }
  }
  return reaches.filter((enemies) => enemies.length > 0);
}

export function clashTargets(board: Board, warrior: Warrior): Warrior[] {
  const reaches = combatReaches(board, warrior);
  return reaches.length > 1 ? [...new Set(reaches.flat())] : (reaches[0] ?? []);
}

export function shoveTargets(board: Board, warrior: Warrior): Warrior[] {
  const reaches = combatReaches(board, warrior).map((enemies) =>
    enemies.filter((enemy) => sizeOf(board, enemy) <= sizeOf(board, warrior) && !isUnshakeable(board, enemy)),
  );
  return reaches.sort((one, other) => other.length - one.length)[0] ?? [];
}

export function enemyProblem(board: Board, warrior: Warrior, target: Warrior): string | null {
  if (!isFighting(target)) return `${target.name} is not on the table.`;
  if (!areEnemies(warrior, target)) return `${target.name} is not an enemy.`;
  return duelPermits(board, warrior, target) ? null : 'Duellists fight only each other.';
}

export function volleyProblem(board: Board, shooter: Warrior, target: Warrior): string | null {
  const range = volleyRange(board, shooter);
  if (range === 0) return `${shooter.name} has no Barrage.`;
  const problem = enemyProblem(board, shooter, target);
  if (problem) return problem;
  if (!areWithin(shooter, target, range)) {
    return `${target.name} is ${formatInches(gapBetween(shooter, target))} away, and the range is ${formatInches(range)}.`;
  }
  const { visible, clear } = sightLines(board, shooter, target);
  if (!visible) return `${target.name} is out of sight.`;
  return clear ? null : `Other Warriors stand in the way of ${target.name}.`;
}

export function volleyTargets(board: Board, shooter: Warrior): Warrior[] {
  const range = volleyRange(board, shooter);
  if (range === 0) return [];
  return enemiesOf(board, shooter).filter(
    (enemy) => areWithin(shooter, enemy, range) && volleyProblem(board, shooter, enemy) === null,
  );
}
