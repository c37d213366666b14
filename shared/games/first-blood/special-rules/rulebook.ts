// Every rule by name, and which of them a Warrior has.
import { SCENARIO_RULES } from '../scenarios/rules';
import { type Board, ownRules, type RuleRef, type Side, type Value, type Warrior } from '../types';
import { ACTIVATION_RULES } from './activation';
import { CLASH_RULES } from './clash';
import { DEFENCE_RULES } from './defence';
import { FORMATION_RULES } from './formation';
import { MORALE_RULES } from './morale';
import { MOVEMENT_RULES } from './movement';
import { mergeRules } from './notation';
import type { Permission, Rule } from './rule';
import { VOLLEY_RULES } from './volley';

/** The glossary's rules, in alphabetical order. */
export const SPECIAL_RULES: readonly Rule[] = [
  ...ACTIVATION_RULES,
  ...CLASH_RULES,
  ...DEFENCE_RULES,
  ...FORMATION_RULES,
  ...MORALE_RULES,
  ...MOVEMENT_RULES,
  ...VOLLEY_RULES,
].sort((one, other) => (one.name < other.name ? -1 : 1));

const BY_NAME = new Map([...SPECIAL_RULES, ...SCENARIO_RULES].map((rule) => [rule.name, rule]));

export interface Held {
  rule: Rule;
  x: number;
}

export function ruleNamed(name: string): Rule | undefined {
  return BY_NAME.get(name);
}

/** Its card's Special Rules, and any that a Spell has lent it. */
export function rulesOf(board: Board, warrior: Warrior): RuleRef[] {
  let rules = ownRules(board, warrior);
  for (const { warrior: id, grant } of board.effects) {
    if (id === warrior.id && grant.kind === 'rule') rules = mergeRules([...rules, grant.rule]);
  }
  return rules;
}

export function rulesOfSide(board: Board, side: Side): Rule[] {
  return board.sideRules[side].flatMap((name) => ruleNamed(name) ?? []);
}

function recordsOf(refs: readonly RuleRef[]): Held[] {
  return refs.flatMap(({ name, x = 0 }) => {
    const rule = ruleNamed(name);
    return rule ? [{ rule, x }] : [];
  });
}

/** For a card's rules: their records, as last looked up, and the side's rules that went with them. */
const lookedUp = new WeakMap<RuleRef[], { shared: string[]; held: Held[] }>();

function sameNames(one: readonly string[], other: readonly string[]): boolean {
  for (let at = 0; at < one.length; at++) if (one[at] !== other[at]) return false;
  return one.length === other.length;
}

function lookUp(own: RuleRef[], shared: readonly string[]): Held[] {
  const held = recordsOf([...own, ...shared.map((name) => ({ name }))]);
  lookedUp.set(own, { shared: shared.slice(), held });
  return held;
}

/** Every record that speaks for this Warrior, its side's Tactic and the scenario's rules included. */
export function heldRules(board: Board, warrior: Warrior): readonly Held[] {
  const own = rulesOf(board, warrior);
  const shared = warrior.neutral ? [] : board.sideRules[warrior.side];
  const known = lookedUp.get(own);
  return known && sameNames(known.shared, shared) ? known.held : lookUp(own, shared);
}

/** The name of the rule that gives this permission, if any does. */
export function permittedBy(board: Board, self: Warrior, permission: Permission, other?: Warrior): string | null {
  for (const { rule, x } of heldRules(board, self)) {
    const permit = rule.permits?.[permission];
    if (permit === true || permit?.({ board, self, x }, other)) return rule.name;
  }
  return null;
}

/** The rules among these values' contributions. */
export function rulesIn(...values: Value[]): string[] {
  const rules: string[] = [];
  for (const { parts } of values) for (const { source } of parts) if (BY_NAME.has(source)) rules.push(source);
  return rules;
}

export function names(...rules: (string | null | undefined)[]): string[] {
  return rules.filter((rule) => typeof rule === 'string');
}
