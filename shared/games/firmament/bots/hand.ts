import type { Card, Handle } from '../../../cards/piles';
import type { Seat } from '../../../engine/game';
import { must } from '../../../engine/value';
import { defOf } from '../board';
import type { CardDef } from '../cards';
import type { View } from '../types';

/** The cards of a hand that the view shows. */
export function handOf(view: View, seat: Seat): Card[] {
  return must(view.hands[seat]).filter((card): card is Card => card.def !== null);
}

export function heldCard(view: View, seat: Seat, handle: Handle): Card {
  return must(view.hands[seat]?.find((card): card is Card => card.handle === handle));
}

export function heldDef(view: View, seat: Seat, handle: Handle): CardDef {
  return defOf(view, heldCard(view, seat, handle));
}
