// The easy bot, a beginner. It goes for whatever is nearest, enemy or objective, and never asks what happens next.
import type { Bot } from '../../../engine/game';
import { pick } from '../../../engine/random';
import { best } from '../../../engine/value';
import { attackPlan, rallied } from '../plans/attack-plan';
import { marchTo, startCourse } from '../plans/marching';
import { nearestEnemies } from '../plans/regiment';
import { actionChoices, actsBroken, distance, gapBetween, threatOf } from '../queries';
import { takesObjectives } from '../scenarios/objectives';
import { isCarrier, isInSite } from '../scenarios/presence';
import { type Board, type FirstBlood, type Order, type Point, type Warrior } from '../types';
import { ordersOfCard } from './card-orders';

function nearestObjective(board: Board, warrior: Warrior): Point | undefined {
  if (!takesObjectives(board, warrior)) return undefined;
  const { sites, artefacts } = board.scenario;
  const loose = isCarrier(board, warrior) ? [] : artefacts.filter(({ carrier, under }) => (carrier ?? under) === null);
  return best([...sites, ...loose], ({ at }) => -distance(at, warrior.at))?.at;
}

function orderFor(board: Board, warrior: Warrior): Order {
  const [enemy] = nearestEnemies(board, warrior, 1);
  const spell = actionChoices(board, warrior).find(
    ({ action, problem }) => action.kind === 'cast' && action.target === enemy?.id && problem === null,
  );
  if (spell) return { warrior: warrior.id, actions: [spell.action] };

  const objective = nearestObjective(board, warrior);
  const { engage, volley } = threatOf(board, warrior);
  const tempted = enemy && (!objective || gapBetween(warrior, enemy) <= Math.max(engage, volley));
  const attack = tempted ? attackPlan(board, warrior, enemy) : null;
  if (attack) return { ...attack.order, end: true };

  const still = startCourse(board, warrior);
  const start = (actsBroken(board, warrior) && rallied(still)) || still;
  const { actions } = objective && !isInSite(board, warrior) ? marchTo(start, objective) : start;
  return { warrior: warrior.id, actions, end: true };
}

export const easyBot: Bot<FirstBlood> = {
  choose(view, decision, random) {
    const { detail, options } = decision;
    if (detail.kind === 'orders') return ordersOfCard(view, pick(detail.cards, random), orderFor);
    if (detail.kind === 'draft' || detail.kind === 'tactic') return pick(options, random).answer;
    return options.find(({ answer }) => answer.kind === 'deploy-all')?.answer ?? decision.default;
  },
};
