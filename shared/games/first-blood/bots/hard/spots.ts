// The places that are worth a thought for a Warrior that can move.
import { along, around, distance, enemiesOf, gapBetween, spotProblem } from '../../queries';
import { type Board, INCH, type Point, type Warrior } from '../../types';

const MOST_ENEMIES = 5;

/** `march` is the length of its first Move, and `furthest` that of all that it has left. */
export function spotsFor(board: Board, warrior: Warrior, march: number, furthest: number, directions: number): Point[] {
  const { at, radius } = warrior;
  const lengths = furthest > march ? [march / 2, march, furthest] : [march / 2, march];
  const spots = lengths.flatMap((length) => around(at, length - INCH / 50, directions));
  const headFor = (goal: Point): void => {
    for (const length of lengths) if (distance(at, goal) > length) spots.push(along(at, goal, length - INCH / 50));
    spots.push(goal);
  };

  for (const site of board.scenario.sites) {
    const rim = site.radius + radius - INCH / 4;
    headFor(along(site.at, at, rim));
    spots.push(...around(site.at, rim, directions), ...around(site.at, rim / 2, directions / 2));
  }
  for (const artefact of board.scenario.artefacts) {
    if (artefact.carrier === null) headFor(along(artefact.at, at, radius));
  }
  const enemies = enemiesOf(board, warrior).sort((one, other) => gapBetween(warrior, one) - gapBetween(warrior, other));
  for (const [place, enemy] of enemies.entries()) {
    if (place >= MOST_ENEMIES && enemy.id >= 0) continue;
    const reach = enemy.radius + radius + 0.85 * INCH;
    if (place === 0 || enemy.id < 0) headFor(along(enemy.at, at, reach));
    else spots.push(along(enemy.at, at, reach));
    spots.push(...around(enemy.at, reach, directions / 2).filter((spot) => distance(at, spot) <= march));
  }
  return spots.filter((spot) => isInReach(board, warrior, spot, furthest));
}

export function isInReach(board: Board, warrior: Warrior, spot: Point, furthest: number): boolean {
  return distance(warrior.at, spot) <= furthest && spotProblem(board, warrior, spot) === null;
}
