// What the tests of Firmament's and Hero's bots share.
import { expect } from 'vitest';
import type { Bot, Decision, Game, GameTypes, Seat } from '../../shared/engine/game';
import { type Random, seededRandom } from '../../shared/engine/random';
import { openDecisions } from '../../shared/engine/steps';
import { copy, equal } from '../../shared/engine/value';
import { Sitting } from './sitting';

export function withEffort<T extends GameTypes>(game: Game<T>, effort: number): Game<T> {
  const hard: Bot<T> = { choose: (view, decision, random) => game.bots.hard!.choose(view, decision, random, effort) };
  return { ...game, bots: { ...game.bots, hard } };
}

/** At every decision of a game, an imagined world must show the seat what the real one does. Returns the kinds met. */
export function expectWorldsFit<T extends GameTypes>(
  game: Game<T>,
  worldsOf: (view: T['view'], decision: Decision<T>) => (random: Random) => T['state'],
  seats: { bot: string; list: T['list'] }[],
  seed: number,
) {
  const { rules } = game;
  const setup = { seats: seats.map(({ list }, seat) => ({ name: `Seat ${seat}`, bot: true, list })), options: {} };
  const sitting = Sitting.begin(rules, setup, seededRandom(seed));
  const kinds = new Set<string>();
  const check = () => {
    for (const decision of sitting.open) {
      const view = rules.view(sitting.state, decision.seat);
      const world = worldsOf(view, decision)(seededRandom(seed));
      const [imagined, real] = [
        [rules.view(world, decision.seat), openDecisions(rules, world)],
        [view, [decision]],
      ];
      if (!equal(imagined, real)) expect(copy(imagined)).toEqual(copy(real));
      kinds.add(decision.detail.kind);
    }
  };
  sitting.playOut(
    seats.map(({ bot }) => game.bots[bot]!),
    seed,
    check,
  );
  return kinds;
}

/** A bot plays for everybody until the turn passes from `seat`, or the game ends. */
export function playTurn<T extends GameTypes>(sitting: Sitting<T>, bot: Bot<T>, active: () => Seat) {
  const [seat, random] = [active(), seededRandom(1)];
  while (!sitting.state.result && active() === seat) {
    const { decision } = sitting;
    sitting.answer(bot.choose(sitting.rules.view(sitting.state, decision.seat), decision, random));
  }
  return sitting.state.result;
}
