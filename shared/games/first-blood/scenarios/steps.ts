// The scenario's steps during the battle, gathered with those of the draft and of deployment.
import { refuse } from '../../../engine/refusal';
import type { StepRules } from '../../../engine/steps';
import { must, sum } from '../../../engine/value';
import { distance, engagedEnemies, remainingWounds, statOf } from '../queries';
import {
  type Battle,
  type Board,
  type CommandCard,
  fighters,
  fightersOfCard,
  type FirstBlood,
  INCH,
  isTarget,
  opponentOf,
  ROUNDS,
  type ScenarioHookStep,
  type Side,
  type Warrior,
  warriorOf,
} from '../types';
import { announce, cardName } from './announce';
import { giveArtefact, releaseArtefacts, spendArtefact, takeArtefact } from './artefacts';
import { among, deploying, LEAVE_BE, nameCard } from './asking';
import { edgePoint, reliefProblem, suggestRelief } from './card-spots';
import { deploymentSteps } from './deployment';
import { draftSteps } from './draft';
import { encounterOf } from './encounters';
import { faceOff } from './face-off';
import { missionOf } from './missions';
import { takesObjectives } from './objectives';
import { isCarrier } from './presence';
import { endScores, roundScores } from './scoring';
import { hasBoon } from './tactics';
import type { ScenarioStep, Score } from './types';

function award(battle: Battle, scores: Score[]): void {
  const { state } = battle;
  for (const score of scores) {
    state.score[score.side] += score.points;
    state.scenario.scores.push(Object.freeze({ ...score, round: state.round }));
    announce(battle, { kind: 'scored', ...score });
  }
}

/** The Warriors that could start with an Artefact, the hardest to slay first. */
function bearers(board: Board, side: Side): Warrior[] {
  const toughness = (warrior: Warrior): number =>
    remainingWounds(board, warrior) * (1 + statOf(board, warrior, 'defense').total);
  return fighters(board, side)
    .filter((warrior) => takesObjectives(board, warrior) && !isCarrier(board, warrior))
    .sort((one, other) => toughness(other) - toughness(one));
}

/** The enemy cards that a side could mark: first those that are near and have few Wounds left. */
function quarries(board: Board, side: Side): CommandCard[] {
  const hunters = fighters(board, side);
  const effort = (card: CommandCard): number =>
    sum(fightersOfCard(board, card), (warrior) => {
      const nearest = Math.min(board.size, ...hunters.map(({ at }) => distance(at, warrior.at)));
      return remainingWounds(board, warrior) + nearest / INCH / 3;
    });
  return board.fixed.cards
    .filter((card) => card.side !== side && fightersOfCard(board, card).length > 0)
    .sort((one, other) => effort(one) - effort(other));
}

function markCard(battle: Battle, side: Side, card: number): void {
  battle.state.scenario.marks[side] = card;
  announce(battle, { kind: 'card-marked', side, card });
}

/** A slain Warrior counts for its enemy, whatever slew it. A Target counts for whoever destroyed it. */
function creditFor(board: Board, victim: Warrior, by: number | null): Side {
  return isTarget(victim) && by !== null ? warriorOf(board, by).side : opponentOf(victim.side);
}

export const scenarioSteps: StepRules<FirstBlood, ScenarioStep | ScenarioHookStep> = {
  ...draftSteps,
  ...deploymentSteps,
  'face-off': faceOff,

  'hand-out-artefact': deploying({
    side: (_state, { side }) => side,
    decision(state, { side }) {
      const able = missionOf(state)?.handsOutArtefacts ? bearers(state, side) : [];
      if (able.length === 0) return null;
      const oneOfEach = able.filter((warrior) => able.find(({ card }) => card === warrior.card) === warrior);
      const options = oneOfEach.map(({ id, name }) => ({
        answer: { kind: 'give-artefact' as const, warrior: id },
        label: name,
      }));
      return {
        ...among(side, 'Choose the Warrior that starts with your Artefact.', { kind: 'give-artefact' }, options),
        free: true,
      };
    },
    apply(battle, { side }, answer) {
      const bearer = bearers(battle.state, side).find(
        ({ id }) => answer.kind === 'give-artefact' && id === answer.warrior,
      );
      giveArtefact(battle, bearer ?? refuse('Choose one of your Warriors that can carry an Artefact and has none.'));
    },
  }),

  'scenario-command': {
    run(battle) {
      const { state } = battle;
      const order = [state.supremacy, opponentOf(state.supremacy)];
      state.scenario.marks = [null, null];
      for (const side of order) if (state.scenario.relief[side]) battle.next({ kind: 'call-relief', side });
      if (encounterOf(state)?.marksCards) for (const side of order) battle.next({ kind: 'mark-card', side });
    },
  },

  'call-relief': {
    ask(state, { side }) {
      const { card } = must(state.scenario.relief[side]);
      const forced = state.round === ROUNDS;
      const call = { answer: { kind: 'call-relief' as const, at: suggestRelief(state, card) }, label: 'Bring them in' };
      const prompt = `Relief Force: ${cardName(state, card)} ${forced ? 'must' : 'may'} come in now, at the edge of the table.`;
      const options = forced ? [call] : [call, { answer: LEAVE_BE, label: 'Not yet' }];
      return { ...among(side, prompt, { kind: 'call-relief', card, forced }, options), free: true };
    },
    answer(battle, { side }, answer) {
      const { state } = battle;
      if (answer.kind === 'leave-be' && state.round < ROUNDS) return;
      if (answer.kind !== 'call-relief')
        refuse(
          state.round < ROUNDS
            ? 'Bring the Relief Force in, or let it wait.'
            : 'The Relief Force must arrive by Round 6.',
        );
      const problem = reliefProblem(state, side, answer.at);
      if (problem) refuse(problem);
      const { card } = must(state.scenario.relief[side]);
      state.scenario.relief[side] = null;
      battle.next({ kind: 'muster', card, at: edgePoint(state, answer.at), bound: false });
    },
  },

  'mark-card': {
    ask(state, { side }) {
      const options = quarries(state, side).map(({ id }) => nameCard(state, id));
      return options.length > 1
        ? among(side, 'Vendetta: mark an enemy card.', { kind: 'name-card', purpose: 'vendetta' }, options)
        : null;
    },
    whyNot: () => 'Mark an enemy card that has Warriors on the table.',
    answer(battle, { side }, answer) {
      if (answer.kind === 'name-card') markCard(battle, side, answer.card);
    },
    run(battle, { side }) {
      const [only] = quarries(battle.state, side);
      if (only) markCard(battle, side, only.id);
    },
  },

  'scenario-moved': { run: (battle, { warrior }) => takeArtefact(battle, warriorOf(battle.state, warrior)) },

  'scenario-slain': {
    run(battle, { victim, by, inDuel }) {
      const { state } = battle;
      const fallen = warriorOf(state, victim);
      state.scenario.kills.push(
        Object.freeze({ round: state.round, victim, by: creditFor(state, fallen, by), inDuel }),
      );
      releaseArtefacts(battle, fallen);
    },
  },

  'scenario-victory': {
    run(battle) {
      const { state } = battle;
      const exposed = (warrior: Warrior): boolean =>
        !hasBoon(state, warrior.side, 'wardsOffTargets') && engagedEnemies(state, warrior).some(isTarget);
      const victims = missionOf(state)?.targetsLashOut
        ? fighters(state)
            .filter(exposed)
            .map(({ id }) => id)
        : [];
      if (victims.length > 0) battle.next({ kind: 'suffer-hits', source: 'Desecration', by: null, victims, count: 1 });
    },
  },

  'score-round': {
    run(battle) {
      const spent = missionOf(battle.state)?.spends?.(battle.state) ?? [];
      award(battle, roundScores(battle.state));
      for (const carrier of spent) spendArtefact(battle, carrier);
    },
  },

  'scenario-end': { run: (battle) => award(battle, endScores(battle.state)) },
};
