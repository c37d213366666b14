// What each Action does.
import { must } from '../../../engine/value';
import { combatRallyTest, takeTest } from '../attack/resolve';
import { cast, offerIncantations } from '../magic/casting';
import { spellNamed } from '../magic/spells';
import { destroyPiece, makeMove } from '../movement/move';
import { tell } from '../narrate/tell';
import { ruleNamed } from '../special-rules/rulebook';
import {
  type Action,
  ACTION_NAMES,
  type AttackKind,
  type Battle,
  type Effect,
  type Share,
  type Warrior,
  warriorOf,
  type WarriorId,
} from '../types';
import { grant, rally } from '../warrior/effects';
import { checkAction } from './legal-actions';

export function readiness(warrior: Warrior, action: 'aim' | 'inspire'): Effect {
  const kind = action === 'aim' ? 'aimed' : 'inspired';
  return { warrior: warrior.id, source: ACTION_NAMES[action], lasts: 'activation', grant: { kind } };
}

function attack(battle: Battle, warrior: Warrior, kind: AttackKind, target: WarriorId, split: Share[] = []): void {
  offerIncantations(battle, warrior, [target, ...split.map((share) => share.target)]);
  battle.next({ kind: 'attack', attack: kind, attacker: warrior.id, target, split });
}

function combatRally(battle: Battle, warrior: Warrior): void {
  tell(battle, { kind: 'action', warrior: warrior.id, action: 'combatRally' });
  rally(battle, warrior);
  const passed = takeTest(battle, warrior, combatRallyTest(battle.state, warrior));
  if (!passed) must(battle.state.activation).halted = true;
}

function takeEffect(battle: Battle, warrior: Warrior, action: Action): void {
  const { state } = battle;
  switch (action.kind) {
    case 'aim':
    case 'inspire':
      return grant(battle, readiness(warrior, action.kind));
    case 'volley':
      return attack(battle, warrior, 'volley', action.target);
    case 'clash':
      return attack(battle, warrior, 'clash', action.target, action.split);
    case 'breach':
      tell(battle, { kind: 'action', warrior: warrior.id, action: 'breach' });
      return attack(battle, warrior, 'clash', action.target);
    case 'rally':
      return rally(battle, warrior);
    case 'combatRally':
      return combatRally(battle, warrior);
    case 'dismantle':
      return destroyPiece(battle, action.piece, warrior);
    case 'unique':
      return ruleNamed(action.rule)?.combatAction?.({ battle, board: state, self: warrior, x: 0 });
    case 'cast':
      must(state.activation).spells.push(action.spell);
      return cast(battle, warrior, must(spellNamed(state, warrior, action.spell)), warriorOf(state, action.target));
  }
}

/** Takes the Action, or says why it cannot be taken. */
export function attempt(battle: Battle, warrior: Warrior, action: Action): string | null {
  const { problem, move } = checkAction(battle.state, warrior, action);
  if (problem !== null) return problem;
  if (move) makeMove(battle, { warrior: warrior.id, kind: move.kind }, move.preview);
  else takeEffect(battle, warrior, action);
  must(battle.state.activation).actions.push(action.kind);
  battle.next({ kind: 'end-action' });
  return null;
}
