// The built server is killed outright, again and again, with answers on their way to it.
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { Connection } from '../../client/match/connection';
import type { Kinded } from '../../shared/engine/game';
import { verifyRecord } from '../../shared/match/proof';
import { type Action, type MatchRecord, type Message, ROUTES, type Sight } from '../../shared/match/protocol';
import { follow } from '../../shared/match/sight';
import { end, serverProcess } from '../support/server-process';
import { call, tokenOf } from '../support/visitor';

const [MATCHES, KILLS, ANSWERS_A_LIFE] = [20, 10, 3];

/** One person in both seats. The browser's own connection does all of the rejoining and resending. */
class Player {
  readonly connection: Connection;
  readonly acknowledged: Kinded[] = [];
  /** What was last seen before each kill and first seen after it, and whether an answer was on its way. */
  readonly returns: { before: Sight; after: Sight; inDoubt: boolean }[] = [];
  private sight: Sight | null = null;
  private inDoubt = false;

  constructor(
    readonly table: string,
    name: string,
  ) {
    const listeners = { onMessage: (message: Message) => this.hear(message), onLink: () => undefined };
    this.connection = new Connection(table, { token: tokenOf(name) }, listeners);
  }

  async do(action: Action) {
    expect(await this.connection.request(action)).toMatchObject({ ok: true });
  }

  async play(onAcknowledged: () => void) {
    for (let count = 0; count < ANSWERS_A_LIFE; count++) {
      const { id, default: answer } = this.sight!.decision!;
      this.inDoubt = true;
      await this.do({ kind: 'answer', decision: id, answer });
      this.inDoubt = false;
      this.acknowledged.push(answer);
      onAcknowledged();
    }
  }

  private hear(message: Message) {
    if (message.kind === 'update') this.sight = follow(this.sight!, message);
    if (message.kind !== 'welcome') return;
    if (this.sight) this.returns.push({ before: this.sight, after: message.sight!, inDoubt: this.inDoubt });
    this.sight = message.sight;
  }
}

test('no acknowledged answer is lost or applied twice, through ten kills under twenty matches', async () => {
  const data = mkdtempSync(join(tmpdir(), 'musterhall-'));
  const players: Player[] = [];
  let server = await serverProcess(['--port', '0', '--data', data]);
  const { url } = server;
  vi.stubGlobal('location', { origin: url });
  onTestFinished(async () => {
    for (const { connection } of players) connection.close();
    vi.unstubAllGlobals();
    await end(server.child, 'SIGKILL');
    rmSync(data, { recursive: true, force: true, maxRetries: 5 });
  });

  while (players.length < MATCHES) {
    const name = `Player ${players.length}`;
    const seats = [{ holder: 'me' }, { holder: 'me' }];
    const table = { game: 'firmament', name, seats, clock: { minutes: 600, incrementSeconds: 0 } };
    players.push(new Player((await call(url + ROUTES.tables, name, table)).body.id, name));
  }
  await Promise.all(players.map((player) => player.do({ kind: 'ready', entropy: 'e'.repeat(32) })));

  for (let kills = 1; kills <= KILLS; kills++) {
    const { child } = server;
    const revived = once(child, 'exit').then(async () => {
      server = await serverProcess(['--port', new URL(url).port, '--data', data]);
    });
    // Each life ends at another point, and always before the players have run out of answers.
    let lifeLeft = 1 + kills * 4;
    const onAcknowledged = () => --lifeLeft === 0 && child.kill('SIGKILL');
    await Promise.all([revived, ...players.map((player) => player.play(onAcknowledged))]);
    await expect.poll(() => players.every(({ returns }) => returns.length >= kills)).toBe(true);
  }

  const returns = players.flatMap((player) => player.returns);
  // An answer on its way may have been stored, and then the match has rightly moved on.
  const unmoved = returns.filter(
    ({ before, after, inDoubt }) => !inDoubt || after.decision!.id === before.decision!.id,
  );
  expect(returns.filter(({ inDoubt }) => inDoubt).length).toBeGreaterThanOrEqual(KILLS);
  expect(unmoved.length).toBeGreaterThan(0);
  for (const { before, after } of unmoved) {
    expect(after.deciding).toEqual(before.deciding);
    // When both seats are deciding, a welcome may look from the other one.
    if (after.seat === before.seat) expect([after.decision, after.view]).toEqual([before.decision, before.view]);
    after.clocks!.left.forEach((left, seat) => expect(left).toBeGreaterThanOrEqual(before.clocks!.left[seat]!));
  }

  for (const player of players) {
    await player.do({ kind: 'concede' });
    const record: MatchRecord = (await call(url + ROUTES.record(player.table))).body;
    const stored = record.moves.flatMap(({ cause }) => (cause.kind === 'answer' ? [cause.answer] : []));
    expect(stored).toHaveLength(KILLS * ANSWERS_A_LIFE);
    expect(stored).toEqual(player.acknowledged);
    expect(verifyRecord(record).problems).toEqual([]);
  }
});
