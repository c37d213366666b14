import { expect, test } from 'vitest';
import { toyTable } from './toy-table';

const TIMED = { clock: { minutes: 1, incrementSeconds: 2 } };

test('a clock runs while its seat decides, and gains the increment for each answer', async () => {
  const table = toyTable(TIMED);
  const { ann, bob } = await table.racing();
  await table.pass(12);
  await ann.answer({ kind: 'step' });
  expect(bob.sight.clocks).toEqual({ left: [52_000, 62_000], running: [1] });
});

test('a clock that runs out gives the default, and later decisions get ten seconds each', async () => {
  const table = toyTable(TIMED);
  const { ann, bob } = await table.racing();
  await table.pass(61);
  expect(bob.sight.deciding).toEqual([0]);
  await table.pass(1);
  expect([bob.lines.at(-2), bob.sight.log.at(-1)!.event.kind]).toEqual(['Ann is out of time.', 'roll']);
  await bob.answer({ kind: 'step' });
  expect(ann.sight.clocks).toMatchObject({ left: [10_000, 64_000] });
});

test('clocks stop while nobody is at the table', async () => {
  const table = toyTable(TIMED);
  const { ann, bob } = await table.racing();
  await table.pass(2);
  await Promise.all([table.host.leave(ann), table.host.leave(bob)]);
  await table.pass(3600);
  expect((await table.join('Ann')).sight.clocks).toEqual({ left: [60_000, 62_000], running: [0] });
});

test('the win can be claimed from somebody who has been away for a minute', async () => {
  const table = toyTable();
  const { ann, bob } = await table.racing();
  const claim = { kind: 'claim', seat: 0, remedy: 'win' } as const;
  await table.pass(600);
  expect(await bob.refused(claim)).toMatch(/not been away/);
  await table.host.leave(ann);
  await table.pass(59);
  expect(await bob.refused(claim)).toMatch(/not been away/);
  await table.pass(1);
  expect(bob.table.seats[0]!.claimable).toBe(true);
  await bob.do(claim);
  expect(bob.sight.result?.winners).toEqual([1]);
});

test('a bot stands in for somebody who has left, until they return', async () => {
  const table = toyTable();
  const { ann, bob } = await table.racing();
  await table.host.leave(ann);
  await table.pass(60);
  await bob.do({ kind: 'claim', seat: 0, remedy: 'bot' });
  await table.settle();
  expect(bob.sight.deciding).toEqual([1]);

  const back = await table.join('Ann');
  await bob.answer({ kind: 'step' });
  await table.settle();
  expect([back.sight.deciding, back.table.seats[0]!.bot]).toEqual([[0], null]);
});
