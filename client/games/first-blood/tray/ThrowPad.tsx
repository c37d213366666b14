import dice from '@iconify-icons/game-icons/rolling-dices';
import { useRef, type PointerEvent, type ReactElement } from 'react';
import { counted } from '../../../../shared/engine/words';
import type { RollEvent } from '../../../../shared/games/first-blood/types';
import { Icon } from '../../../ui/Icon';
import styles from './DiceTray.module.css';
import type { Cue } from './staging';

const LEAST_FLICK = 14;
/** In pixels a millisecond. */
const ORDINARY_FLICK = 0.6;

interface ThrowPadProps {
  roll: RollEvent;
  /** The dice of the last roll have been put away. */
  empty: boolean;
  onThrow(fling?: Cue['fling']): void;
}

/** Covers the tray while this player's dice wait in the hand. A flick throws them its own way, and as hard. */
export function ThrowPad({ roll, empty, onThrow }: ThrowPadProps): ReactElement {
  const grip = useRef<{ x: number; y: number; time: number }>(null);
  const fling = useRef<Cue['fling']>(undefined);

  function pickUp(event: PointerEvent): void {
    event.currentTarget.setPointerCapture(event.pointerId);
    grip.current = { x: event.clientX, y: event.clientY, time: event.timeStamp };
    fling.current = undefined;
  }

  function letGo(event: PointerEvent): void {
    if (!grip.current) return;
    const [x, z] = [event.clientX - grip.current.x, event.clientY - grip.current.y];
    const effort = ORDINARY_FLICK * Math.max(1, event.timeStamp - grip.current.time);
    if (Math.hypot(x, z) < LEAST_FLICK) return;
    fling.current = { x: x / effort, z: z / effort };
    onThrow(fling.current);
  }

  return (
    <button
      type="button"
      className={styles.pad}
      aria-label={`Click or flick to throw ${counted(roll.faces.length, 'die', 'dice')}`}
      onPointerDown={pickUp}
      onPointerUp={letGo}
      // A mouse's flick ends in a click too.
      onClick={() => fling.current ?? onThrow()}
    >
      {empty && <Icon icon={dice} size="3.5rem" />}
    </button>
  );
}
