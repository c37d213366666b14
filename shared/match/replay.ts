// Watching a record. It runs no rules: states come from patches, and the record says who saw each event.
import type { GameEvent, GameState, Rules, Seat, Viewer } from '../engine/game';
import { seenBy } from '../engine/play';
import { deepFreeze, must } from '../engine/value';
import { logOf } from './feed';
import { patched } from './patch';
import type { MatchRecord, Sight } from './protocol';

export class Replay {
  /** The state after each move. They share whatever a move left alone. */
  private readonly states: GameState[];

  constructor(
    readonly record: MatchRecord,
    private readonly view: Rules['view'],
  ) {
    let state = record.start;
    deepFreeze(state.fixed);
    this.states = record.moves.map(({ patch }) => (state = patched(state, patch)));
  }

  get length(): number {
    return this.states.length;
  }

  /** The state after a move, from 0 to `length - 1`. It must not be changed. */
  state(move: number): GameState {
    return must(this.states[move], `Move ${move}`);
  }

  events(move: number, viewer: Viewer): GameEvent[] {
    return seenBy(this.record.moves[move]?.told ?? [], viewer);
  }

  sight(move: number, viewer: Viewer): Sight {
    const state = this.state(move);
    const next = this.record.moves[move + 1]?.cause;
    return {
      seat: typeof viewer === 'number' ? viewer : null,
      view: this.view(state, viewer),
      log: logOf(this.record.moves.slice(0, move + 1), 0, viewer),
      decision: null,
      deciding: next?.kind === 'answer' ? [next.seat] : [],
      undo: null,
      clocks: null,
      result: state.result,
    };
  }
}

export interface DiceTally {
  seat: Seat;
  sides: number;
  /** How often each face came up, from 1. */
  counts: number[];
  /** How many dice were rolled. */
  total: number;
  /** How often each face comes up on average, in so many. */
  expected: number;
}

/** Rolled against expected, for each seat and size of die. Rolls that were undone count too. */
export function diceTally({ moves }: MatchRecord): DiceTally[] {
  const tallies = new Map<string, DiceTally>();
  for (const { seat, sides, faces } of moves.flatMap(({ told }) => told.flatMap(({ event }) => event.rolls ?? []))) {
    const key = `${seat} d${sides}`;
    const tally = tallies.get(key) ?? { seat, sides, counts: new Array<number>(sides).fill(0), total: 0, expected: 0 };
    tallies.set(key, tally);
    for (const face of faces)
      if (face >= 1 && face <= sides) tally.counts[face - 1] = (tally.counts[face - 1] ?? 0) + 1;
    tally.total += faces.length;
    tally.expected = tally.total / sides;
  }
  return [...tallies.values()].sort((one, other) => one.seat - other.seat || one.sides - other.sides);
}
