// What playing a card or using an ability would be worth now.
import type { Seat } from '../../../engine/game';
import { must, sum } from '../../../engine/value';
import { abilitiesOf, defOf, findUnit, playerOf } from '../board';
import { type CardDef, type Deed, deedOf } from '../cards';
import { healthOf } from '../stats';
import type { Answer, View } from '../types';
import { cardWorth, deedWorth, waitingWorth } from './worth';

export type Use = Extract<Answer, { kind: 'play' | 'ability' }>;

export function isUse(answer: Answer): answer is Use {
  return answer.kind === 'play' || answer.kind === 'ability';
}

/** A card spent is a card that cannot be spent better later. */
const SPENDING_A_CARD = 1.8;

function playWorth(view: View, seat: Seat, def: CardDef, target: number | undefined): number {
  const deed = deedOf(def);
  const done = deed ? deedWorth(view, seat, { seat, source: seat, target, spell: def.type === 'spell' }, deed) : 0;
  if (def.type === 'spell') return done - SPENDING_A_CARD;
  if (def.type === 'buff') {
    const bearer = must(findUnit(view, target));
    return bearer.seat === seat ? cardWorth(def) + healthOf(view, bearer) / 10 : -1;
  }
  if (def.type !== 'equipment') return cardWorth(def) + done;
  const worn = playerOf(view, seat).equipment.map((card) => defOf(view, card));
  return (
    cardWorth(def) - sum(worn, (old) => (old.type === 'equipment' && old.subtype === def.subtype ? cardWorth(old) : 0))
  );
}

/** The card or ability that an action spends, and its deed. */
export function spentBy(view: View, seat: Seat, action: Use): { def?: CardDef; deed?: Deed; self: number } {
  if (action.kind === 'play') {
    const def = defOf(view, { def: must(view.hands[seat]?.find(({ handle }) => handle === action.card)?.def) });
    return { def, deed: deedOf(def), self: seat };
  }
  const { ability, self } = must(
    abilitiesOf(view, seat).find(({ source, index }) => source === action.source && index === action.index),
  );
  return { deed: 'deed' in ability ? ability.deed : undefined, self };
}

export function useWorth(view: View, seat: Seat, action: Use): number {
  const { def, deed, self } = spentBy(view, seat, action);
  return def
    ? playWorth(view, seat, def, action.target)
    : deedWorth(view, seat, { seat, source: self, target: action.target }, must(deed));
}

/** Killing or sending away the source of an attack or an arrival also cancels it. */
export function cancelWorth(view: View, seat: Seat, action: Use): number {
  const top = view.waiting.at(-1);
  const source = findUnit(view, top?.source);
  if (!top || !source || action.target !== top.source || (top.kind !== 'attack' && top.kind !== 'arrival')) return 0;
  const removes = spentBy(view, seat, action).deed?.effects.some(
    (effect) =>
      effect.kind === 'recall' ||
      effect.kind === 'destroy' ||
      (effect.kind === 'damage' && effect.amount >= healthOf(view, source)),
  );
  return removes ? -waitingWorth(view, seat, top) : 0;
}
