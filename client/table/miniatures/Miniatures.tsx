import { useFrame, useThree } from '@react-three/fiber';
import { useLayoutEffect, useState, type ReactElement } from 'react';
import { SPRUES } from '../../art/kit/part';
import { useQuality } from '../settings';
import { Army } from './army';
import type { Figure, Placement } from './figure';
import { useParts } from './sprues';

export interface MiniaturesProps {
  figures: readonly Figure[];
  /** Called for each figure before each frame, to fill in a placement that starts at rest at the origin. */
  place: (id: string, placement: Placement) => void;
}

const FIGURE_SPRUES = SPRUES.filter((sprue) => sprue !== 'scenery');
const CAPACITY_STEP = 128;
/** After animations have moved things, and before the terrain looks for what it hides. */
const AFTER_ANIMATION = -1;

export function Miniatures({ figures, place }: MiniaturesProps): ReactElement {
  const quality = useQuality();
  const invalidate = useThree((state) => state.invalidate);
  const low = useParts(FIGURE_SPRUES, 'low');
  const table = useParts(FIGURE_SPRUES, 'table', quality === 'high');
  // The finest meshes are most of the download, so they wait until somebody leans in.
  const [admired, setAdmired] = useState(false);
  const close = useParts(FIGURE_SPRUES, 'close', admired);
  const capacity = (Math.floor(figures.length / CAPACITY_STEP) + 1) * CAPACITY_STEP;
  const [army, setArmy] = useState<Army>();

  // A batched mesh cannot be used again once disposed, so it is made and freed by one effect.
  useLayoutEffect(() => {
    const fresh = new Army(quality, capacity);
    setArmy(fresh);
    return () => fresh.dispose();
  }, [quality, capacity]);
  const ready = low && army?.maxInstanceCount === capacity ? army : undefined;

  useLayoutEffect(() => {
    if (!ready) return;
    ready.sprues = { low, table, close };
    ready.muster(figures);
    invalidate();
  }, [ready, low, table, close, figures, place, invalidate]);

  useFrame(({ camera, size, viewport }) => {
    ready?.arrange(place, camera, size.height * viewport.dpr);
    if (ready?.admired && table && !admired) setAdmired(true);
  }, AFTER_ANIMATION);

  return (
    <>
      {ready && <primitive object={ready} visible={figures.length > 0} />}
      {(!ready || (quality === 'high' && !table) || (admired && !close)) && <group name="loading miniatures" />}
    </>
  );
}
