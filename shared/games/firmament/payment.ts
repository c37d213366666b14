// Tapping to pay: what can be tapped, whether a payment is enough, and the sensible one to suggest.
import type { Handle } from '../../cards/piles';
import type { Seat } from '../../engine/game';
import { must, sum } from '../../engine/value';
import { defOf, sideOf } from './board';
import type { Resource, ResourceKind } from './cards';
import { resourceText } from './text';
import type { Board, Payment, Pool } from './types';

/** An untapped card that makes resources. A fountain has no kind: its owner chooses. */
export interface Well {
  card: Handle;
  kind: ResourceKind | null;
  amount: number;
}

export function wellsOf(board: Board, seat: Seat): Well[] {
  const { resources, pages } = sideOf(board, seat);
  const wells: Well[] = [];
  let factor = 1;
  for (const page of pages) {
    const def = defOf(board, page);
    if (def.type !== 'page') continue;
    if (def.gift.kind === 'amplify') factor = 2;
    if (def.gift.kind === 'fountain' && !page.tapped) {
      wells.push({ card: page.handle, kind: null, amount: def.gift.realm === board.heroes[seat]?.realm ? 2 : 1 });
    }
  }
  for (const card of resources) {
    const { kind, amount } = defOf(board, card).resource;
    if (!card.tapped) wells.push({ card: card.handle, kind, amount: amount * factor });
  }
  return wells;
}

/** The hero's exchange of resources, while it is unused this turn. */
export function conversionOf(board: Board, seat: Seat): { cost: Resource; makes: Resource } | null {
  const { ability } = must(board.heroes[seat], 'A hero');
  return 'makes' in ability && !sideOf(board, seat).heroUsed ? ability : null;
}

/** Public knowledge: whether the seat could pay for anything at all. */
export function hasResources(board: Board, seat: Seat): boolean {
  const { pool } = sideOf(board, seat);
  return pool.mana + pool.strength > 0 || wellsOf(board, seat).length > 0;
}

/** The surplus that a payment leaves, or why it does not pay the cost. */
export function surplusAfter(board: Board, seat: Seat, cost: Resource, { taps, convert }: Payment): Pool | string {
  const pool = { ...sideOf(board, seat).pool };
  const wells = new Map(wellsOf(board, seat).map((well) => [well.card, well]));
  for (const { card, makes } of taps) {
    const well = wells.get(card);
    if (!well) return 'Only your own untapped resources can pay, each once.';
    wells.delete(card);
    if (well.kind) pool[well.kind] += well.amount;
    else if (makes?.length === well.amount) for (const kind of makes) pool[kind]++;
    else return `Choose the kind of each of the ${well.amount} that the fountain makes.`;
  }
  if (convert) {
    const conversion = conversionOf(board, seat);
    if (!conversion) return 'Your hero cannot convert resources now.';
    pool[conversion.cost.kind] -= conversion.cost.amount;
    if (pool[conversion.cost.kind] < 0) return `Your hero needs ${resourceText(conversion.cost)} to convert.`;
    pool[conversion.makes.kind] += conversion.makes.amount;
  }
  if (pool[cost.kind] < cost.amount) return `It costs ${resourceText(cost)}, and that makes only ${pool[cost.kind]}.`;
  pool[cost.kind] -= cost.amount;
  return pool;
}

/** The fewest-wasting cards that make `need`, or all of them if they cannot. */
function cover(wells: Well[], need: number): Well[] {
  const byTotal: (Well[] | undefined)[] = [[]];
  for (const well of wells) {
    if (byTotal[need]) break;
    for (let total = Math.min(need, byTotal.length) - 1; total >= 0; total--) {
      const chosen = byTotal[total];
      if (chosen) byTotal[total + well.amount] ??= [...chosen, well];
    }
  }
  return byTotal.find((chosen, total) => chosen && total >= need) ?? wells;
}

function tapsFor(wells: Well[], needs: Pool, spare: ResourceKind): Payment['taps'] | null {
  const taps: Payment['taps'] = [];
  const missing: ResourceKind[] = [];
  for (const kind of ['mana', 'strength'] as const) {
    const chosen = cover(
      wells.filter((well) => well.kind === kind),
      Math.max(0, needs[kind]),
    );
    taps.push(...chosen.map(({ card }) => ({ card })));
    for (let made = sum(chosen, ({ amount }) => amount); made < needs[kind]; made++) missing.push(kind);
  }
  // Fountains come last, since they can pay for anything later.
  for (const { card, kind, amount } of wells) {
    if (kind || missing.length === 0) continue;
    taps.push({ card, makes: Array.from({ length: amount }, () => missing.pop() ?? spare) });
  }
  return missing.length === 0 ? taps : null;
}

/** Whether there is a payment to suggest. Counting is enough to tell, unless it hangs on the hero's conversion. */
export function canPay(board: Board, seat: Seat, cost: Resource): boolean {
  let missing = cost.amount - sideOf(board, seat).pool[cost.kind];
  for (const { kind, amount } of wellsOf(board, seat)) if (kind === null || kind === cost.kind) missing -= amount;
  if (missing <= 0) return true;
  return missing <= (conversionOf(board, seat)?.makes.amount ?? 0) && suggestPayment(board, seat, cost) !== null;
}

/** Null when the cost cannot be paid. A hero converts whenever that helps, since the use is lost with the turn. */
export function suggestPayment(board: Board, seat: Seat, cost: Resource): Payment | null {
  const { pool } = sideOf(board, seat);
  const wells = wellsOf(board, seat);
  const needs = { mana: -pool.mana, strength: -pool.strength };
  needs[cost.kind] += cost.amount;
  const conversion = conversionOf(board, seat);
  if (conversion?.makes.kind === cost.kind) {
    const converted = { ...needs };
    converted[cost.kind] -= conversion.makes.amount;
    converted[conversion.cost.kind] += conversion.cost.amount;
    const taps = tapsFor(wells, converted, cost.kind);
    const worthIt = needs[cost.kind] >= conversion.makes.amount || !tapsFor(wells, needs, cost.kind);
    const payment = taps && { taps, convert: true };
    if (payment && worthIt && typeof surplusAfter(board, seat, cost, payment) !== 'string') return payment;
  }
  const taps = tapsFor(wells, needs, cost.kind);
  return taps && { taps, convert: false };
}
