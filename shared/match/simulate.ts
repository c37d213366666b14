// Bots playing whole games on the host's own match, dice and checks, with no server and nothing stored.
import { defaultOptions, type Game, type GameTypes, type Result, anyGame } from '../engine/game';
import { seededRandom } from '../engine/random';
import { must } from '../engine/value';
import { botSeed, fingerprint, sealOf } from './dice';
import { openingState } from './draft';
import { Match } from './match';
import { recordOf } from './proof';
import type { MatchRecord, Move } from './protocol';
import { checked } from './requests';
import { chosenLevel } from './seating';

/** Far above any real game. */
const MOST_DECISIONS = 50_000;

export interface Entrant<T extends GameTypes = GameTypes> {
  bot: string;
  list: T['list'];
  name?: string;
}

export interface Fixture<T extends GameTypes = GameTypes> {
  seats: Entrant<T>[];
  /** Over the game's defaults. */
  options?: Record<string, string>;
  /** The same seed gives the same game. */
  seed: number | string;
  /** Called after each move, the start included. It must not change the state. */
  onMove?(move: Move, state: T['state']): void;
}

export interface Played<T extends GameTypes = GameTypes> {
  result: Result;
  decisions: number;
  state: T['state'];
  record(): MatchRecord;
}

/** Throws if the game stalls, the rules fail, or a bot gives an answer that a person would be refused. */
export function playGame<T extends GameTypes>(typed: Game<T>, fixture: Fixture<T>): Played<T> {
  const game = anyGame(typed);
  const options = { ...defaultOptions(game), ...fixture.options };
  const seats = fixture.seats.map(({ bot, list, name }, seat) => ({ bot, list, name: name ?? `Bot ${seat + 1}` }));
  const bots = seats.map(({ bot }) => must(game.bots[chosenLevel(game, bot, Object.keys(game.bots))]));
  const seal = sealOf(fingerprint(`seed:${fixture.seed}`), []);
  const match = Match.from(
    game.rules,
    openingState(game, { seats: seats.map((seat) => ({ ...seat, bot: true })), options }),
  );
  const start = match.position.state;
  const moves: Move[] = [];
  const note = (move: Move): void => {
    moves.push(move);
    fixture.onMove?.(move, match.position.state);
  };

  note(match.play({ kind: 'start' }, seal));
  for (let [decision] = match.position.open; decision; [decision] = match.position.open) {
    if (moves.length > MOST_DECISIONS)
      throw new Error(`Game ${fixture.seed} stalled after ${MOST_DECISIONS} decisions.`);
    const { seat, id } = decision;
    try {
      const chosen = must(bots[seat]).choose(match.view(seat), decision, seededRandom(botSeed(seal.secret, id)));
      const answer = checked(game.rules.answerSchema, chosen, 'The answer is malformed');
      note(match.play({ kind: 'answer', seat, answer }, seal));
    } catch (cause) {
      const reason = cause instanceof Error ? cause.message : String(cause);
      throw new Error(`Game ${fixture.seed} failed at move ${moves.length} ("${decision.prompt}"): ${reason}`, {
        cause,
      });
    }
  }

  const { state } = match.position;
  const result = must(state.result, 'The result');
  const listed = seats.map(({ name, bot, list }) => ({ name, bot, list: list.name }));
  const lists = seats.map(({ list }) => list);
  return {
    result,
    state,
    decisions: moves.length - 1,
    record: () => recordOf({ game: game.id, options, seats: listed, lists, start, moves, seals: [seal], result }),
  };
}

export interface Tally {
  games: number;
  /** One for each entrant. */
  wins: number[];
  draws: number;
  decisions: number;
}

/** Plays a series. Each game moves every entrant, with its list, one seat along. */
export function simulate<T extends GameTypes>(
  game: Game<T>,
  fixture: Fixture<T> & { games: number; onGame?(played: Played<T>): void },
): Tally {
  const { seats: entrants, games } = fixture;
  const tally: Tally = { games, wins: entrants.map(() => 0), draws: 0, decisions: 0 };
  for (let round = 0; round < games; round++) {
    const entrantAt = (seat: number): number => (seat + round) % entrants.length;
    const seats = entrants.map((_, seat) => ({
      name: `Bot ${entrantAt(seat) + 1}`,
      ...must(entrants[entrantAt(seat)]),
    }));
    const played = playGame(game, { ...fixture, seats, seed: `${fixture.seed}/${round}` });
    for (const entrant of played.result.winners.map(entrantAt)) tally.wins[entrant] = must(tally.wins[entrant]) + 1;
    if (played.result.winners.length === 0) tally.draws++;
    tally.decisions += played.decisions;
    fixture.onGame?.(played);
  }
  return tally;
}
