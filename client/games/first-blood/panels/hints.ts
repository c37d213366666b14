// A line that says what the player can do with the table right now.
import { isEngaged } from '../../../../shared/games/first-blood/queries';
import { warriorOf, type Detail } from '../../../../shared/games/first-blood/types';
import type { Battle } from '../battle';
import type { Hand } from '../hand/hand';
import { actorOf, comradesOf } from '../hand/situation';
import { meaningOfAim } from './meanings';

const HINTS: Partial<Record<Detail['kind'], string>> = {
  zone: 'Click a zone on the table.',
  'place-card': 'Drag the card or click a spot. Pick another card from your list.',
  'shift-card': 'Drag the card to its new spot.',
  'reveal-card': 'Click one on the table.',
  'place-warriors': 'Drag any of them, then confirm.',
  'call-relief': 'Click the table edge where it comes in.',
  spot: 'Drag it, or click where it goes.',
};

function byTouch(): boolean {
  return matchMedia('(pointer: coarse)').matches;
}

/** A finger taps where a mouse clicks. */
export function forPointer(words: string): string {
  return byTouch() ? words.replaceAll('Click', 'Tap').replaceAll('click', 'tap') : words;
}

export function hintOf(battle: Battle, { selected, aiming, tool, draft, dragging, threats }: Hand): string {
  if (tool === 'ruler') return 'Ruler: drag between any two things. Bases measure from their edges.';
  if (tool === 'ping') return 'Click the spot to point out.';
  const detail = battle.decision?.detail;
  if (!detail) return '';
  if (draft && 'enemy' in draft) return '';
  if (aiming) return `${aiming}. ${meaningOfAim(battle.board, selected, aiming) ?? ''} Click a ringed figure.`;
  if (draft?.kind === 'move' && !dragging) return 'Click the spot again to confirm, or click another.';
  if (dragging && draft?.kind === 'move')
    return draft.together && comradesOf(battle, warriorOf(battle.board, draft.warrior).card) > 1
      ? 'Let go to move them.'
      : `Let go to move. ${byTouch() ? 'A second finger' : 'W or a right-click'} pins a waypoint.`;
  if (draft?.kind === 'climb') return 'Click where it climbs to, then confirm.';
  if (threats.length > 0)
    return 'Threat ranges: a solid ring is as far as it Charges, and a dashed one as far as it shoots.';
  if (detail.kind !== 'orders')
    return battle.decision?.free || detail.kind !== 'place-card' ? (HINTS[detail.kind] ?? '') : '';
  const actor = actorOf(battle, selected);
  if (!actor) return 'Drag a ringed Warrior to move it, or click an enemy to attack.';

  if (actor.broken) return `${actor.name} is Broken, and can only Rally.`;
  if (isEngaged(battle.board, actor)) return `Click an enemy to Clash, or drag ${actor.name} to Reposition.`;
  return `Drag ${actor.name} to March, or click an enemy to attack.`;
}
