// The step machine. It runs the top of the state's stack until a step has a question for a seat.
import type { Decision, GameTypes, Rules, Seat, Setup } from './game';
import { Play } from './play';
import type { Random } from './random';
import { refuse } from './refusal';
import { deepFreeze, equal, must } from './value';

/** A step is off the stack by the time `run` or `answer` has it. To go on, or to ask again, pass it to `play.next`. */
export interface StepRule<T extends GameTypes, Step> {
  /** At most one decision a seat, changing nothing. With none, `run` is called instead. */
  ask?(state: T['state'], step: Step): Decision<T> | Decision<T>[] | null;
  answer?(play: Play<T>, step: Step, answer: T['answer'], seat: Seat): void;
  /** Why an answer is not among the options. */
  whyNot?(state: T['state'], step: Step, answer: T['answer'], seat: Seat): string | undefined;
  run?(play: Play<T>, step: Step): void;
}

/** The rules of the steps in `Step`, by kind. A game spreads several of these into one. */
export type StepRules<T extends GameTypes, Step extends T['step'] = T['step']> = {
  [Kind in Step['kind']]: StepRule<T, string extends Kind ? Step : Step & { kind: Kind }>;
};

/** Far above any real move: reaching it means that the rules are stuck in a loop. */
const MOST_STEPS = 200_000;

function ruleOf<T extends GameTypes>(rules: Rules<T>, step: T['step']): StepRule<T, T['step']> {
  const steps = rules.steps as Record<string, StepRule<T, T['step']>>;
  return steps[step.kind] ?? must<never>(undefined, `The rule of the step "${step.kind}"`);
}

export function openDecisions<T extends GameTypes>(rules: Rules<T>, state: T['state']): Decision<T>[] {
  const step = state.stack.at(-1);
  if (state.result || !step) return [];
  const asked = ruleOf(rules, step).ask?.(state, step) ?? [];
  return Array.isArray(asked) ? asked : [asked];
}

/** Runs steps until somebody must decide or the game is over, and returns the open decisions. */
export function advance<T extends GameTypes>(rules: Rules<T>, play: Play<T>): Decision<T>[] {
  const { state } = play;
  for (let steps = 0; steps < MOST_STEPS; steps++) {
    play.flush();
    if (state.result) {
      state.stack.length = 0;
      return [];
    }
    const step = must(state.stack.at(-1), 'The next step');
    const rule = ruleOf(rules, step);
    const asked = rule.ask?.(state, step);
    if (asked && !Array.isArray(asked)) return [asked];
    if (asked?.length) return asked;
    state.stack.pop();
    rule.run?.(play, step);
  }
  throw new Error('The rules ran on without asking anybody.');
}

export function begin<T extends GameTypes>(
  rules: Rules<T>,
  setup: Setup<T>,
  random: Random,
): { play: Play<T>; open: Decision<T>[] } {
  const play = new Play<T>(rules.start(setup), random);
  deepFreeze(play.state.fixed);
  return { play, open: advance(rules, play) };
}

/**
 * Hands one answer to the current step without running on.
 * A `Refusal` may leave the state half changed: whoever owns the state restores it.
 */
function applyAnswer<T extends GameTypes>(
  rules: Rules<T>,
  play: Play<T>,
  seat: Seat,
  answer: T['answer'],
  open: readonly Decision<T>[] = openDecisions(rules, play.state),
): void {
  const { state } = play;
  if (state.result) refuse('The game is over.');
  const decision = open.find((candidate) => candidate.seat === seat) ?? refuse('It is not your decision.');
  const step = must(state.stack.at(-1), 'The current step');
  const rule = ruleOf(rules, step);
  if (!decision.free && !decision.options.some((option) => equal(option.answer, answer))) {
    refuse(rule.whyNot?.(state, step, answer, seat) ?? 'That is not one of your options now.');
  }
  state.stack.pop();
  rule.answer?.(play, step, answer, seat);
}

/** Applies an answer that has passed the game's schema, and returns the decisions that follow. */
export function answerDecision<T extends GameTypes>(
  rules: Rules<T>,
  play: Play<T>,
  seat: Seat,
  answer: T['answer'],
  open?: readonly Decision<T>[],
): Decision<T>[] {
  applyAnswer(rules, play, seat, answer, open);
  return advance(rules, play);
}
