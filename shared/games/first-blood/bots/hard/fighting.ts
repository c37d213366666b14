// The blows that are likely to fall: each Warrior goes for the enemy in reach that it can hurt most.
import { distance } from '../../queries';
import { INCH, inches, TOLERANCE } from '../../types';
import type { Blow } from './blows';
import { type Figure, type Pairing, suffer } from './figures';

const CONTACT = INCH + TOLERANCE;
/** The forecast has no terrain and no crowds, so it takes this share of Charges and of shots to find a way. */
const [CHARGES, SHOTS] = [0.9, 0.8];
/** Next Round, an enemy this far beyond its reach no longer counts. */
const HORIZON = inches(14);
/** Next Round's blows are less sure, since either side may think better of them. */
const NEXT_ROUND = 0.6;

export function measure(figure: Figure): void {
  for (const pairings of [figure.foes, figure.targets]) {
    for (const pairing of pairings) {
      pairing.gap = distance(figure.at, pairing.foe.at) - figure.warrior.radius - pairing.foe.warrior.radius;
    }
  }
  pin(figure);
}

/** An enemy that is newly Broken is Driven Back, and holds it no longer. */
export function pin(figure: Figure): void {
  let free = 1;
  for (const { foe, gap, barred } of figure.foes) {
    if (gap <= CONTACT && !barred) free *= 1 - foe.alive + (foe.warrior.broken ? 0 : foe.broken);
  }
  figure.pinned = 1 - free;
}

/** Nearly 1 within reach, and beyond it fading from a half to nothing over `fade`. */
function reaches(gap: number, reach: number, fade: number): number {
  if (gap <= reach) return 1 - (0.15 * Math.max(0, gap)) / reach;
  return gap >= reach + fade ? 0 : 0.5 * (1 - (gap - reach) / fade);
}

interface Aim {
  foe: Figure | null;
  blow: Blow | null;
  chance: number;
  appeal: number;
}

function noAim(): Aim {
  return { foe: null, blow: null, chance: 0, appeal: 0 };
}

function aimAt(aim: Aim, { foe, blows, gap, appeal }: Pairing, march: number, fade: number): void {
  let blow = blows.clash;
  let chance = gap <= CONTACT ? 1 : CHARGES * reaches(gap, march + CONTACT, fade);
  const shot = gap <= blows.range && march > 0 ? blows.aimedShot : blows.shot;
  if (shot && gap > CONTACT) {
    const hits = SHOTS * reaches(gap, march + blows.range, fade);
    if (hits * shot.expectedWounds > chance * blow.expectedWounds) [blow, chance] = [shot, hits];
  }
  aim.foe = foe;
  aim.blow = blow;
  aim.chance = chance;
  // One that is Engaged has to deal with that first.
  aim.appeal = chance * blow.expectedWounds * appeal * foe.alive * (gap <= CONTACT ? 1000 : 1);
}

/**
 * It attacks with this chance, after a March of up to `march`, and turns to its second choice if the first is dead.
 * With a `fade` this is next Round, when nobody's place is sure. Returns the chance of a kill.
 */
export function attack(figure: Figure, chance: number, march: number, fade = 0): number {
  let [first, second, next] = [noAim(), noAim(), noAim()];
  for (const pairing of figure.foes) {
    if ((pairing.barred && fade === 0) || pairing.gap > march + pairing.blows.range + CONTACT + fade) continue;
    aimAt(next, pairing, march, fade);
    if (next.appeal <= second.appeal) continue;
    const spare = second;
    if (next.appeal > first.appeal) {
      second = first;
      first = next;
    } else second = next;
    next = spare;
  }
  if (!first.foe || !first.blow) return 0;
  if (fade === 0) figure.busy = first.chance;
  const free = 1 - first.foe.alive;
  const slain = suffer(first.foe, first.blow, chance * first.chance);
  return slain + (second.foe && second.blow ? suffer(second.foe, second.blow, chance * free * second.chance) : 0);
}

/** Those that have yet to act do so, in the order given. `killed` hears of each one's chance of a kill. */
export function fightThisRound(figures: readonly Figure[], killed: (by: Figure, chance: number) => void): void {
  for (const figure of figures) {
    if (!figure.ready) continue;
    // A Broken Warrior spends one Action on Rallying, and may fail.
    killed(figure, attack(figure, figure.alive - 0.75 * figure.broken, figure.march));
  }
}

/** Nobody knows who will go first, so all strike at once. */
export function fightNextRound(figures: readonly Figure[]): void {
  const chances = figures.map(({ alive, broken }) => NEXT_ROUND * (alive - 0.5 * broken));
  for (const [index, figure] of figures.entries()) {
    // One with nobody to fight in this Round comes nearer.
    const closes = figure.ready ? (1 - figure.busy) * figure.march * 0.7 : 0;
    attack(figure, chances[index] ?? 0, figure.march + closes, HORIZON);
  }
}
