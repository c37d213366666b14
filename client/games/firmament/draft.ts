/** What a player has arranged but not yet confirmed. The table shows it as if it had happened. */
import { faceUp, type Handle } from '../../../shared/cards/piles';
import { sideOf } from '../../../shared/games/firmament/board';
import type { Resource } from '../../../shared/games/firmament/cards';
import { withBlocks } from '../../../shared/games/firmament/outcome';
import type { Use } from '../../../shared/games/firmament/plays';
import type { Block, Payment, View } from '../../../shared/games/firmament/types';

export type PaidUse = Exclude<Use, { kind: 'resource' }>;

export interface Draft {
  attackers?: Handle[];
  blocks?: Block[];
  order?: { attack: Handle; blockers: Handle[] };
  paying?: { use: PaidUse; cost: Resource; payment: Payment };
}

export const NO_DRAFT: Draft = {};

export function withDraft(view: View, { attackers, blocks, order, paying }: Draft): View {
  if (paying) {
    const tap = <Card extends { handle: Handle; tapped: boolean }>(card: Card): Card =>
      paying.payment.taps.some((each) => each.card === card.handle) ? { ...card, tapped: true } : card;
    return {
      ...view,
      sides: view.sides.map((side) => ({ ...side, resources: side.resources.map(tap), pages: side.pages.map(tap) })),
    };
  }
  if (blocks) return { ...view, attacks: withBlocks(view.attacks, blocks) };
  if (order)
    return {
      ...view,
      attacks: view.attacks.map((attack) =>
        attack.handle === order.attack ? { ...attack, blockers: order.blockers } : attack,
      ),
    };
  if (!attackers) return view;
  const chosen = sideOf(view, view.active).warriors.filter(({ handle }) => attackers.includes(handle));
  return {
    ...view,
    attacks: chosen.map((warrior) => ({ ...faceUp(warrior), target: null, blockers: [], defenses: [] })),
  };
}
