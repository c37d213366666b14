// Animation runs from the clock, not by counting frames, and frames are drawn only while something moves.
import { useFrame, useThree } from '@react-three/fiber';
import { useCallback, useEffect } from 'react';

/** Before the callbacks that only copy positions to the screen. A negative priority leaves rendering to fiber. */
const BEFORE_DRAWING = -2;

/**
 * Calls `step` with `performance.now()` before each frame, and asks for another while it returns true.
 * A render of the component asks for a frame; so does the function returned, for changes made outside React.
 */
export function useAnimation(step: (now: number) => boolean): () => void {
  const invalidate = useThree((state) => state.invalidate);
  useFrame(() => {
    if (step(performance.now())) invalidate();
  }, BEFORE_DRAWING);
  useEffect(() => invalidate());
  return useCallback(() => invalidate(), [invalidate]);
}

/** How far an animation has got, from 0 to 1. One of no length is over as soon as it starts. */
export function progress(now: number, start: number, duration: number): number {
  if (now < start) return 0;
  return duration > 0 ? Math.min(1, (now - start) / duration) : 1;
}

export function easeInOut(t: number): number {
  return t * t * (3 - 2 * t);
}

export function easeOut(t: number): number {
  return 1 - (1 - t) ** 3;
}

/** Out and back again: a lift, a lunge, a recoil. */
export function arc(t: number): number {
  return 4 * t * (1 - t);
}
