// Tries each promising answer in imagined games, which everybody plays on until its next turn as the normal bot would.
import type { Bot, Decision } from '../../../engine/game';
import { bestBySearch } from '../../../engine/search';
import { sum } from '../../../engine/value';
import { playerOf } from '../board';
import { rules } from '../rules';
import type { Hero, State, View } from '../types';
import { candidatesFor } from './candidates';
import { normal } from './normal';
import { prospects } from './prospects';
import { worldsOf } from './world';

/** Imagined decisions: about a second's worth, once a usual table has cut them down. */
const WORK = 90_000;
/** So many heroes and companions double the cost of an imagined decision. */
const CROWD = 8;
/** With less work for each candidate and turn, they cannot be compared even in one world. */
const SHORTEST_TURN = 6;
const CAUTION = 0.5;
/** An ability card lasts, so it is judged over more rounds. */
const ROUNDS_FOR_A_TALENT = 3;
/** For each turn sooner that it wins, or later that it falls. */
const HASTE = 0.01;

/** Counts turns through the whole game, those of empty seats too. */
function turnOf({ players, round, active, starter }: View | State): number {
  return round * players.length + ((active - starter + players.length) % players.length);
}

function horizonOf(view: View, { seat, detail }: Decision<Hero>): number {
  const seats = view.players.length;
  const untilOwnTurn = (seat - view.active + seats) % seats || seats;
  return turnOf(view) + (detail.kind === 'talent' ? ROUNDS_FOR_A_TALENT * seats : untilOwnTurn);
}

export const hard: Bot<Hero> = {
  choose(view, decision, random, effort = 1) {
    const { seat } = decision;
    const usual = normal.choose(view, decision, random);
    const candidates = candidatesFor(view, decision, usual);
    const horizon = horizonOf(view, decision);
    const units = sum(view.players, ({ out, companions }) => (out ? 0 : 1 + companions.length));
    const work = (WORK * effort) / (1 + (units / CROWD) ** 1.5);
    if (candidates.length === 1 || work < SHORTEST_TURN * (horizon - turnOf(view)) * candidates.length) return usual;
    return bestBySearch<Hero>(
      {
        rules,
        seat,
        candidates,
        work,
        caution: CAUTION,
        imagine: worldsOf(view, decision),
        policy(state, asked, whim) {
          if (playerOf(state, seat).out || (asked.detail.kind === 'act' && turnOf(state) >= horizon)) return null;
          if (asked.options.length === 1 && !asked.free) return asked.default;
          return normal.choose(rules.view(state, asked.seat), asked, whim);
        },
        worth(state) {
          const haste = HASTE * (horizon - turnOf(state));
          if (playerOf(state, seat).out) return -haste;
          return state.result ? 1 + haste : prospects(state, seat);
        },
      },
      random,
    );
  },
};
