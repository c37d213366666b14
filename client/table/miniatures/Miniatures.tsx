import type { ReactElement } from 'react';
import type { Figure, Placement } from './figure';

export interface MiniaturesProps {
  figures: readonly Figure[];
  /** Called for each figure before each frame, to fill in a placement that starts at rest at the origin. */
  place: (id: string, placement: Placement) => void;
}

export function Miniatures({ figures }: MiniaturesProps): ReactElement {
  return <group name="miniatures" userData={{ count: figures.length }} />;
}
