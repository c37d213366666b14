import { expect, test } from 'vitest';
import { toyGame } from '../../support/toy-game';
import { toyTable } from './toy-table';

const STEP = { kind: 'step' } as const;
const GIFT = { kind: 'command', command: { kind: 'gift' } } as const;

test('undo is free before a roll or another seat’s decision, and marks the log', async () => {
  const table = toyTable();
  const { ann, bob } = await table.racing();
  const { id } = ann.sight.decision!;
  await ann.answer(STEP);
  expect(ann.sight.undo).toBe('free');
  await ann.do({ kind: 'undo' });
  expect(bob.sight.view.scores).toEqual([0, 0]);
  expect(bob.lines.slice(2)).toEqual(['[Ann gains 1.]', 'Ann takes back a move.']);
  expect((await table.join('Bob')).lines).toEqual(bob.lines);
  expect(await ann.refused({ kind: 'answer', decision: id, answer: STEP })).toMatch(/no longer open/);
});

test('after another seat’s decision it needs consent, and takes that back too', async () => {
  const { ann, bob } = await toyTable().racing();
  await ann.answer(STEP);
  await bob.answer(STEP);
  expect(ann.sight.undo).toBe('consent');
  await ann.do({ kind: 'undo' });
  expect(bob.table.proposal).toMatchObject({ seat: 0, about: 'undo', waitingFor: [1] });
  expect(await ann.refused({ kind: 'consent', proposal: 1, accept: true })).toMatch(/not being asked/);
  await bob.do({ kind: 'consent', proposal: 1, accept: false });
  expect([ann.table.proposal, ann.sight.view.scores]).toEqual([null, [1, 1]]);

  await ann.do({ kind: 'undo' });
  await bob.do({ kind: 'consent', proposal: 2, accept: true });
  expect(ann.lines.slice(2)).toEqual([
    '[Ann gains 1.]',
    '[Bob gains 1.]',
    'Bob declines the undo.',
    'Ann takes back a move, by agreement.',
  ]);
  expect(ann.sight).toMatchObject({ deciding: [0], view: { scores: [0, 0] } });
});

test('after a roll it needs consent, which bots give; what is hidden is shuffled again, and the dice run on', async () => {
  let reshuffles = 0;
  const table = toyTable(
    { quick: true },
    { ...toyGame, rules: { ...toyGame.rules, reshuffle: () => void reshuffles++ } },
  );
  const ann = await table.join('Ann');
  await ann.ready();
  await ann.answer();
  await table.settle();
  table.ports.think = () => new Promise(() => {});
  await ann.answer({ kind: 'roll' });
  expect(ann.sight.undo).toBe('consent');
  await ann.do({ kind: 'undo' });
  await ann.answer({ kind: 'roll' });
  expect(table.commits.flatMap(({ move }) => move?.move.draws?.counter ?? [])).toEqual([0, 1]);
  expect(reshuffles).toBe(1);
});

test('somebody with both seats takes back the last move, whichever made it', async () => {
  const ann = await toyTable({ seats: [{ holder: 'me' }, { holder: 'me' }] }).join('Ann');
  await ann.ready();
  for (const answer of [undefined, undefined, STEP, STEP]) await ann.answer(answer);
  await ann.do({ kind: 'undo' });
  expect(ann.sight).toMatchObject({ seat: 1, undo: 'free', view: { scores: [1, 0] } });
});

test('a move withdraws an open proposal', async () => {
  const { ann, bob } = await toyTable().racing();
  await bob.do(GIFT);
  await ann.answer(STEP);
  expect(await ann.refused({ kind: 'consent', proposal: 1, accept: true })).toMatch(/no longer open/);
});

test('a correction is accepted each time, or once for the match, and is undone like any move', async () => {
  const { ann, bob } = await toyTable().racing();
  await ann.do(GIFT);
  expect([bob.table.proposal?.text, bob.sight.view.scores]).toEqual(['Gain one point', [0, 0]]);
  expect(await bob.refused(GIFT)).toMatch(/Another proposal/);
  await bob.do({ kind: 'consent', proposal: 1, accept: true, always: true });
  await ann.do(GIFT);
  expect(bob.sight.view.scores).toEqual([2, 0]);
  expect(bob.lines).toContain('Correction by Ann: Gain one point');
  await ann.do({ kind: 'undo' });
  expect(bob.sight.view.scores).toEqual([1, 0]);
});

test('there is nothing to undo before a first move', async () => {
  const { ann } = await toyTable().begun();
  expect([ann.sight.undo, await ann.refused({ kind: 'undo' })]).toEqual([null, 'You have no move to take back.']);
});
