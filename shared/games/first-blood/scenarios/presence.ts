// Where a Warrior stands with regard to the objectives.
import { distance } from '../geometry/shapes';
import { touches } from '../geometry/units';
import type { Board, Warrior } from '../model/board';
import type { Site } from './types';

/** Any part of its base will do. */
export function standsIn(site: Site, warrior: Warrior): boolean {
  return touches(distance(site.at, warrior.at) - site.radius - warrior.radius);
}

export function isInSite({ scenario }: Board, warrior: Warrior): boolean {
  return scenario.sites.some((site) => standsIn(site, warrior));
}

export function isCarrier({ scenario }: Board, warrior: Warrior): boolean {
  return scenario.artefacts.some(({ carrier }) => carrier === warrior.id);
}
