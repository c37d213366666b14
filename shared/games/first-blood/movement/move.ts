// Carrying out a Move, and what follows from it.
import type { Option } from '../../../engine/game';
import { refuse } from '../../../engine/refusal';
import type { StepRules } from '../../../engine/steps';
import { copy, frozenCopy, must } from '../../../engine/value';
import { choice, DECLINE } from '../choice';
import { enemiesOf, engagedEnemies, isEngaged } from '../geometry/engagement';
import { compassPoint, gapBetween } from '../geometry/shapes';
import { surveyOf } from '../geometry/survey';
import { tell } from '../narrate/tell';
import { inAnyOrder } from '../round/ordering';
import { heldRules, ruleNamed } from '../special-rules/rulebook';
import {
  type Answer,
  type Battle,
  type Board,
  type Effect,
  type FirstBlood,
  isFighting,
  type Movement,
  type MoveRequest,
  type MoveStep,
  overlaps,
  type Point,
  TERRAIN,
  type Warrior,
  warriorOf,
} from '../types';
import { grant } from '../warrior/effects';
import { breakWarrior } from '../warrior/states';
import { farSide, firstCandidate, towardNearest } from './candidates';
import { checkMove, endOf, type MovePreview, routeOf } from './check-move';
import { pathwayExit } from './heights';
import { isPlacement } from './reach';
import { basesNear, nearestFreeSpots, spotProblem } from './spots';

export interface Journey {
  how: Movement;
  path: Point[];
  placed?: boolean;
  charge?: boolean;
  dangers?: number[];
  wrecks?: number[];
  rules?: string[];
}

export function destroyPiece(battle: Battle, piece: number, by: Warrior): void {
  battle.state.terrain = battle.state.terrain.filter(({ id }) => id !== piece);
  tell(battle, { kind: 'terrainDestroyed', piece, by: by.id });
}

/** Every change of position goes through here. */
export function relocate(battle: Battle, warrior: Warrior, journey: Journey): void {
  const { state } = battle;
  const { how, placed = false, charge = false, dangers = [], wrecks = [], rules } = journey;
  const path = [warrior.at, ...journey.path];
  warrior.at = frozenCopy(endOf(journey));
  tell(battle, { kind: 'moved', warrior: warrior.id, how, path, placed, charge, rules });

  for (const piece of wrecks) destroyPiece(battle, piece, warrior);
  const trampled = basesNear(state, warrior, warrior.at, warrior.radius).filter((other) =>
    overlaps(gapBetween(warrior, other)),
  );
  inAnyOrder(
    battle,
    trampled.map(({ id, name }) => ({ label: `${name} steps aside`, step: { kind: 'displace', warrior: id } })),
  );
  if (state.scenario.artefacts.length > 0) battle.next({ kind: 'scenario-moved', warrior: warrior.id });
  for (const { id, kind } of dangers.length > 0 ? state.terrain : []) {
    if (!dangers.includes(id)) continue;
    battle.next({ kind: 'suffer-hits', source: TERRAIN[kind].name, by: null, victims: [warrior.id], count: 1 });
  }
}

export function chargeEffects(board: Board, charger: Warrior): Effect[] {
  const lasts = 'activation';
  const effects: Effect[] = [{ warrior: charger.id, source: 'Charge', lasts, grant: { kind: 'inspired' } }];
  for (const { rule } of heldRules(board, charger)) {
    if (!rule.chargedEnemies) continue;
    for (const { id } of engagedEnemies(board, charger)) {
      effects.push({ warrior: id, source: rule.name, lasts, grant: { ...rule.chargedEnemies } });
    }
  }
  return effects;
}

export function makeMove(battle: Battle, request: MoveRequest, move: MovePreview, rule?: string): void {
  const { state } = battle;
  const warrior = warriorOf(state, request.warrior);
  const placed = move.fly || isPlacement(request.kind);
  const { path, charge, dangers, wrecks } = move;
  const rules = rule ? [rule, ...move.rules] : move.rules;
  relocate(battle, warrior, { how: request.kind, path, placed, charge, dangers, wrecks, rules });
  if (move.breaks) breakWarrior(battle, warrior);
  if (move.charge) {
    must(state.activation, 'The Activation').charged = true;
    battle.next({ kind: 'charge', warrior: warrior.id, after: 0 });
  }
  if (!placed && surveyOf(state).pathways.length > 0) battle.next({ kind: 'take-pathway', warrior: warrior.id });
}

interface Offer {
  prompt: string;
  label: string;
  suggested: MovePreview | null;
}

function offerOf(board: Board, warrior: Warrior, rule: string, request: MoveRequest): Offer | null {
  if (request.kind === 'duel') {
    const prompt = `Place ${warrior.name} Engaged with its rival.`;
    const suggested = firstCandidate(board, request);
    return suggested && { prompt, label: 'Take the nearest spot', suggested };
  }
  if (request.kind === 'flank') {
    if (engagedEnemies(board, warrior).length === 0) return null;
    const prompt = `${rule}: Place ${warrior.name} anywhere that keeps its enemies Engaged.`;
    return { prompt, label: 'Slip round to the far side', suggested: farSide(board, request) };
  }
  const suggested = isEngaged(board, warrior) ? null : towardNearest(board, request, enemiesOf(board, warrior));
  return {
    prompt: `${rule}: ${warrior.name} may Move half its March.`,
    label: 'Press on to the nearest enemy',
    suggested,
  };
}

export const moveSteps: StepRules<FirstBlood, MoveStep> = {
  'free-move': choice({
    question(state, { topic, rule, move }) {
      const warrior = warriorOf(state, move.warrior);
      const offer = isFighting(warrior) && offerOf(state, warrior, rule, move);
      if (!offer) return null;
      const options: Option<Answer>[] = [];
      if (offer.suggested) options.push({ answer: { kind: 'move', ...routeOf(offer.suggested) }, label: offer.label });
      if (move.kind !== 'duel') options.push({ answer: DECLINE, label: 'Stay' });
      const detail = { kind: 'spot', topic, move } as const;
      return {
        seat: warrior.side,
        prompt: offer.prompt,
        detail,
        options,
        default: must(options[0]).answer,
        free: true,
      };
    },
    settle(battle, { rule, move }, answer) {
      if (answer.kind === 'decline' && move.kind !== 'duel') return;
      if (answer.kind !== 'move') refuse('Choose where the Warrior goes.');
      const preview = checkMove(battle.state, move, answer);
      if (preview.problem !== null) refuse(preview.problem);
      makeMove(battle, move, preview, ruleNamed(rule)?.name);
      if (move.rival !== undefined) battle.state.duels.push({ challenger: move.warrior, challenged: move.rival });
    },
  }),

  displace: choice({
    question(state, step) {
      const warrior = warriorOf(state, step.warrior);
      if (!isFighting(warrior) || spotProblem(state, warrior, warrior.at) === null) return null;
      const options = nearestFreeSpots(state, warrior, warrior.at).map((spot): Option<Answer> => ({
        answer: { kind: 'move', path: [copy(spot)] },
        label: `Step ${compassPoint(warrior.at, spot)}`,
      }));
      if (!options[0]) return null;
      const prompt = `A Monster has trampled over ${warrior.name}. Which way does it step aside?`;
      const detail = { kind: 'choice', topic: null, warrior: warrior.id } as const;
      return { seat: warrior.side, prompt, detail, options, default: options[0].answer };
    },
    settle(battle, step, answer) {
      if (answer.kind !== 'move') return;
      relocate(battle, warriorOf(battle.state, step.warrior), { how: 'displaced', path: answer.path, placed: true });
    },
  }),

  charge: {
    run(battle, step) {
      const { state: board } = battle;
      const self = warriorOf(board, step.warrior);
      if (!isFighting(self)) return;
      if (step.after === 0) {
        for (const effect of chargeEffects(board, self)) {
          grant(battle, effect, ruleNamed(effect.source) && [effect.source]);
        }
      }
      const [due] = heldRules(board, self)
        .flatMap(({ rule: { charged }, x }) => (charged && charged.stage > step.after ? [{ ...charged, x }] : []))
        .sort((one, other) => one.stage - other.stage);
      if (!due) return;
      due.run({ battle, board, self, x: due.x });
      battle.next({ kind: 'charge', warrior: step.warrior, after: due.stage });
    },
  },

  'take-pathway': {
    run(battle, step) {
      const warrior = warriorOf(battle.state, step.warrior);
      const exit = isFighting(warrior) && pathwayExit(battle.state, warrior);
      if (exit) relocate(battle, warrior, { how: 'pathway', path: [exit], placed: true });
    },
  },
};
