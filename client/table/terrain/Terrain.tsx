import { useFrame, useThree } from '@react-three/fiber';
import { useLayoutEffect, useMemo, type ReactElement } from 'react';
import type { TerrainPiece } from '../../../shared/games/first-blood/model/terrain';
import { Army } from '../miniatures/army';
import { useParts } from '../miniatures/sprues';
import { paced, useQuality } from '../settings';
import { Landscape } from './landscape';

/** Grass tufts are on the wargear sprue, with the rest of what dresses a base. */
const SCENERY = ['scenery', 'wargear'] as const;

const FADE_MS = 250;
/** The first frame after a rest reports the whole rest as its length. */
const LONGEST_FRAME_MS = 50;

/** Draws a point (x, y) of the rules at (x, 0, y), in inches. A piece fades while it hides a miniature. */
export function Terrain({ pieces }: { pieces: readonly TerrainPiece[] }): ReactElement {
  const quality = useQuality();
  const invalidate = useThree((state) => state.invalidate);
  const low = useParts(SCENERY, 'low');
  const table = useParts(SCENERY, 'table', quality === 'high');
  const close = useParts(SCENERY, 'close', quality === 'high');
  const landscape = useMemo(() => new Landscape(quality), [quality]);
  useLayoutEffect(() => () => landscape.dispose(), [landscape]);

  useLayoutEffect(() => {
    if (!low) return;
    landscape.sprues = { low, table, close };
    landscape.lay(pieces);
    invalidate();
  }, [landscape, low, table, close, pieces, invalidate]);

  useFrame(({ camera, scene, size, viewport }, seconds) => {
    const army = scene.getObjectByName('miniatures');
    const duration = paced(FADE_MS);
    const step = duration > 0 ? Math.min(seconds * 1000, LONGEST_FRAME_MS) / duration : 1;
    if (landscape.arrange(camera, size.height * viewport.dpr, army instanceof Army ? army.bodies() : [], step))
      invalidate();
  });

  return (
    <>
      <primitive object={landscape} />
      {!(low && (quality === 'low' || (table && close))) && <group name="loading terrain" />}
    </>
  );
}
