// The terrain sorted by what it does, each piece with its bounds, so that a question looks only at what could matter.
import type { Board } from '../model/board';
import { hasTrait, type TerrainPiece } from '../model/terrain';
import { type Bounds, boundsOf } from './shapes';

export interface Plot extends Bounds {
  piece: TerrainPiece;
}

export interface Survey {
  all: Plot[];
  /** Hills and Vantage Points. */
  raised: Plot[];
  /** Impassable pieces and Vantage Points. */
  solid: Plot[];
  pathways: TerrainPiece[];
}

function plotOf(piece: TerrainPiece): Plot {
  const { left, right, near, far } = boundsOf(piece.shape);
  return { left, right, near, far, piece };
}

/** A Board's terrain is only ever replaced whole. */
const surveys = new WeakMap<Board['terrain'], Survey>();

function surveyAfresh(terrain: Board['terrain']): Survey {
  const survey: Survey = { all: [], raised: [], solid: [], pathways: [] };
  for (const piece of terrain) {
    const plot = plotOf(piece);
    survey.all.push(plot);
    if (piece.kind === 'vantage' || piece.kind === 'hill') survey.raised.push(plot);
    if (piece.kind === 'vantage' || hasTrait(piece, 'Impassable')) survey.solid.push(plot);
    if (piece.farEnd) survey.pathways.push(piece);
  }
  surveys.set(terrain, survey);
  return survey;
}

export function surveyOf({ terrain }: Board): Survey {
  return surveys.get(terrain) ?? surveyAfresh(terrain);
}
