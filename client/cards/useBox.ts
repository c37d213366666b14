import { type RefObject, useLayoutEffect, useState } from 'react';
import type { Rect } from '../table/cards/lens';

/** An element's place within its positioned parent, once it has been laid out. */
export function useBox(ref: RefObject<HTMLElement | null>): Rect | null {
  const [box, setBox] = useState<Rect | null>(null);
  useLayoutEffect(() => {
    const element = ref.current;
    if (!element) return undefined;
    const observer = new ResizeObserver(() => {
      const { offsetLeft: left, offsetTop: top, offsetWidth: width, offsetHeight: height } = element;
      if (width > 0 && height > 0) setBox({ left, top, width, height });
    });
    observer.observe(element);
    return () => observer.disconnect();
  }, [ref]);
  return box;
}
