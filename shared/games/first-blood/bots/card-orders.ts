// One card's turn, as every level gives it: Warrior by Warrior, the nearest to the enemy first.
import { nearestEnemies, readyWarriors } from '../plans/regiment';
import { boardAfter, gapBetween } from '../queries';
import { type Answer, type Board, type CardId, type Order, type Warrior, warriorOf } from '../types';

export function gapToEnemy(board: Board, warrior: Warrior): number {
  const [enemy] = nearestEnemies(board, warrior, 1);
  return enemy ? gapBetween(warrior, enemy) : Infinity;
}

/** Orders up to the first that rolls dice, or that is left open. What follows depends on how that one turns out. */
export function ordersOfCard(view: Board, card: CardId, orderFor: (board: Board, warrior: Warrior) => Order): Answer {
  const orders: Order[] = [];
  let board = view;
  for (const { id } of readyWarriors(view, card, (warrior) => gapToEnemy(view, warrior))) {
    const order = orderFor(board, warriorOf(board, id));
    orders.push(order);
    if (!order.end || order.actions.some(({ kind }) => kind !== 'march' && kind !== 'rally'))
      return { kind: 'orders', orders };
    board = boardAfter(board, [order]);
  }
  return orders.length > 0 ? { kind: 'orders', orders, finish: true } : { kind: 'card', card, finish: true };
}
