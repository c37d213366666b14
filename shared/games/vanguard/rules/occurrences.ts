// Sets off AUTO abilities. They wait for the next check timing.

import type { Seat } from '../../../engine/game';
import type { Area, Auto, Later, Match, Moment, Timing } from '../ability';
import {
  abilityKey,
  faceKey,
  isHidden,
  nameOf,
  newFrame,
  pileOf,
  refTo,
  shownRef,
  type Frame,
  type Move,
  type Piece,
  type State,
} from '../state';
import type { Zone } from '../types';
import { holds, inArea, isSide, matches, type Standpoint } from './select';
import { abilitiesNow, isActive, loans, standpoint, standpointOf, type InForce } from './values';
import { whoHas } from './who-has';

export interface Occurrence {
  on: Moment;
  who?: Piece | null;
  other?: Piece | null;
  booster?: Piece | null;
  /** Where `who` has just come from. */
  from?: Zone;
  /** Where `other` was, if the occurrence has moved it. */
  otherWas?: Zone;
}

/** A card that leaves is judged by where it was. */
function zoneOf(piece: Piece, { on, who, from, other, otherWas }: Occurrence): Zone {
  if (piece === who && on !== 'placed') return from ?? piece.zone;
  return piece === other ? (otherWas ?? piece.zone) : piece.zone;
}

function isTime(from: Standpoint, timing: Timing, occurrence: Occurrence): boolean {
  const plays = (match: Match | undefined, piece?: Piece | null): boolean =>
    match === undefined || (!!piece && matches(from, piece, match, zoneOf(piece, occurrence)));
  const within = (areas: Area[] | undefined, zone?: Zone): boolean =>
    !areas || areas.some((area) => zone && inArea(zone, area));
  return (
    isSide(timing.side ?? 'any', from.frame.seat, from.state.active) &&
    plays(timing.who, occurrence.who) &&
    plays(timing.other, occurrence.other) &&
    plays(timing.booster, occurrence.booster) &&
    within(timing.from, occurrence.from) &&
    within(timing.to, occurrence.who?.zone)
  );
}

function isSetOff(from: Standpoint, ability: Auto, occurrence: Occurrence): boolean {
  return (
    isTime(from, ability.timing, occurrence) &&
    ability.during.every((condition) => holds(from, condition)) &&
    !from.state.thisTurn.spent.includes(abilityKey(from.frame.self, ability.text))
  );
}

function wait(state: State, frame: Frame, ability: Auto, { who, other }: Occurrence): void {
  Object.assign(frame, {
    cost: ability.cost,
    oncePerTurn: ability.oncePerTurn,
    cause: who ? refTo(who) : null,
    other: other ? refTo(other) : null,
  });
  state.waiting.push({ frame, effects: ability.effects });
}

/**
 * An ability that works from the hand waits whether or not its card is there, so that the pause tells the other
 * player nothing. It is offered once, however many copies are held.
 */
function setOffFromHand(state: State, seat: Seat, def: number, ability: Auto, occurrence: Occurrence): void {
  const hand = pileOf(state, seat, 'hand');
  const held = hand.find((piece) => piece.def === def);
  const any = held ?? state.pieces.find((piece) => piece.def === def);
  if (!any || hand.length === 0 || !isActive(state, any, ability, 'hand')) return;
  const frame = newFrame(state, any, ability.text);
  if (!held) Object.assign(frame, { self: null, card: { handle: 'absent', face: faceKey(state, def) } });
  if (isSetOff(standpoint(state, { seat, self: null }), ability, occurrence)) wait(state, frame, ability, occurrence);
}

/** A card in hand reminds only its owner. */
function remind(play: Move, piece: Piece, { text }: Auto): void {
  const { state } = play;
  const { seat } = piece;
  const card = shownRef(state, piece);
  const event = {
    kind: 'ability',
    seat,
    card,
    text: `By hand: ${nameOf(state, piece)}. ${text}`,
    manual: true,
  } as const;
  if (isHidden(piece)) play.whisper([seat], event);
  else play.emit(event);
}

/** `lent` is from before a card moved, since it may have been given the ability that its leaving sets off. */
export function occur(play: Move, occurrence: Occurrence, lent: readonly InForce[] = loans(play.state)): void {
  const { state } = play;
  const { auto, fromHand } = whoHas(state);
  const listens = auto.get(occurrence.on);
  if (!listens && lent.length === 0) return;
  for (const piece of state.pieces) {
    if (lent.length === 0 && !listens?.[piece.def]) continue;
    const hidden = isHidden(piece);
    if (hidden && piece.zone !== 'hand') continue;
    for (const printed of abilitiesNow(state, piece, lent)) {
      const ability = printed.kind === 'manual' ? printed.reminder : printed;
      if (ability?.kind !== 'auto' || ability.timing.on !== occurrence.on) continue;
      // An enforced ability that works from the hand is set off below. Any other needs its card to be seen arriving.
      if (hidden && printed.kind !== 'manual' && (piece !== occurrence.who || ability.zones.includes('hand'))) continue;
      const arrived = piece === occurrence.who && ability.timing.who === 'self' && isActive(state, piece, ability);
      if (!arrived && !isActive(state, piece, ability, zoneOf(piece, occurrence))) continue;
      if (!isSetOff(standpointOf(state, piece), ability, occurrence)) continue;
      if (printed.kind !== 'manual') wait(state, newFrame(state, piece, ability.text), ability, occurrence);
      else remind(play, piece, ability);
    }
  }
  for (const { def, ability } of fromHand) {
    if (ability.timing.on === occurrence.on)
      setOffFromHand(state, state.fixed.owners[def] ?? 0, def, ability, occurrence);
  }
}

/** Sets off what effects have put off until now. */
export function comeDue(state: State, at: Exclude<Later, 'your-end-phase'>): void {
  const due = state.delayed.filter(
    (each) => each.at === at || (each.at === `your-${at}` && each.frame.seat === state.active),
  );
  state.delayed = state.delayed.filter((each) => !due.includes(each));
  state.waiting.push(...due.map(({ frame, effects }) => ({ frame, effects })));
}
