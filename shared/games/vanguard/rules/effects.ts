// What each effect does when it needs nothing from a player. It returns the tasks that it breaks into, if any.

import { pick } from '../../../engine/random';
import { copy, sum } from '../../../engine/value';
import { counted as countOf, listed } from '../../../engine/words';
import type { Effect, Grant, Subject } from '../ability';
import { columnOf, isFront, REAR_CIRCLES, type Circle } from '../circles';
import {
  abilityKey,
  cardOf,
  follow,
  isCircle,
  nameOf,
  playerName,
  refTo,
  unitOn,
  type Frame,
  type Move,
  type Piece,
  type Task,
} from '../state';
import { canBeRetired, draw, flip, give, move, retire, reveal, ride, shift, shuffleDeck, turn } from './moves';
import { holds, lastKnown, members, seatOf, subjects } from './select';
import { counted, standpoint } from './values';

type Of<Kind extends Effect['kind']> = Effect & { kind: Kind };

/** Tells the table which ability this is, just before the first thing that it does. */
export function announce(play: Move, frame: Frame): void {
  if (frame.announced) return;
  frame.announced = true;
  const { state } = play;
  const self = follow(state, frame.self);
  if (self?.zone === 'hand') reveal(play, self);
  if (frame.oncePerTurn) state.thisTurn.spent.push(abilityKey(frame.self, frame.text));
  play.emit({
    kind: 'ability',
    seat: frame.seat,
    card: frame.card,
    manual: false,
    text: `${frame.name}: ${frame.text}`,
  });
}

/** An ability keeps track of a card that it moves itself. */
export function moveWithin(frame: Frame, piece: Piece, change: () => void): void {
  const refs = [frame.self, frame.cause, frame.other, ...frame.chosen].filter(
    (ref) => ref?.id === piece.id && ref.life === piece.life,
  );
  change();
  for (const ref of refs) if (ref) ref.life = piece.life;
}

function actedOn(play: Move, frame: Frame, subject: Subject): Piece[] {
  const pieces = subjects(standpoint(play.state, frame), subject);
  if (subject.kind === 'top' || subject.kind === 'all') frame.chosen = pieces.map(refTo);
  return pieces;
}

/** A vanguard leaves its circle only by being ridden. */
function movable(play: Move, frame: Frame, subject: Subject): Piece[] {
  return actedOn(play, frame, subject).filter(({ zone }) => zone !== 'vanguard');
}

function choose(play: Move, frame: Frame, { by, picks, random }: Of<'choose'>): Task[] {
  [frame.earlier, frame.chosen] = [frame.chosen, []];
  if (!random) return picks.map((each) => ({ kind: 'pick', seat: seatOf(by, frame.seat), pick: each }));
  for (const { group, max } of picks) {
    const left = members(standpoint(play.state, frame), group);
    for (let taken = 0; taken < max && left.length > 0; taken++) {
      frame.chosen.push(...left.splice(left.indexOf(pick(left, play.random)), 1).map(refTo));
    }
  }
  return [];
}

function look(play: Move, frame: Frame, count: number): void {
  const { state } = play;
  const cards = actedOn(play, frame, { kind: 'top', side: 'you', count });
  frame.looked = cards.map(refTo);
  play.reveal();
  const text = `${playerName(state, frame.seat)} looks at the top ${countOf(cards.length, 'card')} of the deck.`;
  const event = { kind: 'note', seat: frame.seat, text } as const;
  play.whisper([frame.seat], { ...event, notes: [listed(cards.map((piece) => nameOf(state, piece)))] }, event);
}

function moveCards(play: Move, frame: Frame, { subject, to, faceDown, ordered }: Of<'move'>): Task[] {
  const pieces = movable(play, frame, subject);
  if (to === 'deck-top' || to === 'deck-bottom') {
    if (ordered && pieces.length > 1) return [{ kind: 'stack', cards: pieces.map(refTo), to }];
    for (const piece of pieces)
      moveWithin(frame, piece, () => move(play, piece, 'deck', 'effect', { bottom: to === 'deck-bottom' }));
    return [];
  }
  for (const piece of pieces) {
    const cause = piece.zone === 'damage' && to === 'drop' ? 'heal' : 'effect';
    if (piece.zone !== to) moveWithin(frame, piece, () => move(play, piece, to, cause, { faceDown }));
  }
  return [];
}

function callCards(play: Move, frame: Frame, { subject, open, sameColumn, row, rested }: Of<'call'>): Task[] {
  const { state } = play;
  const own = follow(state, frame.self)?.zone;
  const allowed = (circle: Circle): boolean =>
    !(open && unitOn(state, frame.seat, circle)) &&
    (!row || isFront(circle) === (row === 'front')) &&
    (!sameColumn || (own !== undefined && isCircle(own) && columnOf(own) === columnOf(circle)));
  const cards = actedOn(play, frame, subject).filter(({ zone, seat }) => !isCircle(zone) && seat === frame.seat);
  return [{ kind: 'place', cards: cards.map(refTo), circles: REAR_CIRCLES.filter(allowed), rested: rested ?? false }];
}

function grantTo(play: Move, frame: Frame, { subject, grant, until }: Of<'grant'>): void {
  const from = standpoint(play.state, frame);
  const fixed: Grant =
    grant.kind === 'power-of'
      ? {
          kind: 'stat',
          stat: 'power',
          amount: sum(lastKnown(from, grant.subject), (piece) => cardOf(play.state, piece).power),
        }
      : counted(from, grant);
  for (const piece of subjects(from, subject)) give(play, piece, fixed, until, frame.name);
}

function actOnEach(
  play: Move,
  frame: Frame,
  effect: Of<'reveal' | 'retire' | 'ride' | 'exchange' | 'turn' | 'flip'>,
): void {
  const { state } = play;
  for (const piece of actedOn(play, frame, effect.subject)) {
    if (effect.kind === 'turn') turn(play, piece, effect.rested);
    else if (effect.kind === 'flip') flip(play, piece, effect.faceDown);
    else if (effect.kind === 'reveal') {
      // A card in hand has already shown itself by announcing its ability.
      if (effect.subject.kind !== 'self') reveal(play, piece);
    } else if (effect.kind === 'retire') {
      if (canBeRetired(state, piece)) moveWithin(frame, piece, () => retire(play, piece));
    } else if (effect.kind === 'ride') {
      if (piece.zone !== 'vanguard') moveWithin(frame, piece, () => ride(play, piece));
    } else {
      const self = follow(state, frame.self);
      const circles = REAR_CIRCLES.filter((circle) => circle === self?.zone || circle === piece.zone);
      if (self?.seat === piece.seat && circles.length === 2 && isCircle(piece.zone)) shift(play, self, piece.zone);
    }
  }
}

export function perform(play: Move, frame: Frame, effect: Effect): Task[] {
  const { state } = play;
  if (effect.kind === 'if') return holds(standpoint(state, frame), effect.condition) ? effect.then : effect.otherwise;
  if (effect.kind === 'may' || effect.kind === 'pay') {
    frame.did = false;
    return [];
  }
  announce(play, frame);
  switch (effect.kind) {
    case 'choose':
      return choose(play, frame, effect);
    case 'move':
      return moveCards(play, frame, effect);
    case 'repeat':
      return members(standpoint(state, frame), effect.per).flatMap(() => effect.effects);
    case 'call':
      return callCards(play, frame, effect);
    case 'top-or-bottom':
      return [
        {
          kind: 'settle',
          cards: movable(play, frame, effect.subject)
            .filter(({ seat }) => seat === frame.seat)
            .map(refTo),
        },
      ];
    case 'look':
      look(play, frame, effect.count);
      break;
    case 'grant':
      grantTo(play, frame, effect);
      break;
    case 'draw':
      draw(play, seatOf(effect.side, frame.seat), effect.count);
      break;
    case 'shuffle':
      shuffleDeck(play, seatOf(effect.side, frame.seat));
      break;
    case 'later':
      state.delayed.push({ at: effect.at, frame: copy(frame), effects: effect.effects });
      break;
    case 'no-normal-ride':
      state.thisTurn.mayRide = false;
      break;
    case 'exhaust':
      state.thisTurn.spent.push(abilityKey(frame.self, frame.text));
      break;
    default:
      actOnEach(play, frame, effect);
  }
  return [];
}
