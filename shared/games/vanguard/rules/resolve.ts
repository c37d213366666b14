// Resolves an ability one task at a time, stopping where a player must decide.

import type { Decision, Option } from '../../../engine/game';
import type { StepRules } from '../../../engine/steps';
import { must } from '../../../engine/value';
import { counted } from '../../../engine/words';
import { CIRCLE_NAMES, type Circle } from '../circles';
import {
  followAll,
  nameOf,
  refTo,
  unitOn,
  type Frame,
  type Move,
  type State,
  type Step,
  type Task,
  type Vanguard,
} from '../state';
import type { Answer, CardRef, Topic } from '../types';
import { achieves, canPay } from './costs';
import { announce, moveWithin, perform } from './effects';
import { call, draw, move } from './moves';
import { choices, offered, pickDecision, picked, type Offer } from './picking';
import { seatOf } from './select';
import { isEffect, offerFor, sourceOf } from './targets';
import { standpoint } from './values';

type Resolve = Extract<Step, { kind: 'resolve' }>;
type Of<Kind extends Task['kind']> = Task & { kind: Kind };

function buttons(
  frame: Frame,
  topic: Topic,
  prompt: string,
  options: Option<Answer>[],
  cards: CardRef[] = [],
): Decision<Vanguard> {
  return {
    seat: frame.seat,
    prompt: `${frame.name}: ${prompt}`,
    detail: { kind: 'choice', topic, cards, source: sourceOf(frame) },
    options,
    default: must(options.at(-1)).answer,
  };
}

/** Where the answer rests on a hidden card, the player is asked even if they can only decline. */
function askToUse(state: State, frame: Frame, task: Of<'may' | 'pay'>, rest: Task[]): Decision<Vanguard> | null {
  const from = standpoint(state, frame);
  // "You may" is offered only if it can be begun, or "if you do" would come for nothing.
  const cost = task.kind === 'pay' ? frame.cost : task.effects.slice(0, 1);
  if (!canPay(from, cost, true)) return null;
  const options = choices([task.kind === 'pay' ? 'Pay the cost' : 'Use it', 'Decline'], frame.card.handle);
  if (frame.self && canPay(from, cost)) {
    const idle = task.kind === 'pay' && !achieves(from, rest.filter(isEffect));
    const question = task.kind === 'pay' ? 'pay the cost?' : 'use its ability?';
    const decision = buttons(frame, 'use', idle ? `${question} It would do nothing now.` : question, options);
    return { ...decision, detail: { kind: 'choice', topic: 'use', cards: [], source: sourceOf(frame), idle } };
  }
  const why = frame.self ? 'you cannot pay the cost.' : 'it is not in your hand.';
  return buttons(frame, 'use', `${why} You are asked so that your opponent cannot tell.`, options.slice(1));
}

function askCircle(state: State, frame: Frame, { cards, circles }: Of<'place'>): Decision<Vanguard> | null {
  const [piece] = followAll(state, cards);
  if (!piece || circles.length < 2) return null;
  const options = circles.map((circle): Option<Answer> => ({
    answer: { kind: 'circle', circle },
    label: `Call to ${CIRCLE_NAMES[circle]}`,
  }));
  const open = circles.findIndex((circle) => !unitOn(state, frame.seat, circle));
  return {
    seat: frame.seat,
    prompt: `Choose a circle for ${nameOf(state, piece)}.`,
    detail: { kind: 'circle', card: offered(state, piece, 0), source: sourceOf(frame) },
    options,
    default: must(options[Math.max(0, open)]).answer,
  };
}

function stackOffer(state: State, frame: Frame, { cards: refs, to }: Of<'stack'>): Offer {
  const cards = followAll(state, refs);
  const prompt = `${frame.name}: choose the cards in the order that they go on the ${to === 'deck-top' ? 'top' : 'bottom'} of the deck.`;
  return {
    seat: frame.seat,
    prompt,
    purpose: 'order',
    cards,
    min: cards.length,
    max: cards.length,
    source: sourceOf(frame),
  };
}

function ask(state: State, { frame, tasks }: Resolve): Decision<Vanguard> | null {
  const [task] = tasks;
  switch (task?.kind) {
    case 'may':
    case 'pay':
      return askToUse(state, frame, task, tasks.slice(1));
    case 'pick': {
      const offer = offerFor(state, frame, task, tasks.slice(1));
      if (offer.obvious) return null;
      const decision = pickDecision(state, offer);
      if (task.instead) decision.options.push(...choices([task.instead.label]));
      return decision;
    }
    case 'place':
      return askCircle(state, frame, task);
    case 'stack':
      return pickDecision(state, stackOffer(state, frame, task));
    case 'settle': {
      const [piece] = followAll(state, task.cards);
      if (!piece) return null;
      const options = choices(['Put it on the bottom', 'Leave it on top']);
      return buttons(frame, 'top-or-bottom', `where does ${nameOf(state, piece)} go?`, options, [
        offered(state, piece, 0),
      ]);
    }
    case 'draw': {
      if (!task.upTo) return null;
      const options = choices(Array.from({ length: task.count + 1 }, (_, count) => `Draw ${counted(count, 'card')}`));
      return { ...buttons(frame, 'amount', 'how many cards?', options), seat: seatOf(task.side, frame.seat) };
    }
    default:
      return null;
  }
}

function place(play: Move, frame: Frame, task: Of<'place'>, circle: Circle | undefined): Task[] {
  const [piece, ...others] = followAll(play.state, task.cards);
  if (!piece || !circle) return [];
  moveWithin(frame, piece, () => call(play, piece, circle, task.rested));
  return [{ ...task, cards: others.map(refTo), circles: task.circles.filter((each) => each !== circle) }];
}

function run(play: Move, frame: Frame, task: Task, rest: Task[]): Task[] {
  if (task.kind === 'place') return place(play, frame, task, task.circles[0]);
  if (task.kind === 'recall') frame.chosen = task.cards;
  if (task.kind === 'recall' || task.kind === 'stack' || task.kind === 'settle') return [];
  if (task.kind !== 'pick') return perform(play, frame, task);
  const { cards, max } = offerFor(play.state, frame, task, rest);
  frame.chosen.push(...cards.slice(0, max).map(refTo));
  return [];
}

function decide(play: Move, frame: Frame, task: Task, rest: Task[], answer: Answer): Task[] {
  const { state } = play;
  const index = answer.kind === 'choice' ? answer.index : -1;
  switch (task.kind) {
    case 'may':
    case 'pay':
      state.unbroken = 0;
      frame.did = index === 0;
      if (!frame.did) return [];
      state.thisTurn.plays++;
      announce(play, frame);
      return task.kind === 'may' ? task.effects : [...frame.cost, { kind: 'recall', cards: frame.chosen.splice(0) }];
    case 'pick': {
      const offer = offerFor(state, frame, task, rest);
      if (offer.cards.some(({ zone }) => zone === 'deck')) play.reveal();
      frame.chosen.push(...picked(state, offer, answer).map(refTo));
      return [];
    }
    case 'place':
      return place(play, frame, task, answer.kind === 'circle' ? answer.circle : undefined);
    case 'stack':
      for (const piece of picked(state, stackOffer(state, frame, task), answer))
        move(play, piece, 'deck', 'effect', { bottom: task.to === 'deck-bottom' });
      return [];
    case 'settle': {
      const [piece, ...others] = followAll(state, task.cards);
      move(play, must(piece), 'deck', 'effect', { bottom: index === 0 });
      return [{ kind: 'settle', cards: others.map(refTo) }];
    }
    case 'draw':
      announce(play, frame);
      draw(play, seatOf(task.side, frame.seat), index);
      return [];
    default:
      return [];
  }
}

function goOn(play: Move, frame: Frame, tasks: Task[]): void {
  if (tasks.length > 0) play.next({ kind: 'resolve', frame, tasks });
}

export const resolveSteps: StepRules<Vanguard, Resolve> = {
  resolve: {
    ask,
    run(play, { frame, tasks: [task, ...rest] }) {
      if (task) goOn(play, frame, [...run(play, frame, task, rest), ...rest]);
    },
    answer(play, { frame, tasks: [first, ...rest] }, answer) {
      const task = must(first, 'The task');
      if (task.kind === 'pick' && task.instead && answer.kind === 'choice') goOn(play, frame, task.instead.tasks);
      else goOn(play, frame, [...decide(play, frame, task, rest, answer), ...rest]);
    },
    whyNot: (_state, { frame, tasks: [task] }) =>
      task?.kind === 'pay'
        ? `The cost of ${frame.name} is paid once, and only if all of it can be.`
        : `Finish the ability of ${frame.name} first.`,
  },
};
