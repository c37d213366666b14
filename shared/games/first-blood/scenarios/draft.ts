// Settling the scenario: the terrain, First Player, the three charts, the Tactics and the zones.
import type { StepRules } from '../../../engine/steps';
import { frozenCopy, must } from '../../../engine/value';
import { capitalised } from '../../../engine/words';
import { rollDice } from '../attack/dice';
import { type Battle, type Board, type FirstBlood, opponentOf, type Side } from '../types';
import { terrainFor } from '../layouts/layouts';
import { announce } from './announce';
import { among } from './asking';
import { ENCOUNTERS } from './encounters';
import { layObjectives } from './lay-objectives';
import { MISSIONS } from './missions';
import { TACTICS } from './tactics';
import { TERRITORIES, zonesOf } from './territories';
import type { Area, Chart, DraftStep, TacticId } from './types';

interface Element {
  name: string;
  text: string;
  tactic: TacticId;
}

/** A chart's rows are its records in order, 1 to 6. */
export const CHARTS: Record<Chart, Record<string, Element>> = {
  mission: MISSIONS,
  territory: TERRITORIES,
  encounter: ENCOUNTERS,
};
export const CHART_NAMES = ['mission', 'territory', 'encounter'] as const;

export function chartRow(chart: Chart, row: number): Element & { id: string } {
  const [id, element] = must(Object.entries(CHARTS[chart])[row - 1], 'A row of the chart');
  return { id, ...element };
}

function openCharts({ scenario }: Board): Chart[] {
  return CHART_NAMES.filter((chart) => scenario[chart] === null);
}

function rollFor(battle: Battle, side: Side): number {
  return must(rollDice(battle, { purpose: 'scenario', side, warrior: null }, 1)[0]);
}

function takeRow(battle: Battle, side: Side | null, chart: Chart, row: number): void {
  const { id, name, text } = chartRow(chart, row);
  Object.assign(battle.state.scenario, { [chart]: id });
  announce(battle, { kind: 'drafted', side, chart, name }, { notes: [text] });
}

function offeredTactics({ scenario }: Board): TacticId[] {
  return CHART_NAMES.map((chart) => must(CHARTS[chart][must(scenario[chart])]).tactic).filter(
    (tactic) => !scenario.tactics.includes(tactic),
  );
}

export function giveTactic(board: Board, side: Side, tactic: TacticId): void {
  board.scenario.tactics[side] = tactic;
  if (TACTICS[tactic].hooks) board.sideRules[side].push(TACTICS[tactic].name);
}

export function takeZone(board: Board, side: Side, zone: 'A' | 'B'): void {
  const { A, B } = zonesOf(must(board.scenario.territory), board.size);
  board.scenario.zones = frozenCopy<[Area[], Area[]]>((zone === 'A') === (side === 0) ? [A, B] : [B, A]);
  layObjectives(board);
}

export const draftSteps: StepRules<FirstBlood, DraftStep> = {
  'lay-terrain': {
    run({ state, random }, { layout }) {
      state.terrain = terrainFor(layout, state.size, random).map(frozenCopy);
    },
  },

  'first-player': {
    run(battle, step) {
      const lead = rollFor(battle, 0) - rollFor(battle, 1);
      if (lead === 0) return battle.next(step);
      const first: Side = lead < 0 ? 0 : 1;
      const second = opponentOf(first);
      battle.state.scenario.firstPlayer = first;
      announce(battle, { kind: 'first-player', side: first });
      battle.next(
        { kind: 'draft-roll', side: first },
        { kind: 'draft-roll', side: second },
        { kind: 'finish-draft' },
        { kind: 'choose-tactic', side: first },
        { kind: 'choose-tactic', side: second },
        { kind: 'choose-zone' },
      );
    },
  },

  'draft-roll': {
    run(battle, { side }) {
      if (openCharts(battle.state).length > 1) battle.next({ kind: 'draft', side, row: rollFor(battle, side) });
    },
  },

  draft: {
    ask: (state, { side, row }) =>
      among(
        side,
        `You rolled a ${row}. Take that row of one chart.`,
        { kind: 'draft', row },
        openCharts(state).map((chart) => ({
          answer: { kind: 'draft', chart },
          label: `${capitalised(chart)}: ${chartRow(chart, row).name}`,
        })),
      ),
    whyNot: () => 'Choose one of the charts that are still open.',
    answer(battle, { side, row }, answer) {
      if (answer.kind === 'draft') takeRow(battle, side, answer.chart, row);
    },
  },

  'finish-draft': {
    run(battle) {
      for (const chart of openCharts(battle.state))
        takeRow(battle, null, chart, rollFor(battle, battle.state.scenario.firstPlayer));
    },
  },

  'choose-tactic': {
    ask: (state, { side }) =>
      among(
        side,
        'Choose your Tactic.',
        { kind: 'tactic' },
        offeredTactics(state).map((tactic) => ({ answer: { kind: 'tactic', tactic }, label: TACTICS[tactic].name })),
      ),
    whyNot: () => 'Choose a Tactic that this scenario offers and the other side has not taken.',
    answer(battle, { side }, answer) {
      if (answer.kind !== 'tactic') return;
      giveTactic(battle.state, side, answer.tactic);
      announce(battle, { kind: 'tactic-taken', side, tactic: answer.tactic }, { notes: [TACTICS[answer.tactic].text] });
    },
  },

  'choose-zone': {
    ask: ({ scenario, size }) =>
      among(
        scenario.firstPlayer,
        'Choose your deployment zone.',
        { kind: 'zone', ...zonesOf(must(scenario.territory), size) },
        (['A', 'B'] as const).map((zone) => ({ answer: { kind: 'zone', zone }, label: `Zone ${zone}` })),
      ),
    answer(battle, _step, answer) {
      if (answer.kind !== 'zone') return;
      const first = battle.state.scenario.firstPlayer;
      takeZone(battle.state, first, answer.zone);
      announce(battle, { kind: 'zone-taken', side: first, zone: answer.zone });
      const second = opponentOf(first);
      battle.next(
        { kind: 'hold-back', side: first },
        { kind: 'hold-back', side: second },
        { kind: 'scout' },
        { kind: 'fog-of-war', side: first },
        { kind: 'fog-of-war', side: second },
        { kind: 'reveal-card', side: first },
        { kind: 'hand-out-artefact', side: first },
        { kind: 'hand-out-artefact', side: second },
      );
    },
  },
};
