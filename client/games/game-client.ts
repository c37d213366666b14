// The contract between the match screen and a game's table. A replay feeds a table the same way.
import type { ComponentType } from 'react';
import type { Decision, Game, GameTypes, Seat } from '../../shared/engine/game';
import type { Advice } from '../lessons/advice';
import type { Lesson } from '../lessons/lesson';

/** Something shown to the others but never stored, such as a ping, a ruler or a drag. It comes from another browser. */
export interface Signal {
  kind: string;
  /** Empty when the signal ends. */
  numbers: number[];
}

export interface TableProps<T extends GameTypes = GameTypes> {
  /** The view after the move that is being shown. */
  view: T['view'];
  /** The view before it; the same as `view` once the move has been shown. */
  before: T['view'];
  /** The event being animated. `key` differs for each, and `duration` is in milliseconds at the player's speed. */
  playing: { event: T['event']; key: number; duration: number } | null;
  /** The events of this move that have been shown, `playing` included. Empty once the move is over. */
  shown: T['event'][];
  /** The events of this move that have not been shown yet. */
  pending: T['event'][];
  /** Every event shown so far, `playing` included. It survives a reload. */
  log: T['event'][];
  /** The side that the table is seen from, and that acts. Null for a spectator. */
  seat: Seat | null;
  players: { name: string; bot: boolean; colour: string }[];
  /** This seat's open decision, once the table has caught up with it. `id` differs for each. */
  decision: (Decision<T> & { id: number }) | null;
  /** Whether moves can still be made: not in a replay, nor once there is a result. */
  live?: boolean;
  /** The seats that the game is waiting for. */
  deciding: Seat[];
  /** Resolves to null once the answer is stored, or to the reason for its refusal, which the screen also shows. */
  answer(answer: T['answer']): Promise<string | null>;
  command(command: T['command']): Promise<string | null>;
  /** Moves on from the event that is playing. */
  proceed(): void;
  signal(signal: Signal): void;
  /** Returns a function that stops listening. */
  onSignal(listener: (signal: Signal, from: Seat) => void): () => void;
}

export interface GameClient<T extends GameTypes = GameTypes> {
  game: Game<T>;
  /** Fills the space that it is given, with its own scene, prompt and panels. */
  Table: ComponentType<TableProps<T>>;
  /** How long an event takes to show at normal speed, in milliseconds. */
  pace(event: T['event']): number;
  /** Whether an event waits for `proceed` before it plays, as this seat's dice wait to be thrown. A replay never waits. */
  holds?(event: T['event'], seat: Seat | null): boolean;
  /** The lines under the result, such as each side's score. */
  summary?(view: T['view']): string[];
  /** Puts the bot's answer into words, for a hint. Without it there are no hints. */
  advise?(view: T['view'], decision: Decision<T>, answer: T['answer']): Advice;
  lesson?: Lesson<T>;
}

/** Forgets a game's own types, as `anyGame` does. */
export function anyClient<T extends GameTypes>(client: GameClient<T>): GameClient {
  return client as unknown as GameClient;
}
