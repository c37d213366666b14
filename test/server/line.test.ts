import { Writable } from 'node:stream';
import { expect, test } from 'vitest';
import { DEFAULT_LIMITS } from '../../server/limits';
import { Line } from '../../server/rooms/line';

test.each([
  { reads: true, dropped: false },
  { reads: false, dropped: true },
])('a viewer is dropped only once too much waits unread: %o', async ({ reads, dropped }) => {
  const socket = new Writable({ write: (_frame, _encoding, done) => reads && done() });
  const client = { ref: { _socket: socket }, enqueueRaw: (frame: Buffer) => socket.write(frame) };
  const limits = { ...DEFAULT_LIMITS, unsentBytes: 1000 };
  const line = new Line(client as never, { person: 'ann', name: 'Ann', address: '' }, {} as never, limits, () => true);
  for (let sent = 0; sent < 20; sent++) {
    line.send({ kind: 'fault', reason: 'x'.repeat(100) });
    await new Promise(setImmediate);
  }
  expect(socket.destroyed).toBe(dropped);
});
