import type { GameTypes } from '../../shared/engine/game';
import type { Action, ChatLine, Message, Reply, Sight, TableInfo, You } from '../../shared/match/protocol';
import { follow } from '../../shared/match/sight';

/** What a browser knows of a table, kept up to date from its messages, over any transport. */
export abstract class Onlooker<T extends GameTypes = GameTypes> {
  readonly messages: Message<T>[] = [];
  table!: TableInfo;
  you!: You;
  chat: ChatLine[] = [];
  sight!: Sight<T>;
  closedWith: number | undefined;
  private requests = 0;
  private readonly watchers = new Set<() => void>();

  protected abstract transmit(id: number, action: Action<T>): void;

  /** The texts in the log, with undone ones in brackets. */
  get lines() {
    return this.sight.log.map(({ event, undone }) => (undone ? `[${event.text}]` : event.text));
  }

  hear(message: Message<T>) {
    this.messages.push(message);
    if (message.kind === 'welcome' || message.kind === 'table') [this.table, this.you] = [message.table, message.you];
    if (message.kind === 'welcome') [this.sight, this.chat] = [message.sight!, message.chat];
    if (message.kind === 'update') this.sight = follow(this.sight, message);
    if (message.kind === 'chat') this.chat = [...this.chat, message.line];
    this.watchers.forEach((watcher) => watcher());
  }

  hangUp(code: number) {
    this.closedWith = code;
    this.watchers.forEach((watcher) => watcher());
  }

  /** Resolves with what `find` returns, once that is truthy. Rejects if the connection closes first. */
  until<Found>(find: () => Found) {
    return new Promise<NonNullable<Found>>((resolve, reject) => {
      const watcher = () => {
        const found = find();
        if (!found && this.closedWith === undefined) return;
        this.watchers.delete(watcher);
        if (found) resolve(found);
        else reject(new Error(`The connection closed with ${this.closedWith}.`));
      };
      this.watchers.add(watcher);
      watcher();
    });
  }

  ask(action: Action<T>) {
    const [id, from] = [++this.requests, this.messages.length];
    this.transmit(id, action);
    return this.until(() =>
      this.messages.slice(from).find((one): one is Reply => one.kind === 'reply' && one.id === id),
    );
  }

  /** Throws if it is refused. */
  async do(action: Action<T>) {
    const reply = await this.ask(action);
    if (!reply.ok) throw new Error(reply.reason);
    return reply.value;
  }

  /** Returns the reason, and throws if it is not refused. */
  async refused(action: Action<T>) {
    const reply = await this.ask(action);
    if (reply.ok) throw new Error(`${JSON.stringify(action)} was accepted.`);
    return reply.reason;
  }

  ready(entropy = 'e'.repeat(32)) {
    return this.do({ kind: 'ready', entropy });
  }

  /** Waits for a decision, and gives this answer or its default. */
  async answer(answer?: T['answer']) {
    const decision = await this.until(() => this.sight?.decision);
    return this.do({ kind: 'answer', decision: decision.id, answer: answer ?? decision.default });
  }
}
