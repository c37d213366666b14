// A seat's chance of winning, judged as a turn begins. It scores the end of a playout, whose hands are all imagined.

import type { Seat } from '../../../../engine/game';
import { must, sum } from '../../../../engine/value';
import { FRONT_CIRCLES, partnerOf } from '../../circles';
import { faceOf } from '../../library';
import { shieldsFor } from '../../rules/battle';
import { cardOf, opponentOf, pileOf, playerAt, unitOn, unitsOf, type State } from '../../state';

/**
 * What each measure adds to the log odds of its own side: when that side is about to move, and when it is not.
 * Fitted by logistic regression to 4,000 games of the policy. The measures overlap, so no weight means much alone.
 */
const MEASURES = {
  tempo: [-0.12, 0],
  damage: [-0.29, -0.56],
  atFour: [-0.28, -0.34],
  atFive: [-0.69, -0.82],
  /** In fives of thousands, Intercepts included. A Sentinel counts for three. */
  shield: [-0.06, 0.02],
  cards: [0.48, 0.42],
  /** How far the shield and the damage left fall short of the other side's columns. */
  exposure: [-0.07, -0.51],
  /** The shields that it takes to stop every column. */
  columns: [0.02, 0.25],
  units: [0.43, 0.19],
  /** Cards in hand for which a circle is waiting. */
  recruits: [0.13, -0.23],
  grade: [0.9, 0.77],
  stuck: [-1.49, -0.94],
  thinDeck: [-0.83, -0.39],
} satisfies Record<string, [number, number]>;

type Measures = Record<keyof typeof MEASURES, number>;

function columnsOf(state: State, seat: Seat): number {
  const wall = cardOf(state, must(unitOn(state, opponentOf(seat), 'vanguard'))).power;
  return sum(FRONT_CIRCLES, (circle) => {
    const [front, back] = [unitOn(state, seat, circle), unitOn(state, seat, partnerOf(circle))];
    const boost = back && cardOf(state, back).grade <= 1 ? cardOf(state, back).power : 0;
    return front ? shieldsFor(cardOf(state, front).power + boost - wall) : 0;
  });
}

function measure(state: State, seat: Seat): Measures {
  const { piles, circles } = playerAt(state, seat);
  const hand = pileOf(state, seat, 'hand').map((piece) => faceOf(cardOf(state, piece)));
  const units = unitsOf(state, seat);
  const { grade } = cardOf(state, must(unitOn(state, seat, 'vanguard')));
  const damage = piles.damage.length;
  const intercepts = units.filter((unit) => unit.zone.startsWith('front') && cardOf(state, unit).grade === 2).length;
  const shield = intercepts + sum(hand, (card) => (card.sentinel ? 3 : (card.shield ?? 0) / 5000));
  const open = (row: string): number =>
    Object.entries(circles).filter(([at, id]) => id === null && at.startsWith(row)).length;
  const attackers = hand.filter((card) => card.grade >= 2).length;
  const boosters = hand.filter((card) => card.grade === 1 && !card.sentinel).length;
  return {
    tempo: 1,
    damage,
    atFour: Number(damage === 4),
    atFive: Number(damage >= 5),
    shield,
    cards: hand.length,
    exposure: Math.max(0, columnsOf(state, opponentOf(seat)) + 3 - shield - 2 * (5 - damage)),
    columns: columnsOf(state, seat),
    units: units.length,
    recruits: Math.min(attackers, open('front')) + Math.min(boosters, open('back')),
    grade,
    stuck: Number(grade < 3 && !hand.some((card) => card.grade === grade + 1)),
    thinDeck: Math.max(0, 10 - piles.deck.length),
  };
}

export function outlook(state: State, seat: Seat): number {
  const { result, active } = state;
  if (result) return result.winners.length === 0 ? 0.5 : Number(result.winners.includes(seat));
  const [mover, waiter] = [measure(state, active), measure(state, opponentOf(active))];
  const odds = sum(Object.keys(MEASURES) as (keyof Measures)[], (name) => {
    const [moving, waiting] = MEASURES[name];
    return moving * mover[name] - waiting * waiter[name];
  });
  return 1 / (1 + Math.exp(seat === active ? -odds : odds));
}
