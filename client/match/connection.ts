// One table's socket. colyseus.js never reconnects, so this does, and it sees each request through to a reply.
import { Client, type Room } from 'colyseus.js';
import {
  CHANNEL,
  CLOSE,
  FINAL_JOIN_ERRORS,
  type Action,
  type JoinOptions,
  type Message,
} from '../../shared/match/protocol';

export type Link =
  | { state: 'connecting' | 'online' | 'replaced' }
  /** With the server's reason, if a limit is in the way. */
  | { state: 'reconnecting'; reason?: string }
  /** Trying again cannot help. */
  | { state: 'refused'; reason: string };

export type Outcome = { ok: true; value?: unknown } | { ok: false; reason: string };

interface Listeners {
  onMessage(message: Message): void;
  onLink(link: Link): void;
}

interface OpenRequest {
  action: Action;
  sent: boolean;
  /** An answer whose decision had gone on rejoining. If it is refused now, that is because it already counted. */
  overtaken?: boolean;
  settle(outcome: Outcome): void;
}

const FIRST_RETRY_MS = 250;
const LONGEST_RETRY_MS = 3000;
/** A socket can die without closing. One that says nothing for this long, when a reply is due, is given up. */
const SILENCE_MS = 20_000;
/** So that a reply falls due, even while the player only waits. */
const HEARTBEAT_MS = 25_000;
const TOO_MANY = 429;
const DROPPED: Outcome = { ok: false, reason: 'The connection dropped, so that may not have happened.' };

export class Connection {
  private room: Room | null = null;
  private online = false;
  private closed = false;
  private failures = 0;
  private nextId = 1;
  private retry?: ReturnType<typeof setTimeout>;
  private watchdog?: ReturnType<typeof setTimeout>;
  private readonly requests = new Map<number, OpenRequest>();

  constructor(
    private readonly table: string,
    private options: JoinOptions,
    private readonly listeners: Listeners,
  ) {
    void this.join();
  }

  /** A request made while offline waits for the connection to return. */
  request(action: Action): Promise<Outcome> {
    return new Promise((settle) => {
      const id = this.nextId++;
      const request = { action, sent: false, settle };
      this.requests.set(id, request);
      if (this.online) this.transmit(id, request);
    });
  }

  /** Sends what is not worth a reply, or a second try. */
  tell(action: Action): void {
    if (this.online) this.room?.send(CHANNEL, JSON.stringify(action));
  }

  close(): void {
    this.closed = true;
    clearTimeout(this.retry);
    this.release();
  }

  private async join(): Promise<void> {
    try {
      const room = await new Client(location.origin).joinById(this.table, this.options);
      this.room = room;
      if (this.closed) return this.release();
      // A seat link is good once.
      this.options = { token: this.options.token, name: this.options.name };
      room.onMessage(CHANNEL, (text: string) => this.receive(JSON.parse(text) as Message));
      room.onLeave((code) => this.lose(code));
      this.watch();
    } catch (error) {
      if (this.closed) return;
      const { code = 0, message = '' } = error as { code?: number; message?: string };
      if (FINAL_JOIN_ERRORS.includes(code)) this.listeners.onLink({ state: 'refused', reason: message });
      else this.lose(undefined, code === TOO_MANY ? message : undefined);
    }
  }

  private receive(message: Message): void {
    if (message.kind === 'reply' && message.id !== null) this.settle(message.id, message);
    else this.listeners.onMessage(message);
    if (message.kind === 'welcome' && !this.online) this.resume(message.sight?.decision?.id);
    this.watch();
  }

  /** An answer is sent again, as it can count only once. Nothing else is, since it might happen twice. */
  private resume(openDecision: string | undefined): void {
    this.online = true;
    this.failures = 0;
    for (const [id, request] of [...this.requests]) {
      const { action, sent } = request;
      request.overtaken = sent && action.kind === 'answer' && action.decision !== openDecision;
      if (!sent || action.kind === 'answer') this.transmit(id, request);
      else this.settle(id, DROPPED);
    }
    this.listeners.onLink({ state: 'online' });
  }

  private transmit(id: number, request: OpenRequest): void {
    request.sent = true;
    this.room?.send(CHANNEL, JSON.stringify({ ...request.action, id }));
    this.watch();
  }

  private settle(id: number, outcome: Outcome): void {
    const request = this.requests.get(id);
    request?.settle(request.overtaken ? { ok: true } : outcome);
    this.requests.delete(id);
  }

  private watch(): void {
    clearTimeout(this.watchdog);
    if (!this.room) return;
    this.watchdog =
      !this.online || this.requests.size > 0
        ? setTimeout(() => this.lose(), SILENCE_MS)
        : setTimeout(() => void this.request({ kind: 'heartbeat' }), HEARTBEAT_MS);
  }

  private lose(code?: number, reason?: string): void {
    this.release();
    if (code === CLOSE.replaced) return this.listeners.onLink({ state: 'replaced' });
    this.listeners.onLink({ state: 'reconnecting', reason });
    // Spread out, so that a restarted server is not met by everybody at once.
    const wait = Math.min(FIRST_RETRY_MS * 1.5 ** this.failures++, LONGEST_RETRY_MS) * (0.5 + Math.random() / 2);
    this.retry = setTimeout(() => void this.join(), wait);
  }

  private release(): void {
    clearTimeout(this.watchdog);
    this.room?.removeAllListeners();
    this.room?.connection.close();
    this.room = null;
    this.online = false;
  }
}
