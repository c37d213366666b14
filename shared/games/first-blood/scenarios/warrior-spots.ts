// Standing a revealed card's Warriors round it: what is allowed, and the ranks that we suggest.
import { altered, must } from '../../../engine/value';
import { along, distance, ENGAGEMENT_RANGE, enemiesOf, gapToShape, engagedEnemies, spotProblem } from '../queries';
import {
  type Board,
  cardById,
  type CardId,
  formatInches,
  hasTrait,
  INCH,
  inches,
  opponentOf,
  overlaps,
  type Point,
  touches,
  type Warrior,
  warriorOf,
  within,
} from '../types';
import { prizeFor, shoots } from './card-spots';
import type { Muster, WarriorSpot } from './types';
import { distanceToZone, nearestInZone } from './zones';

export const MUSTER_RADIUS = inches(6);
const BETWEEN_FILES = inches(0.35);

/** Why one Warrior may not stand here, leaving aside the others of its own card. */
function musterSpotProblem(board: Board, muster: Muster, warrior: Warrior, at: Point): string | null {
  if (!within(distance(muster.at, at) + warrior.radius, muster.radius)) {
    return `${warrior.name} must be wholly within ${formatInches(muster.radius)} of its card.`;
  }
  if (muster.bound && overlaps(distanceToZone(board.scenario.zones[opponentOf(warrior.side)], at) - warrior.radius)) {
    return `Enmity keeps ${warrior.name} out of the enemy’s zone.`;
  }
  const standing = altered(warrior, { at, status: 'fighting' });
  return (
    spotProblem(board, warrior, at) ??
    (engagedEnemies(board, standing).length > 0 ? `${warrior.name} must deploy Unengaged.` : null)
  );
}

function crowds(board: Board, spots: readonly WarriorSpot[], warrior: Warrior, at: Point): boolean {
  return spots.some((spot) => overlaps(distance(spot.at, at) - warrior.radius - warriorOf(board, spot.warrior).radius));
}

export function musterProblem(board: Board, muster: Muster, spots: readonly WarriorSpot[]): string | null {
  const complete =
    spots.length === muster.warriors.length &&
    muster.warriors.every((id) => spots.some(({ warrior }) => warrior === id));
  if (!complete) return `Give each Warrior of ${cardById(board, muster.card).profile.name} one place.`;
  for (const [index, { warrior: id, at }] of spots.entries()) {
    const warrior = warriorOf(board, id);
    const problem = musterSpotProblem(board, muster, warrior, at);
    if (problem) return problem;
    if (crowds(board, spots.slice(0, index), warrior, at)) return `${warrior.name} would overlap another base.`;
  }
  return null;
}

/** Legal, but no place to start a battle: in danger, on a Vantage Point, or at an enemy's elbow. */
function isAwkward(board: Board, warrior: Warrior, at: Point): boolean {
  return (
    board.terrain.some(
      (piece) =>
        (piece.kind === 'vantage' || hasTrait(piece, 'Dangerous')) &&
        touches(gapToShape(at, warrior.radius, piece.shape)),
    ) ||
    enemiesOf(board, warrior).some(
      (enemy) => distance(enemy.at, at) - enemy.radius - warrior.radius < 2 * ENGAGEMENT_RANGE,
    )
  );
}

/** From the middle outwards, in ranks that are wider than deep. */
function cellsWithin(span: number): { file: number; rank: number }[] {
  const cells: { file: number; rank: number; cost: number }[] = [];
  for (let file = -span; file <= span; file++) {
    for (let rank = -span; rank <= span; rank++)
      cells.push({ file, rank, cost: (file - 0.1) ** 2 + 10 * (rank + 0.25) ** 2 });
  }
  return cells.sort((one, other) => one.cost - other.cost);
}

/** Enough for nearly every card, so it is sorted once. */
const USUAL_SPAN = 12;
const USUAL_CELLS = cellsWithin(USUAL_SPAN);

/** A lattice round the anchor, nearest first. Its ranks run across the way that they face. */
function* lattice({ size }: Board, anchor: Point, step: number, reach: number, facing: Point): Generator<Point> {
  const sideways = Math.abs(facing.x) > Math.abs(facing.y);
  const ahead = Math.sign(sideways ? facing.x : facing.y) || 1;
  const span = Math.ceil(reach / step);
  for (const { file, rank } of span <= USUAL_SPAN ? USUAL_CELLS : cellsWithin(span)) {
    if (Math.abs(file) > span || Math.abs(rank) > span) continue;
    const [across, deep] = [Math.round(file * step), Math.round(rank * step) * ahead];
    const point = sideways
      ? { x: anchor.x + deep, y: anchor.y + across }
      : { x: anchor.x + across, y: anchor.y + deep };
    if (Math.min(point.x, point.y) >= 0 && Math.max(point.x, point.y) <= size) yield point;
  }
}

function fill(board: Board, muster: Muster, points: Iterable<Point>, spots: WarriorSpot[], choosy: boolean): void {
  for (const at of points) {
    const id = muster.warriors[spots.length];
    if (id === undefined) return;
    const warrior = warriorOf(board, id);
    if (!within(distance(muster.at, at) + warrior.radius, muster.radius) || crowds(board, spots, warrior, at)) continue;
    if (musterSpotProblem(board, muster, warrior, at) === null && !(choosy && isAwkward(board, warrior, at)))
      spots.push({ warrior: id, at });
  }
}

function usualAnchor(board: Board, { card, at }: Muster): Point {
  const prize = prizeFor(board, card);
  const advance = Math.min(distance(at, prize), inches(shoots(board, card) ? 1.5 : 3.5));
  return advance > 0 ? along(at, prize, advance) : at;
}

function towardsEnemy(board: Board, { card, at }: Muster): Point {
  const enemy = nearestInZone(board.scenario.zones[opponentOf(cardById(board, card).side)], at);
  return { x: enemy.x - at.x, y: enemy.y - at.y };
}

/**
 * Legal places for all of a card's Warriors, in ranks round `anchor` where there is room, or null if they do not fit.
 * Without an anchor they stand a little forward of the card, towards what they are after.
 */
export function suggestSpots(
  board: Board,
  muster: Muster,
  anchor = usualAnchor(board, muster),
  facing = towardsEnemy(board, muster),
): WarriorSpot[] | null {
  const { radius } = warriorOf(board, must(muster.warriors[0]));
  const reach = muster.radius + distance(anchor, muster.at);
  const spots: WarriorSpot[] = [];
  fill(board, muster, lattice(board, anchor, 2 * radius + BETWEEN_FILES, reach, facing), spots, true);
  for (const choosy of [true, false]) {
    if (spots.length < muster.warriors.length)
      fill(board, muster, lattice(board, anchor, INCH / 2, reach, facing), spots, choosy);
  }
  return spots.length === muster.warriors.length ? spots : null;
}

export interface MusterPlan {
  muster: Muster;
  spots: WarriorSpot[];
}

/** The circle widens by whole inches until the Warriors fit (ours). Null where the whole table has no room. */
export function planMuster(board: Board, card: CardId, at: Point, bound: boolean): MusterPlan | null {
  const widenedBy = (extra: number): MusterPlan | null => {
    const muster = { card, at, radius: MUSTER_RADIUS + extra * INCH, bound, warriors: cardById(board, card).warriors };
    const spots = suggestSpots(board, muster);
    return spots && { muster, spots };
  };
  const usual = widenedBy(0);
  if (usual) return usual;

  let [tooTight, enough] = [0, Math.ceil((1.5 * board.size) / INCH)];
  let plan = widenedBy(enough);
  while (plan && enough - tooTight > 1) {
    const extra = Math.floor((tooTight + enough) / 2);
    const tighter = widenedBy(extra);
    if (tighter) [plan, enough] = [tighter, extra];
    else tooTight = extra;
  }
  return plan;
}
