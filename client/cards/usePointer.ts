/** Turns pointer and focus events on anything with a `data-key` into presses, drags and reading. */
import { type HTMLAttributes, type PointerEvent, useEffect, useRef, useState } from 'react';
import type { Point } from '../table/cards/lens';

export interface Pointed {
  key: string;
  /** Within the table's box. */
  at: Point;
}

interface Listeners {
  /** Returns false when the press means nothing, so that it shows the card instead. */
  press: (key: string | undefined) => boolean;
  /** Returns false when the card cannot be dragged. */
  lift: (key: string) => boolean;
  /** `under` is null when the drag is given up. */
  drop: (key: string, under: string[] | null) => void;
}

export interface Pointer {
  handlers: HTMLAttributes<HTMLElement>;
  dragged: Pointed | null;
  read: Pointed | null;
}

interface Touchdown extends Pointed {
  time: number;
  stage: 'down' | 'dragging' | 'spent';
}

const DRAG_AFTER_PIXELS = 9;
const LONG_PRESS_MS = 450;

function keyed(target: EventTarget): HTMLElement | null {
  return target instanceof Element ? target.closest<HTMLElement>('[data-key]') : null;
}

function within(table: Element, x: number, y: number): Point {
  const { left, top } = table.getBoundingClientRect();
  return { x: x - left, y: y - top };
}

function pointedBy({ target, currentTarget }: { target: EventTarget; currentTarget: Element }): Pointed | null {
  const element = keyed(target);
  if (element?.dataset.key === undefined) return null;
  const { left, top, width, height } = element.getBoundingClientRect();
  return { key: element.dataset.key, at: within(currentTarget, left + width / 2, top + height / 2) };
}

/** Null away from the mat, as over the hand. */
function keysUnder({ clientX, clientY }: PointerEvent): string[] | null {
  const elements = document.elementsFromPoint(clientX, clientY);
  if (elements.some((element) => element.matches('[data-dock]'))) return null;
  return elements.flatMap((element) => element.getAttribute('data-key') ?? []);
}

export function usePointer({ press, lift, drop }: Listeners): Pointer {
  const [dragged, setDragged] = useState<Pointed | null>(null);
  const [read, setRead] = useState<Pointed | null>(null);
  const down = useRef<Touchdown | null>(null);
  const hovered = useRef<string | undefined>(undefined);
  const longPress = useRef<number | undefined>(undefined);
  useEffect(() => () => clearTimeout(longPress.current), []);

  /** Follows movement, so that a card that slides under a resting pointer does not open over the play. */
  function hover(pointed: Pointed | null): void {
    if (pointed?.key === hovered.current) return;
    hovered.current = pointed?.key;
    setRead(pointed);
  }

  function release(under: string[] | null): void {
    clearTimeout(longPress.current);
    if (!down.current || down.current.stage === 'spent') return;
    if (down.current.stage === 'down') {
      down.current = null;
      return;
    }
    down.current.stage = 'spent';
    setDragged(null);
    drop(down.current.key, under);
  }

  const handlers: HTMLAttributes<HTMLElement> = {
    onPointerDown(event) {
      const pointed = event.button === 0 ? pointedBy(event) : null;
      const touchdown: Touchdown | null = pointed && {
        key: pointed.key,
        at: within(event.currentTarget, event.clientX, event.clientY),
        time: event.timeStamp,
        stage: 'down',
      };
      down.current = touchdown;
      clearTimeout(longPress.current);
      if (event.pointerType === 'mouse') return;
      setRead(null);
      if (touchdown) longPress.current = window.setTimeout(() => setRead(pointed), LONG_PRESS_MS);
    },
    onPointerMove(event) {
      const touchdown = down.current;
      if (event.pointerType === 'mouse' && touchdown?.stage !== 'dragging') hover(pointedBy(event));
      if (!touchdown || touchdown.stage === 'spent') return;
      const at = within(event.currentTarget, event.clientX, event.clientY);
      if (touchdown.stage === 'down') {
        if (Math.hypot(at.x - touchdown.at.x, at.y - touchdown.at.y) < DRAG_AFTER_PIXELS) return;
        clearTimeout(longPress.current);
        if (!lift(touchdown.key)) return;
        touchdown.stage = 'dragging';
        event.currentTarget.setPointerCapture(event.pointerId);
        setRead(null);
      }
      setDragged({ key: touchdown.key, at });
    },
    onPointerUp(event) {
      // A long press has shown the card, and is not a play as well. The events' own times hold on a busy page.
      const held = event.pointerType !== 'mouse' && event.timeStamp - (down.current?.time ?? 0) >= LONG_PRESS_MS;
      if (held && down.current?.stage === 'down') down.current.stage = 'spent';
      release(down.current?.stage === 'dragging' ? keysUnder(event) : null);
    },
    onPointerCancel: () => release(null),
    onClick(event) {
      const spent = down.current?.stage === 'spent' && event.detail > 0;
      down.current = null;
      const pointed = pointedBy(event);
      if (spent || (!pointed && event.target instanceof Element && event.target.closest('button'))) return;
      setRead(press(pointed?.key) ? null : pointed);
    },
    onPointerLeave(event) {
      if (event.pointerType === 'mouse') hover(null);
    },
    // A clicked button does not keep the focus, so that the space bar still passes.
    onMouseDown(event) {
      if (event.target instanceof Element && event.target.closest('button')) event.preventDefault();
    },
    onFocus(event) {
      if (event.target.matches(':focus-visible')) setRead(pointedBy(event));
    },
    onBlur: () => setRead(null),
    onContextMenu(event) {
      if (keyed(event.target)) event.preventDefault();
    },
  };
  return { handlers, dragged, read };
}
