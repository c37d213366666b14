import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import Sqlite from 'libsql';
import { expect, test } from 'vitest';
import { DATABASE_FILE } from '../../server/store/database';
import { anyGame } from '../../shared/engine/game';
import { verifyRecord } from '../../shared/match/proof';
import { CLOSE, ROUTES } from '../../shared/match/protocol';
import { readRecord } from '../../shared/match/read-record';
import { Replay } from '../../shared/match/replay';
import { scriptOf } from '../../shared/match/script';
import { seededSecrets } from '../support/seeded-secrets';
import { type Toy, toyGame } from '../support/toy-game';
import { tokenOf, type Visitor } from '../support/visitor';
import { toyServer } from './toy-server';

function tamper({ settings }: { settings: { data: string } }, sql: string) {
  const file = new Sqlite(join(settings.data, DATABASE_FILE));
  file.exec(sql);
  file.close();
}

async function playOut(visitor: Visitor<Toy>) {
  while (!(await visitor.until(() => (visitor.sight.result || visitor.sight.decision) && visitor.sight)).result) {
    await visitor.answer();
  }
}

test('two people join by link and play to a result, whose record proves its dice', async () => {
  const server = await toyServer();
  const { id, ann, bob } = await server.duel();
  const { commitment } = ann.table;
  expect((await server.call(ROUTES.record(id))).status).toBe(403);

  await Promise.all([playOut(ann), playOut(bob)]);
  expect(ann.sight.result).toEqual(bob.sight.result);
  const record = readRecord(JSON.stringify((await server.call(ROUTES.record(id))).body));
  const rolls = ann.sight.log.filter(({ event }) => event.kind === 'roll').length;
  expect(verifyRecord(record, [{ commitment, entropy: 'b'.repeat(32) }])).toMatchObject({ ok: true, rolls });
  expect(JSON.stringify([ann.messages, bob.messages])).not.toContain(record.seals[0]!.secret);
});

test('a quick match against a bot takes one POST, and the same secret gives the same game', async () => {
  async function play(entropy: string) {
    const games = [anyGame({ ...toyGame, bots: { easy: toyGame.bots.random! } })];
    const server = await toyServer({ games, secrets: seededSecrets('same') });
    const ann = await server.join(
      await server.open('Ann', { quick: true, seats: [{ holder: 'me' }, { holder: 'bot', level: 'easy' }] }),
      'Ann',
    );
    await ann.ready(entropy);
    await ann.until(() => ann.sight.deciding.length === 1);
    await playOut(ann);
    await server.stop();
    return ann.lines;
  }
  const lines = await play('1'.repeat(32));
  expect(lines.length).toBeGreaterThan(6);
  expect(await play('2'.repeat(32))).toEqual(lines);
});

test('a restart returns each player to the same decision, log, chat and undo', async () => {
  const server = await toyServer({ limits: { messagesPerSecond: 10_000 } });
  const { id, ann, bob } = await server.duel({ options: { goal: '100000' } });
  // Long enough that the match is loaded from a later snapshot than its first.
  for (let turn = 0; turn < 90; turn++) {
    await ann.answer({ kind: 'step' });
    await bob.answer({ kind: 'step' });
  }
  await ann.do({ kind: 'chat', text: '<b>Back soon</b>' });
  await ann.answer({ kind: 'step' });
  await bob.until(() => bob.sight.decision);

  await server.restart();
  expect([await ann.closed(), await bob.closed()]).toEqual([CLOSE.restarting, CLOSE.restarting]);
  const [annAgain, bobAgain] = [await server.join(id, 'Ann'), await server.join(id, 'Bob')];
  expect([annAgain.sight, bobAgain.sight]).toEqual([ann.sight, bob.sight]);
  expect(bobAgain.chat).toMatchObject([{ name: 'Ann', text: '<b>Back soon</b>' }]);
  await annAgain.do({ kind: 'undo' });
  expect(annAgain.sight.view.scores).toEqual([90, 90]);
});

test('the lobby lists public tables only, and "my matches" those of one token', async () => {
  const server = await toyServer();
  const open = await server.open('Cy', { listed: true });
  const { id } = await server.duel();
  expect((await server.call(ROUTES.tables)).body).toMatchObject([{ id: open, phase: 'waiting', yours: [] }]);
  expect((await server.call(ROUTES.mine, 'Bob')).body).toMatchObject([
    { id, phase: 'playing', yours: [1], deciding: [0] },
  ]);
  expect((await server.call(ROUTES.mine, "x' or 1=1")).body).toEqual([]);
  expect((await server.call(ROUTES.mine)).status).toBe(401);
  expect(Object.keys((await server.call(ROUTES.tables)).body[0])).not.toContain('people');
  await expect(server.join('nowhere', 'Ann')).rejects.toMatchObject({
    code: 404,
    message: expect.stringMatching(/no such table/),
  });
});

test('a link moves a seat to another device once, and tokens and codes are neither stored nor logged', async () => {
  const server = await toyServer();
  const { id, ann } = await server.duel();
  const transfer = String(await ann.do({ kind: 'transfer' }));
  const phone = await server.join(id, 'Phone', { transfer });
  expect(await ann.closed()).toBe(CLOSE.replaced);
  expect(phone.sight).toEqual(ann.sight);
  await expect(server.join(id, 'Stranger', { transfer })).rejects.toMatchObject({ code: 403 });
  expect((await server.join(id, 'Ann')).you.seats).toEqual([]);

  const { data } = server.settings;
  const kept =
    readdirSync(data)
      .map((file) => readFileSync(join(data, file), 'latin1'))
      .join() + server.logged.join();
  expect(kept).toContain('Tortoise');
  for (const secret of [transfer, ...['Ann', 'Bob', 'Phone'].map(tokenOf)]) expect(kept).not.toContain(secret);
});

test('play goes on from any position of a finished match, against a bot', async () => {
  const server = await toyServer();
  const { id, ann, bob } = await server.duel();
  await ann.answer({ kind: 'step' });
  const playOn = (move: number) => server.call(ROUTES.playOn, 'Cy', { from: { table: id, move }, seat: 1 });
  expect((await playOn(3)).status).toBe(403);
  await bob.do({ kind: 'concede' });
  expect((await playOn(4)).body.error).toMatch(/game is over/);
  expect((await playOn(5)).body.error).toMatch(/no such move/);

  const cy = await server.join((await playOn(3)).body.id, 'Cy');
  await cy.ready();
  expect(cy.table.seats.map(({ holder }) => holder)).toEqual(['bot', 'person']);
  expect(cy.sight).toMatchObject({ seat: 1, deciding: [1], view: { scores: [1, 0] } });
});

test('play goes on from a file on another server, through an undo and a correction', async () => {
  const first = await toyServer();
  const { id, ann, bob } = await first.duel();
  await ann.answer({ kind: 'roll' });
  for (const asked of [{ kind: 'undo' }, { kind: 'command', command: { kind: 'gift' } }] as const) {
    await ann.do(asked);
    await bob.do({ kind: 'consent', proposal: ann.table.proposal!.id, accept: true });
  }
  await ann.do({ kind: 'heartbeat' });
  await ann.answer({ kind: 'roll' });
  const { scores } = ann.sight.view;
  await ann.do({ kind: 'concede' });
  const record = readRecord(JSON.stringify((await first.call(ROUTES.record(id))).body));
  await first.stop();

  const second = await toyServer({ games: [anyGame({ ...toyGame, bots: { hard: toyGame.bots.normal! } })] });
  const move = record.moves.length - 2;
  const state = new Replay(record, (state) => state).state(move);
  const playOn = (shown: typeof state) =>
    second.call(ROUTES.playOn, 'Cy', { from: { script: scriptOf(record, move, shown) }, seat: 1, level: 'hard' });
  expect((await playOn({ ...state, scores: [0, 19] } as typeof state)).body.error).toMatch(/do not lead to/);
  const cy = await second.join((await playOn(state)).body.id, 'Cy');
  await cy.ready();
  expect(cy.table.seats).toMatchObject([
    { name: 'Ann', bot: 'hard', list: { name: 'Hare' } },
    { name: 'Bob', bot: null, list: { name: 'Tortoise' } },
  ]);
  expect(cy.sight).toMatchObject({ seat: 1, deciding: [1], view: { scores } });

  // Its own file does not hold the moves that led to its start.
  await cy.do({ kind: 'concede' });
  expect(scriptOf((await second.call(ROUTES.record(cy.table.id))).body, 0, state)).toBeNull();
});

test('a rematch seats the same people at a new table with a new secret', async () => {
  const server = await toyServer();
  const { ann, bob } = await server.duel();
  expect(await ann.refused({ kind: 'rematch' })).toMatch(/once this game is over/);
  await ann.do({ kind: 'concede' });
  const next = String(await ann.do({ kind: 'rematch' }));
  expect(await bob.do({ kind: 'rematch' })).toBe(next);
  const again = await server.join(next, 'Bob');
  expect(again).toMatchObject({ you: { seats: [1] }, table: { quick: true, phase: 'waiting' } });
  expect(again.table.commitment).not.toBe(bob.table.commitment);
});

test('a table with nobody at it leaves memory, and comes back as it was', async () => {
  const server = await toyServer({ limits: { idleSeconds: 0.01 } });
  const { id, ann, bob } = await server.duel();
  await Promise.all([ann.leave(), bob.leave()]);
  await expect.poll(() => server.logged.join(), { timeout: 60_000 }).toContain('table unloaded');
  expect((await server.join(id, 'Ann')).sight).toEqual(ann.sight);
});

test('a database that fails refuses the answer, and the match goes on once it works again', async () => {
  const server = await toyServer();
  const { ann } = await server.duel();
  tamper(server, 'create trigger full before insert on moves begin select abs(-9223372036854775807 - 1); end');
  const { sight } = ann;
  await expect(ann.answer()).rejects.toThrow(/could not save/);
  expect(ann.sight).toBe(sight);
  tamper(server, 'drop trigger full');
  await ann.answer({ kind: 'step' });
  expect(ann.sight.view.scores).toEqual([1, 0]);
});

test('a host whose table was changed by another process gives way, and the table is loaded afresh', async () => {
  const server = await toyServer();
  const { id, ann } = await server.duel();
  tamper(server, 'update tables set revision = revision + 1');
  expect(await ann.refused({ kind: 'chat', text: 'Hello' })).toMatch(/could not save/);
  expect(await ann.closed()).toBe(CLOSE.restarting);
  await (await server.join(id, 'Ann')).do({ kind: 'chat', text: 'Hello' });
});

test('a match that the rules can no longer read says so', async () => {
  const server = await toyServer();
  const { id } = await server.duel();
  await server.restart();
  tamper(server, `update snapshots set state = replace(state, '"turn"', '"forgotten"')`);
  await expect(server.join(id, 'Ann')).rejects.toMatchObject({
    code: 409,
    message: expect.stringMatching(/cannot resume/),
  });
});

test('a fault in one match leaves its last good state, and the other matches alone', async () => {
  const server = await toyServer();
  const [one, other] = [await server.duel(), await server.duel()];
  await expect(one.ann.answer({ kind: 'break' })).rejects.toThrow(/went wrong on our side/);
  expect(server.logged.join()).toContain('A fault in the rules.');
  for (const { ann } of [one, other]) {
    await ann.answer({ kind: 'step' });
    expect(ann.sight.view.scores).toEqual([1, 0]);
  }
});

test('long messages go in and come out whole', async () => {
  const server = await toyServer();
  const { ann, bob } = await server.duel();
  expect(await ann.refused({ kind: 'list', seat: 0, list: { name: 'x'.repeat(300_000) } })).toMatch(/already begun/);
  const signal = 'é'.repeat(1900);
  await ann.do({ kind: 'signal', signal });
  await bob.until(() => bob.messages.some((message) => message.kind === 'signal' && message.signal === signal));
});
