// The ride and main phases. Each column is planned whole, since a booster and its attacker are worth more together.

import type { Decision } from '../../../../engine/game';
import { must, sum } from '../../../../engine/value';
import { flatten } from '../../ability';
import type { Card } from '../../card';
import { FRONT_CIRCLES, isFront, partnerOf, type Circle } from '../../circles';
import { abilitiesOf, faceOf } from '../../library';
import { inArea } from '../../rules/select';
import { abilitiesNow } from '../../rules/values';
import { byHandle, cardOf, handleOf, unitOn, type Piece, type Vanguard } from '../../state';
import type { Answer } from '../../types';
import { MOST_PLAYS } from '../table';
import { abilityWorth, arrivalWorth } from './abilities';
import { blowWorth, surge } from './columns';
import { guardWorth, PASS, powerOf, type Rated, type Stance } from './stance';
import { WORTH } from './weights';

/** A card that could stand in a column. One that is there already has no price. */
interface Recruit {
  piece: Piece;
  card: Card;
  power: number;
  price: number;
}

type Place = Recruit | null;

/** The power that a grade 3 vanguard usually has. */
const USUAL_WALL = 11000;
/** So that a unit moves only for a reason. */
const MOVE_PRICE = 0.05;

function vanguardWorth(card: Card): number {
  const own = abilitiesOf(card).filter((each) => each.kind !== 'manual' && each.zones.join() === 'vanguard');
  const power = (card.power / 1000) * (card.grade >= 3 ? 2 : WORTH.ridePower);
  return power + own.length * WORTH.vanguardAbility;
}

export function rateRides(stance: Stance, { options }: Decision<Vanguard>): Rated[] {
  const { state, vanguard, grade } = stance;
  return options.map(({ answer }) => {
    if (answer.kind !== 'ride') return { answer, score: 0 };
    const piece = must(byHandle(state, answer.card));
    const card = cardOf(state, piece);
    const gain = vanguardWorth(card) - vanguardWorth(cardOf(state, vanguard)) + arrivalWorth(stance, piece, 'vanguard');
    return { answer, score: gain - guardWorth(card) + (card.grade > grade ? WORTH.onlyRide * 2 : -WORTH.rideAgain) };
  });
}

/** Its power on a rear-guard circle, which a CONT may lower. */
function calledPower(card: Card): number {
  const changes = sum(abilitiesOf(card), (ability) =>
    ability.kind === 'cont' &&
    ability.conditions.length === 0 &&
    ability.zones.some((area) => inArea('back-left', area))
      ? sum(ability.grants, ({ subject, grant }) =>
          subject.kind === 'self' && grant.kind === 'stat' && grant.stat === 'power' && !grant.per ? grant.amount : 0,
        )
      : 0,
  );
  return card.power + changes;
}

function recruitOf(stance: Stance, piece: Piece, price = 0): Recruit {
  const card = cardOf(stance.state, piece);
  return { piece, card, power: calledPower(card), price };
}

function occupant(stance: Stance, circle: Circle): Place {
  const piece = unitOn(stance.state, stance.seat, circle);
  return piece && { ...recruitOf(stance, piece), power: powerOf(stance, piece) };
}

/** Weighs columns against the other vanguard as it is, and as it will be. */
function columnScale(stance: Stance): (front: Place, back: Place) => number {
  const { state, foeVanguard, vanguard } = stance;
  const wall = powerOf(stance, foeVanguard);
  const printed = cardOf(state, foeVanguard);
  const laterWall = printed.grade >= 3 ? printed.power : USUAL_WALL;
  return (front, back) => {
    const booster = back && back.card.grade <= 1 ? back : null;
    // A booster with nobody in front is waiting for an attacker.
    if (!front) return booster ? booster.power / 5000 : 0;
    const byVanguard = front.piece === vanguard;
    const extra = surge(stance, front.piece, booster?.piece ?? null, foeVanguard);
    const boost = booster?.piece.rested === false ? booster.power : 0;
    const now = state.turn > 1 && !front.piece.rested ? blowWorth(front.power + boost + extra - wall, byVanguard) : 0;
    const later = blowWorth(front.card.power + (booster?.card.power ?? 0) + extra - laterWall, byVanguard);
    const post = front.card.grade === 2 ? WORTH.intercept : front.card.grade <= 1 ? WORTH.boosterInFront : 0;
    return now + WORTH.later * later + (byVanguard ? 0 : post);
  };
}

/** What each 1000 of shield counts for when its card is called. */
function dearness({ state, hand, grade, damage, foeDamage }: Stance): number {
  const reserve = WORTH.reserve + WORTH.reservePerDamage * damage;
  const held = sum(hand, (piece) => guardWorth(cardOf(state, piece)));
  const finish = foeDamage >= 5 ? WORTH.callingToFinish : 1;
  const usual = grade < 3 ? WORTH.callingEarly : WORTH.calling;
  return usual * finish * (1 + (WORTH.shortage * Math.max(0, reserve - held)) / 10);
}

function callable(stance: Stance): Recruit[] {
  const { state, hand, grade } = stance;
  const scale = dearness(stance);
  return hand
    .filter((piece) => cardOf(state, piece).grade <= grade)
    .map((piece) => {
      const card = cardOf(state, piece);
      if (faceOf(card).sentinel) return recruitOf(stance, piece, WORTH.calledSentinel * scale);
      const price = guardWorth(card) * scale + (WORTH.thrift * card.power) / 1000;
      return recruitOf(stance, piece, price - arrivalWorth(stance, piece, 'back-left'));
    });
}

/** The first play towards a column. A card that does something as it arrives goes last, to find its partner there. */
function firstPlay(circle: Circle, now: Place[], planned: Place[]): Answer | null {
  const circles = [circle, partnerOf(circle)] as const;
  const moved = planned.findIndex((each, at) => each && each === now[1 - at]);
  const calls = [0, 1].filter((at) => planned[at] && !now.includes(planned[at]));
  const arrives = (at: number): boolean =>
    abilitiesOf(must(planned[at]).card).some((each) => each.kind === 'auto' && each.timing.on === 'placed');
  const at = moved >= 0 ? moved : (calls.find((each) => !arrives(each)) ?? calls[0]);
  if (at === undefined) return null;
  return { kind: moved >= 0 ? 'move' : 'call', card: handleOf(must(planned[at]).piece), circle: must(circles[at]) };
}

/** The best two plans for a column. */
function rateColumn(stance: Stance, circle: Circle, attackers: Recruit[], boosters: Recruit[]): Rated[] {
  const weigh = columnScale(stance);
  const [front, back] = [occupant(stance, circle), occupant(stance, partnerOf(circle))];
  const asItIs = weigh(front, back);
  const plans: { places: Place[]; score: number }[] = [];
  const consider = (ahead: Place, behind: Place, moves: boolean): void => {
    if (ahead === behind || (!ahead && behind?.piece.zone === 'hand')) return;
    const isRetired = (unit: Place): boolean => unit !== null && unit !== ahead && unit !== behind;
    const upheaval = (Number(isRetired(front)) + Number(isRetired(back))) * WORTH.replacing + (moves ? MOVE_PRICE : 0);
    const score = weigh(ahead, behind) - asItIs - (ahead?.price ?? 0) - (behind?.price ?? 0) - upheaval;
    if (score > 0 || !moves) plans.push({ places: [ahead, behind], score });
  };
  for (const behind of boosters) consider(front, behind, false);
  if (circle !== 'vanguard') {
    for (const ahead of attackers) {
      consider(ahead, back, false);
      if (front && front.card.grade <= 1) consider(ahead, front, true);
      // Of two new units the stronger goes in front, where it is harder to retire.
      for (const behind of boosters)
        if (ahead.card.grade > 1 || ahead.power >= behind.power) consider(ahead, behind, false);
    }
    if (front ?? back) consider(back, front, true);
    if (back) for (const behind of boosters) consider(back, behind, true);
  }
  return plans
    .sort((one, other) => other.score - one.score)
    .slice(0, 2)
    .map(({ places, score }) => ({ answer: firstPlay(circle, [front, back], places) ?? PASS, score }));
}

export function rateMain(stance: Stance, { options, detail }: Decision<Vanguard>): Rated[] {
  const { state, force } = stance;
  const rated: Rated[] = [{ answer: PASS, score: 0 }];
  if (state.thisTurn.plays >= MOST_PLAYS) return rated;
  const recruits = callable(stance);
  // Of several copies the first may attack and the last may boost, so that two can share a column.
  const attackers = recruits.filter((one) => recruits.find(({ card }) => card === one.card) === one);
  const boosters = recruits.filter(
    (one) => one.card.grade <= 1 && recruits.findLast(({ card }) => card === one.card) === one,
  );
  for (const circle of FRONT_CIRCLES) rated.push(...rateColumn(stance, circle, attackers, boosters));
  options.forEach(({ answer }, at) => {
    if (answer.kind !== 'activate' || (detail.kind === 'main' && detail.idle?.includes(at))) return;
    const piece = must(byHandle(state, answer.card));
    const ability = abilitiesNow(state, piece, force)[answer.ability];
    if (ability?.kind !== 'act') return;
    const worth = abilityWorth(stance, piece, ability);
    // New cards may change the plan, so drawing comes before calling.
    const draws = worth > 0 && flatten(ability.effects).some(({ kind }) => kind === 'draw');
    rated.push({ answer, score: draws ? Math.max(worth, ...rated.map(({ score }) => score + MOVE_PRICE)) : worth });
  });
  return rated;
}

/** What a card that an ability calls would add on a circle. */
export function placeWorth(stance: Stance, piece: Piece, circle: Circle): number {
  const weigh = columnScale(stance);
  const [there, partner] = [occupant(stance, circle), occupant(stance, partnerOf(circle))];
  const recruit = recruitOf(stance, piece);
  const gain = isFront(circle)
    ? weigh(recruit, partner) - weigh(there, partner)
    : weigh(partner, recruit) - weigh(partner, there);
  return gain - (there ? WORTH.replacing : 0);
}
