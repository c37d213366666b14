// From a sketch of a terrain feature to its pieces on a table of any size, and whether they fit there.
import { must } from '../../../engine/value';
import { boundsOf, DIRECTIONS, gapToShape, segmentGap } from '../geometry/shapes';
import { FULL_TABLE, scaledPoint } from '../scenarios/zones';
import {
  type Circle,
  hasTrait,
  INCH,
  inches,
  type Point,
  type Shape,
  type TerrainKind,
  type TerrainPiece,
} from '../types';

/** Measured in inches on the 48" table. */
export interface Feature {
  kind: Exclude<TerrainKind, 'pathway'>;
  at: readonly [x: number, y: number];
  span: readonly [width: number, depth: number];
  /** In sixty-fourths of a full turn. */
  turn?: number;
  /** The Size of a building, crag or Vantage Point. */
  height?: number;
  /** A ladder up a Vantage Point, or a door through a building. */
  pathway?: true;
}

type Piece = Omit<TerrainPiece, 'id'>;

const SQUARE_CUT: readonly TerrainKind[] = ['building', 'vantage', 'ruins', 'barricade'];
/** Unevenly spaced round an ellipse, which gives a natural outline that is always convex. */
const OUTLINE = [0, 7, 16, 25, 31, 38, 47, 56];
const PATHWAY_RADIUS = inches(0.5);

/** Every place at which some Mission puts an objective. */
export const OBJECTIVE_SPOTS = [
  [24, 24],
  [12, 12],
  [36, 36],
  [36, 12],
  [12, 36],
  [8, 24],
  [40, 24],
] as const;
/** Room for a Target, and for a Warrior beside it. */
const OBJECTIVE_ROOM = inches(2.3);
const BETWEEN_OBSTACLES = inches(4);
const BETWEEN_PIECES = inches(0.3);

function direction(turn: number): Point {
  return must(DIRECTIONS[((turn % DIRECTIONS.length) + DIRECTIONS.length) % DIRECTIONS.length]);
}

function piecesOf({ kind, at, span, turn = 0, height, pathway }: Feature, size: number): Piece[] {
  // Features shrink less than the table does, so that Warriors still fit in and on them.
  const shrink = (1 + 3 * (size / inches(FULL_TABLE))) / 4;
  const halfWidth = (span[0] * shrink * INCH) / 2;
  const halfDepth = (span[1] * (kind === 'barricade' ? 1 : shrink) * INCH) / 2;
  const [centre, heading] = [scaledPoint(size, at), direction(turn)];
  const offset = (across: number, deep: number): Point => ({
    x: centre.x + Math.round(across * heading.x - deep * heading.y),
    y: centre.y + Math.round(across * heading.y + deep * heading.x),
  });
  const corners = SQUARE_CUT.includes(kind)
    ? [
        offset(-halfWidth, -halfDepth),
        offset(halfWidth, -halfDepth),
        offset(halfWidth, halfDepth),
        offset(-halfWidth, halfDepth),
      ]
    : OUTLINE.map(direction).map(({ x, y }) => offset(x * halfWidth, y * halfDepth));
  const low = kind === 'hill' || kind === 'barricade' ? 1 : 0;
  const pieces: Piece[] = [{ kind, shape: { kind: 'polygon', corners }, size: height ?? low }];
  if (pathway) {
    const end = (deep: number): Circle => ({ kind: 'circle', centre: offset(0, deep), radius: PATHWAY_RADIUS });
    const outside = halfDepth + inches(0.6);
    const farEnd = kind === 'vantage' ? end(-halfDepth + inches(0.9)) : end(outside);
    pieces.push({ kind: 'pathway', shape: end(-outside), size: 0, farEnd });
  }
  return pieces;
}

export function gapBetweenShapes(one: Shape, other: Shape): number {
  if (one.kind === 'circle') return gapToShape(one.centre, one.radius, other);
  if (other.kind === 'circle') return gapBetweenShapes(other, one);
  const edges = one.corners.map((corner, index) => segmentGap(corner, must(one.corners.at(index - 1)), other));
  return Math.min(...edges, gapToShape(must(other.corners[0]), 0, one));
}

export function isObstacle(piece: Piece): boolean {
  return piece.kind === 'vantage' || hasTrait({ ...piece, id: 0 }, 'Impassable');
}

function fits(piece: Piece, laid: readonly Piece[], size: number): boolean {
  const shapes = piece.farEnd ? [piece.shape, piece.farEnd] : [piece.shape];
  const onTable = shapes
    .map(boundsOf)
    .every(({ left, right, near, far }) => Math.min(left, near) >= 0 && Math.max(right, far) <= size);
  const inTheWay = isObstacle(piece) || ['barricade', 'fissure', 'pathway'].includes(piece.kind);
  const room = piece.kind === 'pathway' ? inches(1) : OBJECTIVE_ROOM;
  const crowdsObjective =
    inTheWay &&
    OBJECTIVE_SPOTS.some((spot) => shapes.some((shape) => gapToShape(scaledPoint(size, spot), room, shape) < 0));
  const apart = (other: Piece): boolean =>
    gapBetweenShapes(piece.shape, other.shape) >=
    (isObstacle(piece) && isObstacle(other) ? BETWEEN_OBSTACLES : BETWEEN_PIECES);
  return onTable && !crowdsObjective && laid.every(apart);
}

/**
 * Lays a feature and its twin, turned half round the middle of the table, so that neither side is favoured.
 * Where they do not fit it lays neither, and returns false.
 */
export function layPair(terrain: TerrainPiece[], feature: Feature, size: number): boolean {
  const twin: Feature = {
    ...feature,
    at: [FULL_TABLE - feature.at[0], FULL_TABLE - feature.at[1]],
    turn: (feature.turn ?? 0) + DIRECTIONS.length / 2,
  };
  const [first, second] = [piecesOf(feature, size), piecesOf(twin, size)];
  const room =
    first.every((piece) => fits(piece, terrain, size)) &&
    second.every((piece) => fits(piece, [...terrain, ...first], size));
  if (room) for (const piece of [...first, ...second]) terrain.push({ id: terrain.length, ...piece });
  return room;
}
