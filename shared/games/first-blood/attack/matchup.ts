// Everything that the rules say about one attacker and one target, before any die is rolled.
// The real attack and the exact odds both read it.
import { areEngaged } from '../geometry/engagement';
import type { AttackHooks, AttackingHooks, RollHooks } from '../special-rules/rule';
import { heldRules } from '../special-rules/rulebook';
import {
  type AttackKind,
  type Board,
  type Contribution,
  isTarget,
  type Secondary,
  sumOf,
  type Value,
  type Warrior,
} from '../types';
import { ignoring, statOf } from '../warrior/stats';
import { type Outnumbering, outnumbering } from './outnumbering';
import { sightLines } from './sight-lines';

interface Active<Hooks> {
  rule: string;
  x: number;
  hooks: Hooks;
}

export interface Matchup extends Outnumbering {
  board: Board;
  /** Null for Hits that are no Clash or Volley. */
  attack: AttackKind | null;
  attacker: Warrior | null;
  target: Warrior;
  attacking: Active<AttackingHooks>[];
  defending: Active<AttackHooks>[];
}

export function matchup(board: Board, attack: AttackKind | null, attacker: Warrior | null, target: Warrior): Matchup {
  const numbers =
    attack === 'clash' && attacker ? outnumbering(board, attacker, target) : { outnumbered: false, rules: [] };
  const { outnumbered, rules } = numbers;
  const holds = ({ only, when }: AttackHooks, self: Warrior, x: number): boolean => {
    if (attacker === null) return !only && !when;
    return (only ?? attack) === attack && (when?.({ board, self, x, attacker, target, outnumbered }) ?? true);
  };

  const found: Matchup = { board, attack, attacker, target, outnumbered, rules, attacking: [], defending: [] };
  for (const { rule, x } of attack && attacker ? heldRules(board, attacker) : []) {
    const hooks = rule.attacking;
    if (attacker && hooks && holds(hooks, attacker, x)) found.attacking.push({ rule: rule.name, x, hooks });
  }
  for (const { rule, x } of heldRules(board, target)) {
    const hooks = rule.defending;
    if (hooks && holds(hooks, target, x)) found.defending.push({ rule: rule.name, x, hooks });
  }
  return found;
}

type Flag = 'deniesEvasion' | 'needsLowerBlocks' | 'doublesOnes' | 'rerollsPassedResolve';

export function flaggedBy({ attacking }: Matchup, flag: Flag): string | null {
  return attacking.find(({ hooks }) => hooks[flag])?.rule ?? null;
}

/** The dice that can be shared out among targets. */
export function basePool(board: Board, attacker: Warrior, attack: AttackKind): Value {
  return statOf(board, attacker, attack === 'clash' ? 'attacks' : 'barrage');
}

/** The dice that only this target earns. Each source gives one an Action. */
export function bonusDice({ outnumbered, rules, attacking }: Matchup): Contribution[] {
  const note = outnumbered ? 'helps to Outnumber' : 'prevents Outnumbering';
  return [
    ...(outnumbered ? [{ source: 'Outnumbering', amount: 1 }] : []),
    ...rules.map((source) => ({ source, amount: 0, note })),
    ...attacking.filter(({ hooks }) => hooks.addsDie).map(({ rule }) => ({ source: rule, amount: 1 })),
  ];
}

/** The most Hits kept, over all the targets of one Action. */
export function hitCap(board: Board, attacker: Warrior, attack: AttackKind, matchups: Matchup[]): Value {
  const { parts } = statOf(board, attacker, attack);
  for (const { attacking } of matchups) {
    for (const { rule, hooks } of attacking) {
      const amount = hooks.addsToCap;
      if (amount && !parts.some(({ source }) => source === rule)) parts.push({ source: rule, amount });
    }
  }
  return sumOf(parts);
}

export function secondaryOf({ attacking, defending }: Matchup, roll: 'attackRoll' | 'blockRoll'): Secondary {
  const secondary: Secondary = { rerolls: [], extras: [], chosen: null };
  for (const { rule, hooks } of [...attacking, ...defending]) {
    const { rerolls, addsDieOn, rerollsChosenDie }: RollHooks = hooks[roll] ?? {};
    if (rerolls) secondary.rerolls.push({ rule, face: rerolls });
    if (addsDieOn) secondary.extras.push({ rule, face: addsDieOn });
    if (rerollsChosenDie) secondary.chosen = rule;
  }
  return secondary;
}

export interface Defence {
  defense: Contribution[];
  evasion: Value;
  evasionDeniedBy: string | null;
  /** Each Hit of `x` or less takes 1 from Defense. */
  piercing: { rule: string; x: number }[];
  /** Added to whichever of the two is used. */
  cover: Contribution[];
}

function coverOf({ board, attack, attacker, target }: Matchup): Contribution[] {
  if (attack !== 'volley' || !attacker) return [];
  const { obscured, ignoredBy } = sightLines(board, attacker, target);
  return [
    ...(obscured ? [{ source: 'Obscured', amount: 1 }] : []),
    ...(ignoredBy ? [ignoring(ignoredBy, 'what lies between')] : []),
  ];
}

export function defenceOf(found: Matchup): Defence {
  const { board, attacker, target, attacking } = found;
  const defense = statOf(board, target, 'defense').parts;
  if (isTarget(target) && attacker && !areEngaged(board, attacker, target)) {
    defense.push({ source: 'against an attacker that is not Engaged', amount: 1 });
  }
  return {
    defense,
    evasion: statOf(board, target, 'evasion'),
    evasionDeniedBy: flaggedBy(found, 'deniesEvasion'),
    piercing: attacking.filter(({ hooks }) => hooks.piercesUpToX).map(({ rule, x }) => ({ rule, x })),
    cover: coverOf(found),
  };
}

/** The Block dice against these Hits. */
export function blockPool(defence: Defence, hits: readonly number[]): Value {
  const { evasion, evasionDeniedBy, piercing, cover } = defence;
  const parts = defence.defense.slice();
  for (const { rule, x } of piercing) {
    const pierced = hits.filter((hit) => hit <= x).length;
    if (pierced > 0) parts.push({ source: rule, amount: -pierced });
  }
  const defense = sumOf(parts);
  const evades = evasion.total > defense.total;
  const used = evades && !evasionDeniedBy ? evasion : defense;
  const denial = evades && evasionDeniedBy ? [{ source: evasionDeniedBy, amount: 0, note: 'denies Evasion' }] : [];
  return { total: used.total + sumOf(cover).total, parts: [...used.parts, ...denial, ...cover] };
}
