// Putting a Mission's objectives on the table, once the zones are known.
import { frozenCopy, must } from '../../../engine/value';
import { addTarget } from '../muster';
import { distance } from '../queries';
import { type Board, BUILDS, inches, MILLIMETRE, type Point, type Side, type WarriorId } from '../types';
import { missionOf } from './missions';
import { TERRITORIES } from './territories';
import type { Site } from './types';
import { scaledPoint, soleOwner } from './zones';

const TARGET_RADIUS = (BUILDS.Brute.base * MILLIMETRE) / 2;

export function layObjectives(board: Board): void {
  const { scenario, size } = board;
  const mission = must(missionOf(board), 'The Mission');
  const territory = TERRITORIES[must(scenario.territory, 'The Territory')];
  const place = (spot: readonly [number, number]): Point => scaledPoint(size, territory.evens?.(spot) ?? spot);
  const ownerOf = (at: Point, radius: number): Side | null =>
    territory.allNeutral ? null : soleOwner(board, at, radius);
  const targetAt = (at: Point): WarriorId | null =>
    board.targets.find((target) => distance(target.at, at) === 0)?.id ?? null;

  scenario.targets = (mission.targets ?? []).map(place).map((at) => {
    const owner = ownerOf(at, TARGET_RADIUS);
    return Object.freeze({ id: addTarget(board, at, owner), owner });
  });

  const site = (at: Point, large: boolean): Omit<Site, 'id'> => {
    const radius = inches(large ? 4.5 : 3);
    return {
      at,
      radius,
      large,
      takenByCharacters: mission.charactersTakeSites ?? false,
      owner: ownerOf(at, radius),
      target: targetAt(at),
    };
  };
  scenario.sites = [
    ...(mission.largeSites ?? []).map((spot) => site(place(spot), true)),
    ...(mission.smallSites ?? []).map((spot) => site(place(spot), false)),
  ].map((laid, index) => frozenCopy({ id: `site-${index}`, ...laid }));

  scenario.artefacts = (mission.artefacts ?? []).map((spot, index) => {
    const at = scaledPoint(size, spot);
    return { id: `artefact-${index}`, at, carrier: null, under: targetAt(at) };
  });

  if (mission.rule) for (const rules of board.sideRules) rules.push(mission.rule);
}
