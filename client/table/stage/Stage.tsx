// The room, table and lights that every game is played in. One unit is one inch, y is up, and play is at y = 0.
import { Canvas, useThree } from '@react-three/fiber';
import { Suspense, useCallback, useEffect, useState, type ReactElement, type ReactNode } from 'react';
import { NeutralToneMapping } from 'three';
import { graphics } from '../graphics';
import { useQuality, type Quality } from '../settings';
import { FIELD_OF_VIEW, type Area } from './framing';
import { Lights } from './Lights';
import { Probe } from './Probe';
import { Room } from './Room';
import styles from './Stage.module.css';

export interface StageProps {
  /** The table top. It is lit and shadowed all over, so keep it no larger than the game needs. */
  table: Area;
  /** What a screen reader calls the picture. */
  label: string;
  /** For a cheap scene with small print: Low quality keeps every pixel. */
  sharp?: boolean;

  children?: ReactNode;
}

/** A software renderer's time goes by the pixel. */
const SOFTWARE_PIXELS = 450_000;
const RESTORE_PATIENCE_MS = 1500;

function pixelRatio(quality: Quality, sharp: boolean): number {
  if (quality === 'high') return Math.min(devicePixelRatio, 2);
  if (sharp || graphics() === 'hardware') return Math.min(devicePixelRatio, 1.25);
  return Math.min(1, Math.sqrt(SOFTWARE_PIXELS / (innerWidth * innerHeight)));
}

function ContextWatch({ onLost }: { onLost: () => void }): null {
  const canvas = useThree((state) => state.gl.domElement);
  useEffect(() => {
    canvas.addEventListener('webglcontextlost', onLost);
    return () => canvas.removeEventListener('webglcontextlost', onLost);
  }, [canvas, onLost]);
  return null;
}

/** After a lost context, waits for the graphics driver to settle and then starts a fresh canvas. */
function useRecovery(): { generation: number; lost: boolean; onLost: () => void } {
  const [generation, setGeneration] = useState(0);
  const [lost, setLost] = useState(false);
  useEffect(() => {
    if (!lost) return undefined;
    const timer = setTimeout(() => {
      setGeneration((last) => last + 1);
      setLost(false);
    }, RESTORE_PATIENCE_MS);
    return () => clearTimeout(timer);
  }, [lost]);
  return { generation, lost, onLost: useCallback(() => setLost(true), []) };
}

export function Stage({ table, label, sharp = false, children }: StageProps): ReactElement {
  const quality = useQuality();
  const { generation, lost, onLost } = useRecovery();

  if (graphics() === 'none') {
    return (
      <div className={styles.stage}>
        <div className={styles.notice} role="alert">
          <strong>This browser cannot draw the table</strong>
          <p>
            Musterhall needs WebGL 2. Turn on hardware acceleration in your browser’s settings, or open this link in a
            recent Chrome, Edge, Firefox or Safari. Your match is saved.
          </p>
        </div>
      </div>
    );
  }
  return (
    <div className={styles.stage} role="group" aria-label={label} data-quality={quality}>
      <Canvas
        // Antialiasing is fixed when a context is made, so a change of quality needs a new one.
        key={`${quality} ${generation}`}
        frameloop="demand"
        dpr={pixelRatio(quality, sharp)}
        shadows={quality === 'high' ? 'percentage' : false}
        camera={{ fov: FIELD_OF_VIEW, near: 1, far: 900, position: [0, 60, 70] }}
        gl={{ antialias: quality === 'high', alpha: false, toneMapping: NeutralToneMapping }}
      >
        <ContextWatch onLost={onLost} />
        <Suspense>
          <Lights table={table} />
          <Room table={table} />
          {children}
          <Probe />
        </Suspense>
      </Canvas>
      {lost && (
        <div className={styles.notice} role="status">
          <strong>Setting the table up again…</strong>
          <p>The graphics were interrupted. Nothing is lost.</p>
        </div>
      )}
    </div>
  );
}
