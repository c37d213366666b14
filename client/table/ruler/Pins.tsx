/** Page elements that stay over points of a scene. Unlike text in WebGL they are sharp, and a screen reader finds them. */
import { useFrame, useThree } from '@react-three/fiber';
import {
  createContext,
  useContext,
  useEffect,
  useLayoutEffect,
  useRef,
  type ReactElement,
  type ReactNode,
} from 'react';
import type { Vector3Like } from 'three';
import type { Lens } from './lens';
import styles from './Pins.module.css';

const LensContext = createContext<Lens | null>(null);

/** Goes inside the Canvas. */
export function LensMount({ lens }: { lens: Lens }): null {
  const invalidate = useThree((three) => three.invalidate);
  useEffect(() => invalidate(), [lens, invalidate]);
  useFrame(({ camera, size }) => lens.follow(camera, size));
  return null;
}

/** Goes over the Canvas, in a box of the same size. */
export function Pins({ lens, children }: { lens: Lens; children: ReactNode }): ReactElement {
  return (
    <div className={styles.layer}>
      <LensContext value={lens}>{children}</LensContext>
    </div>
  );
}

interface PinProps {
  /** A function is asked again at every frame. */
  at: Vector3Like | (() => Vector3Like);
  /** Where the content sits. A `callout` is above, and keeps clear of the screen's sides. */
  place?: 'above' | 'over' | 'below' | 'callout';
  children: ReactNode;
}

export function Pin({ at, place = 'above', children }: PinProps): ReactElement {
  const lens = useContext(LensContext);
  const element = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (element.current) return lens?.pin(element.current, typeof at === 'function' ? at : () => at);
  }, [lens, at]);
  return (
    <div ref={element} className={styles[place]}>
      {children}
    </div>
  );
}
