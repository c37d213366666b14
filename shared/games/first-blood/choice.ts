// A step that puts a question to a player, unless a standing answer or the lack of a choice settles it.
import type { Option } from '../../engine/game';
import type { StepRule } from '../../engine/steps';
import {
  type Answer,
  type Battle,
  type BattleDecision,
  type FirstBlood,
  sideOfSeat,
  standingMode,
  type State,
} from './types';

export const ACCEPT: Answer = { kind: 'accept' };
export const DECLINE: Answer = { kind: 'decline' };

export function yesOrNo(yes: string, no: string): Option<Answer>[] {
  return [
    { answer: ACCEPT, label: yes },
    { answer: DECLINE, label: no },
  ];
}

interface Choice<Step> {
  /** Its default is the sensible answer. Null where there is nothing to ask. */
  question(state: State, step: Step): BattleDecision | null;
  settle(battle: Battle, step: Step, answer: Answer): void;
  otherwise?(battle: Battle, step: Step): void;
}

function foregoneAnswer(state: State, decision: BattleDecision): Answer | null {
  const { options, free, detail, seat } = decision;
  if (options.length === 1 && !free) return decision.default;
  const topic = 'topic' in detail ? detail.topic : null;
  const mode = topic ? standingMode(state.standing[sideOfSeat(seat)], topic) : 'ask';
  if (mode === 'ask') return null;
  return mode === 'never' && options.some(({ answer }) => answer.kind === 'decline') ? DECLINE : decision.default;
}

export function choice<Step>({ question, settle, otherwise }: Choice<Step>): StepRule<FirstBlood, Step> {
  // `run` comes straight after an `ask` that had no question, so what that one found need not be worked out again.
  let foregone: Answer | null = null;
  return {
    ask(state, step) {
      const decision = question(state, step);
      foregone = decision && foregoneAnswer(state, decision);
      return foregone ? null : decision;
    },
    answer: settle,
    run(battle, step) {
      if (foregone) settle(battle, step, foregone);
      else otherwise?.(battle, step);
    },
  };
}
