// The answers that are a matter of one press: an Action, an ability, a Spell's target, a rule's question.
import { listed } from '../../../../shared/engine/words';
import { actionChoices, ruleNamed, rulesOf, spellNamed, spellOdds } from '../../../../shared/games/first-blood/queries';
import {
  warriorOf,
  type Answer,
  type Board,
  type Warrior,
  type WarriorId,
} from '../../../../shared/games/first-blood/types';
import type { Battle } from '../battle';
import { isAttack } from './attack-intent';
import type { Draft } from './hand';
import { percent } from './intent';
import { actorOf, openingDraft } from './situation';

export interface Offer {
  label: string;
  answer: Answer;
  /** The figure that can be clicked instead. */
  target: WarriorId | null;
  /** A Spell or a Duel: its offers differ only in their target, and share one button. */
  group: string | null;
  /** A Spell that deals Hits is proposed, with its odds, before it is cast. */
  draft?: Draft;
}

/** Any order brings the Draw Events too; this one lets a player see how they turn out first. */
function drawEventOffers(board: Board, self: Warrior): Offer[] {
  const rules = rulesOf(board, self).filter(({ name, x = 0 }) =>
    ruleNamed(name)?.drawEvent?.offered({ board, self, x }, true),
  );
  if (self.activated || rules.length === 0) return [];
  const answer: Answer = { kind: 'orders', orders: [{ warrior: self.id, actions: [] }] };
  return [{ label: `Activate for ${listed(rules.map(({ name }) => name))}`, answer, target: null, group: null }];
}

/** One target of a Spell or a Duel. */
function aimedOffer(board: Board, actor: Warrior, name: string, id: WarriorId, answer: Answer): Offer {
  const [spell, target] = [spellNamed(board, actor, name), warriorOf(board, id)];
  const odds = spell && spellOdds(board, actor, target, spell);
  const offer = { label: target.name, answer, target: id, group: name };
  if (!odds) return offer;
  const draft: Draft = { kind: 'spell', warrior: actor.id, enemy: id, spell: name };
  return { ...offer, label: `${target.name} (slay ${percent(odds.slain)})`, draft };
}

function actionOffers(board: Board, actor: Warrior): Offer[] {
  return actionChoices(board, actor)
    .filter(({ action, problem }) => !problem && !isAttack(action) && action.kind !== 'climb')
    .map(({ action, label }): Offer => {
      const answer: Answer = { kind: 'orders', orders: [{ warrior: actor.id, actions: [action] }] };
      if (action.kind !== 'cast') return { label, answer, target: null, group: null };
      return aimedOffer(board, actor, action.spell, action.target, answer);
    });
}

export function offersOf(battle: Battle, selected: WarriorId | null): Offer[] {
  const { board, decision } = battle;
  if (!decision) return [];
  const actor = actorOf(battle, selected);
  if (decision.detail.kind === 'orders')
    return actor ? [...drawEventOffers(board, actor), ...actionOffers(board, actor)] : [];
  const inHand = openingDraft(battle) && decision.default.kind;
  return decision.options.flatMap(({ answer, label }): Offer[] => {
    // The suggestion is already in hand, as a draft.
    if (answer.kind === inHand) return [];
    if (decision.detail.kind === 'ability' && (answer.kind === 'ability' || answer.kind === 'spell')) {
      if (answer.warrior !== actor?.id) return [];
      const name = answer.kind === 'spell' ? answer.spell : answer.ability;
      if (answer.target === undefined) return [{ label: name, answer, target: null, group: null }];
      return [aimedOffer(board, actor, name, answer.target, answer)];
    }
    const named = answer.kind === 'warrior' || answer.kind === 'give-artefact' ? answer.warrior : null;
    return [{ label, answer, target: named, group: null }];
  });
}

/** The offers that a click on a figure would take. */
export function targetedOffers(battle: Battle, selected: WarriorId | null, aiming: string | null): Offer[] {
  if (!aiming && battle.decision?.detail.kind === 'orders') return [];
  return offersOf(battle, selected).filter(({ target, group }) => target !== null && group === aiming);
}
