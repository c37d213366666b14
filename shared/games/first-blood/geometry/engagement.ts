// Engagement: enemies within 1" that can see and reach each other.
import { type Board, duelRival, isFighting, isTarget, sizeOf, type Warrior } from '../model/board';
import { elevationAt } from './ground';
import { hasSight } from './sight';
import { INCH, TOLERANCE } from './units';

export const ENGAGEMENT_RANGE = INCH;

export function areEnemies(one: Warrior, other: Warrior): boolean {
  if (isTarget(one) && isTarget(other)) return false;
  return one.side !== other.side || one.neutral === true || other.neutral === true;
}

export function areWithin(one: Warrior, other: Warrior, range: number): boolean {
  const dx = one.at.x - other.at.x;
  const dy = one.at.y - other.at.y;
  const reach = one.radius + other.radius + range + TOLERANCE;
  return dx * dx + dy * dy <= reach * reach;
}

/** Duellists have to do with each other, and with nobody else. */
export function duelPermits(board: Board, one: Warrior, other: Warrior): boolean {
  if (board.duels.length === 0 || one.id === other.id) return true;
  const rival = duelRival(board, one.id);
  return rival === undefined ? duelRival(board, other.id) === undefined : rival === other.id;
}

function canReach(board: Board, one: Warrior, other: Warrior): boolean {
  const climb = elevationAt(board, other.at) - elevationAt(board, one.at);
  return climb === 0 || sizeOf(board, climb > 0 ? one : other) > Math.abs(climb);
}

function canFight(board: Board, one: Warrior, other: Warrior): boolean {
  return (
    isFighting(one) &&
    isFighting(other) &&
    duelPermits(board, one, other) &&
    canReach(board, one, other) &&
    hasSight(board, one, other)
  );
}

/** It goes by the positions of the Warriors given, so `altered(warrior, { at })` asks about another spot. */
export function areEngaged(board: Board, one: Warrior, other: Warrior): boolean {
  return areWithin(one, other, ENGAGEMENT_RANGE) && areEnemies(one, other) && canFight(board, one, other);
}

/** `other` is no Battlefield Target. Every Warrior is asked this, so the cheapest tests come first. */
function isEnemyInRange(warrior: Warrior, other: Warrior): boolean {
  const hostile = other.side !== warrior.side || warrior.neutral === true;
  return hostile && isFighting(other) && areWithin(warrior, other, ENGAGEMENT_RANGE);
}

/** Engaged enemy Warriors, without Battlefield Targets. */
export function engagedWarriors(board: Board, warrior: Warrior): Warrior[] {
  const enemies: Warrior[] = [];
  for (const other of board.warriors) {
    if (isEnemyInRange(warrior, other) && canFight(board, warrior, other)) enemies.push(other);
  }
  return enemies;
}

export function engagedEnemies(board: Board, warrior: Warrior): Warrior[] {
  const enemies = engagedWarriors(board, warrior);
  for (const target of board.targets) if (areEngaged(board, warrior, target)) enemies.push(target);
  return enemies;
}

/** With an enemy Warrior: a Battlefield Target pins nobody. */
export function isEngaged(board: Board, warrior: Warrior): boolean {
  for (const other of board.warriors)
    if (isEnemyInRange(warrior, other) && canFight(board, warrior, other)) return true;
  return false;
}

/** Every Warrior and Battlefield Target on the table that this one may attack. */
export function enemiesOf(board: Board, warrior: Warrior): Warrior[] {
  return [...board.warriors, ...board.targets].filter((other) => isFighting(other) && areEnemies(warrior, other));
}

export function friendsWithin(board: Board, warrior: Warrior, range: number): Warrior[] {
  return board.warriors.filter(
    (other) =>
      other.side === warrior.side && other.id !== warrior.id && isFighting(other) && areWithin(warrior, other, range),
  );
}
