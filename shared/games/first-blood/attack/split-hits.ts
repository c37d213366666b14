// A split Clash has one cap on Hits, and its attacker says which targets keep theirs.
import type { Option } from '../../../engine/game';
import { must, sum } from '../../../engine/value';
import { counted, listed } from '../../../engine/words';
import { type Answer, type BattleDecision, type State, warriorOf } from '../types';
import { lowestHits } from './dice';
import { currentStrike } from './strike';

/** With more ways than this the rest go unlisted, but are still legal answers. */
const MOST_LISTED = 24;

/** Ways to take `total` from piles of these sizes. */
function* shareOuts(sizes: number[], total: number): Generator<number[]> {
  const [size, ...rest] = sizes;
  if (size === undefined) return yield [];
  const least = Math.max(0, total - sum(rest, (left) => left));
  for (let taken = Math.min(size, total); taken >= least; taken--) {
    for (const others of shareOuts(rest, total - taken)) yield [taken, ...others];
  }
}

function pilesOf(state: State): number[][] {
  return currentStrike(state).blows.map(({ faces }) => lowestHits(faces));
}

function keepable(piles: number[][], cap: number): number {
  return Math.min(cap, piles.flat().length);
}

function lowestShare(piles: number[][], total: number): number[] {
  const kept = piles
    .flatMap((pile, index) => pile.map((hit) => ({ hit, index })))
    .sort((one, other) => one.hit - other.hit)
    .slice(0, total);
  return piles.map((_, pile) => kept.filter(({ index }) => index === pile).length);
}

export function isFairShare(state: State, cap: number, counts: number[]): boolean {
  const piles = pilesOf(state);
  return (
    counts.length === piles.length &&
    piles.every(({ length }, index) => (counts[index] ?? 0) <= length) &&
    sum(counts, (count) => count) === keepable(piles, cap)
  );
}

export function splitHitsDecision(state: State, cap: number): BattleDecision {
  const { attacker, blows } = currentStrike(state);
  const piles = pilesOf(state);
  const total = keepable(piles, cap);
  const byTarget = (shares: (number | string)[]): string[] =>
    blows.map(({ target }, index) => `${shares[index]} on ${warriorOf(state, target).name}`);

  const lowest = lowestShare(piles, total);
  const ways = [lowest];
  for (const counts of shareOuts(
    piles.map(({ length }) => length),
    total,
  )) {
    if (ways.length === MOST_LISTED) break;
    if (counts.join() !== lowest.join()) ways.push(counts);
  }
  const options = ways.map((counts): Option<Answer> => ({
    answer: { kind: 'keep', counts },
    label: listed(byTarget(counts)),
  }));
  const rolled = byTarget(piles.map((pile) => pile.join(', ') || 'none'));
  return {
    seat: warriorOf(state, must(attacker)).side,
    prompt: `Keep ${counted(total, 'Hit')} of these: ${rolled.join('; ')}.`,
    detail: { kind: 'choice', topic: 'Split Hits', warrior: attacker, faces: piles.flat() },
    options,
    default: { kind: 'keep', counts: [...lowest] },
    free: ways.length === MOST_LISTED,
  };
}
