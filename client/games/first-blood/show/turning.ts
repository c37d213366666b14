// A figure swings round to a new facing, where it would otherwise snap to it.
import { MathUtils } from 'three';
import { easeOut, progress } from '../../../table/stage/animation';

export interface Turn {
  from: number;
  to: number;
  start: number;
  duration: number;
}

/** It goes the shorter way round. */
export function facingAt({ from, to, start, duration }: Turn, now: number): number {
  const swing = MathUtils.euclideanModulo(to - from + Math.PI, 2 * Math.PI) - Math.PI;
  return to - swing * (1 - easeOut(progress(now, start, duration)));
}

/** The turn under way, or a new one from wherever that has got to. */
export function turnToward(to: number, last: Turn | undefined, now: number, duration: number): Turn {
  if (!last) return { from: to, to, start: now, duration: 0 };
  return last.to === to ? last : { from: facingAt(last, now), to, start: now, duration };
}
