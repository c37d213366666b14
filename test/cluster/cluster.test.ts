import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { CLOSE, ROUTES } from '../../shared/match/protocol';
import { storeContract } from '../server/store-contract';
import { end, serverProcess } from '../support/server-process';
import { call, Visitor } from '../support/visitor';
import { freePort, startPostgres, startRedis } from './services';

let postgres: Awaited<ReturnType<typeof startPostgres>>;
beforeAll(async () => void (postgres = await startPostgres()));
afterAll(() => postgres?.stop());

async function redisForTest(port?: number) {
  const redis = await startRedis(port);
  onTestFinished(redis.stop);
  return redis;
}

async function node(redisUrl: string, joinSeconds = 60) {
  const port = await freePort();
  const env = { DATABASE_URL: postgres.url, REDIS_URL: redisUrl, PUBLIC_ADDRESS: `127.0.0.1:${port}/node-${port}` };
  const server = await serverProcess(['--port', String(port), '--limit', `joinSeconds=${joinSeconds}`], env);
  onTestFinished(() => end(server.child, 'SIGKILL'));
  return server;
}

async function open(url: string): Promise<string> {
  return (await call(url + ROUTES.tables, 'Ann', { game: 'firmament', name: 'Ann' })).body.id;
}

async function begin(ann: Visitor, bob: Visitor) {
  await bob.do({ kind: 'sit', name: 'Bob' });
  await ann.ready();
  await bob.ready();
}

/** Makes a few moves, and leaves both with everything heard. */
async function playOn(...players: Visitor[]) {
  const catchUp = () => Promise.all(players.map((player) => player.do({ kind: 'heartbeat' })));
  for (let moves = 0; moves < 4; moves++) {
    await catchUp();
    await players.find(({ sight }) => sight.decision)!.answer();
  }
  await catchUp();
}

function socketHost({ room }: Visitor) {
  return new URL((room.connection.transport as unknown as { ws: { url: string } }).ws.url).host;
}

describe('on PostgreSQL', () => storeContract(() => ({ data: '', databaseUrl: postgres.url })));

test.each(['SIGKILL', 'SIGTERM'] as const)(
  'a match goes on in the other process after its own gets %s',
  async (signal) => {
    const redis = await redisForTest();
    const [first, second] = [await node(redis.url), await node(redis.url)];
    const id = await open(first.url);
    const [ann, bob] = [await Visitor.join(first.url, id, 'Ann'), await Visitor.join(second.url, id, 'Bob')];
    expect(socketHost(bob)).toBe(new URL(first.url).host);
    await begin(ann, bob);
    await playOn(ann, bob);

    await end(first.child, signal);
    expect(await ann.closed()).toBe(signal === 'SIGTERM' ? CLOSE.restarting : 1006);
    const again = await Promise.all(['Ann', 'Bob'].map((name) => Visitor.join(second.url, id, name)));
    expect(again.map(({ sight }) => sight)).toEqual([ann.sight, bob.sight]);
    await playOn(...again);
    expect(again[0]!.sight.log.length).toBeGreaterThan(ann.sight.log.length);
  },
);

test('people who join through both processes at once meet in one room', async () => {
  const redis = await redisForTest();
  const nodes = [await node(redis.url), await node(redis.url)];
  for (let round = 0; round < 5; round++) {
    const id = await open(nodes[0]!.url);
    const visitors = await Promise.all(
      ['Ann', 'Bob', 'Cy', 'Di'].map((name, at) => Visitor.join(nodes[at % 2]!.url, id, name)),
    );
    expect(new Set(visitors.map(socketHost)).size).toBe(1);
  }
});

test('with Redis down, running matches go on, and joining and the health check fail instead of hanging', async () => {
  const redis = await redisForTest();
  const { url } = await node(redis.url, 3);
  const id = await open(url);
  const patiently = async (name: string): Promise<Visitor> =>
    Visitor.join(url, id, name).catch((error) => (error.code === 503 ? patiently(name) : Promise.reject(error)));
  const [ann, bob] = [await patiently('Ann'), await patiently('Bob')];
  await begin(ann, bob);

  await redis.stop();
  const joining = expect(Visitor.join(url, id, 'Cy')).rejects.toMatchObject({ code: 503 });
  expect((await call(`${url}/healthz`)).status).toBe(503);
  await joining;
  await playOn(ann, bob);

  // It comes back empty, so the room that is still running must be found without it.
  await redisForTest(redis.port);
  const cy = await patiently('Cy');
  await playOn(ann, bob);
  await cy.until(() => cy.sight.log.length > 0 && cy.table.seats.every(({ connected }) => connected));
});
