// Chess clocks, as values. Time is passed in.
import type { Seat } from '../engine/game';
import type { Clocks, ClockTerms } from './protocol';

/** The least time that a new decision is given. */
const OVERTIME_MS = 10_000;

export interface TimedClocks extends Clocks {
  /** When `left` was true. */
  at: number;
}

export function stoppedClocks(left: number[]): TimedClocks {
  return { left, running: [], at: 0 };
}

export function readClocks({ left, running, at }: TimedClocks, now: number): Clocks {
  return { running, left: left.map((time, seat) => (running.includes(seat) ? Math.max(0, time - (now - at)) : time)) };
}

export function runClocks(clocks: TimedClocks, running: Seat[], now: number): TimedClocks {
  return { left: readClocks(clocks, now).left, running, at: now };
}

/** After a move: the seat that answered gains its increment, and those newly asked have at least the overtime. */
export function creditClocks(
  clocks: TimedClocks,
  terms: ClockTerms,
  answered: Seat | null,
  newlyAsked: Seat[],
  now: number,
): TimedClocks {
  const left = readClocks(clocks, now).left.map((time, seat) => {
    const credited = seat === answered ? time + terms.incrementSeconds * 1000 : time;
    return newlyAsked.includes(seat) ? Math.max(credited, OVERTIME_MS) : credited;
  });
  return { left, running: clocks.running, at: now };
}

export function nextFlagFall({ left, running, at }: TimedClocks): number {
  return Math.min(...running.map((seat) => at + (left[seat] ?? Infinity)));
}
