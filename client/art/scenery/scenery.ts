// From a piece of terrain in the rules to the parts that model it.
import { contains } from '../../../shared/games/first-blood/geometry/shapes';
import { MILLIMETRE } from '../../../shared/games/first-blood/geometry/units';
import type { TerrainKind, TerrainPiece } from '../../../shared/games/first-blood/model/terrain';
import { within, type Fitting } from '../assembly/glue';
import { seeded } from '../kit/noise';
import { matrixOf, MM_PER_INCH, times } from '../kit/space';
import { Footprint, type Plot, type Scenery } from './footprint';
import { chasm, crag, fissure, forest, hill, marsh, plate, pond } from './wilds';
import { barricade, building, door, ladder, ruins, vantage } from './works';

const MODELS: Record<Exclude<TerrainKind, 'pathway'>, (plot: Plot) => Scenery> = {
  forest,
  ruins,
  marsh,
  pond,
  chasm,
  fissure,
  hill,
  building,
  crag,
  barricade,
  vantage,
};

const PATHWAY_STEPS = 120;

/** A paved spot at this end of a Pathway, and a ladder or door at the first wall on the way to the other. */
function pathwayEnd(here: Footprint, there: Footprint, terrain: readonly TerrainPiece[]): Fitting[] {
  const tallPieceAt = ({ x, z }: Footprint['centre']): TerrainPiece | undefined =>
    terrain.find(({ size, shape }) => size > 0 && contains(shape, { x: x * MILLIMETRE, y: z * MILLIMETRE }));
  const under = tallPieceAt(here.centre);
  const paving = within(
    matrixOf({ at: [0, (under?.size ?? 0) * MM_PER_INCH + 0.1, 0] }),
    plate(here, 'sandstone', 'gold'),
  );
  const foot = times(PATHWAY_STEPS, (step) => here.centre.clone().lerp(there.centre, step / PATHWAY_STEPS)).find(
    tallPieceAt,
  );
  if (under || !foot) return paving;
  const above = tallPieceAt(there.centre);
  return [...paving, ...(above ? ladder(foot, here.centre, above.size * MM_PER_INCH) : [door(foot, here.centre)])];
}

export function sceneryOf(piece: TerrainPiece, terrain: readonly TerrainPiece[]): Scenery {
  const footprint = new Footprint(piece.shape);
  if (piece.kind !== 'pathway') {
    return MODELS[piece.kind]({ footprint, height: piece.size * MM_PER_INCH, random: seeded(piece.id + 1) });
  }
  const far = new Footprint(piece.farEnd ?? piece.shape);
  return { ground: [...pathwayEnd(footprint, far, terrain), ...pathwayEnd(far, footprint, terrain)], standing: [] };
}
