// Orders for a whole Regiment at once. They resolve as single Activations, in the order given.
import { best } from '../../../engine/value';
import {
  actionsLeft,
  actsBroken,
  along,
  boardAfter,
  clashTargets,
  distance,
  enemiesOf,
  gapBetween,
  isActive,
  reachOf,
  volleyTargets,
} from '../queries';
import {
  type Board,
  cardById,
  type CardId,
  fightersOfCard,
  inches,
  type Order,
  type Point,
  type Warrior,
  warriorOf,
  type WarriorId,
} from '../types';
import { type AttackPlan, attackPlan, attacksOn, bestAttack, finishWith, rallied } from './attack-plan';
import { type Course, marchTo, spareActions, startCourse } from './marching';
import { pointsOfWarrior } from './worth';

/** How many of the nearest enemies a Warrior weighs up. */
const SHORTLIST = 3;

/** Those that can still act, lowest `rank` first. One in the middle of its Activation has to finish before the others begin. */
export function readyWarriors(board: Board, card: CardId, rank: (warrior: Warrior) => number): Warrior[] {
  return fightersOfCard(board, cardById(board, card))
    .filter((warrior) => actionsLeft(board, warrior) > 0)
    .sort((one, other) => Number(isActive(board, other)) - Number(isActive(board, one)) || rank(one) - rank(other));
}

export function nearestEnemies(board: Board, warrior: Warrior, count = SHORTLIST): Warrior[] {
  return enemiesOf(board, warrior)
    .sort((one, other) => gapBetween(warrior, one) - gapBetween(warrior, other))
    .slice(0, count);
}

/** The best attack that needs no more movement, with an Action that would otherwise go to waste. */
export function partingAttack(course: Course): AttackPlan | null {
  const { board, warrior } = course;
  if (spareActions(course) === 0) return null;
  const clashes = clashTargets(board, warrior);
  const [attack, targets] =
    clashes.length > 0 ? (['clash', clashes] as const) : (['volley', volleyTargets(board, warrior)] as const);
  const plans = targets.flatMap((enemy) => {
    const plan = finishWith(course, attack, enemy);
    return plan ? [{ plan, worth: plan.harm * pointsOfWarrior(board, enemy) }] : [];
  });
  return best(plans, ({ worth }) => worth)?.plan ?? null;
}

/**
 * The card's Warriors keep their places relative to `lead` as it goes to `to`, with a second March where one
 * is not enough. Each that arrives with an Action to spare attacks if it can. Those that are Engaged stay.
 */
export function formationMove(board: Board, lead: Warrior, to: Point): Order[] {
  const march = reachOf(board, lead, 'march').total;
  const furthest = inches(2 * march);
  const end = distance(lead.at, to) > furthest ? along(lead.at, to, furthest) : to;
  const shift = { x: end.x - lead.at.x, y: end.y - lead.at.y };
  const orders: Order[] = [];
  let after = board;
  // The front rank goes first, to make way for those behind.
  for (const { id, at } of readyWarriors(board, lead.card, ({ at }) => -(at.x * shift.x + at.y * shift.y))) {
    const still = startCourse(after, warriorOf(after, id));
    const course = marchTo((actsBroken(after, still.warrior) && rallied(still)) || still, {
      x: at.x + shift.x,
      y: at.y + shift.y,
    });
    if (course.actions.length === 0) continue;
    const order = {
      ...(partingAttack(course)?.order ?? { warrior: id, actions: course.actions }),
      end: true,
      retarget: true,
    };
    orders.push(order);
    after = boardAfter(after, [order]);
  }
  return orders;
}

/**
 * The best attack of each Warrior of the card that has yet to act. They go for `preferred` while it is likely to be
 * standing, and those that can reach nobody close in on it.
 */
export function allAttack(board: Board, card: CardId, preferred?: Warrior): Order[] {
  const standing = new Map<WarriorId, number>();
  const orders: Order[] = [];
  let after = board;
  const gapToFight = (warrior: Warrior): number =>
    gapBetween(warrior, preferred ?? nearestEnemies(board, warrior, 1)[0] ?? warrior);
  for (const { id } of readyWarriors(board, card, gapToFight)) {
    const warrior = warriorOf(after, id);
    const enemies = new Set([
      ...(preferred ? [preferred.id] : []),
      ...nearestEnemies(after, warrior).map((enemy) => enemy.id),
    ]);
    const choices = [...enemies].flatMap((target) => {
      const enemy = warriorOf(after, target);
      const plan = bestAttack(attacksOn(after, warrior, enemy));
      const wanted = target === preferred?.id ? 10 : 1;
      return plan
        ? [
            {
              plan,
              target,
              worth: (plan.harm + 0.01) * pointsOfWarrior(after, enemy) * wanted * (standing.get(target) ?? 1) ** 2,
            },
          ]
        : [];
    });
    const choice = best(choices, ({ worth }) => worth);
    const plan = choice?.plan ?? (preferred && attackPlan(after, warrior, warriorOf(after, preferred.id)));
    if (!plan) continue;
    if (choice) standing.set(choice.target, (standing.get(choice.target) ?? 1) * (1 - (plan.odds?.slain ?? 0)));
    const order = { ...plan.order, end: true, retarget: true };
    orders.push(order);
    after = boardAfter(after, [order]);
  }
  return orders;
}
