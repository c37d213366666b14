// Which unit attacks next, and whom.

import type { Decision } from '../../../../engine/game';
import { must } from '../../../../engine/value';
import { flatten } from '../../ability';
import { abilitiesOf } from '../../library';
import { drivesOf, shieldsFor } from '../../rules/battle';
import { cardOf, playerAt, unitsOf, type Piece, type Vanguard } from '../../state';
import type { Answer, Handle } from '../../types';
import { attackPower, hitWorth } from './columns';
import { PASS, powerOf, type Rated, type Stance } from './stance';
import { WORTH } from './weights';

interface Strike {
  answer: Answer;
  unit: Piece;
  target: Piece;
  power: number;
  worth: number;
}

/** Keeps a unit's second-best target behind every unit's best. */
const SECOND_BEST = 3;

/** The defender pays in shield or takes the hit, whichever is cheaper, unless the hand is too small. */
function strikeWorth(stance: Stance, unit: Piece, target: Piece, power: number): number {
  const byVanguard = unit === stance.vanguard;
  const margin = power - powerOf(stance, target);
  const onVanguard = target.zone === 'vanguard';
  if (margin < 0) return byVanguard ? Number(onVanguard) + 1 : 0;
  const hit = hitWorth(stance, unit, target);
  const shields = shieldsFor(margin) + Number(byVanguard);
  const unable = 0.5 ** Math.max(0, playerAt(stance.state, stance.foe).piles.hand.length - shields + 1);
  const toll = unable * hit + (1 - unable) * Math.min(hit, shields * WORTH.smallShield);
  if (onVanguard) return toll + (byVanguard ? WORTH.smallShield : 0) + margin / 100_000;
  const lean = stance.foeDamage >= 4 ? WORTH.rearTargetLate : stance.grade < 3 ? 0 : WORTH.rearTarget;
  return Math.max(0.1, toll + WORTH.unguarded * (hit - toll) + lean);
}

/** Whether a rear-guard that has attacked may well be stood again by the vanguard's attack. */
function standsAgain({ state, seat, vanguard }: Stance): boolean {
  return (
    state.fixed.cards.some(({ trigger }, def) => trigger === 'stand' && state.fixed.owners[def] === seat) ||
    abilitiesOf(cardOf(state, vanguard)).some(
      (each) =>
        each.kind === 'auto' && flatten(each.effects).some((effect) => effect.kind === 'turn' && !effect.rested),
    )
  );
}

export function rateAttacks(stance: Stance, { options }: Decision<Vanguard>): Rated[] {
  const { state, seat, foe, vanguard, force } = stance;
  const units = [...unitsOf(state, seat), ...unitsOf(state, foe)];
  const named = (handle: Handle): Piece => must(units.find((unit) => unit.handle === handle));
  const drives = drivesOf(state, vanguard, force);
  const strikes: Strike[] = [];
  for (const { answer } of options) {
    if (answer.kind !== 'attack') continue;
    const [unit, target] = [named(answer.card), named(answer.target)];
    // The boosted attack is listed first, and a booster has no other use.
    if (strikes.some((each) => each.unit === unit && each.target === target)) continue;
    if (unit === vanguard && playerAt(state, seat).piles.deck.length <= drives) continue;
    const power = attackPower(stance, unit, answer.booster === null ? null : named(answer.booster), target);
    const worth = strikeWorth(stance, unit, target, power);
    if (worth > 0) strikes.push({ answer, unit, target, power, worth });
  }

  // The weaker of two rear-guards goes before a damage trigger can spoil it. The stronger waits for the drive checks.
  const ready = units.filter((unit) => unit.seat === seat && !unit.rested && unit.zone.startsWith('front'));
  const opening = state.thisTurn.battles === 0 && standsAgain(stance);
  const rated = strikes.map(({ answer, unit, target, power, worth }): Rated => {
    const lost = Math.max(...strikes.map((each) => (each.unit === unit ? each.worth : 0))) - worth;
    if (unit === vanguard) return { answer, score: -lost };
    const weaker = strikes.every((each) => each.unit === vanguard || each.unit === unit || each.power >= power);
    const lead =
      WORTH.lead +
      (ready.length === 2 && weaker ? WORTH.leadOfTwo : 0) +
      (target.zone === 'vanguard' ? 0 : WORTH.leadOnRear) +
      (opening ? WORTH.leadToStand : 0);
    return { answer, score: lead - power / 100_000 - (lost > 0 ? lost + SECOND_BEST : 0) };
  });
  return rated.length > 0 ? rated : [{ answer: PASS, score: 0 }];
}
