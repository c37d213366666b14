import { expect, test } from 'vitest';
import { findGame } from '../../../shared/games/registry';
import { newTable } from '../../../shared/match/seating';
import { toyGame } from '../../support/toy-game';
import { toyTable } from './toy-table';

test('a friend takes the open seat, each sees the other’s list, and the match starts when both are ready', async () => {
  const table = toyTable();
  const { ann, bob } = await table.seated();
  await bob.do({ kind: 'list', seat: 1, list: 'Fox' });
  expect(ann.table.seats).toMatchObject([
    { name: 'Ann', list: { name: 'Hare' } },
    { name: 'Bob', list: { name: 'Fox' } },
  ]);
  await ann.ready();
  expect(bob.table.phase).toBe('waiting');
  await bob.ready();
  expect([ann.table.phase, ann.sight.decision?.prompt]).toEqual(['playing', 'Pick a lucky face.']);
  expect(await ann.refused({ kind: 'terms', options: { goal: '5' } })).toMatch(/already begun/);
});

test.each([
  { kind: 'terms', options: { goal: '5' } },
  { kind: 'terms', clock: { minutes: 5, incrementSeconds: 0 } },
  { kind: 'terms', seats: 3 },
  { kind: 'list', seat: 0, list: { name: 'Snail' } },
] as const)('a change of terms unreadies people: %j', async (change) => {
  const { ann, bob } = await toyTable().seated();
  await bob.ready();
  await ann.do({ kind: 'terms', listed: true });
  await ann.do({ kind: 'rename', seat: 0, name: 'Anna' });
  expect(bob.table.seats[1]!.ready).toBe(true);
  await ann.do(change);
  expect(bob.table.seats[1]!.ready).toBe(false);
});

test('an illegal list is named as such, and is played if all say ready', async () => {
  const { ann, bob } = await toyTable().seated();
  await bob.do({ kind: 'list', seat: 1, list: { name: 'Horse' } });
  expect(ann.table.seats[1]!.problems).toEqual(['A horse may not race.']);
  await Promise.all([ann.ready(), bob.ready()]);
  expect(ann.table.phase).toBe('playing');
});

test('only the owner sets the terms, and nobody sets another person’s seat', async () => {
  const table = toyTable();
  const { ann, bob } = await table.seated();
  const cy = await table.join('Cy');
  const stored = table.commits.length;
  expect(await bob.refused({ kind: 'terms', seats: 3 })).toMatch(/whoever opened the table/);
  expect(await bob.refused({ kind: 'stand', seat: 0 })).toMatch(/whoever opened the table/);
  expect(await ann.refused({ kind: 'list', seat: 1, list: 'Fox' })).toMatch(/somebody else's seat/);
  expect(await ann.refused({ kind: 'terms', seats: 5 })).toBe('Toy Race seats 2 to 4 players.');
  expect(await ann.refused({ kind: 'terms', options: { goal: '7' } })).toMatch(/may be 20, 5 or 100000/);
  for (const level of ['constructor', 'random']) {
    expect(await ann.refused({ kind: 'bot', seat: 0, level })).toBe(`Toy Race has no "${level}" bot. It has normal.`);
  }
  expect(await ann.refused({ kind: 'list', seat: 0, list: { name: 'x'.repeat(41) } })).toMatch(/runner cannot be used/);
  expect(await cy.refused({ kind: 'sit', name: 'Cy' })).toBe('Every seat is taken.');
  expect(await cy.refused({ kind: 'ready', entropy: 'c'.repeat(32) })).toBe('Take a seat first.');
  expect(table.commits).toHaveLength(stored);
});

test('fewer seats takes away open ones and bots, never a person', async () => {
  const table = toyTable({ seats: [{ holder: 'me' }, { holder: 'bot' }, { holder: 'bot' }, { holder: 'open' }] });
  const { ann, bob } = await table.seated();
  expect(ann.table.seats.map(({ name }) => name)).toEqual(['Ann', 'Bot', 'Bot 2', 'Bob']);
  await ann.do({ kind: 'terms', seats: 2 });
  expect(bob.you.seats).toEqual([1]);
});

test('one person holds both seats, and looks from whichever must decide', async () => {
  const ann = await toyTable({ seats: [{ holder: 'me' }, { holder: 'me' }] }).join('Ann');
  await ann.ready();
  await ann.answer({ kind: 'pick', face: 3 });
  expect(ann.sight).toMatchObject({ seat: 1, view: { lucky: [null, null] } });
  await ann.answer({ kind: 'pick', face: 2 });
  expect(ann.sight).toMatchObject({ seat: 0, view: { lucky: [3, null] } });
  await ann.do({ kind: 'look', seat: 1 });
  expect(ann.sight).toMatchObject({ seat: 1, decision: null, view: { lucky: [null, 2] } });
});

test('at an endless table people join late, and anybody has the secret revealed and a new one begun', async () => {
  const table = toyTable(
    { quick: true, seats: [{ holder: 'me' }] },
    {
      ...toyGame,
      seats: { min: 1, max: 2 },
      rules: {
        ...toyGame.rules,
        seatLate({ state }) {
          state.scores.push(0);
          state.lucky.push(1);
        },
      },
    },
  );
  const ann = await table.join('Ann');
  await ann.ready('a'.repeat(32));
  await ann.answer();
  expect(await ann.refused({ kind: 'reseal' })).toMatch(/Nothing has been rolled/);
  await ann.answer({ kind: 'roll' });

  const bob = await table.join('Bob');
  await bob.do({ kind: 'sit', name: 'Bob' });
  expect(bob.sight).toMatchObject({ seat: 1, view: { lucky: [null, 1] } });
  expect(await (await table.join('Cy')).refused({ kind: 'sit', name: 'Cy' })).toBe('Every seat is taken.');

  const { commitment } = bob.table;
  await bob.do({ kind: 'reseal' });
  await bob.ready('b'.repeat(32));
  expect(await bob.refused({ kind: 'ready', entropy: 'c'.repeat(32) })).toMatch(/already been given/);
  expect(ann.table.commitment).not.toBe(commitment);
  expect(table.commits.at(-1)!.table!.state.seals).toMatchObject([
    { counter: 0, commitment, contributions: ['a'.repeat(32)] },
    { counter: 1, commitment: ann.table.commitment, contributions: [] },
    { counter: 1, commitment: ann.table.commitment, contributions: ['b'.repeat(32)] },
  ]);
});

test('the dice table seats no bot, which would roll for ever', () => {
  const request = { game: 'dice', name: 'Ann', seats: [{ holder: 'bot' as const, level: 'random' }] };
  expect(() => newTable(findGame('dice')!, request, { id: 'id', secret: '', owner: 'Ann' })).toThrow(/seats no bots/);
});
