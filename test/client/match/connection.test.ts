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

test('an answer whose reply alone was lost is not sent again', async () => {
  const connection = connect();
  const first = await accept('first');
  const outcome = connection.request(ANSWER);
  first.drop(CLOSE.restarting);
  expect((await accept('second')).sent).toEqual([]);
  expect(await outcome).toEqual({ ok: true });
});

test('a socket that falls silent while a reply is due is given up, but an idle one is not', async () => {
  const connection = connect();
  const socket = await accept('first');
  await vi.advanceTimersByTimeAsync(600_000);
  expect(socket.connection.close).not.toHaveBeenCalled();
  void connection.request(ANSWER);
  await vi.advanceTimersByTimeAsync(30_000);
  expect(socket.connection.close).toHaveBeenCalled();
  expect(links.at(-1)).toEqual({ state: 'reconnecting' });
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
