// Legal Moves worth considering, for suggestions and bots.
import { best, copy } from '../../../engine/value';
import { ENGAGEMENT_RANGE, engagedEnemies } from '../geometry/engagement';
import { along, around, distance, gapBetween } from '../geometry/shapes';
import { permittedBy } from '../special-rules/rulebook';
import { type Board, INCH, inches, type MoveRequest, type Point, type Warrior, warriorOf, within } from '../types';
import { checkMove, endOf, type MovePreview } from './check-move';
import { spotsAcrossEdges } from './heights';
import { passesFor } from './leaving';
import { previewMove, wayRound } from './preview';
import { isPlacement, reachOf } from './reach';
import { spotProblem } from './spots';

/** Gaps at which to stand from an enemy: close, or at the rim of its Engagement Range. */
const STANDOFFS = [INCH / 8, ENGAGEMENT_RANGE - INCH / 16];

const MOST_DETOURS = 3;

function reachLength(board: Board, { warrior, kind, rival }: MoveRequest): number {
  return inches(reachOf(board, warriorOf(board, warrior), kind, { rival }).total);
}

function flies(board: Board, request: MoveRequest): boolean {
  return !isPlacement(request.kind) && permittedBy(board, warriorOf(board, request.warrior), 'flies') !== null;
}

/** Walking straight there, or else flying. */
function directMove(board: Board, request: MoveRequest, to: Point): MovePreview | null {
  const mover = warriorOf(board, request.warrior);
  if (spotProblem(board, mover, to, passesFor(board, mover, request.kind)) !== null) return null;
  const walk = checkMove(board, request, { path: [to] });
  if (walk.problem === null) return walk;
  const flight = flies(board, request) ? checkMove(board, request, { path: [to], fly: true }) : null;
  return flight?.problem === null ? flight : null;
}

function spotsBeside(mover: Warrior, enemy: Warrior): Point[] {
  return STANDOFFS.flatMap((gap) => {
    const radius = enemy.radius + mover.radius + gap;
    const ring = around(enemy.at, radius, 16).sort((one, other) => distance(one, mover.at) - distance(other, mover.at));
    return [along(enemy.at, mover.at, radius), ...ring];
  });
}

/** A legal Move that ends Engaged with this enemy: a Charge, if there is one. */
export function approach(board: Board, request: MoveRequest, enemy: Warrior): MovePreview | null {
  const mover = warriorOf(board, request.warrior);
  const reach = reachLength(board, request);
  if (!within(gapBetween(mover, enemy), reach + ENGAGEMENT_RANGE)) return null;
  const spots = [...spotsBeside(mover, enemy), along(mover.at, enemy.at, reach)].filter(
    (spot) => within(distance(mover.at, spot), reach) && spotProblem(board, mover, spot) === null,
  );
  const engages = (move: MovePreview | null): move is MovePreview =>
    move?.problem === null && move.engages.includes(enemy.id);

  let found: MovePreview | null = null;
  for (const spot of spots) {
    const move = directMove(board, request, spot);
    if (!engages(move)) continue;
    if (move.charge || request.kind !== 'march') return move;
    found ??= move;
  }
  if (found || isPlacement(request.kind)) return found;
  const nearest = spots.sort((one, other) => distance(one, mover.at) - distance(other, mover.at));
  for (const spot of nearest.slice(0, MOST_DETOURS)) {
    const move = previewMove(board, request, spot);
    if (engages(move)) return move;
  }
  return null;
}

function cutShort(start: Point, path: readonly Point[], length: number): Point[] {
  const cut: Point[] = [];
  let [from, left] = [start, length];
  for (const to of path) {
    if (distance(from, to) >= left) return [...cut, along(from, to, left)];
    cut.push(copy(to));
    [from, left] = [to, left - distance(from, to)];
  }
  return cut;
}

/** The legal Move that gets nearest to a point, by the way round whatever lies between. */
export function moveToward(board: Board, request: MoveRequest, goal: Point): MovePreview | null {
  const mover = warriorOf(board, request.warrior);
  const reach = reachLength(board, request);
  const apart = distance(mover.at, goal);
  if (reach === 0 || apart === 0) return null;
  const direct = directMove(board, request, along(mover.at, goal, Math.min(reach, apart)));
  if (direct && direct.dangers.length === 0) return direct;

  const search = { limit: 2 * apart + reach, horizon: reach + 2 * INCH, wary: true };
  const way = wayRound(board, request, mover.at, goal, search) ?? [goal];
  const step = Math.max(INCH / 2, reach / 8);
  for (let length = Math.min(reach, 2 * apart); length >= Math.min(reach, apart) / 2; length -= step) {
    const move = checkMove(board, request, { path: cutShort(mover.at, way, length) });
    if (move.problem === null) return move;
  }

  const spots = [1, 0.6, 0.3]
    .flatMap((share) => around(mover.at, (reach - 1) * share, 16))
    .filter((spot) => distance(spot, goal) < apart)
    .sort((one, other) => distance(one, goal) - distance(other, goal));
  for (const spot of spots) {
    const move = directMove(board, request, spot);
    if (move) return move;
  }
  return null;
}

function candidateSpots(board: Board, request: MoveRequest): Point[] {
  const mover = warriorOf(board, request.warrior);
  if (request.kind === 'flank') return engagedEnemies(board, mover).flatMap((enemy) => spotsBeside(mover, enemy));
  if (request.rival !== undefined) return [mover.at, ...spotsBeside(mover, warriorOf(board, request.rival))];
  const reach = reachLength(board, request) - 1;
  const rings = [1, 0.5].flatMap((share) => around(mover.at, reach * share, 16));
  return request.kind === 'climb' ? [...spotsAcrossEdges(board, mover), ...rings] : rings;
}

/** A spread of legal straight Moves or Placements. */
export function candidateMoves(board: Board, request: MoveRequest): MovePreview[] {
  return candidateSpots(board, request).flatMap((spot) => directMove(board, request, spot) ?? []);
}

/** The first legal one, which for a Climb or a Duel is the nearest. */
export function firstCandidate(board: Board, request: MoveRequest): MovePreview | null {
  for (const spot of candidateSpots(board, request)) {
    const move = directMove(board, request, spot);
    if (move) return move;
  }
  return null;
}

export function climbSpots(board: Board, warrior: Warrior): Point[] {
  if (spotsAcrossEdges(board, warrior).length === 0) return [];
  return candidateMoves(board, { warrior: warrior.id, kind: 'climb' }).map(endOf);
}

/** The safe spot furthest round its enemies that Engages no more of them, which makes room for friends. */
export function farSide(board: Board, request: MoveRequest): MovePreview | null {
  const mover = warriorOf(board, request.warrior);
  const engaged = engagedEnemies(board, mover).length;
  const spots = candidateSpots(board, request).sort(
    (one, other) => distance(other, mover.at) - distance(one, mover.at),
  );
  for (const spot of spots) {
    const move = directMove(board, request, spot);
    if (move && move.engages.length === engaged && move.dangers.length === 0) return move;
  }
  return null;
}

export function towardNearest(board: Board, request: MoveRequest, enemies: Warrior[]): MovePreview | null {
  const mover = warriorOf(board, request.warrior);
  const enemy = best(enemies, (other) => -gapBetween(mover, other));
  return enemy ? (approach(board, request, enemy) ?? moveToward(board, request, enemy.at)) : null;
}
