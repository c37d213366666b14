import { useLayoutEffect, useRef, useState, type RefObject, type UIEvent } from 'react';

const NEAR_END_PX = 40;

interface Scroller {
  /** Props for the box. */
  box: { ref: RefObject<HTMLDivElement | null>; onScroll: (event: UIEvent<HTMLDivElement>) => void };
  scrolledBack: boolean;
  toEnd: () => void;
}

/** A box that keeps its latest line in view, unless the reader has scrolled back. */
export function useStuckToEnd(): Scroller {
  const ref = useRef<HTMLDivElement>(null);
  const [scrolledBack, setScrolledBack] = useState(false);
  useLayoutEffect(() => {
    if (ref.current && !scrolledBack) ref.current.scrollTop = ref.current.scrollHeight;
  });
  function onScroll({ currentTarget: box }: UIEvent<HTMLDivElement>): void {
    setScrolledBack(box.scrollHeight - box.scrollTop - box.clientHeight >= NEAR_END_PX);
  }
  return { box: { ref, onScroll }, scrolledBack, toEnd: () => setScrolledBack(false) };
}
