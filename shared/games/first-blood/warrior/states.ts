// Becoming Broken, and leaving the table.
import { areEngaged } from '../geometry/engagement';
import { tell } from '../narrate/tell';
import { permittedBy } from '../special-rules/rulebook';
import {
  type Battle,
  type Board,
  duelRival,
  isFighting,
  isTarget,
  type Warrior,
  type WarriorId,
  warriorOf,
} from '../types';
import { endAbilities } from './effects';
import { isUninjuredMonster } from './stats';

/** Battlefield Targets and uninjured Monsters are never Broken or Driven Back. */
export function isUnshakeable(board: Board, warrior: Warrior): boolean {
  return isTarget(warrior) || isUninjuredMonster(board, warrior);
}

export function canBreak(board: Board, warrior: Warrior): boolean {
  return !isUnshakeable(board, warrior) && permittedBy(board, warrior, 'staysUnbroken') === null;
}

/** Returns whether it is newly Broken. */
export function breakWarrior(battle: Battle, warrior: Warrior, rules?: string[]): boolean {
  const { state } = battle;
  if (warrior.broken || !isFighting(warrior) || isUnshakeable(state, warrior)) return false;
  const rule = permittedBy(state, warrior, 'staysUnbroken');
  if (rule) {
    tell(battle, { kind: 'rule', warrior: warrior.id, rule, deed: 'does not Break', rules: [rule] });
    return false;
  }
  warrior.broken = true;
  if (!permittedBy(state, warrior, 'commandsWhileBroken')) endAbilities(state, warrior);
  tell(battle, { kind: 'broken', warrior: warrior.id, rules });
  return true;
}

export function endDuel(battle: Battle, id: WarriorId): void {
  const { duels } = battle.state;
  const index = duels.findIndex(({ challenger, challenged }) => challenger === id || challenged === id);
  if (index < 0) return;
  for (const duel of duels.splice(index, 1)) tell(battle, { kind: 'duel', ...duel, state: 'ended' });
}

export function endSeparatedDuels(battle: Battle): void {
  const { state } = battle;
  for (const { challenger, challenged } of [...state.duels]) {
    if (!areEngaged(state, warriorOf(state, challenger), warriorOf(state, challenged))) endDuel(battle, challenger);
  }
}

export function removeSlain(battle: Battle, warrior: Warrior, by: WarriorId | null): void {
  const { state } = battle;
  const inDuel = duelRival(state, warrior.id) === by;
  warrior.status = 'slain';
  warrior.essence = 0;
  endAbilities(state, warrior);
  tell(battle, { kind: 'slain', warrior: warrior.id, by });
  endDuel(battle, warrior.id);
  battle.next({ kind: 'scenario-slain', victim: warrior.id, by, inDuel });
}
