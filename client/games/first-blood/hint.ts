// The bot's answer in words: an attack with its exact odds, a move with the ground that it gains.
import { best, must } from '../../../shared/engine/value';
import { counted, listed } from '../../../shared/engine/words';
import {
  attackOdds,
  boardAfter,
  commands,
  describeSpell,
  endOf,
  enemiesOf,
  gapBetween,
  remainingWounds,
  spellNamed,
  threatOf,
} from '../../../shared/games/first-blood/queries';
import { chartRow } from '../../../shared/games/first-blood/scenarios/draft';
import { isInSite } from '../../../shared/games/first-blood/scenarios/presence';
import { pointsOf, roundScores } from '../../../shared/games/first-blood/scenarios/scoring';
import { TACTICS } from '../../../shared/games/first-blood/scenarios/tactics';
import {
  type Action,
  ACTION_NAMES,
  type Answer,
  type AttackKind,
  type BattleDecision,
  cardById,
  fighters,
  formatInches,
  type Order,
  type Point,
  type Side,
  sideOfSeat,
  type View,
  type Warrior,
  warriorOf,
} from '../../../shared/games/first-blood/types';
import { type Advice, type Mark, optionLabel } from '../../lessons/advice';
import { percent } from './hand/intent';
import { spotPlace, warriorPlace } from './scene/Anchors';

function oddsInWords(view: View, attacker: Warrior, target: Warrior, kind: AttackKind): string {
  const { pool, wounded, slain } = attackOdds(view, attacker, target, kind);
  return `${counted(pool.total, 'die', 'dice')}: ${percent(wounded)} to wound ${target.name}, ${percent(slain)} to slay`;
}

function spellInWords(view: View, caster: Warrior, name: string): string {
  return `${caster.name} has ${caster.essence} Essence. ${describeSpell(must(spellNamed(view, caster, name)))}`;
}

function scoreInWords(view: View, side: Side): string {
  const scores = roundScores(view);
  return `the Round would score you ${pointsOf(scores, side)} VP to their ${pointsOf(scores, side === 0 ? 1 : 0)}`;
}

function standingInWords(view: View, warrior: Warrior, at: Point = warrior.at): string {
  const there = { ...warrior, at };
  const enemy = best(enemiesOf(view, warrior), (other) => -gapBetween(there, other));
  const facts = [
    ...(isInSite(view, there) ? ['in a Critical Site'] : []),
    ...(enemy ? [`${formatInches(Math.max(0, gapBetween(there, enemy)))} from the nearest enemy`] : []),
    ...(enemy && enemiesOf(view, warrior).every((other) => gapBetween(there, other) > threatOf(view, other).charge)
      ? ['beyond any Charge']
      : []),
  ];
  return `${warrior.name} stands ${facts.join(', ') || 'unopposed'}`;
}

function isAimed(action: Action): action is Extract<Action, { target: number }> {
  return action.kind === 'clash' || action.kind === 'volley' || action.kind === 'cast';
}

/** The reason is the first attack or Spell of the orders, judged from where the moves before it end. */
function whyOrders(view: View, orders: Order[]): string {
  for (const [index, order] of orders.entries()) {
    const action = order.actions.find(isAimed);
    if (!action) continue;
    const leadUp = { warrior: order.warrior, actions: order.actions.slice(0, order.actions.indexOf(action)) };
    const then = boardAfter(view, [...orders.slice(0, index), leadUp]);
    const warrior = warriorOf(then, order.warrior);
    if (action.kind === 'cast') return spellInWords(then, warrior, action.spell);
    return `${oddsInWords(then, warrior, warriorOf(then, action.target), action.kind === 'volley' ? 'volley' : 'clash')}.`;
  }
  const after = boardAfter(view, orders);
  const { warrior: id, actions } = must(orders.at(-1));
  const warrior = warriorOf(after, id);
  if (actions.some(({ kind }) => kind === 'rally' || kind === 'combatRally')) {
    return `${warrior.name} is Broken: until it Rallies it holds no ground, and fails every Resolve test.`;
  }
  return `Then ${standingInWords(after, warrior)}, and ${scoreInWords(after, warrior.side)}.`;
}

function orderMarks({ warrior, actions }: Order): Mark[] {
  let from = warriorPlace(warrior);
  const marks: Mark[] = [from];
  const stop = actions.findLast((action) => 'path' in action);
  if (stop) marks.push([from, (from = spotPlace(endOf(stop)))]);
  for (const { target } of actions.filter(isAimed)) marks.push([from, warriorPlace(target)]);
  return marks;
}

function adviseOrders(view: View, orders: Order[]): Advice {
  const { warrior, actions } = must(orders.at(-1));
  const deeds = actions.map((action) => (action.kind === 'cast' ? `Cast ${action.spell}` : ACTION_NAMES[action.kind]));
  const last = `${warriorOf(view, warrior).name}: ${listed(deeds).replace('March and March', 'March twice') || 'stand'}`;
  const others = orders.slice(0, -1).filter((order) => order.actions.length > 0).length;
  return {
    move: others > 0 ? `${last}, after ${counted(others, 'comrade moves', 'comrades move')}` : last,
    reason: whyOrders(view, orders),
    marks: orders.flatMap(orderMarks),
  };
}

function duelInWords(view: View, character: Warrior, rival: Warrior): string {
  const back = percent(attackOdds(view, rival, character, 'clash').slain);
  return `As they stand, ${oddsInWords(view, character, rival, 'clash')}. The blow in return slays ${back} of the time.`;
}

function whyAbility(view: View, { warrior, ability, target }: Extract<Answer, { kind: 'ability' }>): string {
  const character = warriorOf(view, warrior);
  if (ability === 'Duel') return duelInWords(view, character, warriorOf(view, must(target)));
  const friends = fighters(view, character.side).filter((friend) => commands(view, character, friend));
  if (ability === 'Press Forward')
    return `${counted(friends.length, 'Warrior')} in range can March twice at full speed.`;
  const broken = friends.filter((friend) => friend.broken).length;
  return `It Rallies ${broken} Broken now, and lets ${counted(friends.length, 'Warrior')} in range re-roll a Combat Rally.`;
}

function explain(view: View, { seat, detail }: BattleDecision, answer: Answer): [string, ...Mark[]] {
  const side = sideOfSeat(seat);
  if (answer.kind === 'tactic') return [TACTICS[answer.tactic].text];
  if (answer.kind === 'draft' && detail.kind === 'draft') return [chartRow(answer.chart, detail.row).text];
  if (answer.kind === 'ability' || answer.kind === 'spell') {
    const { warrior, target = warrior } = answer;
    const reason =
      answer.kind === 'spell' ? spellInWords(view, warriorOf(view, warrior), answer.spell) : whyAbility(view, answer);
    return [reason, [warriorPlace(warrior), warriorPlace(target)]];
  }
  if (detail.kind === 'spot') {
    const warrior = warriorOf(view, detail.move.warrior);
    const to = answer.kind === 'move' ? endOf(answer) : warrior.at;
    return [`Then ${standingInWords(view, warrior, to)}.`, [warriorPlace(warrior.id), spotPlace(to)]];
  }
  if (detail.kind === 'choice' && detail.topic === 'Duels' && detail.warrior !== null) {
    // The challenge has just Inspired whoever made it.
    const challenger = must(view.effects.findLast(({ source }) => source === 'Duel')).warrior;
    const reason = duelInWords(view, warriorOf(view, detail.warrior), warriorOf(view, challenger));
    return [reason, [warriorPlace(challenger), warriorPlace(detail.warrior)]];
  }
  if (detail.kind === 'choice' && detail.topic === 'Incantations')
    return ['The Essence is kept for a later Spell this Round.'];
  const concerned = 'warrior' in answer ? answer.warrior : detail.kind === 'choice' ? detail.warrior : null;
  if (concerned !== null) {
    const warrior = warriorOf(view, concerned);
    const face = answer.kind === 'die' && detail.kind === 'choice' ? detail.faces?.[answer.index] : undefined;
    const left = `${warrior.name} has ${counted(remainingWounds(view, warrior), 'Wound')} left${warrior.broken ? ', is Broken' : ''} and stands ${isInSite(view, warrior) ? 'in a' : 'in no'} Critical Site.`;
    return [face ? `It shows ${face}, and ${face - 1} faces in 6 are better.` : left, warriorPlace(concerned)];
  }
  const spots = 'at' in answer ? [answer.at] : answer.kind === 'place-warriors' ? answer.spots.map(({ at }) => at) : [];
  const waiting = view.warriors.filter((warrior) => warrior.side === side && warrior.status === 'reserve').length;
  const reason =
    view.phase === 'setup'
      ? `You have ${counted(waiting, 'Warrior')} still to deploy, and this is the table’s own suggestion.`
      : `As things stand, ${scoreInWords(view, side)}.`;
  return [reason, ...spots.map(spotPlace)];
}

export function advise(view: View, decision: BattleDecision, answer: Answer): Advice {
  if (answer.kind === 'orders') return adviseOrders(view, answer.orders);
  const [reason, ...marks] = explain(view, decision, answer);
  if (answer.kind !== 'card') return { move: optionLabel(decision, answer) ?? 'Take the marked spot', reason, marks };
  const { profile, warriors } = cardById(view, answer.card);
  return { move: `${profile.name}: ${answer.finish ? 'stand' : 'act'}`, reason, marks: warriors.map(warriorPlace) };
}
