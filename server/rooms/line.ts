// One viewer's connection: what it may send, and how fast.
import type { Socket } from 'node:net';
import { type Client, Protocol } from 'colyseus';
import { Refusal, refuse } from '../../shared/engine/refusal';
import type { Host } from '../../shared/match/host';
import type { Connection } from '../../shared/match/ports';
import { type Action, CHANNEL, CLOSE, type Message } from '../../shared/match/protocol';
import { readRequest } from '../../shared/match/requests';
import { messageText } from '../json-text';
import { Allowance, type Limits, TOO_MANY_TABLES } from '../limits';
import type { Admission } from './table-room';

/** A frame begins with its kind and then, in MessagePack, its channel. */
const PREFIX = Buffer.from([Protocol.ROOM_DATA, 0xa0 + CHANNEL.length, ...Buffer.from(CHANNEL)]);
const LONGEST_STRING = 0xdb;
/** The length of MessagePack's headers for longer strings, by their first byte. */
const STRING_HEADERS: Record<number, number> = { 0xd9: 2, 0xda: 3, [LONGEST_STRING]: 5 };

/** In messages. These read the store, copy a table or wake a bot. */
const COSTS: Partial<Record<Action['kind'], number>> = {
  look: 20,
  hint: 50,
  rematch: 50,
  list: 10,
  terms: 10,
  transfer: 10,
};
const BYTES_A_MESSAGE = 4096;
const MOST_STRIKES = 100;

/** The text in a frame of `room.send(CHANNEL, text)`, or null for any other frame. */
export function requestText(frame: Buffer): string | null {
  const marker = frame[PREFIX.length];
  if (marker === undefined || PREFIX.compare(frame, 0, PREFIX.length) !== 0) return null;
  const header = marker >> 5 === 0b101 ? 1 : STRING_HEADERS[marker];
  return header === undefined ? null : frame.toString('utf8', PREFIX.length + header);
}

/** What `client.send(CHANNEL, text)` would send, without its copies. */
function frameOf(text: string): Buffer {
  const length = Buffer.byteLength(text);
  const frame = Buffer.allocUnsafe(PREFIX.length + 5 + length);
  frame.set(PREFIX);
  frame[PREFIX.length] = LONGEST_STRING;
  frame.write(text, frame.writeUInt32BE(length, PREFIX.length + 1));
  return frame;
}

export class Line implements Connection {
  readonly person: string;
  readonly name: string;
  private readonly messages: Allowance;
  private readonly chat: Allowance;
  /** Each message beyond the rate uses one up. With none left, the connection is closed. */
  private readonly patience = new Allowance(1, MOST_STRIKES);

  constructor(
    private readonly client: Client,
    admission: Admission,
    private readonly host: Host,
    private readonly limits: Limits,
    private readonly mayOpenTable: () => boolean,
  ) {
    this.person = admission.person;
    this.name = admission.name;
    this.messages = new Allowance(limits.messagesPerSecond);
    this.chat = new Allowance(limits.chatLinesPerMinute / 60);
  }

  send(message: Message): void {
    const { _socket: socket } = this.client.ref as unknown as { _socket: Socket };
    if (socket.writableLength > this.limits.unsentBytes) return void socket.destroy();
    // An update and its reply leave in one write.
    socket.cork();
    process.nextTick(() => socket.uncork());
    this.client.enqueueRaw(frameOf(messageText(message)));
  }

  close(code: number): void {
    this.client.leave(code);
  }

  receive(text: string | null, bytes: number): void {
    let id: number | null = null;
    try {
      const allowed = this.messages.take(1 + Math.floor(bytes / BYTES_A_MESSAGE));
      if (!allowed && !this.patience.take()) return this.close(CLOSE.flooding);
      if (text === null) refuse(`A request is JSON text, sent as the message type "${CHANNEL}".`);
      const request = readRequest(text, this.limits.nesting);
      id = request.id;
      const action = request.action();
      const surcharge = COSTS[action.kind];
      if (!allowed || (surcharge && !this.messages.take(surcharge))) refuse('You are sending too fast. Wait a moment.');
      if (action.kind === 'chat' && !this.chat.take()) refuse('You are chatting too fast. Wait a moment.');
      if (action.kind === 'rematch' && !this.mayOpenTable()) refuse(TOO_MANY_TABLES);
      if (action.kind === 'signal' && bytes > this.limits.signalBytes) refuse('That signal is too large.');
      void this.host.receive(this, id, action);
    } catch (error) {
      this.send({
        kind: 'reply',
        id,
        ok: false,
        reason: error instanceof Refusal ? error.message : 'That request cannot be read.',
      });
    }
  }
}
