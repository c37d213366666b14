import { seededRandom } from '../../../../../shared/engine/random';
import { copy, deepFreeze } from '../../../../../shared/engine/value';
import { firstBlood } from '../../../../../shared/games/first-blood/game';
import { gapBetween, spotProblem } from '../../../../../shared/games/first-blood/queries';
import { ENCOUNTERS } from '../../../../../shared/games/first-blood/scenarios/encounters';
import { MISSIONS } from '../../../../../shared/games/first-blood/scenarios/missions';
import { TERRITORIES } from '../../../../../shared/games/first-blood/scenarios/territories';
import {
  fighters,
  type FirstBlood,
  overlaps,
  type State,
  type Warband,
} from '../../../../../shared/games/first-blood/types';
import { Sitting } from '../../../../support/sitting';

/** All 216, as the options that pick them. */
export const SCENARIOS = Object.keys(MISSIONS).flatMap((mission) =>
  Object.keys(TERRITORIES).flatMap((territory) =>
    Object.keys(ENCOUNTERS).map((encounter) => ({ mission, territory, encounter })),
  ),
);

export function beginBattle(lists: Warband[], options: Record<string, string>, seed: number | string = 1) {
  const seats = lists.map((list, seat) => ({ name: seat === 0 ? 'Ada' : 'Bo', list, bot: true }));
  return Sitting.begin(firstBlood.rules, { seats, options }, seededRandom(seed));
}

/** The view is frozen, so a bot that changed it would throw. */
export function choiceOf({ state, decision }: Sitting<FirstBlood>, level = 'normal', effort = 0.1) {
  const view = deepFreeze(copy(firstBlood.rules.view(state, decision.seat)));
  return firstBlood.bots[level]!.choose(view, decision, seededRandom(1), effort);
}

export function actionsOf(battle: Sitting<FirstBlood>, level?: string) {
  const answer = choiceOf(battle, level);
  return answer.kind === 'orders' ? answer.orders.flatMap(({ actions }) => actions) : [];
}

/** No base overlaps another, or stands where it may not. */
function checkPositions(state: State, seed: number | string) {
  const bases = fighters(state);
  for (const warrior of bases) {
    const overlapped = bases.find((other) => other.id < warrior.id && overlaps(gapBetween(warrior, other)));
    const problem = overlapped ? `It overlaps ${overlapped.name}.` : spotProblem(state, warrior, warrior.at);
    if (problem) throw new Error(`Battle ${seed}, Round ${state.round}, ${warrior.name}: ${problem}`);
  }
}

/** Plays to the end, and throws on a stall, a refused answer or a base out of place between Activations. */
export function botBattle(
  lists: Warband[],
  options: Record<string, string>,
  bots: string[],
  seed: number | string,
  checked = true,
) {
  const battle = beginBattle(lists, options, seed);
  const watch = () => {
    if (battle.open[0]?.detail.kind === 'orders') checkPositions(battle.state, seed);
  };
  try {
    const decisions = battle.playOut(
      bots.map((name) => firstBlood.bots[name]!),
      seed,
      checked ? watch : undefined,
    );
    return { state: battle.state, events: battle.events, decisions };
  } catch (error) {
    throw new Error(`Battle ${seed} (${JSON.stringify(options)}, ${bots.join(' and ')}) failed.`, { cause: error });
  }
}
