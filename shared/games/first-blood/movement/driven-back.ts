// Being Driven Back, and following up: straight lines that stop at the first thing in the way.
import type { Option } from '../../../engine/game';
import type { StepRules } from '../../../engine/steps';
import { must } from '../../../engine/value';
import { shoveTargets } from '../attack/targets';
import { beginStrike } from '../attack/strike';
import { ACCEPT, choice, DECLINE, yesOrNo } from '../choice';
import { ENGAGEMENT_RANGE } from '../geometry/engagement';
import { elevationAt, vantageAt } from '../geometry/ground';
import { along, distance, gapBetween, gapToShape, segmentGap, signedDistance } from '../geometry/shapes';
import { tell } from '../narrate/tell';
import { names, permittedBy } from '../special-rules/rulebook';
import {
  type Answer,
  type Battle,
  type Board,
  type DrivenBackStep,
  type FirstBlood,
  INCH,
  inches,
  isFighting,
  type Movement,
  overlaps,
  type Point,
  type State,
  TOLERANCE,
  touches,
  type Warrior,
  warriorOf,
} from '../types';
import { isUnshakeable } from '../warrior/states';
import { barricadesWrecked, endOf, groundAlong } from './check-move';
import { relocate } from './move';
import { isOnTable, nearestFreeSpots, obstaclesFor, spotProblem } from './spots';

const DRIVEN_APART = inches(2);
const FOLLOW_UP = inches(2);

type StepOf<Kind> = Extract<DrivenBackStep, { kind: Kind }>;

/** The greatest length, up to `length`, for which `isClear` holds. It must hold for every shorter one. */
function longest(length: number, isClear: (length: number) => boolean): number {
  if (isClear(length)) return length;
  let [clear, blocked] = [0, length];
  while (blocked - clear > 1) {
    const middle = (clear + blocked) / 2;
    if (isClear(middle)) clear = middle;
    else blocked = middle;
  }
  return clear;
}

/** How far it gets towards a point before a base, Impassable terrain or the table's edge stops it. */
function runway(board: Board, warrior: Warrior, to: Point): number {
  const { at, radius } = warrior;
  const length = distance(at, to);
  // It may slide away from what it already touches, but never further into it.
  const obstacles = obstaclesFor(board, warrior, length).map(({ shape }) => ({
    shape,
    least: Math.min(0, gapToShape(at, radius, shape)) - 0.01,
  }));
  return longest(length, (gone) => {
    const end = along(at, to, gone);
    return (
      isOnTable(board, end, radius) &&
      obstacles.every(({ shape, least }) => segmentGap(at, end, shape) - radius >= least)
    );
  });
}

/** Where it comes to rest: short of a Barricade or a Vantage Point's edge, if it would stand on one. */
function restingPlace(board: Board, warrior: Warrior, to: Point): Point {
  const level = vantageAt(board, warrior.at);
  const isFree = (gone: number): boolean => {
    const at = along(warrior.at, to, gone);
    return spotProblem(board, warrior, at) === null && vantageAt(board, at) === level;
  };
  let length = runway(board, warrior, to);
  if (isFree(length)) return along(warrior.at, to, length);
  const step = INCH / 16;
  while (length > 0 && !isFree(length)) length = Math.max(0, length - step);
  return along(warrior.at, to, length + longest(step, (more) => isFree(length + more)));
}

function slide(battle: Battle, warrior: Warrior, to: Point, how: Movement, rules: string[]): void {
  const { state } = battle;
  const end = restingPlace(state, warrior, to);
  if (distance(warrior.at, end) <= TOLERANCE) return;
  const ground = groundAlong(state, [warrior.at, end], warrior.radius);
  const wrecks = barricadesWrecked(state, warrior, ground);
  relocate(battle, warrior, { how, path: [end], dangers: ground.dangers, wrecks, rules });
}

/** Where it lands, if its base would pass over the edge of the Vantage Point that it stands on. */
function landing(board: Board, warrior: Warrior, to: Point): Point | undefined {
  const perch = vantageAt(board, warrior.at);
  if (!perch) return undefined;
  const fromEdge = (gone: number): number => signedDistance(perch.shape, along(warrior.at, to, gone));
  const length = runway(board, warrior, to);
  if (!overlaps(-fromEdge(length) - warrior.radius)) return undefined;
  const wholly = longest(board.size, (gone) => gone <= length || fromEdge(gone) <= warrior.radius);
  return nearestFreeSpots(board, warrior, along(warrior.at, to, wholly))[0];
}

function driveBack(battle: Battle, { warrior: id, source, rule }: StepOf<'drive-back'>): void {
  const { state } = battle;
  const [warrior, driver] = [warriorOf(state, id), warriorOf(state, source)];
  const to = along(warrior.at, driver.at, gapBetween(warrior, driver) - DRIVEN_APART);
  const below = landing(state, warrior, to);
  state.strikes.at(-1)?.drivenBack.push({ warrior: id, source });
  if (!below) {
    slide(battle, warrior, to, 'drivenBack', names(rule));
    return;
  }
  const count = elevationAt(state, warrior.at) - elevationAt(state, below);
  const { dangers } = groundAlong(state, [below], warrior.radius);
  relocate(battle, warrior, { how: 'fall', path: [below], dangers, rules: names(rule) });
  battle.next({ kind: 'suffer-hits', source: 'the fall', by: null, victims: [id], count });
}

/** All the way, or only as far as Engagement Range. */
function waysToFollow(warrior: Warrior, enemy: Warrior): Option<Answer>[] {
  const going = (length: number): Answer => ({ kind: 'move', path: [along(warrior.at, enemy.at, length)] });
  const short = gapBetween(warrior, enemy) - ENGAGEMENT_RANGE;
  const ways = [{ answer: going(FOLLOW_UP), label: `Follow ${enemy.name}` }];
  if (short > TOLERANCE && short < FOLLOW_UP) ways.push({ answer: going(short), label: `Stop 1" from ${enemy.name}` });
  return ways;
}

/** A Warrior is Driven Back at most once by one attack. */
function isDrivable(state: State, step: StepOf<'drive-back' | 'offer-drive-back'>): boolean {
  const [warrior, source] = [warriorOf(state, step.warrior), warriorOf(state, step.source)];
  return (
    isFighting(warrior) &&
    isFighting(source) &&
    !isUnshakeable(state, warrior) &&
    gapBetween(warrior, source) < DRIVEN_APART &&
    !state.strikes.at(-1)?.drivenBack.some((driven) => driven.warrior === warrior.id)
  );
}

export const drivenBackSteps: StepRules<FirstBlood, DrivenBackStep> = {
  'drive-back': choice({
    question(state, step) {
      const warrior = warriorOf(state, step.warrior);
      const rule = isDrivable(state, step) && permittedBy(state, warrior, 'refusesDrivenBack');
      if (!rule) return null;
      return {
        seat: warrior.side,
        prompt: `${rule}: ${warrior.name} may refuse to be Driven Back.`,
        detail: { kind: 'choice', topic: 'Bastion', warrior: warrior.id },
        options: yesOrNo('Stand firm', 'Give ground'),
        default: ACCEPT,
      };
    },
    settle(battle, step, answer) {
      if (answer.kind === 'decline') return driveBack(battle, step);
      const { state } = battle;
      const rule = must(permittedBy(state, warriorOf(state, step.warrior), 'refusesDrivenBack'));
      const strike = state.strikes.at(-1);
      if (strike) strike.shaken = strike.shaken.filter((id) => id !== step.warrior);
      tell(battle, { kind: 'rule', warrior: step.warrior, rule, deed: 'stands firm', rules: [rule] });
    },
    otherwise(battle, step) {
      if (isDrivable(battle.state, step)) driveBack(battle, step);
    },
  }),

  'offer-drive-back': choice({
    question(state, step) {
      const [warrior, source] = [warriorOf(state, step.warrior), warriorOf(state, step.source)];
      if (!isDrivable(state, step)) return null;
      return {
        seat: source.side,
        prompt: `${step.rule}: ${source.name} may Drive ${warrior.name} Back.`,
        detail: { kind: 'choice', topic: step.topic, warrior: warrior.id },
        options: yesOrNo('Drive it Back', 'Leave it be'),
        default: ACCEPT,
      };
    },
    settle(battle, { warrior, source, rule }, answer) {
      if (answer.kind === 'accept') battle.next({ kind: 'drive-back', warrior, source, rule });
    },
  }),

  shove: {
    run(battle, { rule, warrior: source }) {
      const enemies = shoveTargets(battle.state, warriorOf(battle.state, source));
      beginStrike(battle, { attack: null, attacker: source, source: rule }, []);
      for (const { id: warrior } of enemies) {
        if (enemies.length === 1) battle.next({ kind: 'drive-back', warrior, source, rule });
        else battle.next({ kind: 'offer-drive-back', topic: 'Juggernaut', warrior, source, rule });
      }
      battle.next({ kind: 'aftermath', stage: 'follow' });
    },
  },

  follow: choice({
    question(state, step) {
      const warrior = warriorOf(state, step.warrior);
      const gone = step.enemies
        .map((id) => warriorOf(state, id))
        .filter((enemy) => isFighting(enemy) && !touches(gapBetween(warrior, enemy)));
      if (!isFighting(warrior) || gone.length === 0) return null;
      const options = gone.flatMap((enemy) => waysToFollow(warrior, enemy));
      return {
        seat: warrior.side,
        prompt: `${step.rule}: ${warrior.name} may follow up to 2".`,
        detail: { kind: 'choice', topic: 'Unyielding', warrior: warrior.id },
        options: [...options, { answer: DECLINE, label: 'Stay' }],
        default: must(options[0]).answer,
      };
    },
    settle(battle, step, answer) {
      if (answer.kind === 'move')
        slide(battle, warriorOf(battle.state, step.warrior), endOf(answer), 'follow', [step.rule]);
    },
  }),
};
