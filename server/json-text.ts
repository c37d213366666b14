// Moves and messages as JSON. Events are most of both, and each goes to the store and to every viewer, so it is
// written out only once.
import type { GameEvent } from '../shared/engine/game';
import type { Told } from '../shared/engine/play';
import type { Message, Move, Update } from '../shared/match/protocol';

const written = new WeakMap<GameEvent, string>();

function eventText(event: GameEvent): string {
  let text = written.get(event);
  if (text === undefined) written.set(event, (text = JSON.stringify(event)));
  return text;
}

function toldText(told: Told<GameEvent>): string {
  return told.seats ? JSON.stringify(told) : `{"event":${eventText(told.event)}}`;
}

/** Adds a list, whose items are JSON already, to an object that has other properties. */
function withList(object: object, key: string, items: string[]): string {
  return `${JSON.stringify(object).slice(0, -1)},"${key}":[${items.join()}]}`;
}

export function moveText({ cause, patch, told, draws, revealed }: Move): string {
  return withList(
    { cause, patch, draws, revealed } satisfies Record<Exclude<keyof Move, 'told'>, unknown>,
    'told',
    told.map(toldText),
  );
}

export function messageText(message: Message): string {
  if (message.kind !== 'update') return JSON.stringify(message);
  const { kind, seat, decision, deciding, undo, clocks, result, patch, undone, events } = message;
  const rest = { kind, seat, decision, deciding, undo, clocks, result, patch, undone };
  return withList(rest satisfies Record<Exclude<keyof Update, 'events'>, unknown>, 'events', events.map(eventText));
}
