import { expect, test } from 'vitest';
import { messageText, moveText, readMove } from '../../server/json-text';
import type { Move, Update } from '../../shared/match/protocol';

const said = { kind: 'said', text: 'A "quoted" line, with a − and a \\' };
const drawn = { kind: 'drawn', text: 'Ann draws the Wolf.' };

test.each<Move>([
  { cause: { kind: 'notice' }, patch: [], told: [] },
  { cause: { kind: 'start' }, patch: [], told: [{ event: said }, { event: drawn }], revealed: true },
  {
    cause: { kind: 'answer', seat: 0, answer: { kind: 'draw' } },
    patch: [[['hand', 0], 'Wolf'], [['deck', 3]]],
    told: [{ event: said }, { event: drawn, seats: [0], others: { kind: 'drawn' } }, { event: drawn, seats: [] }],
    draws: { counter: 4, ranges: [6], values: [2] },
    revealed: true,
  },
])('a move comes back whole from its text: %#', (move) => expect(readMove(moveText(move))).toEqual(move));

test('each viewer’s update holds only its own events, whatever was written for the others', () => {
  const update: Update = {
    kind: 'update',
    seat: 0,
    decision: null,
    deciding: [1],
    undo: 'free',
    clocks: null,
    result: null,
    patch: [[['round'], 2]],
    events: [said, drawn],
    undone: 1,
  };
  for (const each of [
    update,
    { ...update, seat: 1, events: [said] },
    { ...update, events: [said, said] },
    { ...update, events: [] },
  ]) {
    expect(JSON.parse(messageText(each))).toEqual(each);
  }
});
