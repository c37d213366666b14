// How likely a seat is to win, judged as a Main Phase begins.
import type { Seat } from '../../../engine/game';
import { must, sum } from '../../../engine/value';
import { boardOf, defOf, enemyOf, powerOf, readyAttackers, readyBlockers, sideOf } from '../board';
import type { State, Warrior } from '../types';

/** In log odds of winning, rounded from a fit to games between normal bots. `ready` is power that can fight this turn. */
const ATTACKING = {
  life: 1.7,
  warrior: 0.2,
  power: 0.22,
  ready: 0.27,
  resources: 1.05,
  pages: 0.2,
  card: 0.3,
  recruits: 0.08,
};
const DEFENDING = {
  life: 2.25,
  warrior: 0.35,
  power: 0.26,
  ready: 0.19,
  resources: 1.05,
  pages: 0.11,
  card: 0.14,
  recruits: 0.06,
};
const HAVING_THE_TURN = 2;

function standing(state: State, seat: Seat): number {
  const board = boardOf(state);
  const { hp, warriors, resources, pages } = sideOf(state, seat);
  const [weight, ready] =
    seat === state.active ? [ATTACKING, readyAttackers(board)] : [DEFENDING, readyBlockers(board)];
  const power = (warrior: Warrior): number => powerOf(board, seat, warrior);
  const hand = must(state.hands[seat]).map((card) => defOf(board, card));
  const made = sum(resources, (card) => defOf(board, card).resource.amount);
  const recruits = sum(hand, (def) => (def.type === 'warrior' && def.cost.amount <= made + 2 ? def.power : 0));
  return (
    weight.life * Math.sqrt(hp) +
    weight.warrior * warriors.length +
    weight.power * sum(warriors, power) +
    weight.ready * sum(ready, power) +
    weight.resources * Math.sqrt(made) +
    weight.pages * sum(pages, (page) => defOf(board, page).cost.amount) +
    weight.card * hand.length +
    weight.recruits * recruits
  );
}

export function prospects(state: State, seat: Seat): number {
  const lead = HAVING_THE_TURN + standing(state, state.active) - standing(state, enemyOf(state.active));
  return 1 / (1 + Math.exp(seat === state.active ? -lead : lead));
}
