// What a Warrior stands on.
import type { Board, Warrior } from '../model/board';
import { hasTrait, type TerrainPiece, type TerrainTrait } from '../model/terrain';
import { contains, gapToShape } from './shapes';
import { overlaps, type Point } from './units';

export function vantageAt(board: Board, at: Point): TerrainPiece | undefined {
  return board.terrain.find((piece) => piece.kind === 'vantage' && contains(piece.shape, at));
}

/** In inches. A Warrior is on a Hill when the centre of its base is (ours). */
export function elevationAt(board: Board, at: Point): number {
  let elevation = 0;
  for (const { kind, shape, size } of board.terrain) {
    if ((kind === 'hill' || kind === 'vantage') && size > elevation && contains(shape, at)) elevation = size;
  }
  return elevation;
}

export function onSameLevel(board: Board, one: Warrior, other: Warrior): boolean {
  return elevationAt(board, one.at) === elevationAt(board, other.at);
}

export function standsIn(board: Board, { at, radius }: Warrior, trait: TerrainTrait): boolean {
  return board.terrain.some((piece) => hasTrait(piece, trait) && overlaps(gapToShape(at, radius, piece.shape)));
}
