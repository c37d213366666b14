// Getting on and off Vantage Points: Climbing, and Pathways.
import { altered, copy } from '../../../engine/value';
import { areEnemies, areWithin, duelPermits, isEngaged } from '../geometry/engagement';
import { vantageAt } from '../geometry/ground';
import { along, around, distance, nearestOnEdge, signedDistance } from '../geometry/shapes';
import { surveyOf } from '../geometry/survey';
import {
  type Board,
  type Circle,
  inches,
  isFighting,
  type Point,
  profileOf,
  sizeOf,
  type TerrainPiece,
  touches,
  type Warrior,
} from '../types';
import { isTouching, spotProblem } from './spots';

const BREACH_RANGE = inches(3);

function isNimble(board: Board, warrior: Warrior): boolean {
  const { type } = profileOf(board, warrior);
  return type === 'Infantry' || type === 'Brute';
}

/** The Vantage Points whose edge it touches, from above or below. */
function edgesTouched(board: Board, { at, radius }: Warrior): TerrainPiece[] {
  return board.terrain.filter(
    ({ kind, shape }) => kind === 'vantage' && touches(Math.abs(signedDistance(shape, at)) - radius),
  );
}

export function climbProblem(board: Board, warrior: Warrior, to: Point): string | null {
  if (!isNimble(board, warrior)) return 'Cavalry and Monsters cannot Climb.';
  const [from, onto] = [vantageAt(board, warrior.at), vantageAt(board, to)];
  const edges = edgesTouched(board, warrior);
  if (edges.length === 0) return 'It must touch the edge of a Vantage Point to Climb.';
  const piece = from === onto ? undefined : edges.find((edge) => edge === (from ?? onto));
  if (!piece) return 'A Climb must end on the other side of the edge that it touches.';
  return sizeOf(board, warrior) < piece.size ? `Only a Warrior of Size ${piece.size} or more can Climb here.` : null;
}

/** The spot straight across each edge that it touches. */
export function spotsAcrossEdges(board: Board, warrior: Warrior): Point[] {
  return edgesTouched(board, warrior).map(({ shape }) =>
    along(nearestOnEdge(shape, warrior.at), warrior.at, -warrior.radius - 1),
  );
}

/** The far end of each Pathway that it touches and may use. */
function farEnds(board: Board, warrior: Warrior): Circle[] {
  const standsAt = (end: Circle): boolean =>
    isTouching(warrior, end) && vantageAt(board, end.centre) === vantageAt(board, warrior.at);
  const ends: Circle[] = [];
  for (const { shape, farEnd } of surveyOf(board).pathways) {
    if (!farEnd || shape.kind !== 'circle') continue;
    if (standsAt(shape)) ends.push(farEnd);
    else if (standsAt(farEnd)) ends.push(shape);
  }
  return ends.length > 0 && isNimble(board, warrior) && !isEngaged(board, warrior) ? ends : [];
}

/** Null where the end is blocked: an enemy touches it, or there is no room beside it (ours). */
function spotAt(board: Board, warrior: Warrior, end: Circle): Point | null {
  const level = vantageAt(board, end.centre);
  const isGuard = (other: Warrior): boolean =>
    isFighting(other) && areEnemies(warrior, other) && isTouching(other, end) && vantageAt(board, other.at) === level;
  if (board.warriors.some(isGuard)) return null;
  const furthest = end.radius + warrior.radius;
  const spots = [end.centre, ...around(end.centre, furthest / 2, 16), ...around(end.centre, furthest, 16)];
  const spot = spots.find((at) => spotProblem(board, warrior, at) === null && vantageAt(board, at) === level);
  return spot ? copy(spot) : null;
}

/** Where a Warrior that has just ended a Move comes out, if it touches a Pathway. */
export function pathwayExit(board: Board, warrior: Warrior): Point | null {
  for (const end of farEnds(board, warrior)) {
    const spot = spotAt(board, warrior, end);
    if (spot && distance(spot, warrior.at) > 0) return spot;
  }
  return null;
}

export function breachTargets(board: Board, warrior: Warrior): Warrior[] {
  const blocked = farEnds(board, warrior).filter((end) => spotAt(board, warrior, end) === null);
  if (blocked.length === 0) return [];
  return board.warriors.filter(
    (other) =>
      isFighting(other) &&
      areEnemies(warrior, other) &&
      duelPermits(board, warrior, other) &&
      blocked.some(({ centre, radius }) => areWithin(altered(warrior, { at: centre, radius }), other, BREACH_RANGE)),
  );
}
