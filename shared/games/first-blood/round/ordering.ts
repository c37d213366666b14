// Effects that happen together go in the order that the active player likes, or between
// Activations the Supremacy player. It seldom matters, so the standing answer starts switched on.
import type { StepRules } from '../../../engine/steps';
import { must } from '../../../engine/value';
import { choice } from '../choice';
import {
  type Battle,
  type Board,
  type FirstBlood,
  type OrderingStep,
  type Pending,
  type Side,
  standingMode,
  warriorOf,
} from '../types';

function chooser(board: Board): Side {
  return board.activation ? warriorOf(board, board.activation.warrior).side : board.supremacy;
}

export function inAnyOrder(battle: Battle, effects: Pending[]): void {
  const { state } = battle;
  if (effects.length > 1 && standingMode(state.standing[chooser(state)], 'Order of Effects') === 'ask') {
    battle.next({ kind: 'in-any-order', effects });
  } else battle.next(...effects.map(({ step }) => step));
}

export const orderingSteps: StepRules<FirstBlood, OrderingStep> = {
  'in-any-order': choice({
    question: (state, { effects }) => ({
      seat: chooser(state),
      prompt: 'These happen together. Which comes first?',
      detail: { kind: 'choice', topic: 'Order of Effects', warrior: null },
      options: effects.map(({ label }, index) => ({ answer: { kind: 'first', index }, label })),
      default: { kind: 'first', index: 0 },
    }),
    settle(battle, { effects }, answer) {
      const first = must(effects[answer.kind === 'first' ? answer.index : 0]);
      battle.next(first.step);
      inAnyOrder(
        battle,
        effects.filter((effect) => effect !== first),
      );
    },
  }),
};
