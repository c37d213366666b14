// Who is likely to get the Targets, the Artefacts and what is scored only at the end. Each returns side 0's lead.
import { sum } from '../../../../engine/value';
import { ARTEFACT_RADIUS } from '../../scenarios/objectives';
import type { Artefact } from '../../scenarios/types';
import { distanceToZone } from '../../scenarios/zones';
import { type Board, INCH, opponentOf, profileOf, ROUNDS, type Side, SIDES, TOLERANCE } from '../../types';
import { type Figure, woundsExpected } from './figures';
import { arrives, gapTo, shares } from './sites';
import { artefactWorth, targetWorth } from './stakes';

/** A prize that is a Round further off is this much less sure. */
const DELAY = 0.85;
/** The share of a Warrior's blows that enemies leave it for Targets. */
const FOR_TARGETS = 0.7;
/** Artefacts change hands, so a forecast counts less than their worth, and less again for those that lie loose. */
const [HELD, LOOSE] = [0.85, 0.8];

export function signOf(side: Side): number {
  return side === 0 ? 1 : -1;
}

/** The Wounds that each side can expect to do to a Target, Round by Round from this one. */
function batterings(figures: readonly Figure[], targets: readonly Figure[], rounds: number): number[][][] {
  const dealt = targets.map(() => SIDES.map(() => new Array<number>(rounds).fill(0)));
  for (const figure of figures) {
    const split = shares(
      figure.targets.map(({ gap }) => gap),
      figure.targets.map(({ foe }) => foe.alive * (foe.warrior.neutral ? 1 : 2)),
    );
    for (const [index, { foe, blows, gap }] of figure.targets.entries()) {
      const wounds = dealt[targets.indexOf(foe)]?.[figure.warrior.side] ?? [];
      const effort = figure.alive * (split[index] ?? 0) * FOR_TARGETS;
      for (let ahead = figure.ready ? 0 : 1; ahead < rounds; ahead++) {
        const reach = figure.march + figure.stride * (ahead - Number(!figure.ready));
        const near = (range: number): number =>
          gap <= range ? 1 : gap > reach + range ? 0 : 0.9 - (0.4 * (gap - range)) / reach;
        const blow = Math.max(
          near(INCH) * blows.clash.expectedWounds,
          near(blows.range) * (blows.shot?.expectedWounds ?? 0),
        );
        const free = 1 - figure.pinned * Math.max(0.2, 0.7 - 0.2 * ahead);
        wounds[ahead] = (wounds[ahead] ?? 0) + effort * free * blow;
      }
    }
  }
  return dealt;
}

/** A Target pays whoever strikes last, so each Round's chance of felling it is shared by that Round's Wounds. */
export function targetLead(board: Board, figures: readonly Figure[], targets: readonly Figure[]): number {
  if (targets.length === 0) return 0;
  const rounds = ROUNDS - board.round + 1;
  const dealt = batterings(figures, targets, rounds);
  let lead = 0;
  for (const [index, target] of targets.entries()) {
    if (target.alive <= 0) continue;
    const [first = [], second = []] = dealt[index] ?? [];
    const needed = woundsExpected(target) / target.alive;
    let [total, fallen] = [0, 0];
    for (let ahead = 0; ahead < rounds; ahead++) {
      const [ours, theirs] = [first[ahead] ?? 0, second[ahead] ?? 0];
      if (ours + theirs === 0) continue;
      total += ours + theirs;
      // A smooth stand-in for the chance that so many expected Wounds come to enough.
      const by = 1 / (1 + (Math.max(0.7, needed - 0.4) / total) ** (1.2 * Math.sqrt(needed)));
      const share = (ours - theirs) / (ours + theirs);
      lead += target.alive * targetWorth(board, target.warrior) * (by - fallen) * share * DELAY ** ahead;
      fallen = by;
    }
  }
  return lead;
}

/** What an Artefact is worth in this Warrior's hands. In a Ritual it scores in full only in the Site. */
function carried(board: Board, figure: Figure): number {
  const [site] = board.scenario.sites;
  const left = ROUNDS - board.round;
  // A slain carrier leaves it among those who slew it.
  const kept = figure.alive - (left > 0 ? 0.3 : 0) * (1 - figure.alive);
  if (!site) return kept * artefactWorth(board);
  const gap = gapTo(figure, site);
  if (gap <= TOLERANCE) return 2 * kept;
  return (
    kept *
    (1 + Math.max(arrives(figure, gap, 0), arrives(figure, gap, Math.min(left, 1)), 0.8 * arrives(figure, gap, left)))
  );
}

/** In Rounds, with a fraction for how late in the Round. */
function timeTo(figure: Figure, { at }: Artefact): number {
  const marches = Math.max(0.01, gapTo(figure, { at, radius: ARTEFACT_RADIUS })) / figure.stride;
  const delay = figure.pinned + 0.5 * figure.broken + 2 * (1 - figure.alive);
  if (figure.ready && marches <= 1) return delay + 0.6 * figure.turn + 0.1 * marches;
  return delay + Math.ceil(marches) - Number(figure.ready) + 0.2 + 0.6 * (marches - Math.ceil(marches) + 1);
}

/** `taker` has just picked `taken` up. */
export function artefactLead(board: Board, figures: readonly Figure[], taker?: Figure, taken?: Artefact): number {
  const { artefacts, sites } = board.scenario;
  if (artefacts.length === 0) return 0;
  const carries = (figure: Figure): boolean => figure.carries || (figure === taker && taken !== undefined);
  let lead = sum(figures.filter(carries), (figure) => signOf(figure.warrior.side) * carried(board, figure));
  const runners = figures.filter((figure) => figure.claims && !carries(figure));
  const worth = LOOSE * (sites.length > 0 ? 1.4 : artefactWorth(board));
  for (const artefact of artefacts) {
    if (artefact.carrier !== null || artefact.under !== null || artefact === taken) continue;
    const times = [Infinity, Infinity];
    for (const runner of runners) {
      const { side } = runner.warrior;
      times[side] = Math.min(times[side] ?? Infinity, timeTo(runner, artefact));
    }
    for (const side of SIDES) {
      const [own = Infinity, rival = Infinity] = [times[side], times[opponentOf(side)]];
      if (own >= ROUNDS - board.round + 1) continue;
      lead += (signOf(side) * worth * DELAY ** own) / (1 + Math.exp(3 * (own - rival)));
    }
  }
  return HELD * lead;
}

/** The chance that any of these is there at the end. `gapOf` is how far each has to go, and `keen` whether it would. */
function anyArrives(figures: readonly Figure[], left: number, gapOf: (figure: Figure) => number, keen = 1): number {
  let none = 1;
  for (const figure of figures) {
    const gap = gapOf(figure);
    none *= 1 - figure.alive * arrives(figure, gap, left) * (gap <= TOLERANCE ? 1 : keen);
  }
  return 1 - none;
}

/** Seize Ground's Warlords, and Reconnaissance. */
export function endLead(board: Board, figures: readonly Figure[]): number {
  const { mission, encounter, sites, zones } = board.scenario;
  const left = ROUNDS - board.round;
  let lead = 0;
  for (const site of mission === 'seize-ground' ? sites.filter(({ large }) => large) : []) {
    for (const figure of figures) {
      if (!figure.character || profileOf(board, figure.warrior).role !== 'Warlord') continue;
      const steady = figure.alive - (left === 0 && !figure.ready ? figure.broken : 0);
      lead += signOf(figure.warrior.side) * 2 * steady * arrives(figure, gapTo(figure, site), left);
    }
  }
  for (const side of encounter === 'reconnaissance' && left <= 2 ? SIDES : []) {
    const ours = figures.filter(({ warrior }) => warrior.side === side);
    const gapOf = ({ at, warrior }: Figure): number => distanceToZone(zones[opponentOf(side)], at) - warrior.radius;
    const characters = ours.filter(({ character }) => character);
    lead += signOf(side) * (anyArrives(ours, left, gapOf, 0.5) + 2 * anyArrives(characters, left, gapOf));
  }
  return lead;
}
