// Which cards an ability's words mean, and whether its conditions hold.

import type { Seat } from '../../../engine/game';
import type { Area, Condition, Group, Match, Range, Side, Subject } from '../ability';
import type { Card } from '../card';
import { columnOf, facingColumn, isFront } from '../circles';
import { abilitiesOf } from '../library';
import {
  cardOf,
  follow,
  followAll,
  isCircle,
  opponentOf,
  pieceAt,
  pileOf,
  unitsOf,
  type Frame,
  type Piece,
  type State,
} from '../state';
import type { Zone } from '../types';

/** The game from where one ability stands. */
export interface Standpoint {
  state: State;
  frame: Pick<Frame, 'seat' | 'self'> & Partial<Frame>;
  power(piece: Piece): number;
}

function inRange(value: number, { min = -Infinity, max = Infinity }: Range): boolean {
  return value >= min && value <= max;
}

export function inArea(zone: Zone, area: Area): boolean {
  if (area === 'anywhere' || area === zone) return true;
  if (area === 'looked') return zone === 'deck';
  return (area === 'unit' || (area === 'rear-guard' && zone !== 'vanguard')) && isCircle(zone);
}

export function seatOf(side: 'you' | 'opponent', owner: Seat): Seat {
  return side === 'you' ? owner : opponentOf(owner);
}

export function isSide(side: Side, owner: Seat, seat: Seat): boolean {
  return side === 'any' || seatOf(side, owner) === seat;
}

const lower = (text: string): string => text.toLowerCase();
const same = (one: string, other: string | null): boolean =>
  one === other || (one.length === other?.length && lower(one) === lower(other));

function isKin(card: Card, kin: string): boolean {
  return same(kin, card.clan) || same(kin, card.race);
}

/** The part of a description that the printed card decides. */
export function fitsCard(card: Card, group: Group): boolean {
  if (group.kin && !group.kin.some((kin) => isKin(card, kin))) return false;
  if (group.alsoKin && !isKin(card, group.alsoKin)) return false;
  if (group.notKin && isKin(card, group.notKin)) return false;
  if (group.names && !group.names.some((name) => same(name, card.name))) return false;
  if (group.notNamed && same(group.notNamed, card.name)) return false;
  if (group.nameHas && !lower(card.name).includes(lower(group.nameHas))) return false;
  if (group.grade && !inRange(card.grade, group.grade)) return false;
  if (group.trigger !== undefined && group.trigger !== (card.trigger !== null)) return false;
  return (
    !group.limitBreak ||
    abilitiesOf(card).some(({ text }) => new RegExp(`limit.?break ?${group.limitBreak}\\]? ?[(:]`, 'i').test(text))
  );
}

function sharesColumn({ state, frame }: Standpoint, piece: Piece, zone: Zone): boolean {
  const self = follow(state, frame.self);
  if (!self || !isCircle(self.zone) || !isCircle(zone)) return false;
  return columnOf(zone) === (piece.seat === self.seat ? columnOf(self.zone) : facingColumn(self.zone));
}

/** `zone` is where to judge it: a card that has just been retired is still "a rear-guard". */
export function fits(from: Standpoint, piece: Piece, group: Group, zone = piece.zone): boolean {
  const { state, frame } = from;
  if (!isSide(group.side, frame.seat, piece.seat) || !inArea(zone, group.area)) return false;
  if (group.other && piece.id === frame.self?.id) return false;
  if (group.rested !== undefined && group.rested !== piece.rested) return false;
  if (group.faceDown !== undefined && group.faceDown !== piece.faceDown) return false;
  if (group.row && !(isCircle(zone) && isFront(zone) === (group.row === 'front'))) return false;
  if (group.sameColumn && !sharesColumn(from, piece, zone)) return false;
  if (group.role && follow(state, state.battle?.[group.role] ?? null) !== piece) return false;
  const card = cardOf(state, piece);
  if (group.sameNameAs && !lastKnown(from, group.sameNameAs).some((twin) => cardOf(state, twin).name === card.name))
    return false;
  return fitsCard(card, group) && (!group.power || inRange(from.power(piece), group.power));
}

export function matches(from: Standpoint, piece: Piece, match: Match, zone = piece.zone): boolean {
  return match === 'self' ? piece.id === from.frame.self?.id : fits(from, piece, match, zone);
}

/** Every card in the group's place, whether it fits or not. */
export function cardsAround({ state, frame }: Standpoint, { side, area }: Group): Piece[] {
  if (area === 'looked') return followAll(state, frame.looked ?? []);
  if (area === 'anywhere') return [];
  const of = (seat: Seat): Piece[] =>
    area === 'unit' || area === 'vanguard' || area === 'rear-guard' ? unitsOf(state, seat) : pileOf(state, seat, area);
  return side === 'any' ? [...of(0), ...of(1)] : of(seatOf(side, frame.seat));
}

export function members(from: Standpoint, group: Group): Piece[] {
  return cardsAround(from, group).filter((piece) => fits(from, piece, group));
}

export function subjects(from: Standpoint, subject: Subject): Piece[] {
  const { state, frame } = from;
  switch (subject.kind) {
    case 'self':
    case 'cause':
    case 'other':
      return followAll(state, [frame[subject.kind] ?? null]);
    case 'chosen':
      return followAll(state, frame.chosen ?? []);
    case 'earlier':
      return (frame.earlier ?? []).map(({ id }) => pieceAt(state, id));
    case 'remainder':
      return followAll(state, frame.looked ?? []).filter(({ id }) => !frame.chosen?.some((ref) => ref.id === id));
    case 'attacker':
    case 'target':
    case 'booster':
      return followAll(state, [state.battle?.[subject.kind] ?? null]);
    case 'battle-opponent': {
      const sides = state.battle ? followAll(state, [state.battle.attacker, state.battle.target]) : [];
      return sides.some(({ id }) => id === frame.self?.id) ? sides.filter(({ id }) => id !== frame.self?.id) : [];
    }
    case 'all':
      return members(from, subject.group);
    case 'top':
      return pileOf(state, seatOf(subject.side, frame.seat), 'deck').reverse().slice(0, subject.count);
  }
}

/** For reading a card's name or printed values, which it keeps when it moves. */
export function lastKnown(from: Standpoint, subject: Subject): Piece[] {
  if (subject.kind !== 'self' && subject.kind !== 'cause' && subject.kind !== 'other') return subjects(from, subject);
  const ref = from.frame[subject.kind];
  return ref ? [pieceAt(from.state, ref.id)] : [];
}

export function holds(from: Standpoint, condition: Condition): boolean {
  const { state, frame } = from;
  switch (condition.kind) {
    case 'count':
      return inRange(members(from, condition.group).length, condition.range);
    case 'more':
      return members(from, condition.group).length + (condition.orEqual ? 1 : 0) > members(from, condition.than).length;
    case 'is': {
      const found = lastKnown(from, condition.subject);
      return found.length > 0 && found.every((piece) => matches(from, piece, condition.match));
    }
    case 'during':
      return isSide(condition.side, frame.seat, state.active) && (!condition.phase || condition.phase === state.phase);
    case 'battles':
      return inRange(state.thisTurn.battles, condition.range);
    case 'hit':
      return state.battle?.hit ?? false;
    case 'did':
      return frame.did ?? false;
    case 'not':
      return !holds(from, condition.condition);
    case 'every':
      return condition.conditions.every((each) => holds(from, each));
    case 'some':
      return condition.conditions.some((each) => holds(from, each));
  }
}
