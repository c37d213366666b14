// Where the normal bot wants each Warrior to be, and how much. A pull is in points, like the worth of an attack.
import { best, sum } from '../../../engine/value';
import { pointsOfWarrior } from '../plans/worth';
import { along, distance, gapBetween, remainingWounds, statOf, volleyRange } from '../queries';
import { bounty, missionOf } from '../scenarios/missions';
import { ARTEFACT_RADIUS, standingTargets, takesObjectives, worthTo } from '../scenarios/objectives';
import { isCarrier, isInSite } from '../scenarios/presence';
import type { Site } from '../scenarios/types';
import { nearestInZone } from '../scenarios/zones';
import {
  type Board,
  fighters,
  INCH,
  inches,
  isCharacter,
  isTarget,
  opponentOf,
  type Point,
  profileOf,
  ROUNDS,
  type Warrior,
} from '../types';

export interface Goal {
  /** Where to head for. */
  at: Point;
  /** The goal is met while the Warrior's centre is within `radius` of `centre`. */
  centre: Point;
  radius: number;
  pull: number;
}

const POINTS_A_VP = 30;
/** Enemies this near a Site could be in it by the end of the Round. */
const THREAT = inches(7);

function siteGoal(board: Board, warrior: Warrior, site: Site): Goal {
  const gap = (other: Warrior): number => distance(site.at, other.at) - site.radius - other.radius;
  const ahead = fighters(board, warrior.side).filter(
    (friend) =>
      friend.id !== warrior.id &&
      !friend.broken &&
      gap(friend) <= Math.max(0, gap(warrior)) &&
      takesObjectives(board, friend),
  );
  const enemies = fighters(board, opponentOf(warrior.side)).filter((enemy) => gap(enemy) < THREAT);
  const strength = (warriors: Warrior[]): number => sum(warriors, (other) => remainingWounds(board, other));
  const worth = site.large ? ([1, 2, 3] as const) : ([0, 1, 2] as const);
  const stake =
    worthTo(warrior.side, site.owner, worth) +
    (enemies.length > 0 ? worthTo(opponentOf(warrior.side), site.owner, worth) : 0);
  const commanded = site.takenByCharacters && ahead.some((friend) => isCharacter(board, friend));
  const shortfall = strength(enemies) + 1 - strength(ahead);
  let share = commanded || shortfall <= 0 ? 0.03 : Math.min(0.6, remainingWounds(board, warrior) / (shortfall + 1));
  if (site.takenByCharacters && !commanded && isCharacter(board, warrior)) share = 1;
  if (missionOf(board)?.spends && isCarrier(board, warrior)) share = 2;
  const at = along(site.at, warrior.at, site.radius * 0.55);
  return { at, centre: site.at, radius: site.radius + warrior.radius, pull: POINTS_A_VP * stake * share };
}

function artefactGoals(board: Board, warrior: Warrior): Goal[] {
  const runners = fighters(board, warrior.side).filter(
    (friend) => !isCarrier(board, friend) && !friend.broken && takesObjectives(board, friend),
  );
  const turnsTo = (runner: Warrior, at: Point): number =>
    distance(runner.at, at) / (1 + profileOf(board, runner).stats.march);
  return board.scenario.artefacts
    .filter(
      ({ carrier, under, at }) =>
        carrier === null && under === null && best(runners, (runner) => -turnsTo(runner, at))?.id === warrior.id,
    )
    .map(({ at }) => ({ at, centre: at, radius: warrior.radius + ARTEFACT_RADIUS, pull: 3 * POINTS_A_VP }));
}

/** What an enemy's death is worth, with what the scenario pays for it. */
export function priceOn(board: Board, enemy: Warrior): number {
  const { mission, marks } = board.scenario;
  if (isTarget(enemy)) return pointsOfWarrior(board, enemy) * (enemy.neutral ? 1 : 1.5);
  let vp = isCarrier(board, enemy) ? 1.5 : 0;
  if (isInSite(board, enemy)) vp += 0.3;
  if (marks[opponentOf(enemy.side)] === enemy.card) vp += 0.3;
  if (mission === 'proving-grounds' || mission === 'desecration' || mission === 'raze') vp += bounty(board, enemy) / 2;
  return pointsOfWarrior(board, enemy) + vp * POINTS_A_VP;
}

function huntGoal(board: Board, warrior: Warrior, enemy: Warrior): Goal {
  const radius = enemy.radius + warrior.radius + Math.max(INCH, volleyRange(board, warrior) - INCH);
  const pull = pointsOfWarrior(board, warrior) * (isTarget(enemy) ? 0.45 : 0.25);
  return { at: along(enemy.at, warrior.at, radius - INCH / 2), centre: enemy.at, radius, pull };
}

function goalsOf(board: Board, warrior: Warrior): Goal[] {
  const { scenario, round } = board;
  const enemy = opponentOf(warrior.side);
  const nearest = best(fighters(board, enemy), (other) => -gapBetween(warrior, other));
  const quarries = [
    ...(nearest ? [nearest] : []),
    ...standingTargets(board).filter(({ side, neutral }) => neutral || side === enemy),
  ];
  const goals = quarries.map((quarry) => huntGoal(board, warrior, quarry));
  if (takesObjectives(board, warrior))
    goals.push(...scenario.sites.map((site) => siteGoal(board, warrior, site)), ...artefactGoals(board, warrior));
  if (scenario.mission === 'ransack' && isCarrier(board, warrior)) {
    const home = nearestInZone(scenario.zones[warrior.side], warrior.at);
    goals.push({ at: home, centre: home, radius: inches(2), pull: POINTS_A_VP });
  }
  if (scenario.encounter === 'reconnaissance' && round >= ROUNDS - 1 && isCharacter(board, warrior)) {
    const border = nearestInZone(scenario.zones[enemy], warrior.at);
    goals.push({ at: border, centre: border, radius: warrior.radius, pull: 2 * POINTS_A_VP });
  }
  return goals;
}

/** The goal's pull in full once it is met, and less for each Round of marching still to do. */
export function pullAt(board: Board, warrior: Warrior, { centre, radius, pull }: Goal, at: Point): number {
  const short = distance(at, centre) - radius;
  if (short <= 0) return pull;
  const rounds = short / inches(1.5 * Math.max(1, statOf(board, warrior, 'march').total));
  return (0.7 * pull) / (1 + rounds);
}

export function goalOf(board: Board, warrior: Warrior): Goal | undefined {
  return best(goalsOf(board, warrior), (goal) => pullAt(board, warrior, goal, warrior.at));
}
