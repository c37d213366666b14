// From where a hand lets go to a Move that the rules can judge.
import { altered } from '../../../engine/value';
import { areEngaged, ENGAGEMENT_RANGE } from '../geometry/engagement';
import { vantageAt } from '../geometry/ground';
import { circleOf, distance, signedDistance } from '../geometry/shapes';
import { permittedBy } from '../special-rules/rulebook';
import {
  type Board,
  hasTrait,
  inches,
  isTarget,
  type MoveRequest,
  overlaps,
  type Point,
  TOLERANCE,
  type Warrior,
  warriorOf,
} from '../types';
import { checkMove, type MovePreview } from './check-move';
import { findPath, type Hazard } from './find-path';
import { passesFor } from './leaving';
import { isPlacement, reachOf } from './reach';
import { basesNear, isOnTable, nudged, obstaclesFor } from './spots';

/** Enough to be beyond a limit, not on it. */
const BERTH = 3 * TOLERANCE;

/** A path this much longer than the reach is still found, so that the table can show why it fails. */
const SHOWN_BEYOND = 1.6;

/** The Engagement Ranges of enemies that it is to keep away from, and Dangerous terrain. */
function avoidables(board: Board, mover: Warrior, request: MoveRequest, limit: number, wary: boolean): Hazard[] {
  const clearance = mover.radius + ENGAGEMENT_RANGE + BERTH;
  const passes = passesFor(board, mover, request.kind);
  const free = request.kind === 'march' && permittedBy(board, mover, 'marchesFreely') !== null;
  const enemies = (free ? [] : basesNear(board, mover, mover.at, limit + clearance)).filter(
    (other) =>
      other.side !== mover.side &&
      !isTarget(other) &&
      !passes?.(other) &&
      vantageAt(board, other.at) === vantageAt(board, mover.at) &&
      !areEngaged(board, mover, other),
  );
  const dangers = wary ? board.terrain.filter((piece) => hasTrait(piece, 'Dangerous')) : [];
  return [
    ...enemies.map((enemy) => ({ shape: circleOf(enemy), clearance })),
    ...dangers.map(({ shape }) => ({ shape, clearance: mover.radius + BERTH })),
  ];
}

interface Search {
  /** The longest path worth finding. */
  limit: number;
  /** How far away bases still count as obstacles. */
  horizon?: number;
  /** Keep off Dangerous terrain. */
  wary: boolean;
}

/** A way from `from` to `to`. Whatever lies on either end is no reason to give up. */
export function wayRound(board: Board, request: MoveRequest, from: Point, to: Point, search: Search): Point[] | null {
  const mover = altered(warriorOf(board, request.warrior), { at: from });
  const { limit, horizon = limit, wary } = search;
  const obstacles = obstaclesFor(board, mover, horizon, passesFor(board, mover, request.kind));
  const hazards = [
    ...obstacles.map(({ shape }) => ({ shape, clearance: mover.radius })),
    ...avoidables(board, mover, request, horizon, wary),
  ].filter(({ shape, clearance }) => {
    const [first, last] = [signedDistance(shape, from) - clearance, signedDistance(shape, to) - clearance];
    return !overlaps(first) && !overlaps(last) && first + last <= limit;
  });
  const perch = vantageAt(board, from);
  const isAllowed = (at: Point): boolean =>
    isOnTable(board, at, mover.radius) && (!perch || signedDistance(perch.shape, at) <= -mover.radius);
  return findPath(from, to, hazards, limit, isAllowed);
}

function walked(board: Board, request: MoveRequest, stops: Point[], wary: boolean): MovePreview {
  const mover = warriorOf(board, request.warrior);
  const reach = inches(reachOf(board, mover, request.kind).total);
  const path: Point[] = [];
  for (const stop of stops) {
    const from = path.at(-1) ?? mover.at;
    const limit = Math.max(reach, distance(from, stop)) * SHOWN_BEYOND;
    path.push(...(wayRound(board, request, from, stop, { limit, wary }) ?? [stop]));
  }
  return checkMove(board, request, { path });
}

/** Straight if that is legal, else round what is in the way, else flying. With no legal way, it says why. */
export function previewMove(board: Board, request: MoveRequest, to: Point, via: readonly Point[] = []): MovePreview {
  const mover = warriorOf(board, request.warrior);
  const passes = passesFor(board, mover, request.kind);
  const stops = [...via, to].map((point) => nudged(board, mover, point, passes));
  const straight = checkMove(board, request, { path: stops });
  const isSafe = (move: MovePreview): boolean => move.problem === null && (move.charge || move.dangers.length === 0);
  if (isPlacement(request.kind) || isSafe(straight)) return straight;

  const round = walked(board, request, stops, true);
  if (isSafe(round)) return round;
  const flown = permittedBy(board, mover, 'flies') ? checkMove(board, request, { path: stops, fly: true }) : null;
  if (flown && isSafe(flown)) return flown;
  const dangerous = board.terrain.some((piece) => hasTrait(piece, 'Dangerous'));
  const bold = dangerous ? walked(board, request, stops, false) : round;
  return [straight, round, bold, flown].find((move) => move?.problem === null) ?? flown ?? bold;
}
