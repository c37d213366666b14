// Sets up a position in a few words, and plays it by naming cards.
import { seededRandom } from '../../../../shared/engine/random';
import type { Card, TriggerKind } from '../../../../shared/games/vanguard/card';
import { CIRCLES, type Circle } from '../../../../shared/games/vanguard/circles';
import { rules } from '../../../../shared/games/vanguard/rules';
import {
  cardOf,
  isCircle,
  isHidden,
  pileOf,
  unitOn,
  type Piece,
  type Vanguard,
} from '../../../../shared/games/vanguard/state';
import type { Answer, Phase, Pile, Zone } from '../../../../shared/games/vanguard/types';
import { Sitting } from '../../../support/sitting';

/** A card of the Moss clan with the usual values of its grade. */
export function unit(name: string, grade: number, more: Partial<Card> | string = {}): Card {
  const shield = [10000, 5000, 5000][grade] ?? null;
  const power = [5000, 7000, 9000, 10000][grade]!;
  return {
    name,
    clan: 'Moss',
    race: null,
    grade,
    power,
    shield,
    critical: 1,
    trigger: null,
    text: '',
    ...(typeof more === 'string' ? { text: more } : more),
  };
}

export const trigger = (kind: TriggerKind, more: Partial<Card> = {}) =>
  unit(`${kind} trigger`, 0, { trigger: kind, ...more });
const BLANK = unit('Blank', 1);
export const blanks = (count: number) => Array.from({ length: count }, () => BLANK);

/** `deck` lists the top cards first. Unless `bare`, ten blanks lie under them. */
export type Side = Partial<Record<Circle, Card> & Record<Pile, Card[]>> & { bare?: boolean };

export const [ME, FOE] = [0, 1];

export class Position extends Sitting<Vanguard> {
  /** It is my turn, at the start of `phase`. */
  constructor(mine: Side, theirs: Side = {}, phase: Phase = 'main') {
    const sides = [mine, theirs].map(({ bare, ...side }, seat) => {
      const zones = {
        vanguard: unit(seat === ME ? 'Chief' : 'Rival', 3),
        ...side,
        deck: [...(side.deck ?? []), ...blanks(bare ? 0 : 10)],
      };
      return Object.entries(zones).flatMap(([zone, cards]) =>
        [cards].flat().map((card) => ({ card, zone: zone as Zone })),
      );
    });
    const seats = sides.map((cards, seat) => {
      const distinct = [...new Set(cards.map(({ card }) => card))];
      const entries = distinct.map((card) => ({ card, count: cards.filter((each) => each.card === card).length }));
      return { name: ['Ann', 'Bo'][seat]!, bot: false, list: { name: 'Test', entries } };
    });
    const state = rules.start({ seats, options: {} });
    sides.forEach((cards, seat) => {
      const player = state.players[seat]!;
      const loose = pileOf(state, seat, 'deck');
      player.piles.deck = [];
      for (const { card, zone } of cards) {
        const piece = loose.splice(
          loose.findIndex((each) => cardOf(state, each) === card),
          1,
        )[0]!;
        piece.zone = zone;
        if (zone !== 'deck') piece.handle = `${'ab'[seat]}${++player.handles}`;
        if (!isHidden(piece) && !player.shown.includes(piece.def)) player.shown.push(piece.def);
        if (isCircle(zone)) player.circles[zone] = piece.id;
        else player.piles[zone][zone === 'deck' ? 'unshift' : 'push'](piece.id);
      }
    });
    Object.assign(state, { turn: 3, phase, stack: [{ kind: 'phase', phase }] });
    super(rules, state, seededRandom(1));
  }

  get view() {
    return rules.view(this.state, 'all');
  }

  /** The kind of the open decision, or the purpose of a pick. */
  get asking() {
    const { detail } = this.decision;
    return detail.kind === 'pick' ? detail.purpose : detail.kind === 'choice' ? detail.topic : detail.kind;
  }

  private name(piece: Piece) {
    return cardOf(this.state, piece).name;
  }

  piece(name: string, seat?: number) {
    const found = this.state.pieces.find(
      (piece) => piece.zone !== 'deck' && this.name(piece) === name && (seat ?? piece.seat) === piece.seat,
    );
    if (!found) throw new Error(`${name} is not in sight.`);
    return found;
  }

  handle(name: string, seat?: number) {
    return this.piece(name, seat).handle!;
  }

  private held(name: string) {
    return pileOf(this.state, this.decision.seat, 'hand').find((piece) => this.name(piece) === name)!.handle!;
  }

  /** A pile's names; the deck's from the top. */
  pile(pile: Pile, seat = ME) {
    const names = pileOf(this.state, seat, pile).map((piece) => this.name(piece));
    return pile === 'deck' ? names.reverse() : names;
  }

  on(circle: Circle, seat = ME) {
    const piece = unitOn(this.state, seat, circle);
    return piece && this.name(piece);
  }

  unit(name: string) {
    const { seat, zone } = this.piece(name);
    return this.view.players[seat]!.circles[CIRCLES.find((circle) => circle === zone)!]!;
  }

  power(name: string) {
    return this.unit(name).power.total;
  }

  get faceDown() {
    return this.view.players[ME]!.damage.filter(({ faceDown }) => faceDown).length;
  }

  get hits() {
    return this.events.flatMap((event) => (event.kind === 'resolved' ? event.hit : []));
  }

  /** The names of the cards that the open pick offers. */
  get offered() {
    const { detail } = this.decision;
    return detail.kind === 'pick' ? detail.cards.map(({ face }) => face!.slice(2)) : [];
  }

  play(answer: Answer) {
    this.answer(answer);
    return this;
  }

  pass() {
    return this.play({ kind: 'pass' });
  }

  ride(name: string) {
    return this.play({ kind: 'ride', card: this.held(name) });
  }

  call(name: string, circle: Circle) {
    return this.play({ kind: 'call', card: this.held(name), circle });
  }

  activate(name: string, ability = 0) {
    return this.play({ kind: 'activate', card: this.handle(name), ability });
  }

  /** Goes to battle first, if need be. */
  attack(name: string, target = this.on('vanguard', 1 - this.state.active)!, booster?: string) {
    if (this.asking === 'main') this.pass();
    return this.play({
      kind: 'attack',
      card: this.handle(name),
      target: this.handle(target),
      booster: booster ? this.handle(booster) : null,
    });
  }

  guard(name: string) {
    return this.play({ kind: 'guard', card: this.held(name) });
  }

  intercept(name: string) {
    return this.play({ kind: 'intercept', card: this.handle(name) });
  }

  pick(...names: string[]) {
    const { detail } = this.decision;
    const left = detail.kind === 'pick' ? [...detail.cards] : [];
    const cards = names.map((name) => {
      const at = left.findIndex(({ face }) => face!.slice(2) === name);
      return at < 0 ? 'none' : left.splice(at, 1)[0]!.handle;
    });
    return this.play({ kind: 'pick', cards });
  }

  circle(circle: Circle) {
    return this.play({ kind: 'circle', circle });
  }

  press(label: string) {
    const option = this.decision.options.find((each) => each.label.startsWith(label));
    if (!option) throw new Error(`"${label}" is not offered: ${this.decision.prompt}`);
    return this.play(option.answer);
  }

  pay() {
    return this.press('Pay');
  }

  /** Passes until the other player's ride phase. */
  endTurn() {
    for (const { turn } = this.state; this.state.turn === turn;) this.pass();
    return this;
  }
}

export function position(...args: ConstructorParameters<typeof Position>) {
  return new Position(...args);
}
