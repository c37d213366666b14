import { useLayoutEffect, useRef, type RefObject, type UIEvent } from 'react';

const NEAR_END_PX = 40;

interface Scroller {
  ref: RefObject<HTMLDivElement | null>;
  onScroll: (event: UIEvent<HTMLDivElement>) => void;
}

/** Props for a box that keeps its latest line in view, unless the reader has scrolled back. */
export function useStuckToEnd(): Scroller {
  const ref = useRef<HTMLDivElement>(null);
  const stuck = useRef(true);
  useLayoutEffect(() => {
    if (ref.current && stuck.current) ref.current.scrollTop = ref.current.scrollHeight;
  });
  return {
    ref,
    onScroll: ({ currentTarget: box }) => {
      stuck.current = box.scrollHeight - box.scrollTop - box.clientHeight < NEAR_END_PX;
    },
  };
}
