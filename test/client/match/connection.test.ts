import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { Connection, type Link } from '../../../client/match/connection';
import { CLOSE } from '../../../shared/match/protocol';

const joinById = vi.hoisted(() => vi.fn());
vi.mock('colyseus.js', () => ({
  Client: class {
    joinById = joinById;
  },
}));

/** The server's end of one socket. */
class Socket {
  sent: { kind: string; id: number }[] = [];
  connection = { close: vi.fn() };
  deliver: (message: object) => void = () => undefined;
  drop: (code: number) => void = () => undefined;
  onMessage = (_channel: string, listener: (text: string) => void) =>
    (this.deliver = (message) => listener(JSON.stringify(message)));
  onLeave = (listener: Socket['drop']) => (this.drop = listener);
  send = (_channel: string, text: string) => this.sent.push(JSON.parse(text));
  removeAllListeners = () => undefined;
}

const RETRY_MS = 3000;
const ANSWER = { kind: 'answer', decision: 'first', answer: { kind: 'pass' } } as const;
let links: Link[];

/** Lets the next attempt to join succeed, with this decision open. */
async function accept(decision: string) {
  const socket = new Socket();
  joinById.mockResolvedValueOnce(socket);
  await vi.advanceTimersByTimeAsync(RETRY_MS);
  socket.deliver({ kind: 'welcome', sight: { decision: { id: decision } } });
  return socket;
}

function connect(transfer?: string) {
  return new Connection(
    'table',
    { token: 'secret', transfer },
    { onMessage: () => undefined, onLink: (link) => links.push(link) },
  );
}

beforeEach(() => {
  vi.useFakeTimers();
  vi.stubGlobal('location', { origin: 'http://127.0.0.1' });
  joinById.mockReset().mockRejectedValue(new Error('The server is down.'));
  links = [];
});
afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

test('it keeps trying until the server is there, and then sends what was asked meanwhile', async () => {
  const outcome = connect().request({ kind: 'chat', text: 'Hello' });
  await vi.advanceTimersByTimeAsync(60_000);
  expect(links.at(-1)).toEqual({ state: 'reconnecting' });
  const socket = await accept('first');
  expect(links.at(-1)).toEqual({ state: 'online' });
  socket.deliver({ kind: 'reply', id: socket.sent[0]!.id, ok: true });
  expect(await outcome).toMatchObject({ ok: true });
});

test('an answer lost with the connection is sent again, and a command is not', async () => {
  const connection = connect();
  const first = await accept('first');
  void connection.request(ANSWER);
  const command = connection.request({ kind: 'command', command: { kind: 'draw' } });
  first.drop(1006);
  const second = await accept('first');
  expect(second.sent.map(({ kind }) => kind)).toEqual(['answer']);
  expect(await command).toMatchObject({ ok: false });
});

test('an answer whose reply alone was lost succeeds, though the server refuses it the second time', async () => {
  const connection = connect();
  const first = await accept('first');
  const outcome = connection.request(ANSWER);
  first.drop(CLOSE.restarting);
  const second = await accept('second');
  second.deliver({ kind: 'reply', id: second.sent[0]!.id, ok: false, reason: 'That decision is no longer open.' });
  expect(await outcome).toEqual({ ok: true });
});

test('an idle socket is kept while it answers heartbeats, and given up once it falls silent', async () => {
  connect();
  const socket = await accept('first');
  for (let beats = 1; beats <= 5; beats++) {
    await vi.advanceTimersByTimeAsync(30_000);
    expect(socket.sent.map(({ kind }) => kind)).toEqual(Array(beats).fill('heartbeat'));
    socket.deliver({ kind: 'reply', id: socket.sent.at(-1)!.id, ok: true });
  }
  expect(socket.connection.close).not.toHaveBeenCalled();
  await vi.advanceTimersByTimeAsync(60_000);
  expect(socket.connection.close).toHaveBeenCalled();
  expect(links.at(-1)).toEqual({ state: 'reconnecting' });
});

test('a limit that is in the way is named, and tried again', async () => {
  joinById.mockRejectedValueOnce({ code: 429, message: 'Too many people are at this table.' });
  connect();
  await accept('first');
  expect(links).toEqual([{ state: 'reconnecting', reason: 'Too many people are at this table.' }, { state: 'online' }]);
});

test('a seat link is used for the first join only', async () => {
  connect('code');
  (await accept('first')).drop(1006);
  await accept('first');
  expect(joinById.mock.calls[0]![1].transfer).toBe('code');
  expect(joinById.mock.lastCall![1].transfer).toBeUndefined();
});

test('it does not fight another tab for the seat', async () => {
  connect();
  (await accept('first')).drop(CLOSE.replaced);
  expect(links.at(-1)).toEqual({ state: 'replaced' });
  expect(vi.getTimerCount()).toBe(0);
});

test('a table that does not exist is reported once', async () => {
  joinById.mockRejectedValue({ code: 404, message: 'There is no such table.' });
  connect();
  await vi.advanceTimersByTimeAsync(60_000);
  expect(links).toEqual([{ state: 'refused', reason: 'There is no such table.' }]);
});
