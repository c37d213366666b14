// First Blood as the engine sees it: its steps, its answers and its view.
import { z } from 'zod';
import type { Rules, Viewer } from '../../engine/game';
import { aftermathSteps } from './attack/aftermath';
import { attackSteps } from './attack/attack-steps';
import { woundSteps } from './attack/wound-steps';
import { applyCorrection } from './corrections/apply';
import { checkCorrection } from './corrections/check';
import { describeCorrection } from './corrections/describe';
import { magicSteps } from './magic/casting';
import { commandSchema, coreAnswerSchemas } from './model/schemas';
import { drivenBackSteps } from './movement/driven-back';
import { moveSteps } from './movement/move';
import { commandSteps } from './round/command-steps';
import { orderingSteps } from './round/ordering';
import { roundSteps } from './round/round-steps';
import { turnSteps } from './round/turn-steps';
import { scenarioAnswerSchemas } from './scenarios/answers';
import { scenarioView, startBattle } from './scenarios/start';
import { scenarioSteps } from './scenarios/steps';
import { type FirstBlood, opponentOf, sideOfSeat, type State, type View } from './types';
import { shareUnchanged } from './unchanged';

/** The only secrets are the scenario's: face-down cards and the Relief Force. */
function view(state: State, viewer: Viewer): View {
  return {
    fixed: state.fixed,
    scenario: scenarioView(state, viewer),
    size: state.size,
    terrain: state.terrain,
    usedCards: state.usedCards,
    discardedCards: state.discardedCards,
    warriors: state.warriors,
    targets: state.targets,
    round: state.round,
    phase: state.phase,
    supremacy: state.supremacy,
    score: state.score,
    turn: state.turn,
    activation: state.activation,
    effects: state.effects,
    abilities: state.abilities,
    duels: state.duels,
    declined: state.declined,
    sideRules: state.sideRules,
    standing: state.standing,
  };
}

export const firstBloodRules: Rules<FirstBlood> = {
  answerSchema: z.discriminatedUnion('kind', [...coreAnswerSchemas, ...scenarioAnswerSchemas]),
  steps: {
    ...roundSteps,
    ...commandSteps,
    ...turnSteps,
    ...orderingSteps,
    ...moveSteps,
    ...drivenBackSteps,
    ...attackSteps,
    ...woundSteps,
    ...aftermathSteps,
    ...magicSteps,
    ...scenarioSteps,
  },
  commands: {
    schema: commandSchema,
    proposal(state, _seat, command) {
      if (command.kind === 'standing') return null;
      checkCorrection(state, command);
      return describeCorrection(state, command);
    },
    apply(battle, seat, command) {
      const side = sideOfSeat(seat);
      if (command.kind === 'standing') Object.assign(battle.state.standing[side], command.answers);
      else applyCorrection(battle, side, command);
    },
  },
  start: startBattle,
  view,
  shareUnchanged,
  concede(battle, seat) {
    const { state } = battle;
    const side = sideOfSeat(seat);
    const reason = `${state.fixed.players[side]} conceded.`;
    Object.assign(state, { phase: 'over', turn: null, activation: null });
    battle.emit({ kind: 'phase', round: state.round, phase: 'over', text: reason, seat });
    battle.finish({ winners: [opponentOf(side)], reason });
  },
};
