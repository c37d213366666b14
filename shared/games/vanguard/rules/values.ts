// Power, critical, shield and traits. They are derived afresh from what is in force, never written into a unit.

import { sum } from '../../../engine/value';
import type { Ability, Compiled, Grant, Stat, Trait } from '../ability';
import { skillOf } from '../card';
import { partnerOf } from '../circles';
import { abilitiesOf } from '../library';
import { cardOf, follow, isHidden, nameOf, playerAt, refTo, type Piece, type State } from '../state';
import type { Contribution, Value, Zone } from '../types';
import { holds, inArea, members, subjects, type Standpoint } from './select';
import { whoHas } from './who-has';

export interface InForce {
  id: number;
  grant: Grant;
  reason: string;
}

export function standpoint(state: State, frame: Standpoint['frame']): Standpoint {
  return { state, frame, power: (piece) => valueOf(state, piece, 'power').total };
}

export function standpointOf(state: State, piece: Piece): Standpoint {
  return standpoint(state, { seat: piece.seat, self: refTo(piece) });
}

/** Whether the card is where the ability works, with the damage that its Limit Break needs. */
export function isActive(state: State, piece: Piece, ability: Compiled, zone: Zone = piece.zone): boolean {
  if (ability.limitBreak > playerAt(state, piece.seat).piles.damage.length) return false;
  return ability.zones.length === 0 || ability.zones.some((area) => inArea(zone, area));
}

/** Its printed abilities, then those that it has been given. */
export function abilitiesNow(state: State, piece: Piece, force: readonly InForce[]): readonly Ability[] {
  let abilities = abilitiesOf(cardOf(state, piece));
  for (const { id, grant } of force)
    if (id === piece.id && grant.kind === 'ability') abilities = [...abilities, grant.ability];
  return abilities;
}

/** A bonus "for each" as a plain amount. */
export function counted(from: Standpoint, grant: Grant): Grant {
  if (grant.kind !== 'stat' || !grant.per) return grant;
  return { kind: 'stat', stat: grant.stat, amount: grant.amount * members(from, grant.per).length };
}

function isLoan({ grant }: InForce): boolean {
  return grant.kind === 'ability';
}

/** Everything that lasting effects and CONT abilities are giving to anybody. */
export function inForce(state: State): InForce[] {
  const force: InForce[] = [...state.lasting];
  const { cont } = whoHas(state);
  const lent = force.some(isLoan);
  for (const piece of state.pieces) {
    if (!(lent || cont[piece.def]) || isHidden(piece)) continue;
    for (const ability of abilitiesNow(state, piece, state.lasting)) {
      if (ability.kind !== 'cont' || !isActive(state, piece, ability)) continue;
      // One that names no zone is a unit's or a guardian's.
      if (ability.zones.length === 0 && !inArea(piece.zone, 'unit') && piece.zone !== 'guardian') continue;
      const from = standpointOf(state, piece);
      if (!ability.conditions.every((condition) => holds(from, condition))) continue;
      for (const { subject, grant } of ability.grants) {
        for (const { id } of subjects(from, subject)) {
          force.push({
            id,
            grant: counted(from, grant),
            reason: id === piece.id ? 'Its own ability' : nameOf(state, piece),
          });
        }
      }
    }
  }
  return force;
}

/** The part of what is in force that gives cards abilities. It is nearly always empty, and quick to find. */
export function loans(state: State): InForce[] {
  return (whoHas(state).lends ? inForce(state) : state.lasting).filter(isLoan);
}

/** The unit boosting this one, for as long as both stay on their circles. */
export function boosterOf(state: State, piece: Piece): Piece | null {
  const { battle } = state;
  if (!battle || follow(state, battle.attacker) !== piece || piece.zone !== battle.from) return null;
  const booster = follow(state, battle.booster);
  return booster?.zone === partnerOf(battle.from) ? booster : null;
}

export function valueOf(state: State, piece: Piece, stat: Stat, force = inForce(state)): Value {
  const parts: Contribution[] = [{ amount: cardOf(state, piece)[stat] ?? 0, reason: 'Printed' }];
  for (const { id, grant, reason } of force) {
    if (id === piece.id && grant.kind === 'stat' && grant.stat === stat && grant.amount !== 0)
      parts.push({ amount: grant.amount, reason });
  }
  const booster = stat === 'power' ? boosterOf(state, piece) : null;
  if (booster)
    parts.push({ amount: valueOf(state, booster, stat, force).total, reason: `Boost from ${nameOf(state, booster)}` });
  return { total: sum(parts, (part) => part.amount), parts };
}

export function has(state: State, piece: Piece, trait: Trait, force = inForce(state)): boolean {
  let found = skillOf(cardOf(state, piece).grade) === trait;
  for (const { id, grant } of force) {
    if (id !== piece.id || !('trait' in grant) || grant.trait !== trait) continue;
    if (grant.kind === 'loses') return false;
    found = true;
  }
  return found;
}
