import { afterEach, expect, test, vi } from 'vitest';
import { Session } from '../../../client/match/session';
import type { Message } from '../../../shared/match/protocol';

const server = vi.hoisted(() => ({ say: undefined as unknown as (message: Message) => void }));

vi.mock('../../../client/match/connection', () => ({
  Connection: class {
    constructor(_table: string, _options: unknown, { onMessage }: { onMessage(message: Message): void }) {
      server.say = onMessage;
    }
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
