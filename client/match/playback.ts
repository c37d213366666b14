// Shows moves one event at a time, at the game's pace. The match itself never waits for this.
import { createStore, type StoreApi } from 'zustand';
import type { GameEvent, Seat } from '../../shared/engine/game';
import type { Sight } from '../../shared/match/protocol';

export interface Pacing {
  /** In milliseconds, at the player's speed. An event that takes none goes straight to the log. */
  duration(event: GameEvent): number;
  holds(event: GameEvent, seat: Seat | null): boolean;
}

export interface Frame {
  /** After the move being shown. Its log ends with the events that are still pending. */
  sight: Sight;
  before: Sight['view'];
  shown: GameEvent[];
  playing: { event: GameEvent; key: number; duration: number } | null;
  pending: GameEvent[];
  /** `holding` waits for `proceed`; `present` has nothing left to show. */
  state: 'playing' | 'holding' | 'present';
}

/** Whether an event is the game's own, and not a line that the table adds to the log. */
export function isGameEvent(event: GameEvent): boolean {
  return event.kind !== 'notice';
}

function still(sight: Sight): Frame {
  return { sight, before: sight.view, shown: [], playing: null, pending: [], state: 'present' };
}

export class Playback {
  readonly store: StoreApi<Frame>;
  private moves: { sight: Sight; events: GameEvent[] }[] = [];
  private timer?: ReturnType<typeof setTimeout>;
  private nextKey = 0;

  constructor(
    sight: Sight,
    private readonly pacing: Pacing,
  ) {
    this.store = createStore(() => still(sight));
  }

  /** Shows a move after those before it. */
  push(sight: Sight, events: GameEvent[]): void {
    this.moves.push({ sight, events });
    if (this.store.getState().state === 'present') this.advance(false);
  }

  /** Drops whatever is still to be shown. */
  jump(sight: Sight): void {
    clearTimeout(this.timer);
    this.moves = [];
    this.store.setState(still(sight));
  }

  skip(): void {
    this.jump((this.moves.at(-1) ?? this.store.getState()).sight);
  }

  /** Ends the event that is playing, or lets go the one that is held. */
  proceed(): void {
    const { state } = this.store.getState();
    if (state !== 'present') this.advance(state === 'holding');
  }

  /** Asks again whether the held event must wait, as after a change of settings. */
  reconsider(): void {
    if (this.store.getState().state === 'holding') this.advance(false);
  }

  private advance(released: boolean): void {
    clearTimeout(this.timer);
    const frame = this.nextStop(this.store.getState(), released);
    if (frame.playing) this.timer = setTimeout(() => this.advance(false), frame.playing.duration);
    this.store.setState(frame);
  }

  /** Runs on to the next event that takes time or is held, or to the present. */
  private nextStop({ sight, before, shown, pending }: Frame, released: boolean): Frame {
    for (;;) {
      const [event, ...rest] = pending;
      if (!event) {
        const move = this.moves.shift();
        if (!move) return still(sight);
        before = sight.view;
        shown = [];
        ({ sight, events: pending } = move);
        continue;
      }
      if (!released && isGameEvent(event) && this.pacing.holds(event, sight.seat)) {
        return { sight, before, shown, pending, playing: null, state: 'holding' };
      }
      released = false;
      shown = [...shown, event];
      pending = rest;
      const duration = isGameEvent(event) ? this.pacing.duration(event) : 0;
      if (duration > 0) {
        return { sight, before, shown, pending, playing: { event, key: this.nextKey++, duration }, state: 'playing' };
      }
    }
  }
}
