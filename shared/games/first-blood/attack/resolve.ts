// What Wounds do to a Warrior, and the Resolve test.
import { altered } from '../../../engine/value';
import { tell } from '../narrate/tell';
import { names, permittedBy, rulesIn } from '../special-rules/rulebook';
import { type Battle, type Board, isFighting, sumOf, type Value, type Warrior } from '../types';
import {
  ignoring,
  inCommandRange,
  isUnder,
  isUninjuredMonster,
  pressuresOn,
  statOf,
  woundLimit,
} from '../warrior/stats';
import { FAILING_FACE, rollDice, rollSecondary } from './dice';

export interface Harm {
  /** A Monster changes to its Injured profile, and carries the excess over. */
  injures: boolean;
  markers: number;
  limit: number;
  /** The Wounds beyond its limit, or null where it need not test. */
  overkill: number | null;
}

export function harmOf(board: Board, warrior: Warrior, wounds: number): Harm {
  let markers = warrior.wounds + wounds;
  let limit = woundLimit(board, warrior);
  const injures = markers >= limit && isUninjuredMonster(board, warrior);
  if (injures) [markers, limit] = [markers - limit, woundLimit(board, altered(warrior, { injured: true }))];
  return { injures, markers, limit, overkill: markers >= limit ? markers - limit : null };
}

export interface ResolveTest {
  purpose: 'resolve' | 'combatRally';
  against: Value;
  /** False where it fails without a roll. */
  rolls: boolean;
  /** Each names what calls for the re-roll. */
  rerollsPass: string | null;
  rerollsFailure: string | null;
  rerollsSix: string | null;
  rules: string[];
}

function standardOver(board: Board, warrior: Warrior): string | null {
  const isBearer = (other: Warrior): boolean =>
    other.rank === 'standardBearer' &&
    other.side === warrior.side &&
    isFighting(other) &&
    inCommandRange(board, other, warrior);
  return board.warriors.some(isBearer) ? 'Standard Bearer' : null;
}

export function woundTest(board: Board, warrior: Warrior, overkill: number, rerollsPass: string | null): ResolveTest {
  const { parts } = statOf(board, warrior, 'resolve');
  if (overkill > 0) {
    const rule = permittedBy(board, warrior, 'ignoresOverkill');
    parts.push(rule ? ignoring(rule, 'Overkill') : { source: 'Overkill', amount: -overkill });
  }
  const against = sumOf(parts);
  const despiteBroken = warrior.broken ? permittedBy(board, warrior, 'testsWhileBroken') : null;
  const able = !warrior.broken || despiteBroken !== null;
  return {
    purpose: 'resolve',
    against,
    rolls: able && against.total > 0,
    rerollsPass,
    rerollsFailure: null,
    rerollsSix: standardOver(board, warrior),
    rules: able ? [...rulesIn(against), ...names(despiteBroken)] : [],
  };
}

export function combatRallyTest(board: Board, warrior: Warrior): ResolveTest {
  const against = statOf(board, warrior, 'resolve');
  const pressures = pressuresOn(board, warrior, 'rerollPassedCombatRally');
  return {
    purpose: 'combatRally',
    against,
    rolls: against.total > 0,
    rerollsPass: pressures.find(({ ignoredBy }) => ignoredBy === null)?.rule.name ?? null,
    rerollsFailure: isUnder(board, warrior, 'Rallying Cry') ? 'Rallying Cry' : null,
    rerollsSix: standardOver(board, warrior),
    rules: [...rulesIn(against), ...names(...pressures.map(({ ignoredBy }) => ignoredBy))],
  };
}

function passes({ against }: ResolveTest, face: number): boolean {
  return face !== FAILING_FACE && face <= against.total;
}

function rerollOf(test: ResolveTest, face: number): string | null {
  if (passes(test, face)) return test.rerollsPass;
  return test.rerollsFailure ?? (face === FAILING_FACE ? test.rerollsSix : null);
}

export function chanceToPass(test: ResolveTest): number {
  if (!test.rolls) return 0;
  const faces = [1, 2, 3, 4, 5, 6];
  const once = faces.filter((face) => passes(test, face)).length / faces.length;
  let chance = 0;
  for (const face of faces) chance += rerollOf(test, face) ? once : Number(passes(test, face));
  return chance / faces.length;
}

function rollTest(battle: Battle, warrior: Warrior, test: ResolveTest): number | null {
  const roller = { purpose: test.purpose, side: warrior.side, warrior: warrior.id };
  const [first] = rollDice(battle, roller, test.rolls ? 1 : 0);
  if (first === undefined) return null;
  const rule = rerollOf(test, first);
  return rollSecondary(battle, roller, [first], rule ? [{ rule, replaces: 0 }] : [])[0] ?? first;
}

export function takeTest(battle: Battle, warrior: Warrior, test: ResolveTest): boolean {
  const face = rollTest(battle, warrior, test);
  const passed = face !== null && passes(test, face);
  const { purpose, against, rules } = test;
  tell(battle, { kind: 'resolve', warrior: warrior.id, purpose, against, face, passed, rules });
  return passed;
}
