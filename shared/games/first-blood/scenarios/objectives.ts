// Who holds a Critical Site, who carries an Artefact, and who has slain whom.
import { sum } from '../../../engine/value';
import { vantageAt } from '../geometry/ground';
import { permittedBy, remainingWounds } from '../queries';
import {
  type Board,
  fighters,
  inches,
  isCharacter,
  isFighting,
  isTarget,
  type Side,
  SIDES,
  type Warrior,
  warriorOf,
} from '../types';
import { standsIn } from './presence';
import type { Kill, Score, Site } from './types';

export const ARTEFACT_RADIUS = inches(0.5);

/** VP for an objective that is Friendly, Neutral or Enemy. */
export type Worth = readonly [friendly: number, neutral: number, enemy: number];

export function worthTo(side: Side, owner: Side | null, [friendly, neutral, enemy]: Worth): number {
  if (owner === null) return neutral;
  return owner === side ? friendly : enemy;
}

export function takesObjectives(board: Board, warrior: Warrior): boolean {
  return permittedBy(board, warrior, 'ignoresObjectives') === null;
}

/** The Warriors that count towards a Site. */
export function claimants(board: Board, site: Site, side: Side): Warrior[] {
  return fighters(board, side).filter(
    (warrior) =>
      standsIn(site, warrior) && !warrior.broken && takesObjectives(board, warrior) && !vantageAt(board, warrior.at),
  );
}

/** Each side's remaining Wounds in a Site. */
export function siteStrength(board: Board, site: Site): [number, number] {
  const strength = (side: Side): number =>
    sum(claimants(board, site, side), (warrior) => remainingWounds(board, warrior));
  return [strength(0), strength(1)];
}

export function sideWithMore(count: (side: Side) => number): Side | null {
  const lead = count(0) - count(1);
  if (lead === 0) return null;
  return lead > 0 ? 0 : 1;
}

export function siteHolder(board: Board, site: Site): Side | null {
  if (site.takenByCharacters) {
    const present = SIDES.filter((side) => claimants(board, site, side).some((warrior) => isCharacter(board, warrior)));
    if (present.length > 0) return present.length === 1 ? (present[0] ?? null) : null;
  }
  const strength = siteStrength(board, site);
  return sideWithMore((side) => strength[side]);
}

export function carriers(board: Board, side?: Side): Warrior[] {
  return board.scenario.artefacts
    .flatMap(({ carrier }) => (carrier === null ? [] : [warriorOf(board, carrier)]))
    .filter((warrior) => side === undefined || warrior.side === side);
}

export function standingTargets(board: Board): Warrior[] {
  return board.targets.filter(isFighting);
}

export type Fallen = Omit<Kill, 'victim'> & { victim: Warrior };

/** Warriors and Targets, in the order in which they fell. */
export function fallen(board: Board): Fallen[] {
  return board.scenario.kills.map((kill) => ({ ...kill, victim: warriorOf(board, kill.victim) }));
}

export function slainThisRound(board: Board): Fallen[] {
  return fallen(board).filter(({ round, victim }) => round === board.round && !isTarget(victim));
}

/** A score for whichever side has more of something. */
export function forMore(count: (side: Side) => number, points: number, reason: string): Score[] {
  const side = sideWithMore(count);
  return side === null ? [] : [{ side, points, reason }];
}
