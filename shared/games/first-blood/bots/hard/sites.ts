// Who is likely to hold each Critical Site, in this Round or a later one.
import { must } from '../../../../engine/value';
import { distance } from '../../queries';
import { standingTargets, worthTo } from '../../scenarios/objectives';
import type { Site } from '../../scenarios/types';
import { type Board, inches, type Point, type Side, TOLERANCE } from '../../types';
import { type Figure, woundsExpected } from './figures';

interface Place {
  at: Point;
  radius: number;
}

export function gapTo(figure: Figure, { at, radius }: Place): number {
  return distance(figure.at, at) - radius - figure.warrior.radius;
}

/** The chance that it is there when the Round that is `ahead` of this one is scored, if that is what it wants. */
export function arrives(figure: Figure, gap: number, ahead: number): number {
  if (gap <= TOLERANCE) return ahead === 0 ? 1 : 0.92;
  const reach = figure.stride * (ahead + Number(figure.ready));
  if (gap > reach) return 0;
  const free = 1 - figure.pinned * Math.max(0.2, 0.9 - 0.3 * ahead);
  return free * (0.85 - (0.45 * gap) / reach);
}

/** A Warrior cannot go everywhere. This is each place's share of it, most for the nearest. */
export function shares(gaps: readonly number[], stakes: readonly number[]): number[] {
  let total = 0;
  const pulls = gaps.map((gap, index) => {
    const pull = (stakes[index] ?? 0) / (inches(4) + Math.max(0, gap)) ** 2;
    total += pull;
    return pull;
  });
  return pulls.map((pull) => (total > 0 ? pull / total : 0));
}

/** One side's Warriors in a Site. */
interface Garrison {
  absent: number;
  noCharacter: number;
  wounds: number;
  variance: number;
}

function nobody(): Garrison {
  return { absent: 1, noCharacter: 1, wounds: 0, variance: 0 };
}

function holds(site: Site, ours: Garrison, theirs: Garrison): number {
  const [here, opposed] = [1 - ours.absent, 1 - theirs.absent];
  if (here <= 0) return 0;
  const lead = ours.wounds / here - (opposed > 0 ? theirs.wounds / opposed : 0);
  const spread = 0.1 + 0.6 * Math.sqrt(ours.variance + theirs.variance);
  const byWounds = here * (1 - opposed + opposed / (1 + Math.exp((0.5 - lead) / spread)));
  if (!site.takenByCharacters) return byWounds;
  return theirs.noCharacter * (1 - ours.noCharacter + ours.noCharacter * byWounds);
}

/** Returns side 0's expected lead from the Sites, in the Round that is `ahead` of this one. */
export function siteForecast(board: Board, figures: readonly Figure[]): (ahead: number) => number {
  const { sites } = board.scenario;
  const pays = sites.map((site) => {
    const razed = site.target !== null && !standingTargets(board).some(({ id }) => id === site.target);
    const pay = (side: Side): number => worthTo(side, site.owner, site.large ? [1, 2, 3] : [0, 1, 2]) + Number(razed);
    return [pay(0), pay(1)] as const;
  });
  const stakes = pays.map(([first, second]) => first + second);
  const claimants = sites.length > 0 ? figures.filter(({ claims }) => claims) : [];

  return (ahead) => {
    const garrisons = sites.map(() => [nobody(), nobody()] as const);
    for (const figure of claimants) {
      const stands = figure.alive - figure.broken * (ahead === 0 && !figure.ready ? 1 : 0.2);
      if (stands <= 0) continue;
      const gaps = sites.map((site) => gapTo(figure, site));
      const split = shares(gaps, stakes);
      const wounds = woundsExpected(figure) / figure.alive;
      for (const [index, gap] of gaps.entries()) {
        const share = gap <= TOLERANCE && ahead === 0 ? 1 : (split[index] ?? 0);
        const chance = stands * share * arrives(figure, gap, ahead);
        const garrison = garrisons[index]?.[figure.warrior.side];
        if (!garrison || chance === 0) continue;
        garrison.absent *= 1 - chance;
        if (figure.character) garrison.noCharacter *= 1 - chance;
        garrison.wounds += chance * wounds;
        garrison.variance += chance * (1 - chance) * wounds * wounds;
      }
    }
    let lead = 0;
    for (const [index, site] of sites.entries()) {
      const [[first, second], [pay0, pay1]] = [must(garrisons[index]), must(pays[index])];
      lead += pay0 * holds(site, first, second) - pay1 * holds(site, second, first);
    }
    return lead;
  };
}
