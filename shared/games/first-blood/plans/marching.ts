// Getting a Warrior somewhere with the Actions that it has left.
import { actionsLeft, boardAfter, distance, type MovePreview, moveToward, nextMoveKind, routeOf } from '../queries';
import { type Action, type Board, INCH, type Point, type Warrior, warriorOf } from '../types';

/** Not worth an Action. */
const NEAR_ENOUGH = INCH / 4;

/** Some Actions, and the Board and the Warrior as they would be afterwards. */
export interface Course {
  actions: Action[];
  board: Board;
  warrior: Warrior;
}

export function startCourse(board: Board, warrior: Warrior): Course {
  return { actions: [], board, warrior };
}

export function extend({ actions, board, warrior }: Course, action: Action): Course {
  const after = boardAfter(board, [{ warrior: warrior.id, actions: [action] }]);
  return { actions: [...actions, action], board: after, warrior: warriorOf(after, warrior.id) };
}

export function spareActions({ board, warrior }: Course): number {
  return actionsLeft(board, warrior);
}

export function moveAction(kind: 'march' | 'reposition', move: MovePreview): Action {
  return { kind, ...routeOf(move) };
}

/** One March towards the goal, or null where it cannot March or would get no nearer. */
export function marchOnce(course: Course, goal: Point): Course | null {
  const { board, warrior } = course;
  if (distance(warrior.at, goal) < NEAR_ENOUGH || nextMoveKind(board, warrior) !== 'march') return null;
  const move = moveToward(board, { warrior: warrior.id, kind: 'march' }, goal);
  return move && move.length >= NEAR_ENOUGH ? extend(course, moveAction('march', move)) : null;
}

/** As near the goal as up to two Marches get. */
export function marchTo(course: Course, goal: Point): Course {
  const first = marchOnce(course, goal);
  return first ? (marchOnce(first, goal) ?? first) : course;
}
