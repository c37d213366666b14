// Values derived from the public board.
import type { Card, Handle } from '../../cards/piles';
import type { Seat } from '../../engine/game';
import { must } from '../../engine/value';
import { type CardDef, type Condition, hasTrait } from './cards';
import type { Board, Side, State, Warrior } from './types';

/** A number and where it comes from. */
export interface Derived {
  total: number;
  parts: { source: string; amount: number }[];
}

export function boardOf({ fixed, sides, active, attacks }: State): Board {
  return { cards: fixed.cards, heroes: fixed.heroes, sides, active, attacks };
}

export function enemyOf(seat: Seat): Seat {
  return 1 - seat;
}

export function sideOf(board: Pick<Board, 'sides'>, seat: Seat): Side {
  return must(board.sides[seat], 'A side');
}

export function defOf(board: Board, { def }: Card): CardDef {
  return must(board.cards[def], 'A card');
}

export function findWarrior(board: Pick<Board, 'sides'>, seat: Seat, handle: Handle): Warrior | undefined {
  return sideOf(board, seat).warriors.find((warrior) => warrior.handle === handle);
}

const HELPED_BY = { warrior: 'warriorPower', attack: 'attackDamage', defense: 'defenseBlock' };

/** A warrior's power, an Attack card's damage or a Defense card's block. `parts` is told where it comes from. */
export function powerOf(board: Board, seat: Seat, card: Card | Warrior, parts?: Derived['parts']): number {
  const def = defOf(board, card);
  if (def.type === 'page') return 0;
  let total = def.type === 'warrior' ? def.power : def.type === 'attack' ? def.damage : def.block;
  parts?.push({ source: def.name, amount: total });
  for (const page of sideOf(board, seat).pages) {
    const helper = defOf(board, page);
    if (helper.type === 'page' && helper.gift.kind === HELPED_BY[def.type] && 'amount' in helper.gift) {
      total += helper.gift.amount;
      parts?.push({ source: helper.name, amount: helper.gift.amount });
    }
  }
  if (!('boosts' in card)) return total;
  for (const boost of card.boosts) {
    total += boost.amount;
    parts?.push(boost);
  }
  return total;
}

export function strengthOf(board: Board, seat: Seat, card: Card | Warrior): Derived {
  const parts: Derived['parts'] = [];
  return { total: powerOf(board, seat, card, parts), parts };
}

export function conditionHolds(board: Board, seat: Seat, { kind, amount }: Condition): boolean {
  if (kind === 'hpAtMost') return sideOf(board, seat).hp <= amount;
  return sideOf(board, kind === 'ownWarriors' ? seat : enemyOf(seat)).warriors.length >= amount;
}

export function readyAttackers(board: Board): Warrior[] {
  return sideOf(board, board.active).warriors.filter(({ tapped }) => !tapped);
}

export function readyBlockers(board: Board, seat: Seat = enemyOf(board.active)): Warrior[] {
  return sideOf(board, seat).warriors.filter(
    (warrior) => !warrior.tapped && !hasTrait(defOf(board, warrior), 'reckless'),
  );
}
