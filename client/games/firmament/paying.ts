/** Changing what pays for a card or an ability. */
import { must } from '../../../shared/engine/value';
import { defOf } from '../../../shared/games/firmament/board';
import type { ResourceKind } from '../../../shared/games/firmament/cards';
import {
  conversionOf,
  suggestPayment,
  surplusAfter,
  type Well,
  wellsOf,
} from '../../../shared/games/firmament/payment';
import { abilityOf } from '../../../shared/games/firmament/plays';
import { resourceText } from '../../../shared/games/firmament/text';
import type { Payment, View } from '../../../shared/games/firmament/types';
import type { Move, Prompt } from '../../cards/prompt';
import { type Draft, NO_DRAFT, type PaidUse } from './draft';
import type { Asking } from './prompt';

export function startPaying(view: View, seat: number, use: PaidUse): Draft {
  const held = use.kind === 'play' ? view.hands[seat]?.find(({ handle }) => handle === use.card) : undefined;
  const priced = held
    ? defOf(view, { ...held, def: must(held.def) })
    : abilityOf(view, seat, use.kind === 'page' ? use.card : undefined);
  const payment = typeof priced !== 'string' && suggestPayment(view, seat, priced.cost);
  return payment ? { paying: { use, cost: priced.cost, payment } } : NO_DRAFT;
}

/** A resource is tapped or not. A fountain goes from all mana to all strength, one at a time, and then untaps. */
function nextTaps({ taps }: Payment, { card, kind, amount }: Well): Payment['taps'] {
  const others = taps.filter((tap) => tap.card !== card);
  const tap = taps.find((each) => each.card === card);
  if (kind) return tap ? others : [...others, { card }];
  const mana = tap ? (tap.makes ?? []).filter((made) => made === 'mana').length - 1 : amount;
  const makes = Array.from({ length: amount }, (_, index): ResourceKind => (index < mana ? 'mana' : 'strength'));
  return mana < 0 ? others : [...others, { card, makes }];
}

export function payingPrompt(
  { view, decision, answer, setDraft }: Asking,
  paying: NonNullable<Draft['paying']>,
): Prompt {
  const { seat } = decision;
  const { use, cost, payment } = paying;
  const change = (part: Partial<Payment>): void =>
    setDraft({ paying: { ...paying, payment: { ...payment, ...part } } });
  const surplus = surplusAfter(view, seat, cost, payment);
  const fountains = payment.taps.flatMap(({ makes }) => (makes ? `A fountain makes ${makes.join(' and ')}. ` : []));
  const conversion = conversionOf(view, seat);
  const moves: Move[] = wellsOf(view, seat).map((well) => ({
    label: 'Tap or untap',
    target: String(well.card),
    run: () => change({ taps: nextTaps(payment, well) }),
  }));
  if (conversion) {
    const label = `Turn ${resourceText(conversion.cost)} into ${resourceText(conversion.makes)}`;
    moves.push({ label, pressed: payment.convert, run: () => change({ convert: !payment.convert }) });
  }
  moves.push(
    { label: 'Cancel', run: () => setDraft(NO_DRAFT) },
    { label: 'Pay', primary: true, run: () => answer({ ...use, payment }) },
  );
  return {
    id: `${decision.id} paying`,
    text: `Pay ${resourceText(cost)}: press a resource to tap or untap it.`,
    hint:
      fountains.join('') +
      (typeof surplus === 'string' ? surplus : `That pays it, with ${surplus.mana + surplus.strength} left over.`),
    moves,
  };
}
