// Everything that happens to a card: it moves, turns, flips or is shown. Each tells the table what it may know.

import type { Seat } from '../../../engine/game';
import { shuffle } from '../../../engine/random';
import { signed } from '../../../engine/words';
import type { Duration, Grant } from '../ability';
import { CIRCLE_NAMES, type Circle } from '../circles';
import {
  handleOf,
  isCircle,
  isHidden,
  nameOf,
  pieceAt,
  pileOf,
  playerAt,
  playerName,
  shownRef,
  unitOn,
  type Move,
  type Piece,
  type State,
} from '../state';
import type { Event, MoveCause, Pile, Zone } from '../types';
import { occur } from './occurrences';
import { has, loans } from './values';

interface How {
  bottom?: boolean;
  faceDown?: boolean;
  rested?: boolean;
  /** Leaves it out of the log, where another line says it. */
  quiet?: boolean;
}

const PILE_NAMES: Record<Pile, string> = {
  deck: 'the deck',
  hand: 'the hand',
  soul: 'the soul',
  drop: 'the drop zone',
  damage: 'the damage zone',
  guardian: 'the guardian circle',
  trigger: 'the trigger zone',
  bind: 'the bind zone',
};

export function zoneName(zone: Zone): string {
  return isCircle(zone) ? CIRCLE_NAMES[zone] : PILE_NAMES[zone];
}

/** Handles count up in the order that cards come into sight, which everybody sees anyway. */
function newHandle(state: State, piece: Piece): void {
  piece.handle = `${piece.seat === 0 ? 'a' : 'b'}${++playerAt(state, piece.seat).handles}`;
}

function markShown(state: State, piece: Piece): void {
  const { shown } = playerAt(state, piece.seat);
  if (!shown.includes(piece.def)) shown.push(piece.def);
}

function lift(state: State, piece: Piece): void {
  const { piles, circles } = playerAt(state, piece.seat);
  if (isCircle(piece.zone)) circles[piece.zone] = null;
  else piles[piece.zone].splice(piles[piece.zone].indexOf(piece.id), 1);
}

function setDown(state: State, piece: Piece, to: Zone, bottom = false): void {
  const { piles, circles } = playerAt(state, piece.seat);
  if (isCircle(to)) circles[to] = piece.id;
  else if (bottom) piles[to].unshift(piece.id);
  else piles[to].push(piece.id);
  piece.zone = to;
}

function logLine(player: string, card: string, from: Zone, to: Zone, cause: MoveCause, bottom = false): string {
  if (cause === 'draw') return `${player} draws ${card}.`;
  if (cause === 'ride') return `${player} rides ${card}.`;
  if (cause === 'call') return `${player} calls ${card} to ${zoneName(to)}.`;
  if (cause === 'guard') return `${player} guards with ${card}.`;
  if (cause === 'intercept') return `${card} intercepts.`;
  if (cause === 'retire') return `${card} is retired.`;
  if (cause === 'heal') return `${player} heals ${card}.`;
  if (to === 'deck') return `${player} puts ${card} on the ${bottom ? 'bottom' : 'top'} of the deck.`;
  return `${player} moves ${card} from ${zoneName(from)} to ${zoneName(to)}.`;
}

/** The one way that a card changes zone. A circle that it moves to must be empty. */
export function move(play: Move, piece: Piece, to: Zone, cause: MoveCause, how: How = {}): void {
  const { state } = play;
  const { seat, zone: from } = piece;
  const lent = loans(state);
  const wasHidden = isHidden(piece);
  lift(state, piece);
  setDown(state, piece, to, how.bottom);
  piece.life++;
  piece.rested = how.rested ?? false;
  piece.faceDown = how.faceDown ?? false;
  state.lasting = state.lasting.filter(({ id }) => id !== piece.id);

  const secret = wasHidden && isHidden(piece);
  if (secret && from === 'hand' && state.phase !== 'setup') {
    // Otherwise the handles left in the hand would say whether this was a card that everybody saw go in.
    for (const held of [piece, ...pileOf(state, seat, 'hand')]) newHandle(state, held);
  } else if (!piece.handle) newHandle(state, piece);
  if (from === 'deck' || (wasHidden && !secret)) play.reveal();

  const told = (name: string, seen: boolean): Event => ({
    kind: 'moved',
    seat,
    card: seen ? shownRef(state, piece) : { handle: handleOf(piece), face: null },
    from: { seat, zone: from },
    to: { seat, zone: to },
    cause,
    text: how.quiet ? undefined : logLine(playerName(state, seat), name, from, to, cause, how.bottom),
  });
  if (secret) play.whisper([seat], told(nameOf(state, piece), true), told('a card', false));
  else {
    markShown(state, piece);
    play.emit(told(nameOf(state, piece), true));
  }
  if (to === 'deck') piece.handle = null;
  if (!secret) occur(play, { on: isCircle(to) || to === 'guardian' ? 'placed' : 'put', who: piece, from }, lent);
}

export function topOfDeck(state: State, seat: Seat): Piece | null {
  const id = playerAt(state, seat).piles.deck.at(-1);
  return id === undefined ? null : pieceAt(state, id);
}

export function draw(play: Move, seat: Seat, count = 1, quiet = false): void {
  for (let drawn = 0; drawn < count; drawn++) {
    const top = topOfDeck(play.state, seat);
    if (top) move(play, top, 'hand', 'draw', { quiet });
  }
}

export function shuffleDeck(play: Move, seat: Seat): void {
  const { state } = play;
  const { deck } = playerAt(state, seat).piles;
  // From a fixed order, the draws alone decide the outcome.
  deck.sort((one, other) => pieceAt(state, one).def - pieceAt(state, other).def);
  for (const id of shuffle(deck, play.random)) pieceAt(state, id).handle = null;
  play.emit({ kind: 'shuffled', seat, text: `${playerName(state, seat)} shuffles.` });
}

export function reveal(play: Move, piece: Piece): void {
  const { state } = play;
  if (!piece.handle) newHandle(state, piece);
  markShown(state, piece);
  play.reveal();
  const text = `${playerName(state, piece.seat)} reveals ${nameOf(state, piece)}.`;
  play.emit({ kind: 'revealed', seat: piece.seat, card: shownRef(state, piece), text });
}

export function retire(play: Move, piece: Piece, quiet = false): void {
  move(play, piece, 'drop', 'retire', { quiet });
}

export function call(play: Move, piece: Piece, circle: Circle, rested = false): void {
  const old = unitOn(play.state, piece.seat, circle);
  if (old) retire(play, old);
  move(play, piece, circle, 'call', { rested });
}

export function ride(play: Move, piece: Piece): void {
  const old = unitOn(play.state, piece.seat, 'vanguard');
  const lent = loans(play.state);
  if (old) move(play, old, 'soul', 'rule', { quiet: true });
  move(play, piece, 'vanguard', 'ride');
  if (old) occur(play, { on: 'ridden', who: old, other: piece, from: 'vanguard' }, lent);
}

/** From one rear-guard circle to another, swapping with any unit there. Both keep their state and bonuses. */
export function shift(play: Move, piece: Piece, to: Circle): void {
  const { state } = play;
  const { seat, zone: from } = piece;
  const other = unitOn(state, seat, to);
  lift(state, piece);
  setDown(state, piece, to);
  if (other) setDown(state, other, from);
  for (const [unit, left] of other
    ? ([
        [piece, from],
        [other, to],
      ] as const)
    : ([[piece, from]] as const)) {
    const text = `${nameOf(state, unit)} moves to ${zoneName(unit.zone)}.`;
    play.emit({
      kind: 'moved',
      seat,
      card: shownRef(state, unit),
      from: { seat, zone: left },
      to: { seat, zone: unit.zone },
      cause: 'move',
      text,
    });
  }
}

export function turn(play: Move, piece: Piece, rested: boolean, quiet = false): void {
  if (!isCircle(piece.zone) || piece.rested === rested) return;
  piece.rested = rested;
  const text = quiet ? undefined : `${nameOf(play.state, piece)} ${rested ? 'rests' : 'stands'}.`;
  play.emit({ kind: 'turned', seat: piece.seat, card: shownRef(play.state, piece), rested, text });
  occur(play, { on: rested ? 'rests' : 'stands', who: piece });
}

export function flip(play: Move, piece: Piece, faceDown: boolean): void {
  if (piece.zone !== 'damage' || piece.faceDown === faceDown) return;
  piece.faceDown = faceDown;
  const text = `${playerName(play.state, piece.seat)} turns a damage face ${faceDown ? 'down' : 'up'}.`;
  play.emit({ kind: 'flipped', seat: piece.seat, card: shownRef(play.state, piece), faceDown, text });
}

export function canBeRetired(state: State, piece: Piece): boolean {
  return (
    piece.zone === 'guardian' ||
    (isCircle(piece.zone) && piece.zone !== 'vanguard' && !has(state, piece, 'cannot-be-retired'))
  );
}

export function give(play: Move, piece: Piece, grant: Grant, until: Duration, reason: string): void {
  const { state } = play;
  if (!isCircle(piece.zone) && piece.zone !== 'guardian') return;
  state.lasting.push({ id: piece.id, grant, until, reason });
  if (grant.kind !== 'stat') return;
  const { stat, amount } = grant;
  const text = `${nameOf(state, piece)} gets ${signed(amount)} ${stat}.`;
  play.emit({ kind: 'modified', seat: piece.seat, card: shownRef(state, piece), stat, amount, reason, text });
}
