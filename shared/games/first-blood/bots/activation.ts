// The normal bot's Action Phase: which card, and what each of its Warriors does.
import { best, must, sum } from '../../../engine/value';
import { attacksOn, rallied } from '../plans/attack-plan';
import { type Course, extend, marchOnce, moveAction, spareActions, startCourse } from '../plans/marching';
import { nearestEnemies, partingAttack } from '../plans/regiment';
import { harmOf, pointsOfWarrior } from '../plans/worth';
import {
  actionChoices,
  actionProblem,
  actsBroken,
  along,
  attackOdds,
  distance,
  engagedEnemies,
  gapBetween,
  isEngaged,
  moveToward,
  permittedBy,
  threatOf,
  volleyRange,
} from '../queries';
import { isInSite } from '../scenarios/presence';
import {
  type Action,
  type Answer,
  type Board,
  cardById,
  type CardId,
  fightersOfCard,
  inches,
  type Order,
  type Warrior,
  warriorOf,
} from '../types';
import { gapToEnemy, ordersOfCard } from './card-orders';
import { type Goal, goalOf, priceOn, pullAt } from './goals';
import { spellWorth } from './spells';

interface Idea {
  actions: Action[];
  /** What its attack or Spell is worth, in points. */
  gain: number;
  /** The same, with the pull of where it leaves the Warrior. */
  score: number;
}

const WORTH_CASTING = 4;
const SHORTLIST = 4;

function withPartingAttack(course: Course, goal: Goal | undefined): Idea {
  const { board, warrior } = course;
  const plan = partingAttack(course);
  const last = plan?.order.actions.at(-1);
  const gain = plan && last && 'target' in last ? plan.harm * priceOn(board, warriorOf(board, last.target)) : 0;
  return {
    actions: plan?.order.actions ?? course.actions,
    gain,
    score: gain + (goal ? pullAt(board, warrior, goal, warrior.at) : 0),
  };
}

function marchIdeas(start: Course, goal: Goal | undefined): Idea[] {
  const met = ({ warrior }: Course): boolean => !goal || distance(warrior.at, goal.centre) <= goal.radius;
  const first = goal && !met(start) ? marchOnce(start, goal.at) : null;
  const second = goal && first && !met(first) ? marchOnce(first, goal.at) : null;
  // Any March towards the goal beats standing still, even one that has to go round something.
  const courses = [second, first].filter((course) => course !== null);
  if (courses.length === 0)
    return [
      { actions: start.actions, gain: 0, score: goal ? pullAt(start.board, start.warrior, goal, start.warrior.at) : 0 },
    ];
  return courses.map((course) => withPartingAttack(course, goal));
}

function ideasAgainst(board: Board, warrior: Warrior, enemy: Warrior, goal: Goal | undefined): Idea[] {
  // Archers that Charge stop shooting, and are hit back.
  const shy = volleyRange(board, warrior) > 0 && !isEngaged(board, warrior);
  return attacksOn(board, warrior, enemy).map(({ order, harm, attack, to }) => {
    const gain = harm * priceOn(board, enemy) * (shy && attack === 'clash' ? 0.6 : 1);
    return { actions: order.actions, gain, score: gain + (goal ? pullAt(board, warrior, goal, to) : 0) };
  });
}

/** Finding a way into a fight is the costly part, so it tries the most promising enemy first and stops at one that works. */
function attackIdeas(board: Board, warrior: Warrior, goal: Goal | undefined): Idea[] {
  if (isEngaged(board, warrior)) {
    return engagedEnemies(board, warrior).flatMap((enemy) => ideasAgainst(board, warrior, enemy, goal));
  }
  const { charge, volley } = threatOf(board, warrior);
  const prospects = nearestEnemies(board, warrior, SHORTLIST)
    .filter((enemy) => gapBetween(warrior, enemy) <= Math.max(charge + inches(2), volley))
    .map((enemy) => {
      const harm = harmOf(board, enemy, attackOdds(board, warrior, enemy, volley > 0 ? 'volley' : 'clash'));
      const moves = gapBetween(warrior, enemy) > volleyRange(board, warrior);
      const spot = moves && volley === 0 ? along(enemy.at, warrior.at, enemy.radius + warrior.radius) : warrior.at;
      const pull = goal ? pullAt(board, warrior, goal, spot) : 0;
      return { enemy, promise: harm * priceOn(board, enemy) * (moves && volley > 0 ? 0.6 : 1) + pull };
    });
  for (const { enemy } of prospects.sort((one, other) => other.promise - one.promise)) {
    const ideas = ideasAgainst(board, warrior, enemy, goal);
    if (ideas.length > 0) return ideas;
  }
  return [];
}

/** An archer that can leave a fight without Breaking steps back and shoots. */
function slipAwayIdeas(start: Course, goal: Goal | undefined): Idea[] {
  const { board, warrior } = start;
  const [enemy] = engagedEnemies(board, warrior);
  if (!enemy || volleyRange(board, warrior) === 0 || !permittedBy(board, warrior, 'slipsAway')) return [];
  const move = moveToward(board, { warrior: warrior.id, kind: 'reposition' }, along(warrior.at, enemy.at, -inches(6)));
  const action = move && !move.breaks ? moveAction('reposition', move) : null;
  if (!action || actionProblem(board, warrior, action) !== null) return [];
  const idea = withPartingAttack(extend(start, action), goal);
  return [{ ...idea, score: idea.score + 0.1 * pointsOfWarrior(board, warrior) }];
}

function bestSpell(board: Board, warrior: Warrior): { action: Action; gain: number } | undefined {
  if (warrior.essence === 0) return undefined;
  const casts = actionChoices(board, warrior).flatMap(({ action, problem }) =>
    action.kind === 'cast' && problem === null
      ? [{ action, gain: spellWorth(board, warrior, action.spell, action.target) }]
      : [],
  );
  return best(
    casts.filter(({ gain }) => gain >= WORTH_CASTING),
    ({ gain }) => gain,
  );
}

/** Clearing a crowd off a Site is worth more than being Inspired. */
export function shove(board: Board, warrior: Warrior, actions: Action[]): Action[] | undefined {
  const [first, clash] = actions;
  const crowd = engagedEnemies(board, warrior).length;
  if (first?.kind !== 'inspire' || !clash || crowd < (isInSite(board, warrior) ? 2 : 3)) return undefined;
  const unique = actionChoices(board, warrior).find(
    ({ action, problem }) => action.kind === 'unique' && problem === null,
  );
  return unique && [clash, unique.action];
}

export function orderFor(board: Board, warrior: Warrior): Order {
  const goal = goalOf(board, warrior);
  const still = startCourse(board, warrior);
  const start = actsBroken(board, warrior) ? (rallied(still) ?? still) : still;
  const moves = isEngaged(board, warrior) ? slipAwayIdeas(start, goal) : marchIdeas(start, goal);
  const idea = best([...attackIdeas(board, warrior, goal), ...moves], ({ score }) => score) ?? {
    actions: start.actions,
    gain: 0,
  };

  // A caster acts one Action at a time, so as to cast whenever a target comes in range.
  const spell = bestSpell(board, warrior);
  const prepares = ['inspire', 'aim'].includes(idea.actions[0]?.kind ?? '');
  if (spell && spell.gain > idea.gain * (prepares ? 0.25 : 1)) return { warrior: warrior.id, actions: [spell.action] };
  if (warrior.essence > 0 && idea.gain === 0 && idea.actions.length > 1 && spareActions(still) > 1) {
    return { warrior: warrior.id, actions: idea.actions.slice(0, 1) };
  }
  return { warrior: warrior.id, actions: shove(board, warrior, idea.actions) ?? idea.actions, end: true };
}

/** Those that can strike go before they are struck. Of the rest the cheapest go first, and the dear ones see what happens. */
function urgency(board: Board, card: CardId): number {
  return sum(fightersOfCard(board, cardById(board, card)), (warrior) => {
    const { charge, volley } = threatOf(board, warrior);
    const points = pointsOfWarrior(board, warrior);
    if (isEngaged(board, warrior)) return 2 * points;
    return gapToEnemy(board, warrior) <= Math.max(charge, volley) ? points : -points / 10;
  });
}

export function chooseOrders(view: Board, cards: readonly CardId[]): Answer {
  const card = cards.length > 1 ? best(cards, (id) => urgency(view, id)) : cards[0];
  return ordersOfCard(view, must(card), orderFor);
}
