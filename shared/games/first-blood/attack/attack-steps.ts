// The first half of an attack: the pool, the roll and the Hits.
import { refuse } from '../../../engine/refusal';
import type { StepRules } from '../../../engine/steps';
import { must } from '../../../engine/value';
import { choice, DECLINE } from '../choice';
import { areEngaged, isEngaged } from '../geometry/engagement';
import { breachTargets } from '../movement/heights';
import { tell } from '../narrate/tell';
import { inAnyOrder } from '../round/ordering';
import { names, permittedBy, ruleNamed, rulesIn } from '../special-rules/rulebook';
import {
  type Answer,
  type AttackStep,
  type Battle,
  type FirstBlood,
  isFighting,
  opponentOf,
  type Pending,
  type State,
  sumOf,
  type Throw,
  type Value,
  type Warrior,
  warriorOf,
} from '../types';
import { lowestHits, rerollRule, rollDice, rollSecondary, secondaryDice, suggestedReroll } from './dice';
import { hitCap, matchup, secondaryOf } from './matchup';
import { portionsOf } from './shares';
import { sightLines } from './sight-lines';
import { isFairShare, splitHitsDecision } from './split-hits';
import { beginStrike, blowOf, currentStrike, isAlive } from './strike';
import { clashTargets, volleyProblem } from './targets';

type StepOf<Kind> = Extract<AttackStep, { kind: Kind }>;

/** The rules without which this attack could not have been made. */
function enablingRules(state: State, { attack, attacker: id, target: targetId }: StepOf<'attack'>): string[] {
  const [attacker, target] = [warriorOf(state, id), warriorOf(state, targetId)];
  if (attack === 'volley') {
    return permittedBy(state, attacker, 'ignoresCover') ? names(sightLines(state, attacker, target).ignoredBy) : [];
  }
  const borrowed = !areEngaged(state, attacker, target) && !isEngaged(state, attacker);
  return borrowed ? names(permittedBy(state, attacker, 'borrowsEngagement')) : [];
}

/** An Incantation or a correction may have slain, Broken or moved either of them since the Action was declared. */
function isStillOpen(state: State, step: StepOf<'attack'>, target: Warrior): boolean {
  if (!state.activation) return true;
  const attacker = warriorOf(state, step.attacker);
  if (!isFighting(attacker) || attacker.broken) return false;
  if (step.attack === 'volley') return volleyProblem(state, attacker, target) === null;
  return clashTargets(state, attacker).includes(target) || breachTargets(state, attacker).includes(target);
}

function beginAttack(battle: Battle, step: StepOf<'attack'>): void {
  const { state } = battle;
  const { attack, split } = step;
  const attacker = warriorOf(state, step.attacker);
  const aim = { attack, attacker, target: warriorOf(state, step.target), split };
  const portions = portionsOf(state, aim, (target) => isStillOpen(state, step, target));
  if (portions.length === 0) return;

  const targets = portions.map(({ found }) => found.target.id);
  tell(battle, { kind: 'attack', attack, warrior: attacker.id, targets, rules: enablingRules(state, step) });
  beginStrike(
    battle,
    { attack, attacker: attacker.id, source: attack === 'clash' ? 'the Clash' : 'the Volley' },
    targets,
  );

  for (const [blow, { found, pool }] of portions.entries()) {
    const secondary = secondaryOf(found, 'attackRoll');
    battle.next({ kind: 'throw', purpose: 'attack', side: attacker.side, warrior: attacker.id, blow, pool, secondary });
  }
  battle.next({ kind: 'keep-hits' });
}

function capOf(state: State): Value {
  const { attack, attacker: id, blows } = currentStrike(state);
  const attacker = warriorOf(state, must(id));
  const matchups = blows.map(({ target }) => matchup(state, attack, attacker, warriorOf(state, target)));
  return hitCap(state, attacker, must(attack), matchups);
}

function landHits(battle: Battle): void {
  const { state } = battle;
  const blocks: Pending[] = [];
  currentStrike(state).blows.forEach(({ target, hits }, blow) => {
    if (hits.length > 0)
      blocks.push({ label: `The Hits on ${warriorOf(state, target).name}`, step: { kind: 'block', blow } });
  });
  inAnyOrder(battle, blocks);
  battle.next({ kind: 'aftermath', stage: 'demise' });
}

function keepHits(battle: Battle, counts?: number[]): void {
  const { state } = battle;
  const { attacker, source, blows } = currentStrike(state);
  const cap = capOf(state);
  for (const [index, blow] of blows.entries()) {
    blow.hits = lowestHits(blow.faces, counts?.[index] ?? cap.total);
    const { target, faces, hits } = blow;
    tell(battle, { kind: 'hits', warrior: attacker, target, source, faces, hits, cap, rules: rulesIn(cap) });
  }
  landHits(battle);
}

function finishRoll(battle: Battle, roll: Throw, chosen: number | null): void {
  const blow = blowOf(battle.state, roll.blow);
  if (roll.purpose === 'attack' && chosen !== null) currentStrike(battle.state).choiceSpent = true;
  blow.faces = rollSecondary(battle, roll, blow.faces, secondaryDice(roll.secondary, blow.faces, chosen));
}

export const attackSteps: StepRules<FirstBlood, AttackStep> = {
  attack: { run: beginAttack },

  'suffer-hits': {
    run(battle, { source, by, victims, count }) {
      const { state } = battle;
      const living = victims.filter((id) => isAlive(state, warriorOf(state, id)));
      if (living.length === 0 || count <= 0) return;
      beginStrike(battle, { attack: null, attacker: by, source }, living);
      for (const blow of currentStrike(state).blows) {
        const { target } = blow;
        const side = by === null ? opponentOf(warriorOf(state, target).side) : warriorOf(state, by).side;
        const pool = sumOf([{ source, amount: count }]);
        const faces = rollDice(battle, { purpose: 'hits', side, warrior: by }, count, pool);
        blow.hits = lowestHits(faces);
        tell(battle, { kind: 'hits', warrior: by, target, source, faces, hits: blow.hits, cap: null });
      }
      landHits(battle);
    },
  },

  'suffer-wounds': {
    run(battle, { source, victim, count }) {
      if (!isAlive(battle.state, warriorOf(battle.state, victim))) return;
      const rules = names(ruleNamed(source)?.name);
      if (rules.length > 0)
        tell(battle, { kind: 'rule', warrior: victim, rule: source, deed: 'pays the price', rules });
      beginStrike(battle, { attack: null, attacker: null, source }, [victim]);
      battle.next({ kind: 'bodyguard', blow: 0, wounds: count }, { kind: 'aftermath', stage: 'demise' });
    },
  },

  throw: {
    run(battle, step) {
      const { purpose, pool } = step;
      blowOf(battle.state, step.blow).faces = rollDice(battle, step, pool.total, pool);
      const spent = purpose === 'attack' && currentStrike(battle.state).choiceSpent;
      if (step.secondary.chosen && !spent) battle.next({ ...step, kind: 'secondary-roll' });
      else finishRoll(battle, step, null);
    },
  },

  'secondary-roll': choice({
    question(state, { blow, secondary, side, warrior, purpose }) {
      const { faces } = blowOf(state, blow);
      const rerolling = (face: number): Answer => ({ kind: 'die', index: faces.indexOf(face) });
      const options = [6, 5, 4, 3, 2]
        .filter((face) => faces.includes(face) && rerollRule(secondary, face) === undefined)
        .map((face) => ({ answer: rerolling(face), label: `Re-roll a ${face}` }));
      const suggested = suggestedReroll(secondary, (face) => faces.includes(face));
      const dice = `${purpose === 'block' ? 'Block' : 'Attack'} dice (${faces.join(', ')})`;
      return {
        seat: side,
        prompt: `${secondary.chosen}: ${warriorOf(state, warrior).name} may re-roll one of its ${dice}.`,
        detail: { kind: 'choice', topic: 'Blessed', warrior, faces: [...faces] },
        options: [...options, { answer: DECLINE, label: 'Keep them' }],
        default: suggested === null ? DECLINE : rerolling(suggested),
      };
    },
    settle: (battle, step, answer) => finishRoll(battle, step, answer.kind === 'die' ? answer.index : null),
  }),

  'keep-hits': choice({
    question: (state) => (currentStrike(state).blows.length > 1 ? splitHitsDecision(state, capOf(state).total) : null),
    settle(battle, _step, answer) {
      if (answer.kind !== 'keep' || !isFairShare(battle.state, capOf(battle.state).total, answer.counts)) {
        refuse('Keep as many Hits as you can, out of those that each target was dealt.');
      }
      keepHits(battle, answer.counts);
    },
    otherwise: (battle) => keepHits(battle),
  }),
};
