// First Blood's types, gathered for the engine. The parts are in model/ and scenarios/types.ts.
import type { Decision, GameEvent, GameState, GameTypes } from '../../engine/game';
import type { Play } from '../../engine/play';
import type { Board } from './model/board';
import type { CoreDetail } from './model/details';
import type { CoreEvent } from './model/events';
import type { CoreAnswer, FirstBloodCommand } from './model/orders';
import type { Warband } from './model/profile';
import type { CoreStep, ScenarioHookStep, Strike } from './model/steps';
import type {
  ScenarioAnswer,
  ScenarioDetail,
  ScenarioEvent,
  ScenarioState,
  ScenarioStep,
  ScenarioView,
} from './scenarios/types';

export * from './geometry/units';
export * from './model/board';
export * from './model/corrections';
export type * from './model/details';
export type * from './model/events';
export * from './model/ids';
export * from './model/orders';
export * from './model/profile';
export * from './model/standing';
export type * from './model/steps';
export * from './model/terrain';
export * from './model/value';
export type { WarriorSpot } from './scenarios/types';

export type Step = CoreStep | ScenarioHookStep | ScenarioStep;
export type Answer = CoreAnswer | ScenarioAnswer;
export type Detail = CoreDetail | ScenarioDetail;
export type BattleEvent = CoreEvent | (ScenarioEvent & GameEvent & { rules?: string[] });

export interface State extends Board, Omit<GameState<Step>, 'fixed'> {
  scenario: ScenarioState;
  /** The attacks under way. One can start inside another, and the last is the current one. */
  strikes: Strike[];
}

export interface View extends Board {
  scenario: ScenarioView;
}

export interface FirstBlood extends GameTypes {
  state: State;
  step: Step;
  view: View;
  answer: Answer;
  detail: Detail;
  event: BattleEvent;
  command: FirstBloodCommand;
  list: Warband;
}

export type Battle = Play<FirstBlood>;
export type BattleDecision = Decision<FirstBlood>;
