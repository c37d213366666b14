// How much to guard with, given the attacks still to come, and which card goes first.

import type { Decision } from '../../../../engine/game';
import { must, sum } from '../../../../engine/value';
import { flatten } from '../../ability';
import type { Card } from '../../card';
import { abilitiesOf, faceOf } from '../../library';
import { drivesOf, SHIELD_STEP, standing } from '../../rules/battle';
import { byHandle, cardOf, playerAt, unitOn, type Piece, type Vanguard } from '../../state';
import type { Answer } from '../../types';
import { attackPower, boosterBehind } from './columns';
import { chanceAfter, guardsAgainst, type Blow, type Defence, type Siege, type Sort } from './siege';
import { criticalOf, damageWorth, guardWorth, handWorth, PASS, powerOf, unitWorth } from './stance';
import type { Rated, Stance } from './stance';
import { WORTH } from './weights';

type Purse = Record<Sort, { price: number; answer: Answer }[]>;

const SIDES = ['front-left', 'front-right'] as const;
const BACKS = ['back-left', 'back-center', 'back-right'] as const;

function interceptShield(card: Card): number {
  const bonus = sum(abilitiesOf(card), (ability) =>
    ability.kind === 'auto' && ability.timing.on === 'intercepts' && ability.cost.length === 0
      ? sum(flatten(ability.effects), (effect) =>
          effect.kind === 'grant' && effect.grant.kind === 'stat' ? effect.grant.amount : 0,
        )
      : 0,
  );
  return (card.shield ?? 0) + bonus;
}

/** How many attackers and boosters the hand holds beyond those that empty circles are waiting for. */
function surplus({ state, seat, hand }: Stance): { attackers: number; boosters: number } {
  const cards = hand.map((piece) => cardOf(state, piece));
  return {
    attackers: cards.filter(({ grade }) => grade >= 2).length - SIDES.filter((at) => !unitOn(state, seat, at)).length,
    boosters:
      cards.filter((card) => card.grade === 1 && !faceOf(card).sentinel).length -
      BACKS.filter((at) => !unitOn(state, seat, at)).length,
  };
}

function purseOf(stance: Stance, { options }: Decision<Vanguard>): Purse {
  const { state, hand } = stance;
  const { attackers, boosters } = surplus(stance);
  const purse: Purse = { small: [], large: [], sentinel: [], spare: [] };
  const offered: Piece[] = [];
  for (const { answer } of options) {
    if (answer.kind !== 'guard' && answer.kind !== 'intercept') continue;
    const piece = hand.find(({ handle }) => handle === answer.card) ?? must(byHandle(state, answer.card));
    const card = cardOf(state, piece);
    const shield = answer.kind === 'guard' ? (card.shield ?? 0) : interceptShield(card);
    let price = handWorth(stance, card);
    if (answer.kind === 'intercept') price += attackers > 0 ? WORTH.replaceableInterceptor : WORTH.lastInterceptor;
    else if ((card.grade === 1 && boosters <= 0) || (card.grade === 2 && attackers <= 0)) price += WORTH.wanted;
    const protects =
      faceOf(card).sentinel && hand.some((each) => each !== piece && cardOf(state, each).clan === card.clan);
    if (protects) purse.sentinel.push({ price: WORTH.sentinel, answer });
    else if (shield >= SHIELD_STEP) purse[shield >= 2 * SHIELD_STEP ? 'large' : 'small'].push({ price, answer });
    else continue;
    offered.push(piece);
  }
  for (const piece of hand)
    if (!offered.includes(piece)) purse.spare.push({ price: handWorth(stance, cardOf(state, piece)), answer: PASS });
  for (const cards of Object.values(purse)) cards.sort((one, other) => one.price - other.price);
  return purse;
}

/** The other player's standing columns, the vanguard first. */
function blowsToCome(stance: Stance): Blow[] {
  const { state, foe, foeVanguard, vanguard, force } = stance;
  const blows: Blow[] = [];
  for (const unit of [foeVanguard, ...SIDES.map((circle) => unitOn(state, foe, circle))]) {
    if (!unit || unit.rested) continue;
    const power = attackPower(stance, unit, boosterBehind(stance, unit), vanguard);
    blows.push({ power, critical: criticalOf(stance, unit), drives: drivesOf(state, unit, force) });
  }
  return blows;
}

/** A plan that spends a card of a sort begins with the cheapest of the largest sort. */
function firstCard(purse: Purse, after: Defence): Answer {
  const sort = (['sentinel', 'large', 'small'] as const).find((each) => after[each] > 0);
  return sort ? must(purse[sort][0]).answer : PASS;
}

export function rateGuards(stance: Stance, decision: Decision<Vanguard>): Rated[] {
  const { state, foe, force, hand, vanguard, damage, foeDamage } = stance;
  const { attacker, target, attack, power, shield, nullified, drives } = standing(state, must(state.battle), force);
  if (!attacker || !target || nullified || decision.options.length === 1) return [{ answer: PASS, score: 0 }];
  const victim = target === vanguard ? undefined : unitWorth(cardOf(state, target));
  const blow: Blow = { power: attack, critical: criticalOf(stance, attacker), drives, victim };
  const cards = purseOf(stance, decision);
  const hands =
    sum(hand, (piece) => guardWorth(cardOf(state, piece))) - playerAt(state, foe).piles.hand.length * WORTH.unseenCard;
  const siege: Siege = { blows: [blow], cards, lead: WORTH.tempo + hands + damageWorth(0, foeDamage) };
  const start: Defence = {
    small: 0,
    large: 0,
    sentinel: 0,
    spare: 0,
    damage,
    power: powerOf(stance, vanguard),
    spent: 0,
  };
  const margin = attack - power - shield;
  const guards = guardsAgainst(siege, start, blow, margin);
  if (guards.length > 1) siege.blows.push(...blowsToCome(stance));
  // A guard that has been begun is finished.
  if (shield > 0 && margin >= 0 && guards.length > 1) guards.shift();
  // Scaled so that a point is about 1000 of shield in an even game.
  return guards.map((guard) => ({
    answer: firstCard(cards, guard.after),
    score: 4 * WORTH.spread * chanceAfter(siege, 0, guard.after, margin - guard.shield),
  }));
}
