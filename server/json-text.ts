// Moves and messages as JSON. Events and patches are most of both. Often the store and every viewer get the very same
// ones, which are then written out only once.
import type { GameEvent } from '../shared/engine/game';
import type { Patch } from '../shared/match/patch';
import type { Message, Move, Update } from '../shared/match/protocol';

/** In the store, a move whose events were all public lists them bare. */
type StoredText = Move | (Omit<Move, 'told'> & { events: GameEvent[] });

/**
 * Lists by their first item, until the work in hand is done. It is then replaced: a WeakMap would keep its contents
 * past the heap's nursery, and so does a Map that is cleared, since V8 links each of its tables to the next.
 */
let written = new Map<object, { items: object[]; text: string }>();

function listText(items: object[]): string {
  const [first] = items;
  if (!first) return '[]';
  const known = written.get(first);
  if (known?.items.length === items.length && known.items.every((item, at) => item === items[at])) return known.text;
  const text = JSON.stringify(items);
  if (written.size === 0) process.nextTick(() => (written = new Map()));
  written.set(first, { items, text });
  return text;
}

/** For an object that has other properties. */
function withLists(object: object, patch: Patch, events: GameEvent[]): string {
  return `${JSON.stringify(object).slice(0, -1)},"patch":${listText(patch)},"events":${listText(events)}}`;
}

export function moveText(move: Move): string {
  const { cause, patch, told, draws, revealed } = move;
  if (told.some(({ seats }) => seats)) return JSON.stringify(move);
  const rest = { cause, draws, revealed } satisfies Record<Exclude<keyof Move, 'patch' | 'told'>, unknown>;
  return withLists(
    rest,
    patch,
    told.map(({ event }) => event),
  );
}

export function readMove(text: string): Move {
  const stored = JSON.parse(text) as StoredText;
  if ('told' in stored) return stored;
  const { events, ...rest } = stored;
  return { ...rest, told: events.map((event) => ({ event })) };
}

export function messageText(message: Message): string {
  if (message.kind !== 'update') return JSON.stringify(message);
  const { kind, seat, decision, deciding, undo, clocks, result, patch, undone, events } = message;
  const rest = { kind, seat, decision, deciding, undo, clocks, result, undone };
  return withLists(rest satisfies Record<Exclude<keyof Update, 'patch' | 'events'>, unknown>, patch, events);
}
