// A thread in which bots think, one question at a time.
import { parentPort } from 'node:worker_threads';
import { deepFreeze } from '../../shared/engine/value';
import { TABLES } from '../../shared/games/registry';
import type { Errand, Outcome } from './pool';
import { think } from './think';

const MOST_KEPT = 64;

/** Frozen parts of views, so that what a game has cached about one still applies at its next decision. */
const kept = new Map<number, unknown>();

function restoreFrozen({ question, frozen }: Errand): void {
  const view = question.view as Record<string, unknown>;
  for (const [key, id] of frozen) {
    view[key] = kept.get(id) ?? deepFreeze(view[key]);
    kept.delete(id);
    kept.set(id, view[key]);
  }
  for (const id of kept.keys()) if (kept.size > MOST_KEPT) kept.delete(id);
}

function outcomeOf(errand: Errand): Outcome {
  try {
    restoreFrozen(errand);
    return { answer: think(TABLES, errand.question) };
  } catch (error) {
    return { error };
  }
}

parentPort?.on('message', (errand: Errand) => parentPort?.postMessage(outcomeOf(errand)));
