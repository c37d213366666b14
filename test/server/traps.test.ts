// Colyseus's defaults suit a trusted client. Each test closes one way in which they do not suit us.
import { request } from 'node:http';
import { matchMaker, Protocol } from 'colyseus';
import { Client } from 'colyseus.js';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { CHANNEL, CLOSE, ROUTES } from '../../shared/match/protocol';
import { tokenOf, type Visitor } from '../support/visitor';
import { toyServer } from './toy-server';

const STEP = { kind: 'step' } as const;

function refusals({ messages }: Pick<Visitor, 'messages'>) {
  return messages.flatMap((message) => (message.kind === 'reply' && !message.ok ? [message.reason] : []));
}

/** The status that a request for a socket is given. */
function upgrade(url: string, headers: Record<string, string> = {}) {
  const handshake = {
    connection: 'upgrade',
    upgrade: 'websocket',
    'sec-websocket-version': '13',
    'sec-websocket-key': 'dGhlIHNhbXBsZSBub25jZQ==',
  };
  return new Promise((resolve, reject) => {
    request(url, { headers: { ...handshake, ...headers } })
      .on('upgrade', ({ statusCode }, socket) => (socket.destroy(), resolve(statusCode)))
      .on('response', (response) => resolve(response.resume().statusCode))
      .on('error', reject)
      .end();
  });
}

test('unknown types, Colyseus’s own type and random bytes are refused, and the match goes on', async () => {
  const { ann } = await (await toyServer()).duel();
  ann.room.send('x'.repeat(150), 'hello');
  ann.room.send('__no_message_handler', 'y'.repeat(500));
  ann.room.send(CHANNEL, { kind: 'undo' });
  const starts = fc.constantFrom(
    [Protocol.ROOM_DATA],
    [Protocol.ROOM_DATA_BYTES],
    [Protocol.ROOM_DATA, 0xa1, 0x6d],
    [0],
  );
  for (const [start, rest] of fc.sample(fc.tuple(starts, fc.uint8Array()), { seed: 1, numRuns: 200 })) {
    ann.room.connection.send(Buffer.from([...start, ...rest]));
  }
  await ann.answer(STEP);
  expect(refusals(ann)).toHaveLength(203);
  expect(ann.sight.view.scores).toEqual([1, 0]);
});

test('a connection that sends too fast is refused, and then closed; the others are not', async () => {
  const server = await toyServer({ limits: { messagesPerSecond: 1, chatLinesPerMinute: 6 } });
  const { id, ann } = await server.duel();
  const cy = await server.join(id, 'Cy');
  await cy.do({ kind: 'chat', text: 'Hello' });
  for (let sent = 0; sent < 1000; sent++) cy.room.send(CHANNEL, '{"kind":"chat","text":"Again"}');
  expect(await cy.closed()).toBe(CLOSE.flooding);
  expect(refusals(cy)).toEqual(
    expect.arrayContaining([expect.stringMatching(/chatting too fast/), expect.stringMatching(/sending too fast/)]),
  );
  await ann.answer(STEP);
});

test('a message may be over 4 KiB, but not over the limit', async () => {
  const { ann } = await (await toyServer({ limits: { messageBytes: 20_000 } })).duel();
  expect(await ann.refused({ kind: 'signal', signal: 'x'.repeat(10_000) })).toBe('That signal is too large.');
  ann.room.send(CHANNEL, 'x'.repeat(20_001));
  expect(await ann.closed()).toBe(1009);
});

test('a matchmaking body is bounded, and every method gets an answer', async () => {
  const server = await toyServer({ limits: { messageBytes: 2048 } });
  const path = `/matchmake/joinById/${await server.open('Ann')}`;
  expect((await server.call(path, 'Ann', 'x'.repeat(5000))).body).toMatchObject({
    code: 413,
    error: expect.stringMatching(/over 2 kB/),
  });
  expect((await server.call(ROUTES.tables, 'Ann', '{"game"')).body).toMatchObject({
    code: 400,
    error: expect.stringMatching(/not JSON/),
  });
  for (const method of ['PUT', 'DELETE', 'OPTIONS', 'GET'])
    expect((await fetch(server.url + path, { method })).status).toBe(405);
});

test('no client can create a room', async () => {
  const client = new Client((await toyServer()).url);
  for (const method of ['create', 'joinOrCreate', 'join'] as const) {
    await expect(client[method]('table', { id: 'mine', token: tokenOf('Ann') })).rejects.toMatchObject({ code: 404 });
  }
  expect(await matchMaker.query()).toEqual([]);
});

test('people who join at the same moment share one room, which lists nothing about them', async () => {
  const server = await toyServer();
  const id = await server.open('Ann');
  const visitors = await Promise.all(['Ann', 'Bob', 'Cy', 'Di'].map((name) => server.join(id, name)));
  const rooms = await matchMaker.query();
  expect(rooms.map(({ roomId, metadata }) => [roomId, metadata])).toEqual([[id, undefined]]);
  await expect.poll(() => visitors[0]!.room.state.names?.size, { timeout: 60_000 }).toBe(4);
  expect(id).toMatch(/^[\w-]{16}$/);
  expect(matchMaker.getLocalRoomById(id).patchRate).toBeGreaterThan(0);
});

test('a token replaces its own silent connection at once, and is never in the socket’s URL', async () => {
  const server = await toyServer();
  const { id, ann } = await server.duel();
  const again = await server.join(id, 'Ann');
  expect([await ann.closed(), again.sight.decision]).toEqual([CLOSE.replaced, ann.sight.decision]);
  const { ws } = again.room.connection.transport as unknown as { ws: { url: string } };
  expect([...new URL(ws.url).searchParams.keys()]).toEqual(['sessionId']);
});

test('stopping closes with a code of its own, and concedes nothing', async () => {
  const server = await toyServer();
  const { id, ann, bob } = await server.duel();
  await bob.leave();
  await server.restart();
  expect(await ann.closed()).toBe(CLOSE.restarting);
  expect((await server.call(ROUTES.mine, 'Bob')).body).toMatchObject([{ id, phase: 'playing', result: null }]);
});

test('another origin gets neither an answer nor a socket', async () => {
  const server = await toyServer();
  const foreign = { origin: 'http://elsewhere.invalid' };
  const { status, headers } = await server.call(ROUTES.tables, 'Ann', { game: 'toy', name: 'Ann' }, foreign);
  expect([status, headers.get('access-control-allow-origin')]).toEqual([403, null]);
  expect((await server.call(ROUTES.tables, 'Ann', undefined, { origin: server.url })).status).toBe(200);
  const socket = `${server.url}/process/room?sessionId=none`;
  expect([
    await upgrade(socket, foreign),
    await upgrade(socket, { origin: server.url }),
    await upgrade(server.url),
  ]).toEqual([401, 101, 401]);
});

test.each([
  [0, [200, 429, 429]],
  [1, [200, 200, 429]],
])('with %i proxies, X-Forwarded-For is believed only as far as they wrote it', async (proxies, statuses) => {
  const server = await toyServer({ proxies, limits: { requestsPerSecond: 0.0001 } });
  const seen = [];
  for (const forwarded of ['192.0.2.1', '192.0.2.2', '192.0.2.3, 192.0.2.2']) {
    seen.push((await server.call(ROUTES.server, undefined, undefined, { 'x-forwarded-for': forwarded })).status);
  }
  expect(seen).toEqual(statuses);
  expect((await server.call('/healthz')).status).toBe(200);
});

test('an address has only so many tables and connections', async () => {
  const server = await toyServer({ limits: { tablesPerHour: 1, connectionsPerAddress: 2 } });
  const { id, ann } = await server.duel();
  await expect(server.open('Cy')).rejects.toThrow(/Too many tables/);
  await ann.do({ kind: 'concede' });
  expect(await ann.refused({ kind: 'rematch' })).toMatch(/Too many tables/);
  await expect(server.join(id, 'Cy')).rejects.toThrow(/Too many connections/);
});

test('a full table turns spectators away, but never a player', async () => {
  const server = await toyServer({ limits: { connectionsPerTable: 2 } });
  const { id } = await server.duel();
  await expect(server.join(id, 'Cy')).rejects.toMatchObject({
    code: 429,
    message: expect.stringMatching(/Too many people/),
  });
  expect((await server.join(id, 'Bob')).you.seats).toEqual([1]);
});
