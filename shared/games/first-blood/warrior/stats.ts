// A Warrior's stats and statuses, derived from the Board each time they are needed.
import { altered } from '../../../engine/value';
import { areWithin, engagedWarriors } from '../geometry/engagement';
import { standsIn } from '../geometry/ground';
import type { DerivedStat, Rule } from '../special-rules/rule';
import { heldRules, permittedBy, rulesOf } from '../special-rules/rulebook';
import {
  type Board,
  cardOf,
  type Contribution,
  inches,
  injuredStats,
  isFighting,
  isMonster,
  type RunningAbility,
  type StatName,
  STATS,
  sumOf,
  upgradesOf,
  type Value,
  type Warrior,
  warriorOf,
} from '../types';

type EnemyHook = keyof NonNullable<Rule['engagedEnemies']>;

/** A rule of an Engaged enemy, and the Warrior's own rule that ignores it, if any. */
export interface Pressure {
  rule: Rule;
  ignoredBy: string | null;
}

/** Each rule counts once, however many enemies have it. */
export function pressuresOn(board: Board, warrior: Warrior, hook: EnemyHook): Pressure[] {
  const pressures: Pressure[] = [];
  for (const enemy of engagedWarriors(board, warrior)) {
    for (const { rule } of heldRules(board, enemy)) {
      if (rule.engagedEnemies?.[hook] === undefined || pressures.some((known) => known.rule === rule)) continue;
      const ignoring = heldRules(board, warrior).find((own) => own.rule.ignores?.includes(rule.name));
      pressures.push({ rule, ignoredBy: ignoring?.rule.name ?? null });
    }
  }
  return pressures;
}

export function ignoring(source: string, what: string): Contribution {
  return { source, amount: 0, note: `ignores ${what}` };
}

function profileParts(board: Board, warrior: Warrior, stat: StatName): Contribution[] {
  const { profile } = cardOf(board, warrior);
  const stats = warrior.injured ? injuredStats(profile) : profile.stats;
  const parts = [{ source: STATS[stat].name as string, amount: stats[stat] }];
  for (const { name, stats: changes } of upgradesOf(board, warrior)) {
    if (changes?.[stat]) parts.push({ source: name, amount: changes[stat] });
  }
  if (stat === 'wounds' && warrior.rank === 'leader') parts.push({ source: 'Leader', amount: 1 });
  for (const { warrior: id, source, grant } of board.effects) {
    if (id === warrior.id && grant.kind === 'stat' && grant.stat === stat) parts.push({ source, amount: grant.amount });
  }
  return parts;
}

function resolveParts(board: Board, warrior: Warrior): Contribution[] {
  const parts = pressuresOn(board, warrior, 'resolve').map(({ rule, ignoredBy }) =>
    ignoredBy ? ignoring(ignoredBy, rule.name) : { source: rule.name, amount: rule.engagedEnemies?.resolve ?? 0 },
  );
  if (standsIn(board, warrior, 'Water')) parts.push({ source: 'Water', amount: -1 });
  return parts;
}

function inspiredParts(board: Board, warrior: Warrior): Contribution[] {
  if (inspiredBy(board, warrior) === null) return [];
  const pressures = pressuresOn(board, warrior, 'neverInspired');
  const cowed = pressures.find(({ ignoredBy }) => ignoredBy === null);
  if (cowed) return [{ source: cowed.rule.name, amount: 0, note: 'suspends Inspired' }];
  const ignored = pressures.flatMap(({ rule, ignoredBy }) => (ignoredBy ? [ignoring(ignoredBy, rule.name)] : []));
  return [{ source: 'Inspired', amount: 1 }, ...ignored];
}

export function statOf(board: Board, warrior: Warrior, stat: DerivedStat): Value {
  const parts = stat === 'barrage' || stat === 'attunement' ? [] : profileParts(board, warrior, stat);
  for (const { rule, x } of heldRules(board, warrior)) {
    const amount = rule.stats?.[stat]?.({ board, self: warrior, x });
    if (amount) parts.push({ source: rule.name, amount });
  }
  if (stat === 'resolve') parts.push(...resolveParts(board, warrior));
  if (stat === 'attacks') parts.push(...inspiredParts(board, warrior));
  if (stat === 'barrage' && isAimed(board, warrior)) parts.push({ source: 'Aimed', amount: 1 });
  return sumOf(parts);
}

function inspiredBy(board: Board, warrior: Warrior): string | null {
  const effect = board.effects.find(({ warrior: id, grant }) => id === warrior.id && grant.kind === 'inspired');
  return effect?.source ?? permittedBy(board, warrior, 'isInspired');
}

/** The rule of an Engaged enemy that keeps this Warrior from being Inspired. */
export function cowedBy(board: Board, warrior: Warrior): string | null {
  return pressuresOn(board, warrior, 'neverInspired').find(({ ignoredBy }) => ignoredBy === null)?.rule.name ?? null;
}

/** What Inspires it now, or null. */
export function inspiration(board: Board, warrior: Warrior): string | null {
  const source = inspiredBy(board, warrior);
  return source !== null && cowedBy(board, warrior) === null ? source : null;
}

export function isAimed(board: Board, warrior: Warrior): boolean {
  return board.effects.some(({ warrior: id, grant }) => id === warrior.id && grant.kind === 'aimed');
}

/** The markers at which it must test; at least 1. */
export function woundLimit(board: Board, warrior: Warrior): number {
  return Math.max(1, statOf(board, warrior, 'wounds').total);
}

/** An uninjured Monster adds both of its profiles. */
export function remainingWounds(board: Board, warrior: Warrior): number {
  const spare = isUninjuredMonster(board, warrior) ? woundLimit(board, altered(warrior, { injured: true })) : 0;
  return Math.max(0, woundLimit(board, warrior) - warrior.wounds) + spare;
}

export function isUninjuredMonster(board: Board, warrior: Warrior): boolean {
  return !warrior.injured && isMonster(board, warrior);
}

/** 0 for a Warrior that cannot shoot. */
export function volleyRange(board: Board, warrior: Warrior): number {
  return inches(Math.max(0, ...rulesOf(board, warrior).map(({ range = 0 }) => range)));
}

export function inCommandRange(board: Board, commander: Warrior, other: Warrior): boolean {
  return areWithin(commander, other, inches(statOf(board, commander, 'commandRange').total));
}

/** Whether a Command Ability reaches this friend. A Leader commands only its own Regiment. */
export function commands(board: Board, commander: Warrior, friend: Warrior): boolean {
  return (
    friend.side === commander.side &&
    isFighting(friend) &&
    (commander.rank !== 'leader' || commander.card === friend.card) &&
    inCommandRange(board, commander, friend)
  );
}

export function isUnder(board: Board, warrior: Warrior, ability: RunningAbility['name']): boolean {
  return board.abilities.some(
    (running) => running.name === ability && commands(board, warriorOf(board, running.warrior), warrior),
  );
}
