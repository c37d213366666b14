// What may be played or used at each moment, and why not. The options and the refusals come from the same checks.
import type { Card, Handle } from '../../cards/piles';
import type { Option, Seat } from '../../engine/game';
import { must } from '../../engine/value';
import { conditionHolds, defOf, enemyOf, sideOf } from './board';
import { type CardDef, type Effect, hasTrait, type Resource } from './cards';
import { canPay } from './payment';
import { conditionText, heroText, resourceText } from './text';
import type { Answer, Board, Warrior } from './types';

/** The Main and End Phases allow the same plays. */
export type Moment = 'phase' | 'attackCards' | 'defenseCards';
export type Use = Extract<Answer, { kind: 'resource' | 'play' | 'page' | 'hero' }>;

const MOMENTS: Record<CardDef['type'], [Moment, string]> = {
  warrior: ['phase', 'Warriors are summoned in your Main or End Phase.'],
  page: ['phase', 'Grimoire Pages are played in your Main or End Phase.'],
  attack: ['attackCards', 'Attack cards are played in your combat, after you declare attackers.'],
  defense: ['defenseCards', 'Defense cards are played in the enemy’s combat, after you declare blockers.'],
};

export function isUse(answer: Answer): answer is Use {
  return ['resource', 'play', 'page', 'hero'].includes(answer.kind);
}

/** The warriors that an effect's owner chooses among, or null for an effect with no choice. */
export function effectTargets(board: Board, seat: Seat, { kind }: Effect): Warrior[] | null {
  if (kind === 'hurtWarrior' || kind === 'bindWarrior') return sideOf(board, enemyOf(seat)).warriors;
  if (kind === 'untapWarrior') return sideOf(board, seat).warriors.filter(({ tapped }) => tapped);
  return kind === 'empower' ? sideOf(board, seat).warriors : null;
}

/** The warriors or attacks that a card is played at, or null for a card with no target. */
function cardTargets(board: Board, seat: Seat, def: CardDef): Card[] | null {
  if (def.type === 'defense') return board.attacks;
  return hasTrait(def, 'aimed') ? sideOf(board, enemyOf(seat)).warriors : null;
}

/** The cost and effects of a hero's or a Page's ability, or why it cannot be used. */
export function abilityOf(board: Board, seat: Seat, page?: Handle): { cost: Resource; effects: Effect[] } | string {
  const side = sideOf(board, seat);
  if (page === undefined) {
    const { ability } = must(board.heroes[seat], 'A hero');
    if ('makes' in ability) return 'Your hero’s ability is used as you pay for something.';
    return side.heroUsed ? 'Your hero’s ability works once a turn.' : ability;
  }
  const card = side.pages.find(({ handle }) => handle === page);
  const def = card && defOf(board, card);
  if (!card || def?.type !== 'page' || def.gift.kind !== 'tap')
    return 'That is not a Page of yours with an ability to use.';
  return card.tapped ? `${def.name} is tapped.` : def.gift;
}

function whyUnpaid(board: Board, seat: Seat, cost: Resource): string | undefined {
  return canPay(board, seat, cost)
    ? undefined
    : `It costs ${resourceText(cost)}, which your untapped resources cannot make.`;
}

function whyNotPlay(board: Board, seat: Seat, moment: Moment, def: CardDef, target?: Handle): string | undefined {
  const [when, wrongMoment] = MOMENTS[def.type];
  if (when !== moment) return wrongMoment;
  if (def.condition && !conditionHolds(board, seat, def.condition))
    return `${def.name} is played only if ${conditionText(def.condition)}.`;
  const targets = cardTargets(board, seat, def);
  if (!targets && target !== undefined) return `${def.name} takes no target.`;
  const wanted = def.type === 'defense' ? 'an attack to block' : 'an enemy warrior to aim at';
  const aimed = !targets || targets.some(({ handle }) => handle === target);
  return whyUnpaid(board, seat, def.cost) ?? (aimed ? undefined : `${def.name} needs ${wanted}.`);
}

export function whyNotUse(
  board: Board,
  seat: Seat,
  hand: readonly Card[],
  moment: Moment,
  use: Use,
): string | undefined {
  if (use.kind === 'hero' || use.kind === 'page') {
    const ability = abilityOf(board, seat, use.kind === 'page' ? use.card : undefined);
    if (typeof ability === 'string') return ability;
    if (moment !== 'phase') return 'Abilities are used in your Main or End Phase.';
    if (ability.effects.every((effect) => effectTargets(board, seat, effect)?.length === 0))
      return 'That ability has no warrior to work on.';
    return whyUnpaid(board, seat, ability.cost);
  }
  const card = hand.find(({ handle }) => handle === use.card);
  if (!card) return 'That card is not in your hand.';
  if (use.kind === 'play') return whyNotPlay(board, seat, moment, defOf(board, card), use.target);
  if (moment !== 'phase') return 'Resources are played in your Main or End Phase.';
  return sideOf(board, seat).resourcePlayed ? 'You have already played a resource this turn.' : undefined;
}

export function useOptions(board: Board, seat: Seat, hand: readonly Card[], moment: Moment): Option<Answer>[] {
  const options: Option<Answer>[] = [];
  const offer = (answer: Use, label: string): void => {
    if (!whyNotUse(board, seat, hand, moment, answer)) options.push({ answer, label });
  };
  for (const held of hand) {
    const [def, card] = [defOf(board, held), held.handle];
    const verb = def.type === 'warrior' ? 'Summon' : 'Play';
    const targets = MOMENTS[def.type][0] === moment ? cardTargets(board, seat, def) : [];
    if (!targets) offer({ kind: 'play', card }, `${verb} ${def.name}`);
    for (const target of targets ?? []) {
      offer({ kind: 'play', card, target: target.handle }, `${verb} ${def.name} against ${defOf(board, target).name}`);
    }
    if (moment === 'phase' && !sideOf(board, seat).resourcePlayed)
      offer({ kind: 'resource', card }, `Play ${def.name} as ${resourceText(def.resource)}`);
  }
  if (moment !== 'phase') return options;
  for (const page of sideOf(board, seat).pages)
    offer({ kind: 'page', card: page.handle }, `Use ${defOf(board, page).name}`);
  offer({ kind: 'hero' }, heroText(must(board.heroes[seat], 'A hero')));
  return options;
}
