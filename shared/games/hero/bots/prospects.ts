// How likely a seat is to win, judged as a player begins to act.
import type { Seat } from '../../../engine/game';
import { must, sum } from '../../../engine/value';
import { abilitiesOf, boardOf, defOf, levelOf, type Placed, seatsFrom, unitsOf } from '../board';
import type { Ability } from '../cards';
import { attackPoints, healthOf, heroPoints } from '../stats';
import type { State } from '../types';

/** In log odds of winning, smoothed from a fit to games between normal bots. */
const WEIGHT = {
  turn: 0.4,
  life: 0.8,
  heroAttack: 0.16,
  armor: 0.13,
  mana: 0.35,
  companion: 0.33,
  attack: 0.08,
  health: 0.025,
  card: 0.2,
  cardLevel: 0.025,
};
/** A bonus is counted in the attribute that it raises. */
const ABILITIES: Record<Ability['kind'], number> = {
  active: 0.08,
  dawn: 0.33,
  keyword: 0.2,
  death: 0.05,
  arrival: 0,
  bonus: 0,
};

function standing(state: State, seat: Seat): number {
  const board = boardOf(state);
  const [hero, ...companions] = unitsOf(state, seat) as [Placed, ...Placed[]];
  const hand = must(state.hands[seat]).map((card) => defOf(board, card));
  return (
    (seat === state.active ? WEIGHT.turn : 0) +
    WEIGHT.life * Math.sqrt(Math.max(0, healthOf(board, hero))) +
    WEIGHT.heroAttack * attackPoints(board, hero) +
    WEIGHT.armor * heroPoints(board, seat, 'armor') +
    WEIGHT.mana * heroPoints(board, seat, 'mana') +
    WEIGHT.companion * companions.length +
    WEIGHT.attack * sum(companions, (placed) => attackPoints(board, placed)) +
    WEIGHT.health * sum(companions, (placed) => healthOf(board, placed)) +
    WEIGHT.card * hand.length +
    WEIGHT.cardLevel * sum(hand, (def) => ('level' in def && def.level <= levelOf(board) + 2 ? def.level : 0)) +
    sum(abilitiesOf(board, seat), ({ ability }) => ABILITIES[ability.kind])
  );
}

/** For a seat that is still in the game. */
export function prospects(state: State, seat: Seat): number {
  const own = standing(state, seat);
  return 1 / sum(seatsFrom(state, 0), (each) => (each === seat ? 1 : Math.exp(standing(state, each) - own)));
}
