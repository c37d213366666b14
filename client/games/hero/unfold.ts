/** An action that nobody stops for waits and resolves in one move. This holds the table back to what has been shown. */
import { takeCard } from '../../../shared/cards/piles';
import { copy } from '../../../shared/engine/value';
import { findUnit, playerOf } from '../../../shared/games/hero/board';
import { newCompanion } from '../../../shared/games/hero/steps/table';
import type { Event, View } from '../../../shared/games/hero/types';

function show(view: View, event: Event): void {
  switch (event.kind) {
    case 'waiting':
      view.waiting.push(event.action);
      if (event.action.card) takeCard(view.hands[event.action.seat] ?? [], event.action.card.handle);
      return;
    case 'resolved':
    case 'failed':
      view.waiting = view.waiting.filter(({ id }) => id !== event.action.id);
      return;
    case 'damage':
    case 'heal': {
      const unit = findUnit(view, event.unit)?.unit;
      if (unit) unit.damage += event.kind === 'damage' ? event.amount : -event.amount;
      return;
    }
    case 'summon':
      takeCard(view.sideDeck, event.card.handle);
      takeCard(view.hands[event.seat ?? 0] ?? [], event.card.handle);
      playerOf(view, event.seat ?? 0).companions.push(newCompanion(event.card));
      return;
    case 'left':
      for (const { companions, equipment } of view.players)
        for (const pile of [companions, equipment]) takeCard(pile, event.card.handle);
      view.graveyard.push(event.card);
      return;
    case 'quest':
      view.quests.push(event.card);
      return;
    case 'turn':
      view.active = event.seat ?? view.active;
  }
}

export function unfold(before: View, shown: readonly Event[], pending: readonly Event[], after: View): View {
  if (pending.length === 0) return after;
  const view = { ...copy({ ...before, cards: {} }), cards: after.cards };
  for (const event of shown) show(view, event);
  return view;
}
