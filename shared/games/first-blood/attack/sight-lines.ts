// What a shooter sees of its target: Line of Sight, Intervening Warriors and cover.
import { circleOf, distanceToSegment, mayReach } from '../geometry/shapes';
import { crosses, cuttingSize, type Segment, sightSegments, solidsBetween, totalSize } from '../geometry/sight';
import { surveyOf } from '../geometry/survey';
import { isTouching } from '../movement/spots';
import { permittedBy } from '../special-rules/rulebook';
import { type Board, hasTrait, isFighting, type TerrainPiece, type Warrior, type WarriorId } from '../types';

/** Piece ids; a Battlefield Target's is negative. */
export interface SightLine extends Segment {
  cutBy: number | null;
  intervening: WarriorId | null;
  obscuredBy: number | null;
}

export interface Sight {
  segments: SightLine[];
  /** There is Line of Sight. */
  visible: boolean;
  /** A segment passes the Intervening Warriors too, so a Volley is possible. */
  clear: boolean;
  obscured: boolean;
  intervening: WarriorId[];
  /** The rule that has made a difference by ignoring Warriors or Obscuring terrain. */
  ignoredBy: string | null;
}

function screensOf(board: Board, shooter: Warrior, target: Warrior, size: number): Warrior[] {
  const width = Math.max(shooter.radius, target.radius);
  return board.warriors.filter(
    (other) =>
      isFighting(other) &&
      other.id !== shooter.id &&
      other.id !== target.id &&
      distanceToSegment(other.at, shooter.at, target.at) <= width + other.radius &&
      totalSize(board, other) >= size,
  );
}

/** What the shooter touches gives its target no cover. */
function piecesBetween(board: Board, shooter: Warrior, target: Warrior): TerrainPiece[] {
  const width = Math.max(shooter.radius, target.radius);
  return surveyOf(board)
    .all.filter((plot) => mayReach(shooter.at, target.at, width, plot) && !isTouching(shooter, plot.piece.shape))
    .map(({ piece }) => piece);
}

export function sightLines(board: Board, shooter: Warrior, target: Warrior): Sight {
  const size = totalSize(board, target);
  const solids = solidsBetween(board, shooter, target);
  const least = cuttingSize(board, shooter, target);
  const walls = solids.filter((solid) => solid.size >= least);
  const between = piecesBetween(board, shooter, target);
  const barricades = between.filter(({ kind }) => kind === 'barricade');
  const hardCover = [...solids, ...barricades].filter((cover) => cover.size >= Math.ceil(size / 2));
  const softCover = between.filter((piece) => hasTrait(piece, 'Obscuring'));
  const screens = screensOf(board, shooter, target, size);

  function look(cover: typeof hardCover, warriors: Warrior[]): Sight {
    const segments = sightSegments(shooter, target).map((segment) => ({
      from: segment.from,
      to: segment.to,
      cutBy: walls.find(({ shape }) => crosses(segment, shape))?.id ?? null,
      intervening: warriors.find((other) => crosses(segment, circleOf(other)))?.id ?? null,
      obscuredBy: cover.find(({ shape }) => crosses(segment, shape))?.id ?? null,
    }));
    return {
      segments,
      visible: segments.some(({ cutBy }) => cutBy === null),
      clear: segments.some(({ cutBy, intervening }) => cutBy === null && intervening === null),
      obscured: segments.some(({ obscuredBy }) => obscuredBy !== null),
      intervening: [...new Set(segments.map(({ intervening }) => intervening).filter((id) => id !== null))],
      ignoredBy: null,
    };
  }

  const plain = look([...hardCover, ...softCover], screens);
  const rule = permittedBy(board, shooter, 'ignoresCover');
  if (!rule) return plain;
  const keen = look(hardCover, []);
  return keen.clear === plain.clear && keen.obscured === plain.obscured ? keen : { ...keen, ignoredBy: rule };
}
