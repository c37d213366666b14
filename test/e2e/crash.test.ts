// The built server is killed outright, again and again, with answers on their way to it.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { verifyRecord } from '../../shared/match/proof';
import { type Action, type MatchRecord, ROUTES } from '../../shared/match/protocol';
import { end, serverProcess } from '../support/server-process';
import { call, Visitor } from '../support/visitor';

const [MATCHES, KILLS, ANSWERS_A_LIFE] = [20, 10, 3];

type Answering = Extract<Action, { kind: 'answer' }>;

/** One person in both seats, who knows what was acknowledged and so what the server must remember. */
class Player {
  visitor!: Visitor;
  readonly applied: Answering['answer'][] = [];
  private inDoubt: Answering | undefined;

  constructor(
    readonly table: string,
    readonly name: string,
  ) {}

  /** Answers until the connection drops. */
  async play(acknowledged: () => void) {
    for (let count = 0; count < ANSWERS_A_LIFE && this.visitor.closedWith === undefined; count++) {
      const { id, default: answer } = this.visitor.sight.decision!;
      this.inDoubt = { kind: 'answer', decision: id, answer };
      const reply = await this.visitor.ask(this.inDoubt).catch(() => undefined);
      if (!reply) return;
      expect(reply).toMatchObject({ ok: true });
      this.applied.push(answer);
      this.inDoubt = undefined;
      acknowledged();
    }
  }

  async rejoin(url: string) {
    const { sight: before } = this.visitor;
    const { inDoubt } = this;
    this.visitor = await Visitor.join(url, this.table, this.name);
    const welcome = this.visitor.messages.find((message) => message.kind === 'welcome')!.sight!;
    // When both seats are deciding, a welcome may look from the other one.
    if (welcome.seat !== before.seat && welcome.deciding.includes(before.seat!)) {
      await this.visitor.do({ kind: 'look', seat: before.seat! });
    }
    const { decision, view } = this.visitor.sight;
    const stored = inDoubt !== undefined && decision!.id !== inDoubt.decision;
    if (!stored) {
      expect([decision, view]).toEqual([before.decision, before.view]);
      welcome.clocks!.left.forEach((left, seat) => expect(left).toBeGreaterThanOrEqual(before.clocks!.left[seat]!));
    }
    if (!inDoubt) return;
    // Sent again either way, it must count exactly once.
    expect(await this.visitor.ask(inDoubt)).toMatchObject({ ok: !stored });
    this.applied.push(inDoubt.answer);
    this.inDoubt = undefined;
  }
}

test('no acknowledged answer is lost or applied twice, through ten kills under twenty matches', async () => {
  const data = mkdtempSync(join(tmpdir(), 'musterhall-'));
  const start = () => serverProcess(['--port', '0', '--data', data]);
  let server = await start();
  onTestFinished(async () => {
    await end(server.child, 'SIGKILL');
    rmSync(data, { recursive: true, force: true, maxRetries: 5 });
  });

  const players: Player[] = [];
  while (players.length < MATCHES) {
    const name = `Player ${players.length}`;
    const seats = [{ holder: 'me' }, { holder: 'me' }];
    const table = { game: 'firmament', name, seats, clock: { minutes: 600, incrementSeconds: 0 } };
    const player = new Player((await call(server.url + ROUTES.tables, name, table)).body.id, name);
    player.visitor = await Visitor.join(server.url, player.table, name);
    await player.visitor.ready();
    players.push(player);
  }

  for (let kills = 0; kills < KILLS; kills++) {
    // Each life ends at another point, and always before the players have run out of answers.
    let lifeLeft = 5 + kills * 4;
    const acknowledged = () => --lifeLeft === 0 && server.child.kill('SIGKILL');
    await Promise.all(players.map((player) => player.play(acknowledged)));
    await end(server.child, 'SIGKILL');
    await Promise.all(players.map(({ visitor }) => visitor.closed()));
    server = await start();
    await Promise.all(players.map((player) => player.rejoin(server.url)));
  }

  for (const { visitor, table, applied } of players) {
    await visitor.do({ kind: 'concede' });
    const record: MatchRecord = (await call(server.url + ROUTES.record(table))).body;
    expect(applied.length).toBeGreaterThanOrEqual(KILLS);
    expect(record.moves.flatMap(({ cause }) => (cause.kind === 'answer' ? [cause.answer] : []))).toEqual(applied);
    expect(verifyRecord(record).problems).toEqual([]);
  }
});
