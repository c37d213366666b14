import type { ReactElement } from 'react';
import { Notice } from '../ui/Notice';
import { useLibrary } from './library';

export function LibraryTroubles({ game }: { game: string }): ReactElement | null {
  const troubles = Object.values(useLibrary(game).troubles);
  return troubles.length > 0 ? <Notice tone="error">{troubles.join(' ')}</Notice> : null;
}
