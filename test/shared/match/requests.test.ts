import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Refusal } from '../../../shared/engine/refusal';
import type { Action } from '../../../shared/match/protocol';
import { readRequest } from '../../../shared/match/requests';
import { mutations } from '../../support/mutations';
import { toyTable } from './toy-table';

const GOOD: Action[] = [
  { kind: 'sit', name: 'Cy', seat: 1 },
  { kind: 'stand', seat: 1 },
  { kind: 'rename', seat: 0, name: 'Cy' },
  { kind: 'list', seat: 0, list: { name: 'Fox' } },
  { kind: 'bot', seat: 1, level: 'normal' },
  { kind: 'terms', seats: 3, options: { goal: '5' }, clock: { minutes: 5, incrementSeconds: 1 }, listed: true },
  { kind: 'ready', entropy: 'a'.repeat(32) },
  { kind: 'answer', decision: '0.2', answer: { kind: 'step' } },
  { kind: 'command', command: { kind: 'gift' } },
  { kind: 'consent', proposal: 1, accept: true, always: true },
  { kind: 'claim', seat: 1, remedy: 'bot' },
  { kind: 'look', seat: 0 },
  { kind: 'chat', text: 'Hello' },
  { kind: 'signal', signal: [1] },
  ...(['unready', 'undo', 'hint', 'rematch', 'reseal', 'transfer', 'heartbeat'] as const).map((kind) => ({ kind })),
];

test.each(['seated', 'racing'] as const)(
  'whatever people who are %s send, each request gets a reply and nothing faults',
  async (stage) => {
    const table = toyTable();
    const guests = [...Object.values(await table[stage]()), await table.join('Cy')];
    const requests = fc.oneof(fc.constantFrom(...GOOD.map((good) => JSON.stringify(good))), ...GOOD.map(mutations));
    let read = 0;
    for (const [id, [text, guest]] of fc.sample(fc.tuple(requests, fc.nat(2)), { seed: 1, numRuns: 1500 }).entries()) {
      let action: Action;
      try {
        action = readRequest(text, 32).action();
      } catch (error) {
        expect(error).toBeInstanceOf(Refusal);
        continue;
      }
      await table.host.receive(guests[guest]!, id, action);
      expect(guests[guest]!.messages.findLast(({ kind }) => kind === 'reply')).toMatchObject({ id });
      read++;
    }
    expect(read).toBeGreaterThan(100);
    expect(table.faults).toEqual([]);
  },
);

test.each([
  ['{"kind":"signal","signal":[[[[1]]]]}', /nested more than 4 deep/],
  ['{"kind":"signal","signal":{"__proto__":{}}}', /__proto__/],
  ['{"kind":"dance"}', /no such request/],
  ['{"kind":"sit","name":"\\u0000 "}', /name cannot be empty/],
  ['null', /malformed/],
])('%s is refused', (text, reason) => expect(() => readRequest(text, 4).action()).toThrow(reason));
