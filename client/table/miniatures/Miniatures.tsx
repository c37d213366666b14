import { useFrame, useThree } from '@react-three/fiber';
import { useLayoutEffect, useState, type ReactElement } from 'react';
import { SPRUES } from '../../art/kit/part';
import { useQuality } from '../settings';
import { Army } from './army';
import { FIGURE_ALLOWANCES } from './detail';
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
  // The finer meshes are most of the download, so each waits until somebody looks closely enough.
  const { from } = FIGURE_ALLOWANCES[quality];
  const [closestLook, setClosestLook] = useState(0);
  const wantsTable = quality === 'high' || closestLook >= from.table;
  const wantsClose = closestLook >= from.close;
  const table = useParts(FIGURE_SPRUES, 'table', wantsTable);
  const close = useParts(FIGURE_SPRUES, 'close', wantsClose);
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
    const seen = ready?.closestLook ?? 0;
    if ((!wantsTable && seen >= from.table) || (!wantsClose && seen >= from.close)) setClosestLook(seen);
  }, AFTER_ANIMATION);

  return (
    <>
      {ready && <primitive object={ready} visible={figures.length > 0} />}
      {(!ready || (wantsTable && !table) || (wantsClose && !close)) && <group name="loading miniatures" />}
    </>
  );
}
