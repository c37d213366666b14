// The secrecy property: swap what a seat cannot know, and nothing that it is sent, or that its bot does, may change.
import { expect } from 'vitest';
import { anyGame, defaultOptions, type Game, type GameTypes, type Seat } from '../../shared/engine/game';
import { type Random, seededRandom } from '../../shared/engine/random';
import { copy, equal } from '../../shared/engine/value';
import { sealOf } from '../../shared/match/dice';
import { openingState } from '../../shared/match/draft';
import { Feed } from '../../shared/match/feed';
import { Match } from '../../shared/match/match';
import type { Entrant } from '../../shared/match/simulate';

export interface SecrecyTrial<T extends GameTypes> {
  seats: Entrant<T>[];
  options?: Record<string, string>;
  seed: number | string;
  /** Changes, in place, whatever `seat` cannot know. */
  swap(state: T['state'], seat: Seat, random: Random): void;
  /** Looks at one position in so many. */
  every?: number;
}

function expectSame(swapped: unknown, real: unknown, what: string) {
  if (!equal(swapped, real)) expect(copy(swapped), what).toEqual(copy(real));
}

/**
 * Bots play one game. At each position looked at, for each seat, the real world and a swapped one must give that seat
 * and spectators the same sight, and its bot the same choice. The next move is then made in both, and must be told
 * alike, unless it reveals a card or is another seat's own choice: a default, such as a pass, is always compared.
 */
export function expectSecretsKept<T extends GameTypes>(typed: Game<T>, trial: SecrecyTrial<T>) {
  const game = anyGame(typed);
  const { seed, every = 3 } = trial;
  const seal = sealOf(`secrecy ${seed}`, []);
  const seats = trial.seats.map(({ list, name }, seat) => ({ list, name: name ?? `Seat ${seat}`, bot: true }));
  const match = Match.from(
    game.rules,
    openingState(game, { seats, options: { ...defaultOptions(game), ...trial.options } }),
  );
  const checked = { positions: 0, moves: 0 };

  function choiceIn(world: Match, seat: Seat) {
    const decision = world.decisionOf(seat);
    return (
      decision &&
      copy(
        game.bots[trial.seats[seat]!.bot]!.choose(world.view(seat), decision, seededRandom(`${seed} ${decision.id}`)),
      )
    );
  }

  function compare(seat: Seat, mover: Seat, chosen: GameTypes['answer']) {
    const { state, length, counters } = match.position;
    const swapped = copy(state);
    trial.swap(swapped, seat, seededRandom(`${seed} ${length} ${seat}`));
    if (equal(swapped, state)) return;
    const where = `Game ${seed}, move ${length}, seat ${seat}`;
    const [real, other] = [state, swapped].map((each) => {
      const world = new Match(game.rules, { state: each, length, counters, moves: [] });
      return { world, feeds: [new Feed(world, [seat]), new Feed(world, [])] };
    }) as [{ world: Match; feeds: Feed[] }, { world: Match; feeds: Feed[] }];
    const sights = ({ feeds }: typeof real) => feeds.map((feed) => feed.sight([], null));
    expectSame(sights(other), sights(real), `${where}: the sight`);
    expectSame(choiceIn(other.world, seat), choiceIn(real.world, seat), `${where}: the bot's choice`);
    checked.positions++;

    const answer = mover === seat ? chosen : copy(real.world.decisionOf(mover)!.default);
    if (mover !== seat && !equal(answer, other.world.decisionOf(mover)!.default)) return;
    const [realMove, otherMove] = [real, other].map(({ world }) =>
      world.play({ kind: 'answer', seat: mover, answer }, seal),
    );
    if (realMove!.revealed || otherMove!.revealed) return;
    const update = ({ feeds }: typeof real, move: typeof realMove) => feeds[0]!.update(move!, [], null);
    expectSame(update(other, otherMove), update(real, realMove), `${where}: the update after "${answer.kind}"`);
    checked.moves++;
  }

  match.play({ kind: 'start' }, seal);
  for (let [decision] = match.position.open; decision; [decision] = match.position.open) {
    const answer = choiceIn(match, decision.seat)!;
    if ((match.position.length - 1) % every === 0) seats.forEach((_, seat) => compare(seat, decision.seat, answer));
    match.play({ kind: 'answer', seat: decision.seat, answer }, seal);
  }
  expect(checked.positions, 'positions that the swap changed').toBeGreaterThan(0);
  return checked;
}
