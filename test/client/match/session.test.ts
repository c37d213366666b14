import { afterEach, expect, test, vi } from 'vitest';
import type { Outcome } from '../../../client/match/connection';
import { Session } from '../../../client/match/session';
import { witnessesOf } from '../../../client/match/witness';
import type { Action, Message } from '../../../shared/match/protocol';

const server = vi.hoisted(() => ({
  say: undefined as unknown as (message: Message) => void,
  asked: [] as { action: Action; reply(outcome: Outcome): void }[],
}));

vi.mock('../../../client/match/connection', () => ({
  Connection: class {
    constructor(_table: string, _options: unknown, { onMessage }: { onMessage(message: Message): void }) {
      server.say = onMessage;
    }
    request = (action: Action) => new Promise((reply) => server.asked.push({ action, reply }));
    close = vi.fn();
  },
}));
vi.mock('../../../client/games/registry', () => ({ loadGame: async () => ({ pace: () => 1000 }) }));
vi.mock('../../../client/table/settings', () => ({
  paced: (milliseconds: number) => milliseconds,
  useSettings: { subscribe: () => () => undefined },
}));

afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

const STANDING = { seat: 0, decision: null, deciding: [1], undo: null, clocks: null, result: null };

test('a tab that was hidden for ten minutes shows the present, and then animates again', async () => {
  const page = Object.assign(new EventTarget(), { hidden: false });
  vi.stubGlobal('document', page);
  // A hidden tab's timers may never fire, so only the date moves.
  vi.useFakeTimers();
  const setHidden = (hidden: boolean) => Object.assign(page, { hidden }).dispatchEvent(new Event('visibilitychange'));
  const move = (number: number) =>
    server.say({ kind: 'update', ...STANDING, patch: [[['move'], number]], events: [{ kind: 'moved' }] });

  const session = new Session('table');
  const sight = { ...STANDING, view: { move: 0 }, log: [] };
  server.say({ kind: 'welcome', table: { game: 'toy' }, you: { seats: [0] }, chat: [], sight } as unknown as Message);
  await vi.advanceTimersByTimeAsync(0);
  const frame = () => session.state.playback!.store.getState();

  setHidden(true);
  for (const number of [1, 2, 3]) move(number);
  expect(frame().state).toBe('playing');
  vi.setSystemTime(Date.now() + 10 * 60_000);
  setHidden(false);
  expect(frame()).toMatchObject({ state: 'present', sight: { view: { move: 3 } } });

  move(4);
  expect(frame().state).toBe('playing');
  session.close();
});

test('the proof is checked against a part in the dice only while the server holds that part', async () => {
  vi.stubGlobal('document', new EventTarget());
  const session = new Session('table');
  const seat = (seats: number[], commitment: string) =>
    server.say({ kind: 'table', table: { commitment }, you: { seats } } as Message);
  seat([0], 'first');

  // A double click: the first starts the match, so the second is refused.
  const clicks = [session.sayReady(), session.sayReady()];
  const [taken, refused] = server.asked.splice(0);
  taken!.reply({ ok: true });
  refused!.reply({ ok: false, reason: 'The match has already begun.' });
  await Promise.all(clicks);
  const { entropy } = taken!.action as { entropy: string };
  expect(witnessesOf('table')).toMatchObject([{ commitment: 'first', entropy }]);

  seat([], 'first');
  expect(witnessesOf('table')).toEqual([]);

  // A new secret begins while the part is on its way.
  seat([0], 'first');
  const late = session.sayReady();
  seat([0], 'second');
  server.asked.pop()!.reply({ ok: true });
  await late;
  expect(witnessesOf('table')).toEqual([]);
  session.close();
});
