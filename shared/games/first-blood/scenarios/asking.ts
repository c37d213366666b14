// How the scenario's steps put their questions.
import type { StepRule } from '../../../engine/steps';
import { must } from '../../../engine/value';
import type { Answer, Battle, BattleDecision, CardId, FirstBlood, Side, State } from '../types';
import { cardName } from './announce';

const DEPLOY_ALL = { answer: { kind: 'deploy-all' }, label: 'Deploy for me' } as const;
export const LEAVE_BE = { kind: 'leave-be' } as const;

/** A decision among listed options, the first of which is the default. */
export function among(
  seat: Side,
  prompt: string,
  detail: BattleDecision['detail'],
  options: BattleDecision['options'],
): BattleDecision {
  return { seat, prompt, detail, options, default: must(options[0], 'An option').answer };
}

interface Deploying<Step> {
  /** Whose step it is. */
  side(state: State, step: Step): Side;
  /** Null where that side has nothing to decide. */
  decision(state: State, step: Step): BattleDecision | null;
  apply(battle: Battle, step: Step, answer: Answer): void;
  /** What follows where there was nothing to decide. */
  otherwise?(battle: Battle, step: Step): void;
}

/** A step that one-click deployment answers with its default. So does a step with a single answer. */
export function deploying<Step extends FirstBlood['step']>(rule: Deploying<Step>): StepRule<FirstBlood, Step> {
  return {
    ask(state, step) {
      const decision = state.scenario.handsOff[rule.side(state, step)] ? null : rule.decision(state, step);
      if (!decision || (!decision.free && decision.options.length < 2)) return null;
      return state.phase === 'setup' ? { ...decision, options: [...decision.options, DEPLOY_ALL] } : decision;
    },
    answer(battle, step, answer) {
      if (answer.kind !== 'deploy-all') return rule.apply(battle, step, answer);
      battle.state.scenario.handsOff[rule.side(battle.state, step)] = true;
      battle.next(step);
    },
    run(battle, step) {
      const decision = rule.decision(battle.state, step);
      if (decision) rule.apply(battle, step, decision.default);
      else rule.otherwise?.(battle, step);
    },
  };
}

export function nameCard(state: State, card: CardId): BattleDecision['options'][number] {
  return { answer: { kind: 'name-card', card }, label: cardName(state, card) };
}
