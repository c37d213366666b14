/** A combat can be declared, fought and cleared away in one move. This holds the table back to what has been shown. */
import { faceUp, takeCard } from '../../../shared/cards/piles';
import { copy } from '../../../shared/engine/value';
import { sideOf } from '../../../shared/games/firmament/board';
import type { Event, View } from '../../../shared/games/firmament/types';

const BLOWS: Event['kind'][] = ['hurtHero', 'hurtWarrior', 'destroyed', 'note'];

function show(view: View, event: Event): void {
  const seat = event.seat ?? view.active;
  const warriors = view.sides.flatMap((side) => side.warriors);
  const attackOn = (handle: number | undefined): View['attacks'][number] | undefined =>
    view.attacks.find((attack) => attack.handle === handle);
  if (event.kind === 'attack') {
    const attackers = warriors.filter(({ handle }) => event.warriors.includes(handle));
    view.attacks = attackers.map((warrior) => ({ ...faceUp(warrior), target: null, blockers: [], defenses: [] }));
  } else if (event.kind === 'play') {
    const { card, target } = event;
    const type = view.cards[card.def]?.type;
    takeCard(view.hands[seat] ?? [], card.handle);
    if (type === 'attack') view.attacks.push({ ...card, target: target ?? null, blockers: [], defenses: [] });
    else if (type === 'defense') attackOn(target)?.defenses.push(card);
    else if (type === 'warrior')
      sideOf(view, seat).warriors.push({ ...card, tapped: false, damage: 0, bound: false, boosts: [] });
  } else if (event.kind === 'block') attackOn(event.block.attack)?.blockers.push(event.block.blocker);
  else if (event.kind === 'hurtHero')
    sideOf(view, event.hero).hp = Math.max(0, sideOf(view, event.hero).hp - event.amount);
  else if (event.kind === 'hurtWarrior')
    for (const warrior of warriors) warrior.damage += warrior.handle === event.warrior ? event.amount : 0;
  else if (event.kind === 'destroyed') {
    takeCard(sideOf(view, seat).warriors, event.card.handle);
    sideOf(view, seat).discard.push(event.card);
  }
}

export function unfold(before: View, shown: readonly Event[], pending: readonly Event[], after: View): View {
  if (
    ![...shown.slice(-1), ...pending].some(({ kind }) => BLOWS.includes(kind)) ||
    shown.some(({ kind }) => kind === 'turn')
  )
    return after;
  const view = { ...copy(before), cards: { ...before.cards, ...after.cards } };
  for (const event of shown) show(view, event);
  return view;
}
