// The open decision and the hand, read together: who would act, and what a draft would come to.
import { actionProblem, nextMoveKind, vantageAt } from '../../../../shared/games/first-blood/queries';
import {
  cardById,
  isFighting,
  warriorOf,
  type CardId,
  type Warrior,
  type WarriorId,
} from '../../../../shared/games/first-blood/types';
import { playerOf, type Battle } from '../battle';
import { overHead } from '../scene/places';
import { attackIntent, batchIntent, spellIntent } from './attack-intent';
import { cardIntent, musterIntent } from './deploy-intent';
import { formationIntent } from './formation-intent';
import type { Draft, Hand } from './hand';
import { refusal, type Intent } from './intent';
import { climbIntent, moveIntent } from './move-intent';

/** The Warriors that this player can pick up or give a word to now. */
export function readyWarriors({ decision }: Pick<Battle, 'decision'>): WarriorId[] {
  const detail = decision?.detail;
  if (detail?.kind === 'spot') return [detail.move.warrior];
  return detail && 'warriors' in detail ? detail.warriors : [];
}

/** How many of a card's Warriors are ready. */
export function comradesOf(battle: Battle, card: CardId | null): number {
  return readyWarriors(battle).filter((id) => warriorOf(battle.board, id).card === card).length;
}

export function actorOf(battle: Battle, selected: WarriorId | null): Warrior | null {
  const ready = readyWarriors(battle);
  const kind = battle.decision?.detail.kind;
  // Reading another figure's profile must not take away the only one that can answer.
  const sole = (kind === 'spot' || kind === 'ability') && ready.length === 1 ? (ready[0] ?? null) : null;
  const id = selected !== null && ready.includes(selected) ? selected : sole;
  return id === null ? null : warriorOf(battle.board, id);
}

/** The Command Card that this turn is about: the one that is picked, or else the selected Warrior's. */
export function cardInPlay(battle: Battle, selected: WarriorId | null): CardId | null {
  const detail = battle.decision?.detail;
  if (detail?.kind !== 'orders') return null;
  return detail.cards.length === 1 ? (detail.cards[0] ?? null) : (actorOf(battle, selected)?.card ?? null);
}

/** Why a drag on one of the player's own Warriors does nothing. */
export function whyNotReady(battle: Battle, warrior: Warrior): string {
  const { board, decision, deciding } = battle;
  if (decision?.detail.kind !== 'orders') {
    const other = deciding.find((seat) => seat !== battle.side);
    return decision || other === undefined
      ? 'It is not the time to move.'
      : `It is ${playerOf(battle, other).name}’s decision.`;
  }
  if (warrior.activated || board.usedCards.includes(warrior.card))
    return `${warrior.name} has had its turn this Round.`;
  const picked = board.turn?.card ?? null;
  return picked === null
    ? `${warrior.name} cannot act now.`
    : `This turn belongs to ${cardById(board, picked).profile.name}.`;
}

function dragIntent(battle: Battle, { warrior: id, to, via, together }: Draft & { kind: 'move' }): Intent {
  const { board, decision } = battle;
  const warrior = warriorOf(board, id);
  if (decision?.detail.kind === 'spot') return moveIntent(board, decision.detail.move, to, via);
  const crossesEdge = vantageAt(board, to) !== vantageAt(board, warrior.at);
  if (crossesEdge && !actionProblem(board, warrior, { kind: 'climb', to })) return climbIntent(board, warrior, to);
  const kind = nextMoveKind(board, warrior);
  if (!kind) {
    const problem = warrior.broken
      ? `${warrior.name} is Broken, and must Rally first.`
      : `${warrior.name} has no Move left.`;
    return refusal('It cannot move', problem, overHead(board, warrior));
  }
  if (together && kind === 'march' && comradesOf(battle, warrior.card) > 1) return formationIntent(board, warrior, to);
  return moveIntent(board, { warrior: id, kind }, to, via);
}

export function intentOf(
  battle: Battle,
  draft: Draft | null,
  { card, selected }: Pick<Hand, 'card' | 'selected'>,
): Intent | null {
  const { board, decision, side } = battle;
  if (!decision || !draft || side === null) return null;
  const { detail } = decision;
  if (draft.kind === 'card') return cardIntent(board, side, detail, draft.to, { card, marker: draft.marker });
  if (draft.kind === 'muster') {
    const handled = draft.spots.find(({ warrior }) => warrior === selected);
    return detail.kind === 'place-warriors' ? musterIntent(board, detail, draft.spots, handled) : null;
  }
  if (draft.kind === 'all-attack')
    return detail.kind === 'orders' ? batchIntent(board, 'All attack', draft.orders) : null;
  if (!readyWarriors(battle).includes(draft.warrior)) return null;
  const warrior = warriorOf(board, draft.warrior);
  if (draft.kind === 'move') return dragIntent(battle, draft);
  if (draft.kind === 'climb') return climbIntent(board, warrior, draft.to);
  // A correction can slay the enemy and leave the decision as it was.
  const enemy = warriorOf(board, draft.enemy);
  if (!isFighting(enemy)) return null;
  if (draft.kind === 'spell') return spellIntent(board, warrior, enemy, draft.spell);
  return attackIntent(board, warrior, enemy, draft.way, draft.split);
}

/** What a decision starts with in hand: deployment opens on its suggestion, ready to be dragged. */
export function openingDraft({ decision }: Pick<Battle, 'decision'>): Draft | null {
  const suggestion = decision?.free ? decision.default : null;
  if (suggestion?.kind === 'place-warriors') return { kind: 'muster', spots: suggestion.spots };
  if (suggestion?.kind === 'place-card') return { kind: 'card', to: suggestion.at, marker: null };
  return null;
}
