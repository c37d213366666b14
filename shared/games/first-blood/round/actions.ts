// What each Action does.
import { must } from '../../../engine/value';
import { combatRallyTest, takeTest } from '../attack/resolve';
import { cast, offerIncantations } from '../magic/casting';
import { spellNamed } from '../magic/spells';
import { checkMove } from '../movement/check-move';
import { destroyPiece, makeMove } from '../movement/move';
import { tell } from '../narrate/tell';
import { ruleNamed } from '../special-rules/rulebook';
import {
  type Action,
  ACTION_NAMES,
  type AttackKind,
  type Battle,
  type Effect,
  type MoveKind,
  type Route,
  type Share,
  type Warrior,
  warriorOf,
  type WarriorId,
} from '../types';
import { grant, rally } from '../warrior/effects';

export function readiness(warrior: Warrior, action: 'aim' | 'inspire'): Effect {
  const kind = action === 'aim' ? 'aimed' : 'inspired';
  return { warrior: warrior.id, source: ACTION_NAMES[action], lasts: 'activation', grant: { kind } };
}

function move(battle: Battle, warrior: Warrior, kind: MoveKind, route: Route): void {
  const request = { warrior: warrior.id, kind };
  makeMove(battle, request, checkMove(battle.state, request, route));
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
    case 'march':
    case 'reposition':
      return move(battle, warrior, action.kind, action);
    case 'climb':
      return move(battle, warrior, 'climb', { path: [action.to] });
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

/** For an Action that `actionProblem` has passed. */
export function perform(battle: Battle, warrior: Warrior, action: Action): void {
  // It is counted afterwards, since a March's reach depends on the Marches before it.
  takeEffect(battle, warrior, action);
  must(battle.state.activation).actions.push(action.kind);
  battle.next({ kind: 'end-action' });
}
