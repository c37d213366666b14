// Orders played through on a copy of the Board, with no dice. It vets a batch before any of it is
// carried out, and lets a plan be judged from where it would end.
import { altered, best, copy, must } from '../../../engine/value';
import { clashTargets, volleyTargets } from '../attack/targets';
import { spellNamed } from '../magic/spells';
import { endOf, type MovePreview } from '../movement/check-move';
import { pathwayExit } from '../movement/heights';
import { chargeEffects } from '../movement/move';
import {
  type Action,
  type Board,
  cardById,
  findWarrior,
  isFighting,
  isTarget,
  type MoveKind,
  type Order,
  type Side,
  type Warrior,
  warriorOf,
} from '../types';
import { actsBroken, freshActivation, isActive } from '../warrior/activation';
import { expire } from '../warrior/effects';
import { canBreak } from '../warrior/states';
import { remainingWounds, statOf } from '../warrior/stats';
import { readiness } from './actions';
import { actionProblem, checkAction } from './legal-actions';

/** Roughly the Hits that it takes to slay it. Exact odds would let huge stats hold up the server. */
function toughness(board: Board, enemy: Warrior): number {
  const blocks = Math.max(statOf(board, enemy, 'defense').total, statOf(board, enemy, 'evasion').total);
  return remainingWounds(board, enemy) + blocks / 2 + (enemy.broken ? 0 : 1 / 2);
}

/** The same attack on the frailest target there is, if its own can no longer be attacked. */
export function retargeted(board: Board, warrior: Warrior, action: Action): Action {
  const { kind } = action;
  if ((kind !== 'clash' && kind !== 'volley') || actionProblem(board, warrior, action) === null) return action;
  const target = best(
    (kind === 'clash' ? clashTargets : volleyTargets)(board, warrior),
    (enemy) => -toughness(board, enemy),
  );
  return target ? { kind, target: target.id } : action;
}

function rehearseMove(board: Board, warrior: Warrior, kind: MoveKind, move: MovePreview): void {
  warrior.at = endOf(move);
  if (move.breaks && canBreak(board, warrior)) warrior.broken = true;
  if (move.wrecks.length > 0) board.terrain = board.terrain.filter(({ id }) => !move.wrecks.includes(id));
  if (move.charge) {
    must(board.activation).charged = true;
    board.effects.push(...chargeEffects(board, warrior));
  }
  if (!move.fly && kind !== 'climb') warrior.at = pathwayExit(board, warrior) ?? warrior.at;
}

function rehearseAction(board: Board, warrior: Warrior, action: Action): string | null {
  const { kind } = action;
  const { problem, move } = checkAction(board, warrior, action);
  if (problem !== null) return problem;
  if (move) rehearseMove(board, warrior, move.kind, move.preview);
  if (kind === 'aim' || kind === 'inspire') board.effects.push(readiness(warrior, kind));
  if (kind === 'rally' || kind === 'combatRally') warrior.broken = false;
  if (kind === 'dismantle') board.terrain = board.terrain.filter(({ id }) => id !== action.piece);
  if (kind === 'cast') {
    must(board.activation).spells.push(action.spell);
    warrior.essence -= must(spellNamed(board, warrior, action.spell)).cost;
  }
  return null;
}

function endActivation(board: Board): void {
  board.activation = null;
  expire(board, 'action', 'activation');
}

function rehearseOrder(board: Board, order: Order): string | null {
  const original = warriorOf(board, order.warrior);
  const warrior = altered(original);
  board.warriors[warrior.id] = warrior;
  if (!isActive(board, warrior)) {
    if (!isFighting(warrior)) return `${warrior.name} is not on the table.`;
    if (warrior.activated) return `${warrior.name} has had its Activation this Round.`;
    endActivation(board);
    warrior.broken = actsBroken(board, warrior);
    warrior.activated = true;
    board.activation = freshActivation(board, warrior);
    if (!board.usedCards.includes(warrior.card)) board.usedCards = [...board.usedCards, warrior.card];
    if (board.turn) board.turn = { side: board.turn.side, card: warrior.card };
  }
  for (const planned of order.actions) {
    const action = order.retarget ? retargeted(board, warrior, planned) : planned;
    const problem = rehearseAction(board, warrior, action);
    if (problem !== null) return problem;
    must(board.activation).actions.push(action.kind);
  }
  if (order.end) endActivation(board);
  return null;
}

export interface Rehearsal<B extends Board> {
  /** As far as the orders got. It shares what did not change with the original. */
  board: B;
  problem: string | null;
}

export function rehearse<B extends Board>(original: B, orders: readonly Order[]): Rehearsal<B> {
  const { warriors, effects, activation } = original;
  const own: Partial<Board> = { warriors: [...warriors], effects: [...effects], activation: copy(activation) };
  const board = altered(original, own as Partial<B>);
  for (const order of orders) {
    const problem = rehearseOrder(board, order);
    if (problem === null) continue;
    const { name } = warriorOf(board, order.warrior);
    return { board, problem: orders.length > 1 && !problem.includes(name) ? `${name}: ${problem}` : problem };
  }
  return { board, problem: null };
}

export function boardAfter<B extends Board>(board: B, orders: readonly Order[]): B {
  return rehearse(board, orders).board;
}

/** Whether these orders are this side's to give now, and can all be carried out. */
export function ordersProblem(board: Board, side: Side, orders: readonly Order[]): string | null {
  if (board.turn?.side !== side) return 'It is not your turn.';
  let { card } = board.turn;
  for (const order of orders) {
    const warrior = findWarrior(board, order.warrior);
    if (!warrior || isTarget(warrior)) return 'There is no such Warrior.';
    if (warrior.side !== side) return `${warrior.name} is not yours to command.`;
    if (card === null && board.usedCards.includes(warrior.card)) return `${warrior.name} has had its turn this Round.`;
    card ??= warrior.card;
    if (warrior.card !== card)
      return `Finish with ${cardById(board, card).profile.name} first: one card acts at a time.`;
  }
  return rehearse(board, orders).problem;
}
