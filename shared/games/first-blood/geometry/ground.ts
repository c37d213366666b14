// What a Warrior stands on.
import type { Board, Warrior } from '../model/board';
import { hasTrait, type TerrainPiece, type TerrainTrait } from '../model/terrain';
import { contains, gapToShape, mayContain } from './shapes';
import { surveyOf } from './survey';
import { overlaps, type Point } from './units';

export function vantageAt(board: Board, at: Point): TerrainPiece | undefined {
  for (const plot of surveyOf(board).raised) {
    if (mayContain(plot, at, 0) && plot.piece.kind === 'vantage' && contains(plot.piece.shape, at)) return plot.piece;
  }
  return undefined;
}

/** In inches. A Warrior is on a Hill when the centre of its base is (ours). */
export function elevationAt(board: Board, at: Point): number {
  let elevation = 0;
  for (const plot of surveyOf(board).raised) {
    if (mayContain(plot, at, 0) && contains(plot.piece.shape, at)) elevation = Math.max(elevation, plot.piece.size);
  }
  return elevation;
}

export function onSameLevel(board: Board, one: Warrior, other: Warrior): boolean {
  return elevationAt(board, one.at) === elevationAt(board, other.at);
}

export function standsIn(board: Board, { at, radius }: Warrior, trait: TerrainTrait): boolean {
  return surveyOf(board).all.some(
    (plot) =>
      mayContain(plot, at, radius) && hasTrait(plot.piece, trait) && overlaps(gapToShape(at, radius, plot.piece.shape)),
  );
}
