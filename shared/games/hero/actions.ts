// What a player may do while they hold priority, and why not. The options and the refusals come from the same checks.
import type { Card, Handle } from '../../cards/piles';
import type { Option, Seat } from '../../engine/game';
import {
  abilitiesOf,
  defOf,
  findUnit,
  fullNameOf,
  type HeldAbility,
  levelOf,
  nameOf,
  type Placed,
  playerOf,
  targetsOf,
  unitsOf,
} from './board';
import { type Aim, type CardDef, deedOf } from './cards';
import { attackPoints, budgetOf, manaOf } from './stats';
import { AIM_TEXTS } from './text';
import type { Answer, Board, Defence } from './types';

export type Action = Extract<Answer, { kind: 'play' | 'ability' | 'attack' }>;

/** Either a seat's own turn with nothing waiting, or a chance to respond. */
export type Moment = 'act' | 'respond';

export function isAction(answer: Answer): answer is Action {
  return answer.kind === 'play' || answer.kind === 'ability' || answer.kind === 'attack';
}

function aimOf(card: CardDef): Aim | undefined {
  return card.type === 'buff' ? 'companion' : deedOf(card)?.aim;
}

function isResponse(card: CardDef): boolean {
  if (card.type === 'spell') return card.quick;
  return (
    card.type === 'companion' &&
    card.abilities.some((ability) => ability.kind === 'keyword' && ability.keyword === 'swift')
  );
}

/** A companion may come to the table even when its arrival has nothing to aim at. */
function choicesOf(board: Board, seat: Seat, aim: Aim | undefined, optional = false): (Handle | undefined)[] {
  const targets = aim ? targetsOf(board, seat, aim) : [];
  return !aim || (optional && targets.length === 0) ? [undefined] : targets;
}

function whyNotPay(board: Board, seat: Seat, name: string, cost: number): string | undefined {
  const mana = manaOf(board, seat);
  return cost > mana ? `${name} costs ${cost} mana, and you have ${mana}.` : undefined;
}

function whyNotCard(board: Board, seat: Seat, moment: Moment, def: CardDef): string | undefined {
  if (moment === 'respond' && !isResponse(def)) return `${def.name} is played on your own turn, with nothing waiting.`;
  if (!('level' in def))
    return def.type === 'quest' ? 'Quests are never played.' : whyNotPay(board, seat, def.name, def.cost);
  if (def.level > levelOf(board)) return `${def.name} is level ${def.level}, and your hero is level ${levelOf(board)}.`;
  const budget = budgetOf(board, seat);
  return def.level > budget
    ? `${def.name} is level ${def.level}, and you have ${budget} of your ${levelOf(board)} levels left this turn.`
    : undefined;
}

function whyNotAbility(board: Board, seat: Seat, { name, ability, source, index }: HeldAbility): string | undefined {
  if (ability.kind !== 'active') return `That ability of ${name} works by itself.`;
  if (ability.cost === 0 && playerOf(board, seat).used.includes(`${source}:${index}`))
    return `${name} works once a turn.`;
  return whyNotPay(board, seat, name, ability.cost);
}

function whyNotAttacker(board: Board, moment: Moment, attacker: Placed): string | undefined {
  const name = nameOf(board, attacker.unit.handle);
  if (moment === 'respond') return 'You attack on your own turn, with nothing waiting.';
  if (attacker.unit.attacked) return `${name} has already attacked this turn.`;
  return attackPoints(board, attacker) > 0 ? undefined : `${name} has no attack.`;
}

function needs(name: string, aim: Aim | undefined): string {
  return aim ? `${name} must be aimed at ${AIM_TEXTS[aim]}.` : `${name} takes no target.`;
}

/** The reason for an action that is not among `actionOptions`. */
export function whyNotAction(board: Board, seat: Seat, hand: readonly Card[], moment: Moment, action: Action): string {
  if (action.kind === 'attack') {
    const attacker = findUnit(board, action.attacker);
    if (attacker?.seat !== seat) return 'Only your own hero and companions can attack for you.';
    return whyNotAttacker(board, moment, attacker) ?? needs('An attack', 'enemy');
  }
  if (action.kind === 'ability') {
    const held = abilitiesOf(board, seat).find(
      ({ source, index }) => source === action.source && index === action.index,
    );
    if (!held) return 'You have no such ability.';
    return (
      whyNotAbility(board, seat, held) ?? needs(held.name, 'deed' in held.ability ? held.ability.deed.aim : undefined)
    );
  }
  const card = hand.find(({ handle }) => handle === action.card);
  if (!card) return 'That card is not in your hand.';
  const def = defOf(board, card);
  return whyNotCard(board, seat, moment, def) ?? needs(def.name, aimOf(def));
}

export function actionOptions(board: Board, seat: Seat, hand: readonly Card[], moment: Moment): Option<Answer>[] {
  const options: Option<Answer>[] = [];
  for (const card of hand) {
    const def = defOf(board, card);
    if (whyNotCard(board, seat, moment, def)) continue;
    const label = `Play ${def.name}`;
    for (const target of choicesOf(board, seat, aimOf(def), def.type === 'companion')) {
      if (target === undefined) options.push({ answer: { kind: 'play', card: card.handle }, label });
      else
        options.push({
          answer: { kind: 'play', card: card.handle, target },
          label: `${label} at ${fullNameOf(board, target)}`,
        });
    }
  }
  for (const held of abilitiesOf(board, seat)) {
    const { ability, source, index, name } = held;
    if (ability.kind !== 'active' || whyNotAbility(board, seat, held)) continue;
    for (const target of choicesOf(board, seat, ability.deed.aim)) {
      if (target === undefined) options.push({ answer: { kind: 'ability', source, index }, label: `Use ${name}` });
      else
        options.push({
          answer: { kind: 'ability', source, index, target },
          label: `Use ${name} on ${fullNameOf(board, target)}`,
        });
    }
  }
  const attackers = moment === 'act' ? unitsOf(board, seat).filter((each) => !whyNotAttacker(board, moment, each)) : [];
  if (attackers.length === 0) return options;
  const enemies = targetsOf(board, seat, 'enemy').map((target) => ({ target, name: fullNameOf(board, target) }));
  for (const { unit } of attackers) {
    const label = `${nameOf(board, unit.handle)} attacks `;
    for (const { target, name } of enemies)
      options.push({ answer: { kind: 'attack', attacker: unit.handle, target }, label: label + name });
  }
  return options;
}

export function whyNotDefence(board: Board, seat: Seat, defence: Defence): string | undefined {
  const defenders = defence.map(({ defender }) => defender);
  if (new Set(defenders).size < defenders.length) return 'A companion defends one ward.';
  for (const { defender, ward } of defence) {
    if (!playerOf(board, seat).companions.some(({ handle }) => handle === defender))
      return 'Only your own companions can defend.';
    if (findUnit(board, ward)?.seat !== seat) return 'A companion defends your hero or one of your companions.';
    if (ward === defender) return 'A companion cannot defend itself.';
    if (defenders.includes(ward)) return `${nameOf(board, ward)} is a defender, so it cannot be defended.`;
  }
  return undefined;
}
