import { Worker } from 'node:worker_threads';
import { expect, onTestFinished, test } from 'vitest';
import { BotPool } from '../../server/bots/pool';
import type { Question } from '../../shared/match/ports';

const SCRIPT = `
  const { parentPort } = require('node:worker_threads');
  parentPort.on('message', ({ question: { level }, frozen }) => {
    while (level === 'endless' || level === 'hard');
    if (level === 'fatal') throw new Error('The thread died.');
    parentPort.postMessage(level === 'faulty' ? { error: new Error('No idea.') } : { answer: frozen });
  });`;

function pool(size: number, seconds = 100) {
  const bots = new BotPool(seconds, () => new Worker(SCRIPT, { eval: true }), size);
  onTestFinished(() => bots.close());
  return { bots, ask: (level: string, view = {}) => bots.think({ game: 'toy', level, view } as Question) };
}

test('a bot that never stops holds up no other, and does not keep the server from stopping', async () => {
  const { bots, ask } = pool(2);
  const endless = expect(ask('endless')).rejects.toThrow(/stopping/);
  expect(await Promise.all([ask('quick'), ask('quick'), ask('quick')])).toHaveLength(3);
  await bots.close();
  await endless;
});

test('however many hard bots are searching, a thread is left for the other tables', async () => {
  const { bots, ask } = pool(3);
  const searches = Promise.allSettled([ask('hard'), ask('hard'), ask('hard'), ask('hard')]);
  expect(await Promise.all([ask('normal'), ask('easy'), ask('normal')])).toHaveLength(3);
  await bots.close();
  expect((await searches).map(({ status }) => status)).toEqual(Array(4).fill('rejected'));
});

test('a bot that takes too long is given up on', async () => {
  await expect(pool(1, 0.01).ask('endless')).rejects.toThrow(/took over/);
});

test('a failing bot or a dead thread fails only its own question', async () => {
  const { ask } = pool(1);
  const outcomes = await Promise.allSettled([ask('faulty'), ask('fatal'), ask('quick')]);
  expect(outcomes).toMatchObject([
    { reason: { message: 'No idea.' } },
    { reason: { message: 'The thread died.' } },
    { value: [] },
  ]);
});

test('a frozen part of a view is known by the same number each time', async () => {
  const { ask } = pool(1);
  const fixed = Object.freeze({ cards: 1 });
  const answers = [
    await ask('quick', { fixed, hand: [] }),
    await ask('quick', { fixed }),
    await ask('quick', { fixed: Object.freeze({}) }),
  ];
  expect(answers).toEqual([[['fixed', 1]], [['fixed', 1]], [['fixed', 2]]]);
});
