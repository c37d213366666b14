// Moves and messages as JSON. Events are most of both. Usually the store and every viewer get the very same ones,
// which are then written out only once.
import type { GameEvent } from '../shared/engine/game';
import type { Message, Move, Update } from '../shared/match/protocol';

/** In the store, a move whose events were all public lists them bare. */
type StoredText = Move | (Omit<Move, 'told'> & { events: GameEvent[] });

/** By the first of the events, until the work in hand is done. A WeakMap would keep them past the heap's nursery. */
const written = new Map<GameEvent, { events: GameEvent[]; text: string }>();

function eventsText(events: GameEvent[]): string {
  const [first] = events;
  if (!first) return '[]';
  const known = written.get(first);
  if (known?.events.length === events.length && known.events.every((event, at) => event === events[at]))
    return known.text;
  const text = JSON.stringify(events);
  if (written.size === 0) process.nextTick(() => written.clear());
  written.set(first, { events, text });
  return text;
}

/** For an object that has other properties. */
function withEvents(object: object, events: GameEvent[]): string {
  return `${JSON.stringify(object).slice(0, -1)},"events":${eventsText(events)}}`;
}

export function moveText(move: Move): string {
  const { cause, patch, told, draws, revealed } = move;
  if (told.some(({ seats }) => seats)) return JSON.stringify(move);
  const rest = { cause, patch, draws, revealed } satisfies Record<Exclude<keyof Move, 'told'>, unknown>;
  return withEvents(
    rest,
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
  const rest = { kind, seat, decision, deciding, undo, clocks, result, patch, undone };
  return withEvents(rest satisfies Record<Exclude<keyof Update, 'events'>, unknown>, events);
}
