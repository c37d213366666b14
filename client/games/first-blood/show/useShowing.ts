import { useMemo } from 'react';
import type { BattleEvent } from '../../../../shared/games/first-blood/types';
import { progress } from '../../../table/stage';
import { useBattle } from '../battle';

export interface Showing {
  event: BattleEvent;
  /** How far it has got by this time on the clock, from 0 to 1. */
  partAt(now: number): number;
}

/** The event that is being acted out. */
export function useShowing(): Showing | null {
  const { playing } = useBattle();
  return useMemo(() => {
    if (!playing) return null;
    const start = performance.now();
    return { event: playing.event, partAt: (now) => progress(now, start, playing.duration) };
  }, [playing]);
}
