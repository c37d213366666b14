import { describe, expect, test } from 'vitest';
import { type Action, CLOSE } from '../../../shared/match/protocol';
import { type Toy, toyGame } from '../../support/toy-game';
import { toyTable } from './toy-table';

const STEP = { kind: 'step' } as const;

describe('a bad answer gets a reason and changes nothing', () => {
  const cases: [string, 'ann' | 'bob' | 'cy', object, RegExp][] = [
    ['illegal', 'ann', { decision: '0.3', answer: { kind: 'pick', face: 1 } }, /already picked/],
    ['stale', 'ann', { decision: '0.1', answer: STEP }, /no longer open/],
    ['duplicated', 'ann', { decision: '0.2', answer: STEP }, /no longer open/],
    ['ahead of its time', 'ann', { decision: '0.4', answer: STEP }, /no longer open/],
    ['of an unknown kind', 'ann', { decision: '0.3', answer: { kind: 'fly' } }, /answer is malformed/],
    ['not an object', 'ann', { decision: '0.3', answer: 7 }, /request is malformed.*at answer/],
    ['without a decision', 'ann', { answer: STEP }, /request is malformed.*at decision/],
    ['from the wrong seat', 'bob', { decision: '0.3', answer: STEP }, /not your decision/],
    ['from a spectator', 'cy', { decision: '0.3', answer: STEP }, /only watching/],
    ['one that the rules throw on', 'ann', { decision: '0.3', answer: { kind: 'break' } }, /on our side/],
  ];

  test.each(cases)('%s', async (_name, who, fields, reason) => {
    const table = toyTable();
    const people = { ...(await table.racing()), cy: await table.join('Cy') };
    const { ann, bob, cy } = people;
    await ann.answer(STEP);
    await bob.answer(STEP);
    const [stored, sights] = [table.commits.length, [ann.sight, bob.sight, cy.sight]];

    expect(await people[who].refused({ kind: 'answer', ...fields } as Action<Toy>)).toMatch(reason);
    expect(table.commits).toHaveLength(stored);
    [ann, bob, cy].forEach(({ sight }, at) => expect(sight).toBe(sights[at]));
    await ann.do({ kind: 'answer', decision: '0.3', answer: STEP });
    expect(cy.sight.view.scores).toEqual([2, 1]);
  });
});

test('an answer sent twice at once is applied once', async () => {
  const { ann } = await toyTable().racing();
  const answer = { kind: 'answer', decision: ann.sight.decision!.id, answer: STEP } as const;
  expect(await Promise.all([ann.ask(answer), ann.ask(answer)])).toMatchObject([{ ok: true }, { ok: false }]);
  expect(ann.sight.view.scores).toEqual([1, 0]);
});

test('nobody hears of an answer before it is stored', async () => {
  const table = toyTable();
  const { ann, bob } = await table.racing();
  let stored = () => {};
  table.ports.commit = () => new Promise((resolve) => (stored = resolve));
  const heard = ann.messages.length + bob.messages.length;
  const answered = ann.answer(STEP);
  await table.settle();
  expect(ann.messages.length + bob.messages.length).toBe(heard);
  stored();
  await answered;
  expect(ann.messages.slice(-2).map(({ kind }) => kind)).toEqual(['update', 'reply']);
});

test('a decision keeps its id while another seat answers', async () => {
  const { ann, bob } = await toyTable().begun();
  const { id } = ann.sight.decision!;
  expect(await bob.refused({ kind: 'answer', decision: '1.1', answer: { kind: 'pick', face: 6 } })).toMatch(/1 to 3/);
  await bob.answer();
  expect(ann.sight).toMatchObject({ decision: { id }, deciding: [0] });
});

test('what a seat keeps secret changes no message to the others', async () => {
  async function heardWhenAnnPicks(face: number) {
    const table = toyTable();
    const { ann, bob } = await table.begun();
    const cy = await table.join('Cy');
    await ann.answer({ kind: 'pick', face });
    await bob.answer();
    await ann.answer({ kind: 'roll' });
    await bob.do({ kind: 'look', seat: 1 });
    expect(ann.lines[0]).toBe(`You pick ${face}.`);
    return [bob.messages, cy.messages];
  }
  expect(await heardWhenAnnPicks(1)).toEqual(await heardWhenAnnPicks(3));
});

test('a move that a viewer cannot see sends them nothing', async () => {
  const commands = {
    ...toyGame.rules.commands!,
    apply: (play: { state: Toy['state'] }, seat: number) => void (play.state.lucky[seat] = 2),
  };
  const table = toyTable({}, { ...toyGame, rules: { ...toyGame.rules, commands } });
  const { ann } = await table.racing();
  const cy = await table.join('Cy');
  await ann.do({ kind: 'command', command: { kind: 'wave' } });
  expect(ann.sight.view.lucky).toEqual([2, null]);
  expect(cy.messages.map(({ kind }) => kind)).toEqual(['welcome']);
});

test('a second tab replaces the first, and leaving is not conceding', async () => {
  const table = toyTable();
  const { ann, bob } = await table.racing();
  const again = await table.join('Ann');
  await table.host.leave(ann);
  expect([ann.closedWith, bob.table.seats[0]!.connected]).toEqual([CLOSE.replaced, true]);
  await table.host.leave(again);
  expect(bob.table).toMatchObject({ phase: 'playing', seats: [{ connected: false }, { connected: true }] });
});

test('chat reaches everybody as plain text, and signals reach everybody else', async () => {
  const table = toyTable();
  const { ann, bob } = await table.racing();
  const cy = await table.join('Cy');
  await cy.do({ kind: 'chat', text: ' good\nluck\u202e ' });
  expect(ann.chat).toMatchObject([{ name: 'Cy', seat: null, text: 'good luck' }]);
  expect(await ann.refused({ kind: 'chat', text: 'a'.repeat(401) })).toMatch(/at most 400 letters/);

  await ann.do({ kind: 'signal', signal: { ping: [1, 2] } });
  const signals = [ann, bob, cy].map(({ messages }) => messages.filter(({ kind }) => kind === 'signal').length);
  expect(signals).toEqual([0, 1, 1]);
  expect(await cy.refused({ kind: 'signal', signal: 1 })).toMatch(/only watching/);
});

test('conceding ends the game for good', async () => {
  const { ann, bob } = await toyTable().racing();
  await bob.do({ kind: 'concede' });
  expect([ann.table.phase, ann.sight.result?.winners]).toEqual(['finished', [0]]);
  expect(await bob.refused({ kind: 'undo' })).toBe('The game is over.');
});

describe('bots', () => {
  async function againstBot() {
    const table = toyTable({ quick: true });
    const ann = await table.join('Ann');
    await ann.ready();
    await ann.answer();
    await table.settle();
    return { table, ann };
  }

  test('a bot is given its own view, and a hint is its choice for the player', async () => {
    const { table, ann } = await againstBot();
    const views: object[] = [];
    table.ports.think = async ({ view }) => (views.push(view), STEP);
    expect(await ann.do({ kind: 'hint' })).toEqual(STEP);
    await ann.answer(STEP);
    await table.settle();
    expect(views).toEqual([
      { scores: [0, 0], lucky: [1, null] },
      { scores: [1, 0], lucky: [null, 1] },
    ]);
    expect(await (await toyTable().racing()).ann.refused({ kind: 'hint' })).toMatch(/practice games/);
  });

  test.each([
    ['fails', () => Promise.reject(new Error('Out of ideas.'))],
    ['answers illegally', async () => ({ kind: 'pick', face: 1 })],
  ])('a bot that %s gives the default, and is reported', async (_name, think) => {
    const { table, ann } = await againstBot();
    table.ports.think = think;
    await ann.answer(STEP);
    await table.settle();
    expect([ann.sight.log.at(-1)!.event.kind, table.faults.length]).toEqual(['roll', 1]);
  });

  test('a bot tries again when the store was failing', async () => {
    const { table, ann } = await againstBot();
    const { commit } = table.ports;
    table.ports.commit = (change) =>
      change.move?.deciding[0] === 0 ? Promise.reject(new Error('Disk full.')) : commit(change);
    await ann.answer(STEP);
    await table.settle();
    expect(ann.sight.deciding).toEqual([1]);
    table.ports.commit = commit;
    await table.pass(2);
    expect(ann.sight.deciding).toEqual([0]);
  });

  test('an answer that a bot was still thinking of is dropped after an undo', async () => {
    const { table, ann } = await againstBot();
    let decide = (_answer: unknown) => {};
    table.ports.think = () => new Promise((resolve) => (decide = resolve));
    await ann.answer(STEP);
    await ann.do({ kind: 'undo' });
    decide(STEP);
    await table.settle();
    expect([ann.sight.view.scores, table.faults]).toEqual([[0, 0], []]);
  });
});
