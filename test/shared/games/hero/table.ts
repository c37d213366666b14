import { newCard } from '../../../../shared/cards/piles';
import { boardOf, findUnit, nameOf, unitsOf } from '../../../../shared/games/hero/board';
import { READY_HEROES } from '../../../../shared/games/hero/lists';
import { rules } from '../../../../shared/games/hero/rules';
import { armorOf, healthOf, manaOf } from '../../../../shared/games/hero/stats';
import { newCompanion } from '../../../../shared/games/hero/steps/table';
import type { Hero, Stops } from '../../../../shared/games/hero/types';
import { Sitting } from '../../../support/sitting';

export const EVERYWHERE = { threats: true, enemyActions: true, ownActions: true, turnEnds: true };

interface Seat {
  hand?: string[];
  companions?: string[];
  equipment?: string[];
  health?: number;
  sides?: number[];
  stops?: Partial<Stops>;
}

/** Every hero has 30 health, so that the numbers in a test are plain. */
export function setup(players: number) {
  const seats = READY_HEROES.slice(0, players).map((list, seat) => ({
    name: `P${seat}`,
    bot: false,
    list: { ...list, hero: { ...list.hero, health: 30 } },
  }));
  return { seats, options: {} };
}

/** Seat 0 is acting in this round, with these cards in place. The deck's first name is its top. */
export function table(seats: Seat[], { round = 1, deck = Array<string>(40).fill('Ditch Goblin') } = {}) {
  const state = {
    ...rules.start(setup(seats.length)),
    round,
    stack: [{ kind: 'nextTurn' as const }, { kind: 'act' as const }],
  };
  const cards = (names: string[] = []) =>
    names.map((name) =>
      newCard(
        state,
        state.fixed.cards.findIndex((def) => def.name === name),
      ),
    );
  state.deck = cards(deck).reverse();
  seats.forEach(({ hand, companions, equipment, health = 30, sides = [], stops }, seat) => {
    Object.assign(state.players[seat]!, {
      companions: cards(companions).map(newCompanion),
      equipment: cards(equipment),
      sides,
    });
    state.players[seat]!.hero.damage = 30 - health;
    state.hands[seat] = cards(hand);
    Object.assign(state.stops[seat]!, stops);
  });
  return new Table(rules, state);
}

/** A seat names its hero; anything else is named by its card. */
type Who = number | string;

class Table extends Sitting<Hero> {
  get board() {
    return boardOf(this.state);
  }

  names = (pile: { def: number }[]) => pile.map(({ def }) => this.state.fixed.cards[def]!.name);
  companions = (seat: number) => this.names(this.state.players[seat]!.companions);
  health = (who: Who) => healthOf(this.board, findUnit(this.state, this.handle(who))!);
  mana = (seat: number) => manaOf(this.board, seat);
  armor = (seat: number) => armorOf(this.board, seat);

  handle(who: Who) {
    if (typeof who === 'number') return who;
    const { players, waiting } = this.state;
    const handles = [
      ...players
        .flatMap((player, seat) => [...unitsOf(this.state, seat).map(({ unit }) => unit), ...player.equipment])
        .map(({ handle }) => handle),
      ...waiting.map(({ id }) => id),
    ];
    return handles.find((handle) => nameOf(this.board, handle) === who)!;
  }

  play(name: string, target?: Who) {
    const hand = this.state.hands[this.decision.seat]!;
    this.answer({
      kind: 'play',
      card: hand[this.names(hand).indexOf(name)]!.handle,
      target: target === undefined ? target : this.handle(target),
    });
  }

  use = (source: Who, index: number, target?: Who) =>
    this.answer({
      kind: 'ability',
      source: this.handle(source),
      index,
      target: target === undefined ? target : this.handle(target),
    });

  declare = (attacker: Who, target: Who) =>
    this.answer({ kind: 'attack', attacker: this.handle(attacker), target: this.handle(target) });

  attack(attacker: Who, target: Who) {
    this.declare(attacker, target);
    this.passAll();
  }

  passAll() {
    while (this.open[0]?.detail.kind === 'respond') this.answer({ kind: 'pass' });
  }

  defend = (...pairs: [Who, Who][]) =>
    this.answer({
      kind: 'defend',
      defenders: pairs.map(([defender, ward]) => ({ defender: this.handle(defender), ward: this.handle(ward) })),
    });

  guard(defender: string, ward: Who) {
    const placed = findUnit(this.state, this.handle(defender))!;
    Object.assign(placed.unit, { ward: this.handle(ward) });
  }

  /** Gives default answers until the next player acts. */
  nextTurn() {
    do this.answer(this.decision.default);
    while (!this.state.result && this.decision.detail.kind !== 'act');
  }
}
