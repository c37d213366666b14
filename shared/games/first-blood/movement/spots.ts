// Where a base may stand, and what it may not cross.
import { vantageAt } from '../geometry/ground';
import {
  along,
  around,
  centreOf,
  circleOf,
  distance,
  gapToShape,
  mayContain,
  nearestOnEdge,
  signedDistance,
} from '../geometry/shapes';
import { surveyOf } from '../geometry/survey';
import {
  type Board,
  type Circle,
  hasTrait,
  INCH,
  isFighting,
  overlaps,
  type Point,
  type Shape,
  TERRAIN,
  type TerrainPiece,
  TOLERANCE,
  type Warrior,
} from '../types';

/** The Warriors whose bases a mover may cross and end on. */
export type Passes = (other: Warrior) => boolean;

export interface Obstacle {
  shape: Shape;
  /** For a refusal: "Militia 3", "the Building". */
  name: string;
}

function pieceName(piece: TerrainPiece): string {
  return `the ${TERRAIN[piece.kind].name}`;
}

export function isOnTable({ size }: Board, { x, y }: Point, radius: number): boolean {
  return !overlaps(Math.min(x, y, size - x, size - y) - radius);
}

/** The other bases, Battlefield Targets' included, whose edges lie within `reach` of a point. */
export function basesNear(board: Board, warrior: Warrior, at: Point, reach: number): Warrior[] {
  const near: Warrior[] = [];
  for (const group of [board.warriors, board.targets]) {
    for (const other of group) {
      const dx = other.at.x - at.x;
      const dy = other.at.y - at.y;
      const limit = reach + other.radius;
      if (dx * dx + dy * dy <= limit * limit && other.id !== warrior.id && isFighting(other)) near.push(other);
    }
  }
  return near;
}

/** What it cannot cross in a Move of up to `reach`. The Vantage Point that it stands on is not among them. */
export function obstaclesFor(board: Board, warrior: Warrior, reach: number, passes?: Passes): Obstacle[] {
  const { at, radius } = warrior;
  const perch = vantageAt(board, at);
  const obstacles: Obstacle[] = [];
  for (const other of basesNear(board, warrior, at, reach + radius)) {
    if (!passes?.(other)) obstacles.push({ shape: circleOf(other), name: other.name });
  }
  for (const plot of surveyOf(board).solid) {
    const { piece } = plot;
    if (piece !== perch && mayContain(plot, at, reach + radius)) {
      obstacles.push({ shape: piece.shape, name: pieceName(piece) });
    }
  }
  return obstacles;
}

function pieceUnder(board: Board, at: Point, radius: number): TerrainPiece | undefined {
  for (const plot of surveyOf(board).all) {
    if (!mayContain(plot, at, radius)) continue;
    const { piece } = plot;
    const vantage = piece.kind === 'vantage';
    if (!vantage && piece.kind !== 'barricade' && !hasTrait(piece, 'Impassable')) continue;
    const fromEdge = signedDistance(piece.shape, at);
    if (overlaps((vantage ? Math.abs(fromEdge) : fromEdge) - radius)) return piece;
  }
  return undefined;
}

function baseUnder(board: Board, warrior: Warrior, at: Point, passes?: Passes): Warrior | undefined {
  return basesNear(board, warrior, at, warrior.radius).find(
    (other) => overlaps(distance(at, other.at) - warrior.radius - other.radius) && !passes?.(other),
  );
}

export function spotProblem(board: Board, warrior: Warrior, at: Point, passes?: Passes): string | null {
  if (!isOnTable(board, at, warrior.radius)) return 'Its base would hang over the edge of the table.';
  const base = baseUnder(board, warrior, at, passes);
  if (base) return `Its base would overlap ${base.name}.`;
  const piece = pieceUnder(board, at, warrior.radius);
  if (!piece) return null;
  if (piece.kind === 'vantage') return 'Its base must be wholly on the Vantage Point or wholly off it.';
  return `It cannot stand on ${pieceName(piece)}.`;
}

function clearOfPiece(piece: TerrainPiece, at: Point, radius: number): Point {
  const edge = nearestOnEdge(piece.shape, at);
  const fromEdge = signedDistance(piece.shape, at);
  if (Math.abs(fromEdge) < 2 * TOLERANCE) return along(edge, centreOf(piece.shape), -radius - 1);
  const staysOnItsSide = fromEdge > 0 || piece.kind === 'vantage';
  return along(edge, at, staysOnItsSide ? radius + 1 : -radius - 1);
}

/** Pushes a spot out to contact with whatever it overlaps, so that a hand can make bases touch. */
export function nudged(board: Board, warrior: Warrior, to: Point, passes?: Passes): Point {
  const { radius } = warrior;
  const clamp = (value: number): number => Math.round(Math.max(radius, Math.min(board.size - radius, value)));
  let at = { x: clamp(to.x), y: clamp(to.y) };
  for (let tries = 0; tries < 6; tries++) {
    const base = baseUnder(board, warrior, at, passes);
    const piece = base ? undefined : pieceUnder(board, at, radius);
    if (base) {
      const deepInside = distance(at, base.at) < base.radius;
      at = along(base.at, deepInside ? warrior.at : at, base.radius + radius + 1);
    } else if (piece) at = clearOfPiece(piece, at, radius);
    else break;
  }
  return at;
}

function meetingPoints(one: Circle, other: Circle): Point[] {
  const apart = distance(one.centre, other.centre);
  if (apart === 0) return [];
  const toChord = (one.radius * one.radius - other.radius * other.radius + apart * apart) / (2 * apart);
  const squared = one.radius * one.radius - toChord * toChord;
  if (squared < 0) return [];
  const [dx, dy] = [(other.centre.x - one.centre.x) / apart, (other.centre.y - one.centre.y) / apart];
  return [Math.sqrt(squared), -Math.sqrt(squared)].map((aside) => ({
    x: Math.round(one.centre.x + dx * toChord - dy * aside),
    y: Math.round(one.centre.y + dy * toChord + dx * aside),
  }));
}

function nearestOnLevel(board: Board, warrior: Warrior, to: Point, level?: TerrainPiece): Point[] {
  const isFree = (at: Point): boolean => spotProblem(board, warrior, at) === null && vantageAt(board, at) === level;
  if (isFree(to)) return [to];

  // Among bases alone, the nearest spot touches one or two of them. Terrain calls for a search.
  const rims = basesNear(board, warrior, to, 4 * INCH).map((other) =>
    circleOf({ at: other.at, radius: other.radius + warrior.radius + 1 }),
  );
  const spots = rims
    .flatMap((rim, index) => [
      ...(distance(rim.centre, to) === 0 ? around(to, rim.radius, 4) : [along(rim.centre, to, rim.radius)]),
      ...rims.slice(index + 1).flatMap((other) => meetingPoints(rim, other)),
    ])
    .filter(isFree);
  const least = (): number => Math.min(...spots.map((spot) => distance(spot, to)));
  for (let radius = INCH / 4; radius < Math.min(least() - TOLERANCE, board.size); radius += INCH / 4) {
    spots.push(...around(to, radius, 32).filter(isFree).slice(0, 1));
  }
  const nearest = least();
  const tied = spots.filter((spot) => distance(spot, to) <= nearest + TOLERANCE);
  return tied.filter((spot, index) => tied.findIndex((other) => distance(spot, other) < INCH / 4) === index);
}

/** The free spots nearest to a point, several where they tie. They are on its level if there is room there. */
export function nearestFreeSpots(board: Board, warrior: Warrior, to: Point): Point[] {
  const level = vantageAt(board, to);
  const spots = nearestOnLevel(board, warrior, to, level);
  return spots.length > 0 || !level ? spots : nearestOnLevel(board, warrior, to);
}

export function isTouching({ at, radius }: Warrior, shape: Shape): boolean {
  return gapToShape(at, radius, shape) <= TOLERANCE;
}
