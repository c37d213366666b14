// One figure, turning slowly. Dragging or the buttons turn it by hand.
import { useThree } from '@react-three/fiber';
import pauseIcon from '@iconify-icons/lucide/pause';
import playIcon from '@iconify-icons/lucide/play';
import turnIcon from '@iconify-icons/lucide/rotate-ccw';
import { useLayoutEffect, useMemo, useRef, useState, type ReactElement } from 'react';
import type { Look } from '../../../../shared/games/first-blood/looks';
import type { Figure } from '../../../table/miniatures/figure';
import { figureHeight } from '../../../table/miniatures/height';
import { Miniatures } from '../../../table/miniatures/Miniatures';
import { Stage, useAnimation } from '../../../table/stage';
import { IconButton } from '../../../ui/Button';
import { seatColour } from '../../../ui/seat-colours';
import styles from './builder.module.css';

const TABLE = { width: 48, depth: 48 };
const MM_PER_INCH = 25.4;
const RADIANS_PER_MS = 0.0005;
const RADIANS_PER_PIXEL = 0.012;
/** A longer frame is a pause, and must not make the figure jump. */
const LONGEST_FRAME_MS = 200;

interface TurntableProps {
  name: string;
  look: Look;
  /** In millimetres. */
  base: number;
  rank: Figure['rank'];
}

export function Turntable({ name, look, base, rank }: TurntableProps): ReactElement {
  const [turning, setTurning] = useState(() => !matchMedia('(prefers-reduced-motion: reduce)').matches);
  const [byHand, setByHand] = useState(0.45);
  const dragged = useRef(0);
  const figures = useMemo(
    () => [{ id: 'preview', look, rank, team: seatColour(0).fill, baseDiameter: base / MM_PER_INCH, pose: 0 }],
    [look, base, rank],
  );
  return (
    <>
      <div
        className={styles.grip}
        onPointerDown={({ clientX }) => (dragged.current = clientX)}
        onPointerMove={({ buttons, clientX }) => {
          const moved = clientX - dragged.current;
          dragged.current = clientX;
          if (buttons === 1) setByHand((angle) => angle + moved * RADIANS_PER_PIXEL);
        }}
      >
        <Stage table={TABLE} label={`The figure of ${name}`} sharp>
          <Scene figures={figures} turning={turning} byHand={byHand} />
        </Stage>
      </div>
      <div className={styles.turners}>
        <IconButton
          size="small"
          icon={turnIcon}
          label="Turn the figure"
          onClick={() => setByHand(byHand + Math.PI / 4)}
        />
        <IconButton
          size="small"
          icon={turning ? pauseIcon : playIcon}
          label={turning ? 'Stop turning' : 'Keep turning'}
          onClick={() => setTurning(!turning)}
        />
      </div>
    </>
  );
}

function Scene({ figures, turning, byHand }: { figures: Figure[]; turning: boolean; byHand: number }): ReactElement {
  const camera = useThree((state) => state.camera);
  const spin = useRef({ angle: 0, at: 0 });
  // Weapons and banners stand well above the head.
  const span = Math.max(
    ...figures.map((figure) => Math.max(figureHeight(figure) * (figure.rank ? 1.9 : 1.5), figure.baseDiameter * 1.3)),
  );

  useLayoutEffect(() => {
    camera.position.set(0, span * 0.95, span * 2.05);
    camera.lookAt(0, span * 0.38, 0);
  }, [camera, span]);
  useAnimation((now) => {
    const { angle, at } = spin.current;
    spin.current = { at: now, angle: angle + (turning ? Math.min(now - at, LONGEST_FRAME_MS) * RADIANS_PER_MS : 0) };
    return turning;
  });
  return <Miniatures figures={figures} place={(_, placement) => (placement.facing = byHand + spin.current.angle)} />;
}
