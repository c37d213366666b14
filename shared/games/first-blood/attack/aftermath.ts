// What follows an attack, stage by stage.
import type { StepRules } from '../../../engine/steps';
import { areEngaged } from '../geometry/engagement';
import { inAnyOrder } from '../round/ordering';
import type { Rule, Trigger } from '../special-rules/rule';
import { heldRules } from '../special-rules/rulebook';
import {
  type AftermathStage,
  type AftermathStep,
  type Battle,
  type FirstBlood,
  type Strike,
  type Warrior,
  warriorOf,
  type WarriorId,
} from '../types';
import { breakWarrior, removeSlain } from '../warrior/states';
import { currentStrike, isAlive } from './strike';

function eachRule(battle: Battle, self: Warrior | undefined, call: (rule: Rule, trigger: Trigger) => void): void {
  if (!self) return;
  const board = battle.state;
  for (const { rule, x } of heldRules(board, self)) call(rule, { battle, board, self, x });
}

function survivor({ state }: Battle, id: WarriorId | null): Warrior | undefined {
  const warrior = id === null ? undefined : warriorOf(state, id);
  return warrior && isAlive(state, warrior) ? warrior : undefined;
}

interface Stage {
  run(battle: Battle, strike: Strike): void;
  following: AftermathStage | null;
}

const STAGES: Record<AftermathStage, Stage> = {
  demise: {
    run(battle, { slain }) {
      const { state } = battle;
      const dying = slain
        .map((id) => warriorOf(state, id))
        .filter((warrior) => heldRules(state, warrior).some(({ rule }) => rule.slain));
      inAnyOrder(
        battle,
        dying.map(({ id, name }) => ({ label: `The death of ${name}`, step: { kind: 'demise', warrior: id } })),
      );
    },
    following: 'remove',
  },
  remove: {
    run(battle, strike) {
      const attacker = survivor(battle, strike.attacker);
      for (const id of strike.slain) {
        const victim = warriorOf(battle.state, id);
        if (attacker && areEngaged(battle.state, attacker, victim)) strike.engagedKills++;
        removeSlain(battle, victim, strike.attacker);
      }
    },
    following: 'attacker',
  },
  attacker: {
    run: (battle, strike) =>
      eachRule(battle, survivor(battle, strike.attacker), (rule, trigger) => rule.attacked?.(trigger, strike)),
    following: 'drive-back',
  },
  'drive-back': {
    run(battle, { attacker: id, shaken }) {
      const attacker = survivor(battle, id);
      if (!attacker) return;
      const driven = shaken
        .map((warrior) => warriorOf(battle.state, warrior))
        .filter((warrior) => areEngaged(battle.state, attacker, warrior));
      inAnyOrder(
        battle,
        driven.map(({ id: warrior, name }) => ({
          label: `${name} is Driven Back`,
          step: { kind: 'drive-back', warrior, source: attacker.id, rule: null },
        })),
      );
    },
    following: 'defenders',
  },
  defenders: {
    run(battle, strike) {
      for (const { target } of strike.blows) {
        eachRule(battle, survivor(battle, target), (rule, trigger) => rule.defended?.(trigger, strike));
      }
    },
    following: 'follow',
  },
  follow: {
    run(battle, { drivenBack }) {
      for (const source of new Set(drivenBack.map((driven) => driven.source))) {
        const enemies = drivenBack.flatMap((driven) =>
          driven.source === source ? (survivor(battle, driven.warrior) ?? []) : [],
        );
        eachRule(battle, survivor(battle, source), (rule, trigger) => rule.droveBack?.(trigger, enemies));
      }
    },
    following: 'advance',
  },
  advance: {
    run(battle, { attacker, engagedKills }) {
      for (let kill = 0; kill < engagedKills; kill++) {
        eachRule(battle, survivor(battle, attacker), (rule, trigger) => rule.slewEngaged?.(trigger));
      }
      battle.state.strikes.pop();
    },
    following: null,
  },
};

export const aftermathSteps: StepRules<FirstBlood, AftermathStep> = {
  aftermath: {
    run(battle, { stage }) {
      const { run, following } = STAGES[stage];
      run(battle, currentStrike(battle.state));
      if (following) battle.next({ kind: 'aftermath', stage: following });
    },
  },
  demise: {
    run: (battle, { warrior }) =>
      eachRule(battle, warriorOf(battle.state, warrior), (rule, trigger) => rule.slain?.(trigger)),
  },
  break: { run: (battle, { warrior, rule }) => void breakWarrior(battle, warriorOf(battle.state, warrior), [rule]) },
};
