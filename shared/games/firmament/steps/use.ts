// Playing a card or using an ability, and paying for it.
import { type Card, type Handle, takeCard } from '../../../cards/piles';
import type { Seat } from '../../../engine/game';
import { refuse } from '../../../engine/refusal';
import { must } from '../../../engine/value';
import { counted } from '../../../engine/words';
import { boardOf, defOf, enemyOf, findWarrior, sideOf } from '../board';
import type { Resource } from '../cards';
import { conversionOf, suggestPayment, surplusAfter } from '../payment';
import { abilityOf, isUse, type Moment, type Use, whyNotUse } from '../plays';
import { cardText, resourceText } from '../text';
import type { Answer, Payment } from '../types';
import { queueEffects } from './effects';
import { cardName, type Move, nameOf, newPermanent, newWarrior } from './table';

/** Returns the lines that explain the payment. */
function pay(play: Move, seat: Seat, cost: Resource, chosen: Payment | undefined): string[] {
  const board = boardOf(play.state);
  const payment = chosen ?? must(suggestPayment(board, seat, cost), 'A payment');
  const surplus = surplusAfter(board, seat, cost, payment);
  if (typeof surplus === 'string') refuse(surplus);
  const side = sideOf(board, seat);
  const conversion = payment.convert && conversionOf(board, seat);
  if (conversion) {
    const text = `${board.heroes[seat]?.name} turns ${resourceText(conversion.cost)} into ${resourceText(conversion.makes)}.`;
    side.heroUsed = true;
    play.emit({ kind: 'hero', seat, text });
  }
  for (const card of [...side.resources, ...side.pages])
    card.tapped ||= payment.taps.some((tap) => tap.card === card.handle);
  side.pool = surplus;
  const left = (['mana', 'strength'] as const).filter((kind) => surplus[kind] > 0);
  return [
    `Paid ${resourceText(cost)}, tapping ${counted(payment.taps.length, 'card')}`,
    ...left.map((kind) => `${surplus[kind]} ${kind} left over until the phase ends`),
  ];
}

function playCard(play: Move, seat: Seat, card: Card, target: Handle | undefined, payment: Payment | undefined): void {
  const { state } = play;
  const def = defOf(boardOf(state), card);
  const side = sideOf(state, seat);
  const notes = [...cardText(def), ...pay(play, seat, def.cost, payment)];
  const attack = state.attacks.find(({ handle }) => handle === target);
  const aimedAt = attack ?? (target === undefined ? undefined : findWarrior(state, enemyOf(seat), target));
  const deed = `${def.type === 'warrior' ? 'summons' : 'plays'} ${def.name}${aimedAt ? ` against ${cardName(state, aimedAt)}` : ''}`;
  play.emit({ kind: 'play', seat, card, target, text: `${nameOf(state, seat)} ${deed}.`, notes });
  if (def.type === 'attack')
    state.attacks.push({ handle: card.handle, def: card.def, target: target ?? null, blockers: [], defenses: [] });
  else if (def.type === 'defense') must(attack, 'The attack').defenses.push(card);
  else if (def.type === 'page') side.pages.push(newPermanent(card));
  else {
    side.warriors.push(newWarrior(card));
    queueEffects(play, seat, def.name, def.effects);
  }
}

function useAbility(play: Move, seat: Seat, use: Extract<Use, { kind: 'hero' | 'page' }>): void {
  const { state } = play;
  const side = sideOf(state, seat);
  const page = use.kind === 'page' ? side.pages.find(({ handle }) => handle === use.card) : undefined;
  const ability = abilityOf(boardOf(state), seat, page?.handle);
  if (typeof ability === 'string') refuse(ability);
  const source = page ? cardName(state, page) : must(state.fixed.heroes[seat]).name;
  const told = {
    seat,
    text: `${nameOf(state, seat)} uses ${source}.`,
    notes: pay(play, seat, ability.cost, use.payment),
  };
  if (page) page.tapped = true;
  else side.heroUsed = true;
  play.emit(page ? { kind: 'page', card: { handle: page.handle, def: page.def }, ...told } : { kind: 'hero', ...told });
  queueEffects(play, seat, source, ability.effects);
}

export function makeUse(play: Move, seat: Seat, moment: Moment, answer: Answer): void {
  const { state } = play;
  const hand = must(state.hands[seat]);
  if (!isUse(answer)) refuse('That is not something you can do now.');
  const reason = whyNotUse(boardOf(state), seat, hand, moment, answer);
  if (reason) refuse(reason);
  if (answer.kind === 'hero' || answer.kind === 'page') return useAbility(play, seat, answer);
  const card = must(takeCard(hand, answer.card));
  if (answer.kind === 'play') return playCard(play, seat, card, answer.target, answer.payment);
  const side = sideOf(state, seat);
  const def = defOf(boardOf(state), card);
  side.resources.push(newPermanent(card));
  side.resourcePlayed = true;
  play.emit({
    kind: 'resource',
    seat,
    card,
    text: `${nameOf(state, seat)} plays ${def.name} upside down, as ${resourceText(def.resource)}.`,
  });
}
