// A battle before its first die is rolled, and what each viewer may know of its scenario.
import type { Setup, Viewer } from '../../../engine/game';
import { muster } from '../muster';
import { type FirstBlood, inches, type Side, type State } from '../types';
import { giveTactic, takeZone } from './draft';
import { ENCOUNTERS } from './encounters';
import { MISSIONS } from './missions';
import { TERRITORIES } from './territories';
import type { ReliefView, ScenarioState, ScenarioView } from './types';

/** Null for anything but one of the chart's rows, which leaves the chart to the draft. */
function picked<Id extends string>(chart: Record<Id, unknown>, value = ''): Id | null {
  return Object.hasOwn(chart, value) ? (value as Id) : null;
}

export function newScenario(options: Record<string, string> = {}): ScenarioState {
  const automatic = options.deployment === 'automatic';
  return {
    mission: picked(MISSIONS, options.mission),
    territory: picked(TERRITORIES, options.territory),
    encounter: picked(ENCOUNTERS, options.encounter),
    firstPlayer: 0,
    tactics: [null, null],
    zones: [[], []],
    sites: [],
    artefacts: [],
    targets: [],
    placed: [],
    relief: [null, null],
    handsOff: [automatic, automatic],
    marks: [null, null],
    kills: [],
    scores: [],
  };
}

/** The newcomer has the first turn, and is asked nothing before it. */
function skipToTheFight(state: State): void {
  state.scenario.mission ??= 'seize-ground';
  state.scenario.territory ??= 'battleline';
  state.scenario.encounter ??= 'first-blood';
  giveTactic(state, 0, 'seize-the-day');
  giveTactic(state, 1, 'impetus');
  takeZone(state, 0, 'A');
  for (const answers of state.standing) Object.assign(answers, { Supremacy: 'always', 'Command Abilities': 'always' });
}

export function startBattle({ seats, options }: Setup<FirstBlood>): State {
  const quick = options.deployment === 'face-off';
  const state: State = {
    ...muster(
      seats.map(({ list }) => list),
      seats.map(({ name }) => name),
    ),
    size: inches(Number(options.table) || 48),
    scenario: newScenario(options),
    stack: [
      { kind: 'round' },
      { kind: quick ? 'face-off' : 'first-player' },
      { kind: 'lay-terrain', layout: options.terrain ?? 'any' },
    ],
  };
  if (quick) skipToTheFight(state);
  return state;
}

export function scenarioView({ scenario }: State, viewer: Viewer): ScenarioView {
  const sees = (side: Side): boolean => viewer === side || viewer === 'all';
  const relief = (side: Side): ReliefView =>
    scenario.relief[side] && { card: sees(side) ? scenario.relief[side].card : null };
  const {
    mission,
    territory,
    encounter,
    firstPlayer,
    tactics,
    zones,
    sites,
    artefacts,
    targets,
    handsOff,
    marks,
    kills,
    scores,
  } = scenario;
  return {
    mission,
    territory,
    encounter,
    firstPlayer,
    tactics,
    zones,
    sites,
    artefacts,
    targets,
    handsOff,
    marks,
    kills,
    scores,
    placed: scenario.placed.map(({ marker, side, at, card, faceUp, bound }) => ({
      marker,
      side,
      at,
      faceUp,
      bound,
      card: faceUp || sees(side) ? card : null,
    })),
    relief: [relief(0), relief(1)],
  };
}
