// Keeps a viewer's picture of a match up to date. Browsers and tests follow a match with this alone.
import type { GameTypes } from '../engine/game';
import { patched } from './patch';
import type { LogEntry, Sight, Update } from './protocol';

/** Marks the latest `count` entries that still stand, notices aside. */
function markUndone<T extends GameTypes>(log: LogEntry<T>[], count: number): void {
  for (let at = log.length - 1, left = count; at >= 0 && left > 0; at--) {
    const entry = log[at];
    if (!entry || entry.undone || entry.event.kind === 'notice') continue;
    log[at] = { event: entry.event, undone: true };
    left--;
  }
}

/** Returns the next sight, and leaves the given one alone. */
export function follow<T extends GameTypes>(sight: Sight<T>, update: Update<T>): Sight<T> {
  const { seat, decision, deciding, undo, clocks, result, patch, events, undone = 0 } = update;
  const log = events.length + undone > 0 ? sight.log.slice() : sight.log;
  markUndone(log, undone);
  for (const event of events) log.push({ event });
  return { seat, decision, deciding, undo, clocks, result, view: patched(sight.view, patch), log };
}
