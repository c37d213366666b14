// All the terrain on a table.
import { Group, type Camera, type Sphere } from 'three';
import type { TerrainPiece } from '../../../shared/games/first-blood/model/terrain';
import { paletteOf } from '../../art/kit/paints';
import { DETAILS, type Detail, type Parts } from '../../art/kit/part';
import { sceneryOf } from '../../art/scenery/scenery';
import { magnifier, shareDetail, type Allowance } from '../miniatures/detail';
import { Paintwork } from '../miniatures/paintwork';
import type { Quality } from '../settings';
import { Model } from './model';

/** Each triangle is drawn twice, once for its shadow. */
const ALLOWANCE: Allowance = { triangles: 85_000, from: { table: 9, close: 45 } };

export class Landscape extends Group {
  /** The parts that have arrived so far. `low` must be there before any piece is laid. */
  sprues: Partial<Record<Detail, Parts>> = {};
  private readonly models = new Map<string, Model>();
  private readonly paintwork: Paintwork;

  constructor(quality: Quality) {
    super();
    this.paintwork = new Paintwork(quality, 1);
    this.paintwork.paint(0, paletteOf());
  }

  /** Keeps the models of pieces that have not changed. */
  lay(pieces: readonly TerrainPiece[]): void {
    const wanted = new Map(pieces.map((piece) => [JSON.stringify(piece), piece]));
    for (const [key, model] of this.models) {
      if (wanted.has(key)) continue;
      model.removeFromParent().dispose();
      this.models.delete(key);
    }
    for (const [key, piece] of wanted) {
      if (this.models.has(key)) continue;
      const model = new Model(
        sceneryOf(piece, pieces),
        (detail) => this.sprues[detail] ?? new Map(),
        () => this.paintwork.newMaterial(),
      );
      model.name = `terrain ${piece.kind} ${piece.id}`;
      this.models.set(key, model);
      this.add(model);
    }
  }

  /** Readies each piece for a frame, and says whether any is still fading. */
  arrange(camera: Camera, screenHeight: number, bodies: readonly Sphere[], fadeStep: number): boolean {
    this.updateWorldMatrix(true, true);
    const models = [...this.models.values()];
    const magnify = magnifier(camera, screenHeight);
    const details = shareDetail(
      models.map((model) => ({
        magnification: magnify(model.extent()),
        trianglesAt: (detail) => model.trianglesAt(detail),
      })),
      DETAILS.filter((detail) => this.sprues[detail]),
      ALLOWANCE,
    );
    models.forEach((model, index) => model.show(details[index] ?? 'low'));
    return models.filter((model) => model.fade(camera.position, bodies, fadeStep)).length > 0;
  }

  override dispose(): void {
    this.lay([]);
    this.paintwork.dispose();
  }
}
