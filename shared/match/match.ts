// One game in progress. Rules change a working state in place; a move counts once it is diffed into the committed one.
import type { Decision, GameState, Rules, Seat, Viewer } from '../engine/game';
import { Play } from '../engine/play';
import { refuse } from '../engine/refusal';
import { advance, answerDecision, openDecisions } from '../engine/steps';
import { copy, deepFreeze, equal, must } from '../engine/value';
import { KeyedDice, Keystream, type OpenSeal } from './dice';
import { diff, patched } from './patch';
import type { Asked, Cause, Move } from './protocol';
import { remember, since, stateBefore, type PastMove } from './undo';

/** What only ever counts up, even through an undo. */
export interface Counters {
  draws: number;
  /** The decisions that each seat has been given. */
  asked: number[];
}

/** Never changed, so going back to one is only a matter of keeping it. Successive states share what they can. */
export interface Position {
  /** How many moves have been made. */
  length: number;
  state: GameState;
  open: Asked[];
  counters: Counters;
  recent: readonly PastMove[];
}

/** A snapshot, and every move after it. */
export interface SavedMatch {
  state: GameState;
  length: number;
  moves: Move[];
  counters: Counters;
}

export function seatOfDecision(id: string): Seat {
  return Number.parseInt(id, 10);
}

function named(decision: Decision, asked: readonly number[]): Asked {
  const { seat, prompt, detail, options, free } = decision;
  return { seat, prompt, detail, options, default: decision.default, free, id: `${seat}.${asked[seat] ?? 0}` };
}

/** A state has so many keys that `copy` leaves it a hash table in V8, which is slow to read and to diff. */
function copyState(state: GameState): GameState {
  return Object.fromEntries(Object.entries(copy(state))) as GameState;
}

export class Match {
  position: Position;
  private working: GameState;
  private keystream: Keystream | undefined;

  constructor(
    readonly rules: Rules,
    saved: SavedMatch,
  ) {
    deepFreeze(saved.state.fixed);
    let [state, length] = [copyState(saved.state), saved.length];
    let recent: readonly PastMove[] = [];
    for (const move of saved.moves) {
      recent = remember(recent, length++, move, state);
      state = patched(state, move.patch);
    }
    this.working = copyState(state);
    this.position = { length, state, recent, counters: saved.counters, open: this.ask(saved.counters) };
  }

  /** A match whose first move, the start, is still to be made. */
  static from(rules: Rules, state: GameState): Match {
    return new Match(rules, { state, length: 0, moves: [], counters: { draws: 0, asked: [] } });
  }

  /** Made from the committed state, so it never changes, and shares with the last view whatever the move left alone. */
  view(viewer: Viewer): object {
    return this.rules.view(this.position.state, viewer);
  }

  decisionOf(seat: Seat | null): Asked | undefined {
    return this.position.open.find((decision) => decision.seat === seat);
  }

  /** Makes a move wholly or, if it throws, not at all. `notice` goes in the log ahead of its events. */
  play(cause: Cause, seal: OpenSeal, notice?: string): Move {
    const before = this.position;
    try {
      if (this.keystream?.seal !== seal) this.keystream = new Keystream(seal);
      const dice = new KeyedDice(seal, before.counters.draws, this.keystream);
      if (cause.kind === 'undo') this.working = copyState(stateBefore(before.recent, cause.from));
      const play = new Play(this.working, dice);
      if (notice) play.emit({ kind: 'notice', text: notice });
      const decisions = this.act(play, cause);

      const after = this.rules.shareUnchanged?.(before.state, this.working) ?? this.working;
      const move: Move = { cause, patch: diff(before.state, after), told: play.told };
      if (dice.draws.values.length > 0) move.draws = dice.draws;
      if (play.revealed) move.revealed = true;
      const asked = this.count(decisions, cause);
      this.position = {
        length: before.length + 1,
        state: patched(before.state, move.patch),
        open: decisions.map((decision) => named(decision, asked)),
        counters: { draws: dice.counter, asked },
        recent: remember(before.recent, before.length, move, before.state),
      };
      return move;
    } catch (error) {
      this.restore(before);
      throw error;
    }
  }

  restore(position: Position): void {
    this.working = copyState(position.state);
    // The old decisions may point into the working state that was just thrown away.
    this.position = { ...position, open: this.ask(position.counters) };
  }

  private ask({ asked }: Counters): Asked[] {
    return openDecisions(this.rules, this.working).map((decision) => named(decision, asked));
  }

  private act(play: Play, cause: Cause): Decision[] {
    const { rules, position } = this;
    if (position.state.result && cause.kind !== 'start') refuse('The game is over.');
    switch (cause.kind) {
      case 'answer':
        return answerDecision(rules, play, cause.seat, copy(cause.answer), position.open);
      case 'command':
        must(rules.commands).apply(play, cause.seat, copy(cause.command));
        break;
      case 'concede':
        rules.concede(play, cause.seat);
        break;
      case 'join':
        rules.seatLate?.(play, cause.name);
        break;
      case 'undo':
        if (since(position.recent, cause.from).some((past) => past.chanced)) rules.reshuffle?.(play);
        break;
    }
    return advance(rules, play);
  }

  /** A decision keeps its id while others move, unless it changes. */
  private count(decisions: Decision[], cause: Cause): number[] {
    const asked = this.position.counters.asked.slice();
    for (const decision of decisions) {
      const { seat } = decision;
      const spent = cause.kind === 'start' || cause.kind === 'undo' || (cause.kind === 'answer' && cause.seat === seat);
      const earlier = spent ? undefined : this.decisionOf(seat);
      while (asked.length <= seat) asked.push(0);
      if (!earlier || !equal(earlier, named(decision, asked))) asked[seat] = must(asked[seat]) + 1;
    }
    return asked;
  }
}
