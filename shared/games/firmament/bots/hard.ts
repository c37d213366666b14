// Tries each sensible answer in imagined games, which both sides play on for a few turns as the normal bot would.
import type { Bot } from '../../../engine/game';
import { bestBySearch } from '../../../engine/search';
import { sum } from '../../../engine/value';
import { rules } from '../rules';
import type { Firmament, State, View } from '../types';
import { candidatesFor, usualAnswer } from './candidates';
import { prospects } from './prospects';
import { worldsOf } from './world';

/** Imagined decisions: about a second's worth. */
const WORK = 34_000;
/** With less work for each candidate, they cannot be compared even in one world. */
const SHORTEST_PLAYOUT = 15;
/** So many warriors double the cost of an imagined decision, and it climbs steeply with the ways to block. */
const CROWD = 7;
const CAUTION = 0.5;
/** For each turn sooner that it wins, or later that it loses. */
const HASTE = 0.01;

/** Quicker to make than a seat's own view. The normal bot looks at no hand but its own. */
function openView({ fixed, sides, active, attacks, hands, decks, turn, phase }: State): View {
  const deckSizes = decks.map(({ length }) => length);
  return {
    cards: fixed.cards,
    heroes: fixed.heroes,
    sides,
    active,
    attacks,
    hands,
    deckSizes,
    deckNames: [],
    turn,
    phase,
  };
}

export const hard: Bot<Firmament> = {
  choose(view, decision, random, effort = 1) {
    const { seat } = decision;
    const usual = usualAnswer(view, decision, random);
    const candidates = candidatesFor(view, decision, usual);
    const work = (WORK * effort) / (1 + (sum(view.sides, ({ warriors }) => warriors.length) / CROWD) ** 4);
    if (candidates.length === 1 || work < SHORTEST_PLAYOUT * candidates.length) return usual;
    // The start of its own turn after next.
    const horizon = view.turn + (view.active === seat ? 4 : 3);
    return bestBySearch<Firmament>(
      {
        rules,
        seat,
        candidates,
        work,
        caution: CAUTION,
        imagine: worldsOf(view, decision),
        policy(state, asked, whim) {
          if (state.turn >= horizon && asked.detail.kind === 'main') return null;
          if (asked.options.length === 1 && asked.default.kind === 'done') return asked.default;
          return usualAnswer(openView(state), asked, whim);
        },
        worth(state) {
          if (!state.result) return prospects(state, seat);
          const { winners } = state.result;
          const haste = HASTE * (horizon - state.turn);
          return winners.length === 0 ? 0.5 : winners.includes(seat) ? 1 + haste : -haste;
        },
      },
      random,
    );
  },
};
