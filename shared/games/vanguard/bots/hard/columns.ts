// How hard a column attacks, counting the abilities that go off when it does, and what that is worth.

import type { Condition, Effect, Match } from '../../ability';
import { isFront, partnerOf } from '../../circles';
import { battleAbilitiesOf } from '../../library';
import { shieldsFor, standing } from '../../rules/battle';
import { TRIGGER_POWER } from '../../rules/checks';
import { canPay } from '../../rules/costs';
import { fitsCard, holds, matches, type Standpoint } from '../../rules/select';
import { counted, isActive, standpointOf } from '../../rules/values';
import { cardOf, isCircle, unitOn, type Piece } from '../../state';
import { criticalOf, damageWorth, powerOf, unitWorth, type Stance } from './stance';
import { WORTH } from './weights';

function willHold(from: Standpoint, condition: Condition): boolean {
  if (condition.kind === 'battles') return from.state.thisTurn.battles + 1 >= (condition.range.min ?? 0);
  return condition.kind === 'did' || holds(from, condition);
}

function bonusIn(from: Standpoint, effects: readonly Effect[]): number {
  let total = 0;
  for (const effect of effects) {
    if (effect.kind === 'if') total += bonusIn(from, willHold(from, effect.condition) ? effect.then : effect.otherwise);
    if (effect.kind !== 'grant' || effect.subject.kind === 'chosen' || effect.subject.kind === 'all') continue;
    const grant = counted(from, effect.grant);
    if (grant.kind === 'stat' && grant.stat === 'power') total += grant.amount;
  }
  return total;
}

function surgeOf({ state }: Stance, holder: Piece, front: Piece, back: Piece | null, target: Piece): number {
  let total = 0;
  for (const ability of battleAbilitiesOf(cardOf(state, holder))) {
    if (!isActive(state, holder, ability, holder.zone === 'vanguard' ? 'vanguard' : 'front-left')) continue;
    const from = standpointOf(state, holder);
    const plays = (match: Match | undefined, piece: Piece | null): boolean =>
      !match || (!!piece && (match === 'self' ? piece === holder : fitsCard(cardOf(state, piece), match)));
    const { on, who, other, booster } = ability.timing;
    const setOff =
      on === 'boosts'
        ? back && plays(who, back) && plays(other, front)
        : plays(who, front) && plays(booster, back) && (!other || matches(from, target, other));
    const discards = ability.cost.some((part) => part.kind === 'choose' && part.picks[0]?.group.area === 'hand');
    if (setOff && !discards && canPay(from, ability.cost)) total += bonusIn(from, ability.effects);
  }
  return total;
}

/** The power that the two cards' abilities would add to an attack. They may still be in the hand. */
export function surge(stance: Stance, front: Piece, back: Piece | null, target: Piece): number {
  return surgeOf(stance, front, front, back, target) + (back ? surgeOf(stance, back, front, back, target) : 0);
}

/** The standing unit that would boost this one. */
export function boosterBehind({ state }: Stance, front: Piece): Piece | null {
  const back = isCircle(front.zone) ? unitOn(state, front.seat, partnerOf(front.zone)) : null;
  return back && !back.rested && cardOf(state, back).grade <= 1 ? back : null;
}

export function attackPower(stance: Stance, front: Piece, back: Piece | null, target: Piece): number {
  return powerOf(stance, front) + (back ? powerOf(stance, back) : 0) + surge(stance, front, back, target);
}

/** An attack on the vanguard at this margin. Only whole shields count for much, which is why columns aim at steps. */
export function blowWorth(margin: number, byVanguard: boolean): number {
  const shields = shieldsFor(margin);
  const further = shields > 3 ? 2 + (shields - 3) / 2 : shields - 1;
  const slope = margin / 20_000;
  if (shields > 0) return WORTH.reach + further * (byVanguard ? WORTH.vanguardStep : WORTH.rearStep) + slope;
  return margin >= (byVanguard ? -TRIGGER_POWER : -2000) ? WORTH.nearMiss + slope : 0;
}

/** What the attack of the present battle gains if it hits. */
export function hitWorth(stance: Stance, attacker: Piece, target: Piece): number {
  return target.zone === 'vanguard'
    ? damageWorth(stance.foeDamage, criticalOf(stance, attacker))
    : unitWorth(cardOf(stance.state, target));
}

/** The unit in front, if this one will still attack or boost this turn. */
export function strikerOf(stance: Stance, unit: Piece): Piece | null {
  const { state, seat } = stance;
  if (unit.rested || !isCircle(unit.zone) || state.active !== seat || state.turn === 1) return null;
  if (isFront(unit.zone)) return unit;
  const front = unitOn(state, seat, partnerOf(unit.zone));
  return front && !front.rested && boosterBehind(stance, front) ? front : null;
}

export function marginOf(stance: Stance, front: Piece): number {
  const { foeVanguard } = stance;
  return attackPower(stance, front, boosterBehind(stance, front), foeVanguard) - powerOf(stance, foeVanguard);
}

function gainInBattle(stance: Stance, amount: number): number {
  const { state, force } = stance;
  const battle = state.battle && standing(state, state.battle, force);
  if (!battle?.attacker || !battle.target || battle.nullified) return 0;
  const margin = battle.attack - battle.power - battle.shield;
  const byVanguard = battle.attacker.zone === 'vanguard';
  if (state.battle?.step === 'attack') return blowWorth(margin + amount, byVanguard) - blowWorth(margin, byVanguard);
  if (margin >= 0 || state.battle?.step === 'damage' || state.battle?.step === 'close') return 0;
  const worth = hitWorth(stance, battle.attacker, battle.target);
  if (margin + amount >= 0) return worth + WORTH.passedCritical;
  return margin + amount + TRIGGER_POWER * battle.drives >= 0 ? worth * WORTH.gamble : 0;
}

function isAttacking({ state }: Stance, unit: Piece): boolean {
  return state.battle?.attacker.id === unit.id || state.battle?.booster?.id === unit.id;
}

/** What more power on one of the seat's units is worth. */
export function powerGain(stance: Stance, unit: Piece, amount: number): number {
  if (stance.state.active !== stance.seat) return unit === stance.vanguard ? amount / 1000 : 0;
  const front = strikerOf(stance, unit);
  if (!front) return isAttacking(stance, unit) ? gainInBattle(stance, amount) : 0;
  const [margin, byVanguard] = [marginOf(stance, front), front === stance.vanguard];
  return blowWorth(margin + amount, byVanguard) - blowWorth(margin, byVanguard) + (front === unit ? 0.01 : 0);
}

/** What one more critical on one of the seat's units is worth. */
export function criticalGain(stance: Stance, unit: Piece): number {
  const { state, force, foeDamage } = stance;
  if (strikerOf(stance, unit) === unit) {
    const shields = shieldsFor(marginOf(stance, unit));
    return shields > 0 ? WORTH.passedCritical + shields / 2 : 0.1;
  }
  const { battle } = state;
  if (battle?.attacker.id !== unit.id || battle.to !== 'vanguard') return 0;
  if (battle.step === 'attack') return WORTH.passedCritical;
  const { hits, nullified, attack, power, shield, drives } = standing(state, battle, force);
  const further = damageWorth(foeDamage + criticalOf(stance, unit), 1);
  if (hits) return further + WORTH.passedCritical;
  return !nullified && attack + TRIGGER_POWER * drives >= power + shield ? further * WORTH.gamble : 0;
}
