// A state from one seat's side, and what its cards are worth there. Nothing here reads a card that the seat cannot see.

import type { Seat } from '../../../../engine/game';
import { must } from '../../../../engine/value';
import type { Card } from '../../card';
import { faceOf } from '../../library';
import { LETHAL_DAMAGE } from '../../rules/check-timing';
import { inForce, valueOf, type InForce } from '../../rules/values';
import { cardOf, opponentOf, pileOf, playerAt, unitOn, type Piece, type State } from '../../state';
import type { Answer } from '../../types';
import { WORTH } from './weights';

export interface Stance {
  state: State;
  seat: Seat;
  foe: Seat;
  force: InForce[];
  hand: Piece[];
  vanguard: Piece;
  foeVanguard: Piece;
  grade: number;
  damage: number;
  foeDamage: number;
}

export interface Rated {
  answer: Answer;
  score: number;
}

export const PASS: Answer = { kind: 'pass' };

export function stanceOf(state: State, seat: Seat): Stance {
  const foe = opponentOf(seat);
  const vanguard = must(unitOn(state, seat, 'vanguard'), 'The vanguard');
  return {
    state,
    seat,
    foe,
    force: inForce(state),
    hand: pileOf(state, seat, 'hand'),
    vanguard,
    foeVanguard: must(unitOn(state, foe, 'vanguard'), 'The vanguard'),
    grade: cardOf(state, vanguard).grade,
    damage: playerAt(state, seat).piles.damage.length,
    foeDamage: playerAt(state, foe).piles.damage.length,
  };
}

export function powerOf({ state, force }: Stance, unit: Piece): number {
  return valueOf(state, unit, 'power', force).total;
}

export function criticalOf({ state, force }: Stance, unit: Piece): number {
  return valueOf(state, unit, 'critical', force).total;
}

/** What it costs to take `points` more on top of `damage`. */
export function damageWorth(damage: number, points: number): number {
  let total = 0;
  // A point beyond the sixth only outruns a Heal.
  for (let at = damage; at < Math.min(damage + points, LETHAL_DAMAGE + 1); at++) total += WORTH.damage[at] ?? 2;
  return total;
}

export function guardWorth(card: Card): number {
  if (faceOf(card).sentinel) return WORTH.sentinel;
  if (!card.shield) return WORTH.noShield;
  return card.shield >= 10000 ? WORTH.largeShield : WORTH.smallShield;
}

/** `held` says whether the card is in the hand already. */
export function handWorth({ state, hand, grade }: Stance, card: Card, held = true): number {
  const needed =
    card.grade > grade &&
    card.grade <= 3 &&
    hand.filter((piece) => cardOf(state, piece).grade === card.grade).length <= Number(held);
  return needed ? WORTH.onlyRide / (card.grade - grade) + WORTH.smallShield : guardWorth(card) + card.power / 50_000;
}

export function unitWorth(card: Card): number {
  const intercept = card.grade === 2 ? WORTH.intercept : 0;
  return WORTH.unit + (WORTH.unitPower * (card.power - 5000)) / 1000 + intercept;
}
