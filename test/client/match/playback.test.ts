import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { Playback } from '../../../client/match/playback';
import type { Sight } from '../../../shared/match/protocol';

const sight = (move: number): Sight => ({
  view: { move },
  log: [],
  seat: 0,
  decision: null,
  deciding: [],
  undo: null,
  clocks: null,
  result: null,
});
const events = (...kinds: string[]) => kinds.map((kind) => ({ kind }));

function playback({ milliseconds = 100, holds = (kind: string): boolean => kind === 'throw' } = {}) {
  const played = new Playback(sight(0), { duration: () => milliseconds, holds: ({ kind }) => holds(kind) });
  return { played, frame: () => played.store.getState() };
}

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

test('events play one at a time, between the views before and after their move', () => {
  const { played, frame } = playback();
  played.push(sight(1), events('walk', 'strike'));
  played.push(sight(2), events('fall'));
  expect(frame()).toMatchObject({
    before: { move: 0 },
    sight: sight(1),
    shown: events('walk'),
    pending: events('strike'),
  });
  vi.advanceTimersByTime(100);
  expect(frame()).toMatchObject({
    playing: { event: { kind: 'strike' } },
    shown: events('walk', 'strike'),
    pending: [],
  });
  vi.advanceTimersByTime(100);
  expect(frame()).toMatchObject({ before: { move: 1 }, sight: sight(2), shown: events('fall') });
  vi.advanceTimersByTime(100);
  expect(frame()).toMatchObject({ state: 'present', before: { move: 2 }, playing: null, shown: [] });
});

test('at instant speed a move is shown at once, up to an event that is held', () => {
  const { played, frame } = playback({ milliseconds: 0 });
  played.push(sight(1), events('walk', 'throw', 'fall'));
  played.push(sight(2), events('walk'));
  expect(frame()).toMatchObject({ state: 'holding', playing: null, pending: events('throw', 'fall') });
  played.proceed();
  expect(frame()).toMatchObject({ state: 'present', sight: sight(2) });
});

test('proceeding ends the event that plays, but does not throw the next', () => {
  const { played, frame } = playback();
  played.push(sight(1), events('walk', 'throw'));
  played.proceed();
  vi.advanceTimersByTime(1000);
  expect(frame().state).toBe('holding');
  played.proceed();
  expect(frame().playing?.event.kind).toBe('throw');
});

test('turning auto-roll on lets a held event go', () => {
  let autoRoll = false;
  const { played, frame } = playback({ holds: () => !autoRoll });
  played.push(sight(1), events('throw'));
  played.reconsider();
  expect(frame().state).toBe('holding');
  autoRoll = true;
  played.reconsider();
  expect(frame().state).toBe('playing');
});

test('skipping goes to the latest move, and leaves no timer behind', () => {
  const { played, frame } = playback();
  for (const move of [1, 2, 3]) played.push(sight(move), events('walk', 'throw'));
  played.skip();
  expect(frame()).toMatchObject({ state: 'present', sight: sight(3), pending: [] });
  expect(vi.getTimerCount()).toBe(0);
});

test("the table's own notices are never handed to the game to pace or hold", () => {
  const { played, frame } = playback({ holds: () => true });
  played.push(sight(1), events('notice'));
  expect(frame().state).toBe('present');
});
