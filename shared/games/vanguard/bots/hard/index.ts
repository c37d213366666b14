// The hard bot: its policy names a few good answers, and playouts in imagined worlds choose among them.

import type { Bot } from '../../../../engine/game';
import { Refusal } from '../../../../engine/refusal';
import { bestBySearch, type Search } from '../../../../engine/search';
import { best, equal, must } from '../../../../engine/value';
import { rules } from '../../rules';
import type { State, Vanguard } from '../../state';
import type { Answer } from '../../types';
import { outlook } from './outlook';
import { rate } from './policy';
import type { Rated } from './stance';
import { imagination } from './world';

/** Decisions played at full effort, in about a second. */
const WORK = 16_000;
/** With less than this for each answer, luck would decide. */
const LEAST_WORK = 240;
const MOST_CANDIDATES = 4;
/** An answer that the policy scores this far below its best is not tried. */
const MARGIN = 5;
const CAUTION = 1;
/** Far more decisions than three turns take. */
const LONGEST_PLAYOUT = 300;

/** The best first. Answers with the same score are twins, such as two copies of a card. */
function shortlist(rated: Rated[], most: number): Answer[] {
  const ranked = rated.sort((one, other) => other.score - one.score);
  const lowest = must(ranked[0]).score - MARGIN;
  const isFirstOfItsKind = (one: Rated): boolean =>
    ranked.find(({ answer, score }) => score === one.score || equal(answer, one.answer)) === one;
  return ranked
    .filter((each) => each.score >= lowest && isFirstOfItsKind(each))
    .slice(0, most)
    .map(({ answer }) => answer);
}

/** Plays both seats until the ride phase of `lastTurn`. */
function policyUntil(lastTurn: number): Search<Vanguard>['policy'] {
  return (state, decision, _random, played) => {
    if ((decision.detail.kind === 'ride' && state.turn >= lastTurn) || played > LONGEST_PLAYOUT) return null;
    return must(best(rate(state, decision), ({ score }) => score)).answer;
  };
}

export const hard: Bot<Vanguard> = {
  choose(view, decision, random, effort = 1) {
    const { seat, options, free } = decision;
    if (options.length === 1 && !free) return must(options[0]).answer;
    const work = WORK * effort;
    const imagine = imagination(view, decision);
    const affordable = Math.max(1, Math.min(MOST_CANDIDATES, Math.floor(work / LEAST_WORK)));
    const candidates = shortlist(rate(imagine(random), decision), affordable);
    const usual = must(candidates[0]);
    if (candidates.length === 1) return usual;

    // A unit that is ridden or called shows its worth in the seat's next turn too.
    const policy = policyUntil(view.turn + (view.phase === 'battle' ? 2 : 3));
    const worth = (state: State): number => outlook(state, seat);
    try {
      return bestBySearch({ rules, seat, candidates, work, imagine, policy, worth, caution: CAUTION }, random);
    } catch (error) {
      // An answer can rest on what the view does not show, such as a card in the deck, and be illegal in some worlds.
      if (error instanceof Refusal) return usual;
      throw error;
    }
  },
};
