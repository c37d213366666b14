// Shares out a budget of triangles: the figures that look largest get the finest meshes.
import { Frustum, type Camera, type Sphere } from 'three';
import type { Detail } from '../../art/kit/part';
import type { Quality } from '../settings';

export interface Allowance {
  triangles: number;
  /** Pixels to the inch from which each finer mesh is worth drawing. */
  from: Record<Exclude<Detail, 'low'>, number>;
}

/** At High, this leaves room in a frame of 600,000 triangles for shadows and terrain. */
export const FIGURE_ALLOWANCES: Record<Quality, Allowance> = {
  high: { triangles: 290_000, from: { table: 9, close: 60 } },
  low: { triangles: 90_000, from: { table: 45, close: Infinity } },
};

export interface Sighting {
  /** Pixels to the inch where it stands; 0 if it is out of view. */
  magnification: number;
  trianglesAt(detail: Detail): number;
}

/** Measures the magnification of spheres in world space, on a screen this many pixels tall. */
export function magnifier(camera: Camera, screenHeight: number): (bounds: Sphere) => number {
  camera.updateMatrixWorld();
  const view = new Frustum().setFromProjectionMatrix(camera.projectionMatrix);
  const focalLength = (camera.projectionMatrix.elements[5] * screenHeight) / 2;
  return (bounds) => {
    const seen = bounds.clone().applyMatrix4(camera.matrixWorldInverse);
    return seen.radius > 0 && view.intersectsSphere(seen) ? focalLength / seen.center.length() : 0;
  };
}

export function shareDetail(
  sightings: readonly Sighting[],
  available: readonly Detail[],
  { triangles, from }: Allowance,
): Detail[] {
  const shares = sightings.map((sighting) => ({ sighting, detail: 'low' as Detail }));
  const nearestFirst = shares.toSorted((a, b) => b.sighting.magnification - a.sighting.magnification);
  let left =
    triangles - sightings.reduce((sum, each) => sum + (each.magnification > 0 ? each.trianglesAt('low') : 0), 0);
  for (const detail of (['table', 'close'] as const).filter((finer) => available.includes(finer))) {
    for (const share of nearestFirst) {
      if (share.sighting.magnification < from[detail]) break;
      const cost = share.sighting.trianglesAt(detail) - share.sighting.trianglesAt(share.detail);
      if (cost > left) break;
      left -= cost;
      share.detail = detail;
    }
  }
  return shares.map(({ detail }) => detail);
}
