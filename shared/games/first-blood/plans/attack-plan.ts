// The best two Actions against one enemy: Charge and Clash, Inspire and Clash, Aim and Volley, and the like.
import { best } from '../../../engine/value';
import { listed } from '../../../engine/words';
import {
  actionProblem,
  actsBroken,
  along,
  approach,
  attackOdds,
  cowedBy,
  gapBetween,
  inspiration,
  isEngaged,
  nextMoveKind,
  type Odds,
  permittedBy,
  reachOf,
  volleyRange,
} from '../queries';
import {
  type Action,
  ACTION_NAMES,
  type AttackKind,
  type Board,
  INCH,
  inches,
  type Order,
  type Point,
  type Warrior,
  warriorOf,
} from '../types';
import { type Course, extend, marchOnce, marchTo, moveAction, spareActions, startCourse } from './marching';
import { harmOf } from './worth';

export interface AttackPlan {
  order: Order;
  /** "Charge and Clash". */
  label: string;
  /** Null where the enemy is out of reach, and the plan is only to close in. */
  odds: Odds | null;
  attack: AttackKind | null;
  /** Where the Warrior ends up. */
  to: Point;
  /** See `harmOf`. */
  harm: number;
}

/** A Support Warrior fights from behind a friend, so it can reach this much further. */
const SECOND_RANK = inches(3.2);

function labelOf({ actions, board }: Course, attack: AttackKind | null): string {
  const names = actions.map(({ kind }, index) =>
    kind === 'march' && index === actions.length - 1 && board.activation?.charged ? 'Charge' : ACTION_NAMES[kind],
  );
  return listed(attack ? [...names, ACTION_NAMES[attack]] : names)
    .replace('Take Aim', 'Aim')
    .replace('March and March', 'March twice');
}

/** The course followed by an attack, if it may then make one. */
export function finishWith(course: Course, attack: AttackKind, enemy: Warrior): AttackPlan | null {
  const { board, warrior, actions } = course;
  const action: Action = { kind: attack, target: enemy.id };
  if (actionProblem(board, warrior, action) !== null) return null;
  const odds = attackOdds(board, warrior, warriorOf(board, enemy.id), attack);
  const order = { warrior: warrior.id, actions: [...actions, action] };
  return { order, label: labelOf(course, attack), odds, attack, to: warrior.at, harm: harmOf(board, enemy, odds) };
}

function ifAllowed(course: Course, action: Action): Course | null {
  return actionProblem(course.board, course.warrior, action) === null ? extend(course, action) : null;
}

export function rallied(course: Course): Course | null {
  return ifAllowed(course, { kind: isEngaged(course.board, course.warrior) ? 'combatRally' : 'rally' });
}

function attackFromHere(course: Course, attack: AttackKind, enemy: Warrior): AttackPlan | null {
  const { board, warrior } = course;
  if (actionProblem(board, warrior, { kind: attack, target: enemy.id }) !== null) return null;
  const helps = attack === 'volley' || (inspiration(board, warrior) === null && cowedBy(board, warrior) === null);
  const ready =
    helps && spareActions(course) > 1 ? ifAllowed(course, { kind: attack === 'volley' ? 'aim' : 'inspire' }) : null;
  return finishWith(ready ?? course, attack, enemy);
}

function intoContact(course: Course, enemy: Warrior): Course | null {
  const { board, warrior } = course;
  const kind = nextMoveKind(board, warrior);
  if (!kind) return null;
  const request = { warrior: warrior.id, kind };
  if (gapBetween(warrior, enemy) > inches(reachOf(board, warrior, kind).total) + INCH + 10) return null;
  const move = approach(board, request, enemy);
  return move && !move.breaks ? extend(course, moveAction(kind, move)) : null;
}

/** Just close enough for a Volley, or else up behind the friends that are fighting the enemy. */
function attackAfterMarch(course: Course, enemy: Warrior): AttackPlan | null {
  const { board, warrior } = course;
  const [range, gap, reach] = [
    volleyRange(board, warrior),
    gapBetween(warrior, enemy),
    inches(reachOf(board, warrior, 'march').total),
  ];
  if (range > 0 && gap <= reach + range) {
    const stride = gap > range ? gap - range + INCH : Math.min(reach, gap - inches(3));
    const moved = stride > 0 ? marchOnce(course, along(warrior.at, enemy.at, stride)) : null;
    return moved && finishWith(moved, 'volley', enemy);
  }
  const supports = permittedBy(board, warrior, 'borrowsEngagement') !== null;
  const moved = supports && gap <= reach + SECOND_RANK && isEngaged(board, enemy) ? marchOnce(course, enemy.at) : null;
  return moved && finishWith(moved, 'clash', enemy);
}

/** Every sensible way in which the Warrior can attack this enemy in what is left of its Activation. */
export function attacksOn(board: Board, warrior: Warrior, enemy: Warrior): AttackPlan[] {
  const start = actsBroken(board, warrior) ? rallied(startCourse(board, warrior)) : startCourse(board, warrior);
  if (!start) return [];
  const [clash, volley] = [attackFromHere(start, 'clash', enemy), attackFromHere(start, 'volley', enemy)];
  if (clash || spareActions(start) < 2) return [clash, volley].filter((plan) => plan !== null);
  const contact = intoContact(start, enemy);
  const charge = contact && finishWith(contact, 'clash', enemy);
  const moved = volley || (charge && volleyRange(board, warrior) === 0) ? null : attackAfterMarch(start, enemy);
  return [volley, moved, charge].filter((plan) => plan !== null);
}

/** A Volley draws no blows in return, so a Clash has to be clearly better. */
export function bestAttack(plans: readonly AttackPlan[]): AttackPlan | null {
  return best(plans, ({ harm, attack }) => harm * (attack === 'volley' ? 1.5 : 1)) ?? null;
}

function closeIn(board: Board, warrior: Warrior, enemy: Warrior): AttackPlan | null {
  const still = startCourse(board, warrior);
  const start = actsBroken(board, warrior) ? (rallied(still) ?? still) : still;
  const standOff =
    volleyRange(board, warrior) > 0 ? Math.min(volleyRange(board, warrior) - INCH, gapBetween(warrior, enemy) / 2) : 0;
  const goal = along(enemy.at, warrior.at, enemy.radius + warrior.radius + Math.max(0, standOff));
  const course =
    (standOff === 0 && spareActions(start) === 1 ? intoContact(start, enemy) : null) ?? marchTo(start, goal);
  if (course.actions.length === 0) return null;
  const order = { warrior: warrior.id, actions: course.actions };
  return { order, label: labelOf(course, null), odds: null, attack: null, to: course.warrior.at, harm: 0 };
}

/** The best attack on this enemy. Where there is none, the way to get nearer; where there is no such way, null. */
export function attackPlan(board: Board, warrior: Warrior, enemy: Warrior): AttackPlan | null {
  return bestAttack(attacksOn(board, warrior, enemy)) ?? closeIn(board, warrior, enemy);
}
