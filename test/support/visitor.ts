import { Client, type Room } from 'colyseus.js';
import type { GameTypes } from '../../shared/engine/game';
import { fingerprint } from '../../shared/match/dice';
import { type Action, CHANNEL, type JoinOptions } from '../../shared/match/protocol';
import { Onlooker } from './onlooker';

export const tokenOf = (name: string) => fingerprint(`token of ${name}`).slice(0, 32);

/** Somebody at a table, over a real socket. */
export class Visitor<T extends GameTypes = GameTypes> extends Onlooker<T> {
  private constructor(readonly room: Room) {
    super();
    room.onMessage(CHANNEL, (text: string) => this.hear(JSON.parse(text)));
    room.onLeave((code) => this.hangUp(code));
  }

  static async join<T extends GameTypes>(url: string, table: string, name: string, more: Partial<JoinOptions> = {}) {
    const visitor = new Visitor<T>(await new Client(url).joinById(table, { token: tokenOf(name), name, ...more }));
    await visitor.until(() => visitor.table);
    return visitor;
  }

  protected transmit(id: number, action: Action<T>) {
    if (this.closedWith === undefined) this.room.send(CHANNEL, JSON.stringify({ ...action, id }));
  }

  closed() {
    return this.until(() => this.closedWith);
  }

  async leave() {
    if (this.closedWith === undefined) void this.room.leave();
    await this.closed();
  }
}

/** One call to a JSON route, as `name` if one is given. A body makes it a POST. */
export async function call(url: string, name?: string, body?: unknown, headers: Record<string, string> = {}) {
  const response = await fetch(url, {
    method: body === undefined ? 'GET' : 'POST',
    headers: { connection: 'close', ...(name && { authorization: `Bearer ${tokenOf(name)}` }), ...headers },
    body: typeof body === 'string' || body === undefined ? body : JSON.stringify(body),
  });
  return { status: response.status, headers: response.headers, body: JSON.parse(await response.text()) };
}
