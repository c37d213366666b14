// Dragging a Warrior: its reach, its way round obstacles, and what the Move would be.
import { equal, sum } from '../../../../shared/engine/value';
import { listed } from '../../../../shared/engine/words';
import {
  actionProblem,
  actionsLeft,
  approach,
  boardAfter,
  climbSpots,
  distance,
  enemiesOf,
  moveToward,
  nextMoveKind,
  pathwayExit,
  previewMove,
  reachOf,
  routeOf,
  spotProblem,
} from '../../../../shared/games/first-blood/queries';
import {
  formatInches,
  inches,
  TERRAIN,
  warriorOf,
  within,
  type Action,
  type Answer,
  type Board,
  type MoveKind,
  type MoveRequest,
  type Point,
  type Warrior,
} from '../../../../shared/games/first-blood/types';
import type { Mark } from '../../../table/ruler/marks';
import { INKS } from '../scene/inks';
import { overHead, spotOf } from '../scene/places';
import { circle, engagementRing, halo, route } from './drawing';
import type { Intent } from './intent';

type Preview = ReturnType<typeof previewMove>;

const MOVE_NAMES: Record<MoveKind, string> = {
  march: 'March',
  reposition: 'Reposition',
  overrun: 'Overrun',
  flank: 'Flank',
  climb: 'Climb',
  duel: 'Duel',
};

/** A pointer that strays this little past the reach of one March does not spend the second Action. */
const OVERSHOOT = inches(0.75);

/** A base that would overlap something slides this far to touch it. Deeper in, the spot is refused. */
const NUDGE = inches(1.1);

export function tenths(length: number): string {
  return formatInches(inches(Math.round(length / inches(0.1)) / 10));
}

function actionOf({ kind }: MoveRequest, preview: Preview): Action {
  return { kind: kind === 'reposition' ? 'reposition' : 'march', ...routeOf(preview) };
}

function answerOf(request: MoveRequest, moves: Preview[]): Answer {
  const [first] = moves;
  if (first && request.kind !== 'march' && request.kind !== 'reposition') return { kind: 'move', ...routeOf(first) };
  return {
    kind: 'orders',
    orders: [{ warrior: request.warrior, actions: moves.map((move) => actionOf(request, move)) }],
  };
}

/** One Move toward a spot: into Engagement with an enemy who stands there, and as far as it goes if it is too far. */
function oneMove(board: Board, request: MoveRequest, to: Point, via: Point[]): { move: Preview; short: number } {
  const warrior = warriorOf(board, request.warrior);
  const enemy = enemiesOf(board, warrior).find(({ at, radius }) => distance(at, to) < radius);
  const direct = previewMove(board, request, to, via);
  const nearEnough = enemy !== undefined || within(distance(direct.path.at(-1) ?? to, to), NUDGE);
  if (!direct.problem && nearEnough) return { move: direct, short: 0 };
  if (via.length > 0) {
    const blocked = nearEnough ? null : spotProblem(board, warrior, to);
    return { move: blocked ? { ...direct, path: [...via, to], problem: blocked } : direct, short: 0 };
  }
  const closing = enemy && request.kind === 'march' ? approach(board, request, enemy) : null;
  if (closing) return { move: closing, short: 0 };
  const reach = inches(direct.allowance.total);
  const problem = within(distance(warrior.at, to), reach) && spotProblem(board, warrior, to);
  if (problem) return { move: { ...direct, path: [to], problem }, short: 0 };
  const short = direct.length - reach;
  const furthest = short > 0 ? moveToward(board, request, to) : null;
  return furthest ? { move: furthest, short } : { move: direct, short: 0 };
}

function movesToward(board: Board, request: MoveRequest, to: Point, via: Point[]): { moves: Preview[]; short: number } {
  const { move, short } = oneMove(board, request, to, via);
  const mayMarchAgain = request.kind === 'march' && actionsLeft(board, warriorOf(board, request.warrior)) > 1;
  const once = { moves: [move], short };
  if (short <= OVERSHOOT || !mayMarchAgain) return once;
  const after = boardAfter(board, [{ warrior: request.warrior, actions: [actionOf(request, move)] }]);
  const moved = warriorOf(after, request.warrior);
  // A Pathway may have taken it somewhere else altogether.
  if (nextMoveKind(after, moved) !== 'march' || !equal(moved.at, move.path.at(-1))) return once;
  const second = oneMove(after, request, to, []);
  return second.move.problem ? once : { moves: [move, second.move], short: second.short };
}

/** A Flank or a Duel is a Placement beside an enemy, however far that is. */
function isLimited({ kind }: MoveRequest): boolean {
  return kind !== 'flank' && kind !== 'duel';
}

/** How far the Warrior's centre can go, and the Engagement Ranges about it. */
export function reachMarks(board: Board, request: MoveRequest, entered: number[] = []): Mark[] {
  const warrior = warriorOf(board, request.warrior);
  const reach = inches(reachOf(board, warrior, request.kind, request).total);
  const limited = isLimited(request);
  const near = enemiesOf(board, warrior).filter(({ at }) => distance(at, warrior.at) < 1.5 * reach + inches(6));
  return [
    ...(limited && reach > 0 && reach < board.size
      ? [circle(warrior.at, reach, { colour: INKS.reach, fill: 0.07, opacity: 0.75 })]
      : []),
    ...near.map((enemy) => engagementRing(enemy, entered.includes(enemy.id))),
  ];
}

function consequences(board: Board, moves: Preview[]): string[] {
  const engaged = moves.at(-1)?.engages.map((id) => warriorOf(board, id).name) ?? [];
  const noCharge = moves.at(-1)?.noCharge;
  const dangers = board.terrain.filter(({ id }) => moves.some((move) => move.dangers.includes(id)));
  return [
    ...(engaged.length > 0 ? [`Engages ${listed(engaged)}`] : []),
    ...(noCharge ? [`Not a Charge: ${noCharge}`] : []),
    ...(moves.some(({ breaks }) => breaks) ? ['Leaving Engagement will Break it'] : []),
    ...dangers.map(({ kind }) => `Dangerous: 1 Hit from the ${TERRAIN[kind].name}`),
  ];
}

function couldClimb(board: Board, warrior: Warrior, at: Point): boolean {
  const there = { ...warrior, at };
  const warriors = board.warriors.map((each) => (each.id === warrior.id ? there : each));
  return climbSpots({ ...board, warriors }, there).length > 0;
}

function titleOf(request: MoveRequest, moves: Preview[]): string {
  const names = moves.map(({ charge, fly }) => (charge ? 'Charge' : fly ? 'Fly' : MOVE_NAMES[request.kind]));
  return names[0] === names[1] ? `${names[0]} twice` : names.join(', then ');
}

export function moveIntent(board: Board, request: MoveRequest, to: Point, via: Point[]): Intent {
  const warrior = warriorOf(board, request.warrior);
  const { moves, short } = movesToward(board, request, to, via);
  const last = moves.at(-1);
  const path = moves.flatMap((move) => move.path);
  const end = path.at(-1) ?? to;
  const problem = last?.problem ?? null;
  const tone = problem ? 'illegal' : last?.charge ? 'charge' : 'plain';
  const colour = tone === 'plain' ? INKS.legal : INKS[tone];
  const title = titleOf(request, moves);

  const marks = [
    ...reachMarks(board, request, problem ? [] : last?.engages),
    ...route(warrior.at, path, colour, last?.fly),
    halo({ at: end, radius: warrior.radius }, { colour, fill: 0.25 }),
  ];
  const engaged = last?.engages.map((id) => warriorOf(board, id)) ?? [];
  const used = `${tenths(sum(moves, ({ length }) => length))} used`;
  const limited = isLimited(request);
  const lines = problem
    ? [problem]
    : [...(limited ? [`${used}, ${tenths(last?.left ?? 0)} left`] : []), ...consequences(board, moves)];
  const exit = problem || last?.fly || !limited ? null : pathwayExit(board, { ...warrior, at: end });
  if (exit) {
    marks.push(...route(end, [exit], colour, true), halo({ at: exit, radius: warrior.radius }, { colour, fill: 0.25 }));
    lines.push('Takes the Pathway to its far end');
  }
  if (!problem && request.kind === 'march' && couldClimb(board, warrior, end)) lines.push('It can Climb from here');
  if (short > OVERSHOOT) {
    marks.push({ shape: 'line', points: [spotOf(end), spotOf(to)], colour: INKS.illegal, dashed: true });
    lines.push(`${tenths(short)} too far: it stops here`);
  }
  return {
    title,
    problem,
    answer: problem ? null : answerOf(request, moves),
    ghosts: [{ warrior: warrior.id, at: end }],
    marks,
    callouts: [
      {
        over: [overHead(board, warrior, end), ...engaged.map((enemy) => overHead(board, enemy))],
        title: problem ? 'Not here' : title,
        lines,
        tone,
      },
    ],
  };
}

export function climbIntent(board: Board, warrior: Warrior, to: Point): Intent {
  const action: Action = { kind: 'climb', to };
  const problem = actionProblem(board, warrior, action);
  const colour = problem ? INKS.illegal : INKS.legal;
  const lines = problem ? [problem] : [];
  return {
    title: 'Climb',
    problem,
    answer: problem ? null : { kind: 'orders', orders: [{ warrior: warrior.id, actions: [action] }] },
    ghosts: [{ warrior: warrior.id, at: to }],
    marks: [...reachMarks(board, { warrior: warrior.id, kind: 'climb' }), ...route(warrior.at, [to], colour, true)],
    callouts: [{ over: [overHead(board, warrior, to)], title: 'Climb', lines, tone: problem ? 'illegal' : 'plain' }],
  };
}
