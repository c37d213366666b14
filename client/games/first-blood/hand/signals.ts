// A player's ruler, drag and pings, as the others see them live.
import { useEffect, useState } from 'react';
import {
  findWarrior,
  inches,
  type Board,
  type Point,
  type WarriorSpot,
} from '../../../../shared/games/first-blood/types';
import type { Signal } from '../../game-client';
import type { Battle } from '../battle';
import type { RulerEnd } from './hand';

const SEND_EVERY_MS = 90;
const MOST_GHOSTS = 12;
/** A player who drops out mid-drag never says that it ended. */
const LIFETIMES: Record<string, number> = { ping: 2400, drag: 15_000, ruler: 60_000 };

export interface Gesture extends Signal {
  seat: number;
  /** Differs for each signal received. */
  key: number;
}

export function dragSignal(ghosts: WarriorSpot[]): Signal {
  return { kind: 'drag', numbers: ghosts.slice(0, MOST_GHOSTS).flatMap(({ warrior, at }) => [warrior, at.x, at.y]) };
}

export function rulerSignal(ends: RulerEnd[]): Signal {
  return { kind: 'ruler', numbers: ends.flatMap(({ at, radius }) => [radius, at.x, at.y]) };
}

export function pingSignal(at: Point): Signal {
  return { kind: 'ping', numbers: [0, at.x, at.y] };
}

/** Signals come from another browser, so only whole triples that lie about the table are read. */
function triplesOf({ numbers }: Signal, board: Board): { tag: number; at: Point }[] {
  const sensible = numbers.every((value) => Number.isInteger(value) && Math.abs(value) <= board.size + inches(12));
  const count = sensible ? Math.min(MOST_GHOSTS, Math.floor(numbers.length / 3)) : 0;
  return Array.from({ length: count }, (_, index) => {
    const [tag = 0, x = 0, y = 0] = numbers.slice(index * 3);
    return { tag, at: { x, y } };
  });
}

export function draggedSpots({ seat, ...signal }: Gesture, board: Board): WarriorSpot[] {
  return triplesOf(signal, board)
    .filter(({ tag }) => tag >= 0 && findWarrior(board, tag)?.side === seat)
    .map(({ tag, at }) => ({ warrior: tag, at }));
}

export function signalledEnds(signal: Signal, board: Board): RulerEnd[] {
  return triplesOf(signal, board).map(({ tag, at }) => ({ at, radius: Math.max(0, tag) }));
}

/** Sends a signal whenever it changes, though no faster than is worth watching. */
export function useBroadcast(send: Battle['signal'], signal: Signal): void {
  const text = JSON.stringify(signal);
  const [last] = useState(() => ({ text, at: -Infinity }));
  useEffect(() => {
    if (text === last.text) return undefined;
    const timer = setTimeout(
      () => {
        Object.assign(last, { text, at: performance.now() });
        send(JSON.parse(text) as Signal);
      },
      Math.max(0, last.at + SEND_EVERY_MS - performance.now()),
    );
    return () => clearTimeout(timer);
  }, [send, text, last]);
}

/** The others' gestures, and a way to add one of this player's own. */
export function useGestures(onSignal: Battle['onSignal']): [Gesture[], (signal: Signal, seat: number) => void] {
  const [gestures, setGestures] = useState<Gesture[]>([]);
  const [receive] = useState(() => {
    let received = 0;
    return (signal: Signal, seat: number): void => {
      if (!Object.hasOwn(LIFETIMES, signal.kind)) return;
      const gesture = { ...signal, seat, key: received++ };
      setGestures((all) => [...all.filter((old) => old.seat !== seat || old.kind !== signal.kind), gesture]);
    };
  });
  useEffect(() => onSignal(receive), [onSignal, receive]);
  useEffect(() => {
    const timers = gestures.map((gesture) =>
      setTimeout(() => setGestures((all) => all.filter((other) => other !== gesture)), LIFETIMES[gesture.kind]),
    );
    return () => timers.forEach(clearTimeout);
  }, [gestures]);
  return [gestures, receive];
}
