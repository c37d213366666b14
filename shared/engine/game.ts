// The contract between a game and everything that hosts it: rooms, bots, the command line and the client.
import type { ZodType } from 'zod';
import type { ListRules } from './list-rules';
import type { Play } from './play';
import type { Random, Roll } from './random';
import type { StepRules } from './steps';

export type Seat = number;

/** A spectator sees what is public. `all` sees everything, and is only for a finished match. */
export type Viewer = Seat | 'spectator' | 'all';

export interface Kinded {
  kind: string;
}

/** No winners is a draw. */
export interface Result {
  winners: Seat[];
  reason: string;
}

/** Plain JSON, unfinished work included. Rules change it in place. */
export interface GameState<Step extends Kinded = Kinded> {
  /** What never changes in a match, such as its cards and profiles. It is frozen, and shared by every copy. */
  readonly fixed: object;
  /** The last step is the current one. */
  stack: Step[];
  result: Result | null;
}

export interface GameEvent extends Kinded {
  /** The line in the log. An event without one is only animated. */
  text?: string;
  /** Lines under it that explain its numbers. */
  notes?: string[];
  /** Whose doing it is, for the line's colour. */
  seat?: Seat;
  /** Starts a new part of the log, such as a Round. */
  heading?: boolean;
  /** Filled in by `Play`: the dice rolled since the last event. */
  rolls?: Roll[];
}

/** A game names its own types once, by extending this. */
export interface GameTypes {
  state: GameState;
  step: Kinded;
  view: object;
  answer: Kinded;
  /** What kind of decision it is, with whatever the table needs to present it. */
  detail: Kinded;
  event: GameEvent;
  command: Kinded;
  list: { name: string };
}

export interface Option<Answer> {
  answer: Answer;
  label: string;
}

/** Only its own seat is ever sent a decision; the others learn just that the seat is deciding. */
export interface Decision<T extends GameTypes = GameTypes> {
  seat: Seat;
  prompt: string;
  detail: T['detail'];
  options: Option<T['answer']>[];
  /** Always legal. A clock that runs out gives it. */
  default: T['answer'];
  /** Answers beyond the options, such as a path, go to the step, which checks them itself. */
  free?: boolean;
}

export interface Setup<T extends GameTypes = GameTypes> {
  seats: { name: string; list: T['list']; bot: boolean }[];
  /** One value for each of the game's `options`. */
  options: Record<string, string>;
}

/** What a seat may do at any moment, without being asked. */
export interface CommandRules<T extends GameTypes> {
  schema: ZodType<T['command']>;
  /** What the others are asked to agree to, or null for a seat's own affair, such as a standing answer. */
  proposal(state: T['state'], seat: Seat, command: T['command']): string | null;
  apply(play: Play<T>, seat: Seat, command: T['command']): void;
}

export interface Rules<T extends GameTypes = GameTypes> {
  answerSchema: ZodType<T['answer']>;
  steps: StepRules<T>;
  commands?: CommandRules<T>;
  /** The state before anything has happened. Its first steps do the shuffling and rolling. */
  start(setup: Setup<T>): T['state'];
  /** Built field by field, and only read by the host. It may share parts with the state, which the host copies. */
  view(state: T['state'], viewer: Viewer): T['view'];
  /** The state, with `before`'s own parts wherever the game can quickly tell that they are equal. The diff passes over those. */
  shareUnchanged?(before: T['state'], state: T['state']): T['state'];
  concede(play: Play<T>, seat: Seat): void;
  /** Whether a seat has left a game that goes on without it. */
  isOut?(state: T['state'], seat: Seat): boolean;
  /** Shuffles what is hidden again, after an undo that let somebody see it. */
  reshuffle?(play: Play<T>): void;
  /** Present at a table that never ends, where people take the next seat while it runs. */
  seatLate?(play: Play<T>, name: string): void;
}

/** A bot keeps nothing between decisions and sees only its seat's view, which it must not change. */
export interface Bot<T extends GameTypes = GameTypes> {
  /** `effort` is the share of its usual work that a searching bot does: 1 unless a test or a benchmark lowers it. */
  choose(view: T['view'], decision: Decision<T>, random: Random, effort?: number): T['answer'];
}

/** A setting in the waiting room. The first choice is the default. */
export interface GameOption {
  key: string;
  label: string;
  choices: { value: string; label: string }[];
}

export interface ReferenceEntry {
  id: string;
  section: string;
  title: string;
  /** Other names under which the table speaks of this rule. They link here too. */
  aliases?: string[];
  /** Paragraphs. */
  text: string[];
  /** Rulings of ours, where the published rules are silent. */
  ours?: string[];
}

export interface Game<T extends GameTypes = GameTypes> {
  id: string;
  title: string;
  seats: { min: number; max: number };
  options: GameOption[];
  /** The newcomer's match against bots: one list a seat, the player's first. Its options need not be listed above. */
  quick: { lists: T['list'][]; options: Record<string, string> };
  rules: Rules<T>;
  lists: ListRules<T['list']>;
  /** `easy`, `normal` and `hard` are for players. `random` gives any legal answer, for tests. */
  bots: Record<string, Bot<T>>;
  reference: ReferenceEntry[];
}

/** Forgets a game's own types. The host hands a game only values that the game made, or that its schemas passed. */
export function anyGame<T extends GameTypes>(game: Game<T>): Game {
  return game as unknown as Game;
}

export function defaultOptions(game: Pick<Game, 'options'>): Record<string, string> {
  return Object.fromEntries(game.options.map(({ key, choices }) => [key, choices[0]?.value ?? '']));
}
