// A cost is paid whole or not at all, so it is checked before any of it is paid.

import type { Effect, Pick } from '../ability';
import { isCircle, playerAt } from '../state';
import { canBeRetired } from './moves';
import { cardsAround, holds, members, seatOf, subjects, type Standpoint } from './select';

/** With `asSeen`, judged as the other player would: any card in the hand or deck might do. */
export function canPay(from: Standpoint, cost: readonly Effect[], asSeen = false): boolean {
  const { state, frame } = from;
  const enough = ({ group, min }: Pick): boolean => {
    const unknown = asSeen && (group.area === 'hand' || group.area === 'deck');
    return (unknown ? cardsAround(from, group) : members(from, group)).length >= min;
  };
  return cost.every((part) => {
    if (part.kind === 'choose') return part.picks.every(enough);
    if (!('subject' in part) || part.subject.kind === 'chosen') return true;
    const { subject } = part;
    if (subject.kind === 'top')
      return playerAt(state, seatOf(subject.side, frame.seat)).piles.deck.length >= subject.count;
    if (subject.kind === 'self' && asSeen && !frame.self) return true;
    const pieces = subjects(from, subject);
    if (pieces.length === 0) return subject.kind === 'all';
    return pieces.every((piece) => {
      if (part.kind === 'turn') return isCircle(piece.zone) && piece.rested !== part.rested;
      if (part.kind === 'flip') return piece.faceDown !== part.faceDown;
      if (part.kind === 'retire') return canBeRetired(state, piece);
      return part.kind !== 'move' || piece.zone !== 'vanguard';
    });
  });
}

/** Whether effects would change anything now, so that a player can be warned before paying for nothing. */
export function achieves(from: Standpoint, effects: readonly Effect[]): boolean {
  let found = false;
  return effects.some((effect) => {
    if (effect.kind === 'if')
      return achieves(
        from,
        effect.condition.kind === 'did' || holds(from, effect.condition) ? effect.then : effect.otherwise,
      );
    if (effect.kind === 'choose') found = effect.picks.some(({ group }) => members(from, group).length > 0);
    if (effect.kind === 'choose' || effect.kind === 'shuffle') return false;
    return 'subject' in effect && effect.subject.kind === 'chosen' ? found : true;
  });
}
