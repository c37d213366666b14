// The Action Phase: turns, cards and Activations.
import type { Option } from '../../../engine/game';
import { refuse } from '../../../engine/refusal';
import type { StepRules } from '../../../engine/steps';
import { altered, copy, must } from '../../../engine/value';
import { clashTargets } from '../attack/targets';
import { ACCEPT, choice, yesOrNo } from '../choice';
import { tell } from '../narrate/tell';
import { heldRules } from '../special-rules/rulebook';
import {
  type Answer,
  type Battle,
  type BattleDecision,
  type Board,
  cardById,
  type CardId,
  type CommandCard,
  fightersOfCard,
  type FirstBlood,
  isFighting,
  opponentOf,
  type Order,
  type Side,
  type State,
  type TurnStep,
  type Warrior,
  type WarriorId,
  warriorOf,
} from '../types';
import { actionsLeft, freshActivation, isActive } from '../warrior/activation';
import { expire } from '../warrior/effects';
import { endSeparatedDuels } from '../warrior/states';
import { attempt } from './actions';
import { inAnyOrder } from './ordering';
import { ordersProblem, rehearse, retargeted } from './rehearsal';

export function unusedCards(board: Board, side: Side): CommandCard[] {
  return board.fixed.cards.filter(
    (card) =>
      card.side === side &&
      !board.usedCards.includes(card.id) &&
      card.warriors.some((id) => actionsLeft(board, warriorOf(board, id)) > 0),
  );
}

function readyWarriors(board: Board, cards: CommandCard[]): WarriorId[] {
  const ready: WarriorId[] = [];
  for (const card of cards)
    for (const id of card.warriors) if (actionsLeft(board, warriorOf(board, id)) > 0) ready.push(id);
  return ready;
}

function drawEvents(board: Board, warrior: Warrior): string[] {
  return heldRules(board, warrior)
    .filter(({ rule }) => rule.drawEvent)
    .map(({ rule }) => rule.name);
}

function ordersDecision(state: State): BattleDecision | null {
  if (!state.turn) return null;
  const { side, card } = state.turn;
  const cards = card === null ? unusedCards(state, side) : [cardById(state, card)];
  const warriors = readyWarriors(state, cards);
  const active = state.activation && warriorOf(state, state.activation.warrior);
  if (warriors.length === 0 || (active && actionsLeft(state, active) === 0)) return null;
  const options: Option<Answer>[] = cards.map(({ id, profile }) =>
    card === null
      ? { answer: { kind: 'card', card: id, finish: true }, label: `Hold with ${profile.name}` }
      : { answer: { kind: 'orders', orders: [], finish: true }, label: `Done with ${profile.name}` },
  );
  if (active && warriors.length > 1) {
    const orders = [{ warrior: active.id, actions: [], end: true }];
    options.push({ answer: { kind: 'orders', orders }, label: `Done with ${active.name}` });
  }
  const waiting =
    card === null
      ? 'Pick a Command Card, or give any Warrior an order.'
      : `Give ${cards[0]?.profile.name} their orders.`;
  const left = active && (actionsLeft(state, active) > 1 ? 'two Actions' : 'one Action left');
  return {
    seat: side,
    prompt: active ? `${active.name} has ${left}.` : waiting,
    detail: {
      kind: 'orders',
      cards: cards.map(({ id }) => id),
      picked: card !== null,
      warriors,
      active: active?.id ?? null,
    },
    options,
    default: must(options[0]).answer,
    free: true,
  };
}

function pickCard(battle: Battle, card: CardId): void {
  const turn = must(battle.state.turn);
  if (turn.card !== null) return;
  turn.card = card;
  battle.state.usedCards.push(card);
  tell(battle, { kind: 'card', side: turn.side, card });
  if (cardById(battle.state, card).profile.manual.length > 0) tell(battle, { kind: 'reminder', side: turn.side, card });
}

function takeOrders(battle: Battle, answer: Answer): void {
  const { state } = battle;
  const turn = must(state.turn);
  if (answer.kind === 'card') {
    const open =
      turn.card === null ? unusedCards(state, turn.side).map(({ id }) => id) : answer.finish ? [turn.card] : [];
    if (!open.includes(answer.card)) refuse('That Command Card cannot be picked now.');
    pickCard(battle, answer.card);
  } else if (answer.kind === 'orders') {
    const { orders, finish } = answer;
    const problem = ordersProblem(state, turn.side, orders);
    if (problem !== null) refuse(problem);
    if (orders[0]) pickCard(battle, warriorOf(state, orders[0].warrior).card);
    if (turn.card === null) refuse('Pick a Command Card first.');
    const idle = ({ warrior, actions, end }: Order): boolean =>
      actions.length === 0 && !end && state.activation?.warrior === warrior;
    if (!finish && orders.every(idle)) refuse('Give an order, or finish with this card.');
    for (const [index, order] of orders.entries())
      battle.next({ kind: 'order', order: copy(order), vetted: index === 0 });
  } else refuse('Give your Warriors an order, or pick a Command Card.');
  if (answer.finish) battle.next({ kind: 'finish-card', card: must(turn.card) });
}

/** Whether a Draw Event that is only good for a Clash is worth offering. */
function mayClash(board: Board, order: Order): boolean {
  if (order.actions.some(({ kind }) => kind === 'clash' || kind === 'breach')) return true;
  if (order.end || order.actions.length > 1) return false;
  const after = rehearse(board, [order]).board;
  return order.actions.length === 0 || clashTargets(after, warriorOf(after, order.warrior)).length > 0;
}

function activate(battle: Battle, warrior: Warrior, order: Order): void {
  const { state } = battle;
  const rules = drawEvents(state, warrior);
  const clashing = rules.length > 0 && mayClash(state, order);
  warrior.activated = true;
  state.activation = freshActivation(state, warrior);
  tell(battle, { kind: 'activated', warrior: warrior.id });
  inAnyOrder(
    battle,
    rules.map((rule) => ({ label: rule, step: { kind: 'draw-event', warrior: warrior.id, rule, mayClash: clashing } })),
  );
  if (rules.length > 0) battle.next({ kind: 'end-action' });
}

export const turnSteps: StepRules<FirstBlood, TurnStep> = {
  'next-turn': {
    run(battle, step) {
      const { state } = battle;
      const side = [step.side, opponentOf(step.side)].find((each) => unusedCards(state, each).length > 0);
      state.turn = side === undefined ? null : { side, card: null };
      if (side !== undefined) battle.next({ kind: 'turn' }, { kind: 'next-turn', side: opponentOf(side) });
    },
  },

  turn: {
    ask: ordersDecision,
    answer(battle, step, answer) {
      takeOrders(battle, answer);
      battle.next(step);
    },
    run(battle, step) {
      // A correction has slain the Warrior in the middle of its Activation.
      if (battle.state.activation) battle.next({ kind: 'end-activation' }, step);
    },
  },

  order: {
    run(battle, step) {
      const { state } = battle;
      const { order } = step;
      const warrior = warriorOf(state, order.warrior);
      if (state.activation && !isActive(state, warrior)) return battle.next({ kind: 'end-activation' }, step);
      if (!state.activation) {
        const reason = step.vetted && actionsLeft(state, warrior) > 0 ? null : rehearse(state, [order]).problem;
        if (reason !== null) return tell(battle, { kind: 'skipped', warrior: warrior.id, reason });
        activate(battle, warrior, order);
      }
      battle.next({ kind: 'actions', order });
    },
  },

  'draw-event': choice({
    question(board, step) {
      const self = warriorOf(board, step.warrior);
      const held = heldRules(board, self).find(({ rule }) => rule.name === step.rule);
      const event = held?.rule.drawEvent;
      if (!held || !isFighting(self) || !event?.offered({ board, self, x: held.x }, step.mayClash)) return null;
      return {
        seat: self.side,
        prompt: `${self.name} may use ${step.rule}.`,
        detail: { kind: 'choice', topic: event.topic, warrior: self.id },
        options: yesOrNo(event.question, 'Not this time'),
        default: ACCEPT,
      };
    },
    settle(battle, step, answer) {
      const self = warriorOf(battle.state, step.warrior);
      const { rule, x } = must(heldRules(battle.state, self).find((held) => held.rule.name === step.rule));
      if (answer.kind === 'accept') rule.drawEvent?.run({ battle, board: battle.state, self, x });
    },
  }),

  actions: {
    run(battle, { order }) {
      const { state } = battle;
      const warrior = warriorOf(state, order.warrior);
      const [planned, ...actions] = order.actions;
      if (actionsLeft(state, warrior) === 0 || (!planned && order.end)) return battle.next({ kind: 'end-activation' });
      if (!planned) return;
      const action = order.retarget ? retargeted(state, warrior, planned) : planned;
      // An Action that the dice have overtaken stays unspent, so that the player can choose another.
      const reason = attempt(battle, warrior, action);
      if (reason !== null) return tell(battle, { kind: 'skipped', warrior: warrior.id, reason });
      battle.next({ kind: 'actions', order: altered(order, { actions }) });
    },
  },

  'end-action': {
    run(battle) {
      expire(battle.state, 'action');
      endSeparatedDuels(battle);
    },
  },

  'end-activation': {
    run(battle) {
      const { state: board } = battle;
      if (!board.activation) return;
      const self = warriorOf(board, board.activation.warrior);
      for (const { rule, x } of isFighting(self) ? heldRules(board, self) : []) {
        rule.activationEnds?.({ battle, board, self, x });
      }
      battle.next({ kind: 'clear-activation' });
    },
  },

  'clear-activation': {
    run({ state }) {
      state.activation = null;
      expire(state, 'action', 'activation');
    },
  },

  'finish-card': {
    run(battle, { card }) {
      const { state } = battle;
      battle.next({ kind: 'end-activation' });
      for (const warrior of fightersOfCard(state, cardById(state, card))) {
        if (warrior.activated) continue;
        // A Warrior that stands still has its Draw Events all the same.
        if (drawEvents(state, warrior).length === 0) warrior.activated = true;
        else battle.next({ kind: 'order', order: { warrior: warrior.id, actions: [], end: true }, vetted: true });
      }
    },
  },
};
