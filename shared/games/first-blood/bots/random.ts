// The random bot: any legal answer, free moves and placements included.
import type { Bot } from '../../../engine/game';
import { pick, type Random } from '../../../engine/random';
import { moveAction } from '../plans/marching';
import { actionChoices, candidateMoves, clashTargets, nextMoveKind, ordersProblem, routeOf } from '../queries';
import { cardSpotProblem, reliefProblem, vanguardProblem } from '../scenarios/card-spots';
import { suggestSpots } from '../scenarios/warrior-spots';
import {
  type Action,
  type Answer,
  type BattleDecision,
  type FirstBlood,
  type Point,
  sideOfSeat,
  type View,
  type Warrior,
  warriorOf,
} from '../types';

const TRIES = 12;

function anyPoint({ size }: View, random: Random, allowed: (at: Point) => boolean): Point | undefined {
  for (let tries = 0; tries < TRIES; tries++) {
    const at = { x: random.below(size + 1), y: random.below(size + 1) };
    if (allowed(at)) return at;
  }
  return undefined;
}

function anyAction(view: View, warrior: Warrior, random: Random): Action | undefined {
  const actions = actionChoices(view, warrior).flatMap(({ action, problem }) => (problem === null ? [action] : []));
  const kind = nextMoveKind(view, warrior);
  if (kind && (actions.length === 0 || random.below(kind === 'march' ? 2 : 5) === 0)) {
    const moves = candidateMoves(view, { warrior: warrior.id, kind }).map((move) => moveAction(kind, move));
    if (moves.length > 0) return pick(moves, random);
  }
  if (actions.length === 0) return undefined;
  const action = pick(actions, random);
  const others = action.kind === 'clash' ? clashTargets(view, warrior).filter(({ id }) => id !== action.target) : [];
  const splits = action.kind === 'clash' && others.length > 0 && random.below(2) === 0;
  return splits ? { ...action, split: [{ target: pick(others, random).id, dice: 1 }] } : action;
}

/** A free answer, or undefined where it finds none. */
function freeAnswer(view: View, { detail, seat }: BattleDecision, random: Random): Answer | undefined {
  const side = sideOfSeat(seat);
  switch (detail.kind) {
    case 'orders': {
      if (detail.warriors.length === 0) return undefined;
      const warrior = detail.active ?? pick(detail.warriors, random);
      const action = anyAction(view, warriorOf(view, warrior), random);
      const orders = [{ warrior, actions: action ? [action] : [], end: !action }];
      return {
        kind: 'orders',
        orders: ordersProblem(view, side, orders) === null ? orders : [{ warrior, actions: [], end: true }],
      };
    }
    case 'spot': {
      const moves = candidateMoves(view, detail.move);
      return moves.length > 0 ? { kind: 'move', ...routeOf(pick(moves, random)) } : undefined;
    }
    case 'place-card': {
      const at = anyPoint(view, random, (point) => cardSpotProblem(view, side, point, detail.forward) === null);
      return at && { kind: 'place-card', card: pick(detail.cards, random), at };
    }
    case 'shift-card': {
      const marker = pick(detail.markers, random);
      const at = anyPoint(
        view,
        random,
        (point) =>
          (detail.purpose === 'vanguard'
            ? vanguardProblem(view, marker, point)
            : cardSpotProblem(view, side, point)) === null,
      );
      return at && { kind: 'shift-card', marker, at };
    }
    case 'place-warriors': {
      const aside = (): number => random.below(detail.radius) - Math.round(detail.radius / 2);
      const spots = suggestSpots(view, detail, { x: detail.at.x + aside(), y: detail.at.y + aside() });
      return spots ? { kind: 'place-warriors', spots } : undefined;
    }
    case 'call-relief': {
      const at = anyPoint(view, random, (point) => reliefProblem(view, side, point) === null);
      return at && { kind: 'call-relief', at };
    }
    default:
      return undefined;
  }
}

export const randomBot: Bot<FirstBlood> = {
  choose(view, decision, random) {
    const { options, free, detail } = decision;
    // Among orders the listed answers pass a whole card, so they are taken only now and then.
    const improvises = free && random.below(detail.kind === 'orders' ? 50 : 3) > 0;
    const answer = improvises ? freeAnswer(view, decision, random) : undefined;
    return answer ?? (options.length > 0 ? pick(options, random).answer : decision.default);
  },
};
