// The whole game as plain data, secrets included, and the simplest questions about it.

import type { GameState, GameTypes, Seat } from '../../engine/game';
import type { Play } from '../../engine/play';
import { must } from '../../engine/value';
import type { Duration, Effect, Grant, Later, Moment, Pick } from './ability';
import type { Card, Deck } from './card';
import { CIRCLES, type Circle } from './circles';
import type {
  Answer,
  BattleStep,
  CardRef,
  Correction,
  Detail,
  Ending,
  Event,
  Handle,
  Phase,
  Pile,
  View,
  Zone,
} from './types';

/** One physical card. Its `id` never leaves the server: seats know it by its handle. */
export interface Piece {
  id: number;
  seat: Seat;
  /** Its place in `fixed.cards`. */
  def: number;
  /** Null in the deck. */
  handle: Handle | null;
  zone: Zone;
  /** Goes up with each change of zone, after which it counts as another card. */
  life: number;
  rested: boolean;
  faceDown: boolean;
}

/** A card for as long as it stays in its zone. */
export interface Ref {
  id: number;
  life: number;
}

export interface Player {
  /** The last card of a pile is its top. */
  piles: Record<Pile, number[]>;
  circles: Record<Circle, number | null>;
  /** The definitions that the other seat has seen. */
  shown: number[];
  handles: number;
}

/** A bonus or ban from an effect that has resolved. */
export interface Lasting {
  id: number;
  grant: Grant;
  until: Duration;
  reason: string;
}

/** The memory of one ability while it waits and resolves. */
export interface Frame {
  seat: Seat;
  /** Null for an ability of a card that might be in the hand, and is not. */
  self: Ref | null;
  /** The card as it was when the ability began. */
  card: CardRef;
  name: string;
  text: string;
  cause: Ref | null;
  other: Ref | null;
  chosen: Ref[];
  earlier?: Ref[];
  looked: Ref[];
  cost: Effect[];
  did: boolean;
  announced: boolean;
  oncePerTurn: boolean;
}

/** An effect, or a smaller job that one breaks into. */
export type Task =
  | Effect
  /** With `instead`, a button offers those tasks in place of all that are left. */
  | { kind: 'pick'; seat: Seat; pick: Pick; instead?: { label: string; tasks: Task[] } }
  | { kind: 'place'; cards: Ref[]; circles: Circle[]; rested: boolean }
  | { kind: 'stack'; cards: Ref[]; to: 'deck-top' | 'deck-bottom' }
  | { kind: 'settle'; cards: Ref[] }
  /** Makes these the chosen cards again, after a cost that chose its own. */
  | { kind: 'recall'; cards: Ref[] };

export interface Waiting {
  frame: Frame;
  effects: Effect[];
}

export interface Battle {
  step: BattleStep;
  attacker: Ref;
  from: Circle;
  target: Ref;
  to: Circle;
  booster: Ref | null;
  /** Drive checks made so far. */
  driven: number;
  hit: boolean;
}

export type Step =
  | { kind: 'first-vanguard' | 'deal' | 'stand-up' }
  | { kind: 'mulligan'; seats: Seat[] }
  | { kind: 'turn'; seat: Seat }
  | { kind: 'phase'; phase: Phase }
  | { kind: 'stand' | 'draw' | 'ride' | 'main' | 'attack' | 'end' }
  | { kind: 'declare'; attacker: Ref; target: Ref; booster: Ref | null }
  | { kind: 'battle-step'; step: BattleStep }
  | { kind: 'guard' | 'drive' | 'compare' | 'close' }
  | { kind: 'aftermath'; outcome: Extract<Moment, 'hits' | 'misses'> }
  | { kind: 'check'; seat: Seat; check: 'drive' | 'damage' }
  | { kind: 'checked'; card: Ref; to: 'hand' | 'damage' }
  | { kind: 'check-timing' }
  | { kind: 'auto'; seat: Seat }
  | { kind: 'resolve'; frame: Frame; tasks: Task[] };

export interface State extends GameState<Step> {
  readonly fixed: { names: string[]; cards: Card[]; owners: Seat[]; starters: (string | null)[] };
  pieces: Piece[];
  players: Player[];
  turn: number;
  first: Seat;
  active: Seat;
  phase: Phase;
  battle: Battle | null;
  lasting: Lasting[];
  /** AUTO abilities that have been set off. */
  waiting: Waiting[];
  delayed: (Waiting & { at: Later })[];
  thisTurn: { battles: number; plays: number; mayRide: boolean; spent: string[] };
  /** Abilities resolved since a player last had the chance to stop them. */
  unbroken: number;
  ending: Ending | null;
}

export interface Vanguard extends GameTypes {
  state: State;
  step: Step;
  view: View;
  answer: Answer;
  detail: Detail;
  event: Event;
  command: Correction;
  list: Deck;
}

export type Move = Play<Vanguard>;

export const CHECK_TIMING: Step = Object.freeze({ kind: 'check-timing' });

export function opponentOf(seat: Seat): Seat {
  return 1 - seat;
}

export function playerAt(state: State, seat: Seat): Player {
  return must(state.players[seat], 'The player');
}

export function playerName(state: State, seat: Seat): string {
  return must(state.fixed.names[seat], 'The name');
}

export function pieceAt(state: State, id: number): Piece {
  return must(state.pieces[id], 'The card');
}

export function cardOf(state: State, piece: Piece): Card {
  return must(state.fixed.cards[piece.def], 'The definition');
}

export function nameOf(state: State, piece: Piece): string {
  return cardOf(state, piece).name;
}

export function pileOf(state: State, seat: Seat, pile: Pile): Piece[] {
  return playerAt(state, seat).piles[pile].map((id) => pieceAt(state, id));
}

export function unitOn(state: State, seat: Seat, circle: Circle): Piece | null {
  const id = playerAt(state, seat).circles[circle];
  return id === null ? null : pieceAt(state, id);
}

export function unitsOf(state: State, seat: Seat): Piece[] {
  const { circles } = playerAt(state, seat);
  const units: Piece[] = [];
  for (const circle of CIRCLES) {
    const id = circles[circle];
    if (id !== null) units.push(pieceAt(state, id));
  }
  return units;
}

export function vanguardGrade(state: State, seat: Seat): number {
  return cardOf(state, must(unitOn(state, seat, 'vanguard'), 'The vanguard')).grade;
}

const CIRCLE_ZONES = new Set<Zone>(CIRCLES);

export function isCircle(zone: Zone): zone is Circle {
  return CIRCLE_ZONES.has(zone);
}

export function refTo({ id, life }: Piece): Ref {
  return { id, life };
}

/** The card, unless it has changed zone since. */
export function follow(state: State, ref: Ref | null): Piece | null {
  const piece = ref && pieceAt(state, ref.id);
  return piece && piece.life === ref.life ? piece : null;
}

export function followAll(state: State, refs: readonly (Ref | null)[]): Piece[] {
  return refs.map((ref) => follow(state, ref)).filter((piece) => piece !== null);
}

export function byHandle(state: State, handle: Handle): Piece | undefined {
  return state.pieces.find((piece) => piece.handle === handle);
}

export function faceKey(state: State, def: number): string {
  return `${state.fixed.owners[def]}:${state.fixed.cards[def]?.name}`;
}

export function handleOf(piece: Piece): Handle {
  return must(piece.handle, 'The handle');
}

export function shownRef(state: State, piece: Piece): CardRef {
  return { handle: piece.handle ?? 'deck', face: faceKey(state, piece.def) };
}

/** Whether only its owner may see it. Face-down damage is public. */
export function isHidden({ zone, faceDown }: Piece): boolean {
  return zone === 'hand' || zone === 'deck' || (faceDown && zone !== 'damage');
}

export function newFrame(state: State, piece: Piece, text: string): Frame {
  return {
    seat: piece.seat,
    self: refTo(piece),
    card: shownRef(state, piece),
    name: nameOf(state, piece),
    text,
    cause: null,
    other: null,
    chosen: [],
    looked: [],
    cost: [],
    did: false,
    announced: false,
    oncePerTurn: false,
  };
}

/** Names one ability of one card, for those that work once a turn. */
export function abilityKey(self: Ref | null, text: string): string {
  return `${self?.id}.${self?.life} ${text}`;
}
