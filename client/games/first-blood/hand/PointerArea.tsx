// Sees each press before the camera's controls do, and keeps those that take hold of something.
import { useRef, type PointerEvent, type ReactElement, type ReactNode } from 'react';
import type { Point } from '../../../../shared/games/first-blood/types';
import { useBattle } from '../battle';
import styles from '../Table.module.css';
import { pinWaypoint } from './commands';
import { click, hover, pointingAlong, takeHold } from './gestures';
import { hand, setHand, useHand } from './hand';
import type { Grip, Pointing } from './picking';
import { readyWarriors } from './situation';

interface Press {
  pointer: number;
  x: number;
  y: number;
  grip: Grip | null;
  /** The decision that the grip was taken in. */
  decision: number | undefined;
  moved: boolean;
}

/** How far a press may wander, in pixels, and still be a click. */
const SLOP = { mouse: 5, touch: 10 };
const RIGHT_BUTTON = 2;

export function PointerArea({ onPing, children }: { onPing(at: Point): void; children: ReactNode }): ReactElement {
  const battle = useBattle();
  const press = useRef<Press>(null);
  const cursor = useHand(({ tool, dragging, hovered }) => {
    if (tool !== 'play') return 'crosshair';
    if (dragging) return 'grabbing';
    if (hovered === null) return undefined;
    return readyWarriors(battle).includes(hovered) ? 'grab' : 'pointer';
  });

  function pointingOf({ currentTarget, clientX, clientY, shiftKey }: PointerEvent): Pointing {
    const { left, top } = currentTarget.getBoundingClientRect();
    return pointingAlong(battle, battle.lens.rayThrough(clientX - left, clientY - top), shiftKey);
  }

  function onDown(event: PointerEvent): void {
    // A second finger joins the camera's gesture, or pins a waypoint in the first one's drag.
    if (press.current && !event.isPrimary) {
      if (!press.current.grip) {
        press.current.moved = true;
        return setHand({ steered: true });
      }
      event.stopPropagation();
      return hand().dragging ? pinWaypoint() : undefined;
    }
    // The keys belong to the table again, not to the button that was last pressed.
    if (document.activeElement instanceof HTMLElement) document.activeElement.blur();
    setHand({ diceSeen: battle.log.length });
    const grip = event.button === 0 && !event.altKey ? takeHold(battle, pointingOf(event)) : null;
    const { pointerId: pointer, clientX: x, clientY: y } = event;
    press.current = { pointer, x, y, grip, decision: battle.decision?.id, moved: false };
    if (!grip) return;
    event.stopPropagation();
    event.currentTarget.setPointerCapture(pointer);
  }

  function gripOf({ grip, decision }: Press): Grip | null {
    return decision === battle.decision?.id || hand().tool === 'ruler' ? grip : null;
  }

  function onMove(event: PointerEvent): void {
    const held = press.current;
    if (!held) return event.pointerType === 'touch' ? undefined : hover(battle, pointingOf(event));
    if (held.pointer !== event.pointerId) return;
    held.moved ||=
      Math.hypot(event.clientX - held.x, event.clientY - held.y) >
      SLOP[event.pointerType === 'touch' ? 'touch' : 'mouse'];
    if (!held.moved) return;
    if (!held.grip) return setHand({ steered: true });
    if (event.button === RIGHT_BUTTON && event.buttons & RIGHT_BUTTON) pinWaypoint();
    gripOf(held)?.drag(pointingOf(event));
  }

  function onUp(event: PointerEvent): void {
    const held = press.current;
    if (held?.pointer !== event.pointerId) return;
    press.current = null;
    if (held.moved) return gripOf(held)?.drop();
    const pointing = pointingOf(event);
    if (event.altKey || hand().tool === 'ping') {
      if (pointing.ground) onPing(pointing.figure?.at ?? pointing.ground);
      setHand({ tool: 'play' });
    } else if (event.button === 0) click(battle, pointing);
  }

  function onCancel(): void {
    press.current = null;
    if (hand().dragging) setHand({ dragging: false });
  }

  return (
    <div
      className={styles.field}
      style={{ cursor }}
      onPointerDownCapture={onDown}
      onPointerMove={onMove}
      onPointerUp={onUp}
      onPointerCancel={onCancel}
      onPointerLeave={() => setHand({ hovered: null, peek: null, terrain: null })}
      onWheel={() => setHand({ steered: true })}
      onContextMenu={(event) => event.preventDefault()}
    >
      {children}
    </div>
  );
}
