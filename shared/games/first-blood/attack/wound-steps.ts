// The second half of an attack: Blocks, Wounds and Resolve.
import type { Option } from '../../../engine/game';
import type { StepRules } from '../../../engine/steps';
import { copy, must } from '../../../engine/value';
import { counted } from '../../../engine/words';
import { choice, DECLINE } from '../choice';
import { friendsWithin } from '../geometry/engagement';
import { onSameLevel } from '../geometry/ground';
import { tell } from '../narrate/tell';
import { names, permittedBy, rulesIn } from '../special-rules/rulebook';
import {
  type Answer,
  type Battle,
  duelRival,
  type FirstBlood,
  INCH,
  isCharacter,
  isTarget,
  opponentOf,
  sizeOf,
  type State,
  sumOf,
  type Warrior,
  warriorOf,
  type WoundStep,
} from '../types';
import { breakWarrior } from '../warrior/states';
import { remainingWounds } from '../warrior/stats';
import { matchBlocks } from './dice';
import { blockPool, defenceOf, flaggedBy, type Matchup, matchup, secondaryOf } from './matchup';
import { harmOf, takeTest, woundTest } from './resolve';
import { blowOf, currentStrike, isAlive } from './strike';

type StepOf<Kind> = Extract<WoundStep, { kind: Kind }>;

function matchupOf(state: State, blow: number): Matchup {
  const { attack, attacker } = currentStrike(state);
  const target = warriorOf(state, blowOf(state, blow).target);
  return matchup(state, attack, attacker === null ? null : warriorOf(state, attacker), target);
}

function guardsOf(state: State, ward: Warrior): Warrior[] {
  if (!isAlive(state, ward) || !isCharacter(state, ward) || duelRival(state, ward.id) !== undefined) return [];
  return friendsWithin(state, ward, INCH).filter(
    (guard) =>
      permittedBy(state, guard, 'takesWounds') !== null &&
      isAlive(state, guard) &&
      duelRival(state, guard.id) === undefined &&
      sizeOf(state, guard) >= sizeOf(state, ward) &&
      onSameLevel(state, guard, ward),
  );
}

function woundWard(battle: Battle, { blow, wounds }: StepOf<'bodyguard'>): void {
  battle.next({ kind: 'wound', blow, warrior: blowOf(battle.state, blow).target, wounds });
}

function wound(battle: Battle, step: StepOf<'wound'>): void {
  const { state } = battle;
  const [strike, blow, warrior] = [currentStrike(state), blowOf(state, step.blow), warriorOf(state, step.warrior)];
  if (!isAlive(state, warrior)) return;
  const { injures, markers, limit, overkill } = harmOf(state, warrior, step.wounds);
  const struck = blow.target === warrior.id;
  if (struck) blow.wounds += step.wounds;
  const [total, of] = [warrior.wounds + step.wounds, injures ? warrior.wounds + step.wounds - markers : limit];
  warrior.wounds = markers;
  tell(battle, { kind: 'wounded', warrior: warrior.id, wounds: step.wounds, total, of });
  if (injures) {
    warrior.injured = true;
    tell(battle, { kind: 'injured', warrior: warrior.id });
  }

  let shaken = injures;
  if (overkill !== null) {
    const deadly = flaggedBy(matchupOf(state, step.blow), 'rerollsPassedResolve');
    if (isTarget(warrior) || !takeTest(battle, warrior, woundTest(state, warrior, overkill, deadly))) {
      strike.slain.push(warrior.id);
      return;
    }
    warrior.wounds = limit - 1;
    shaken = breakWarrior(battle, warrior) || injures;
  }
  if (shaken && struck) strike.shaken.push(warrior.id);
}

export const woundSteps: StepRules<FirstBlood, WoundStep> = {
  block: {
    run(battle, { blow }) {
      const { state } = battle;
      const { hits, target: id } = blowOf(state, blow);
      if (!isAlive(state, warriorOf(state, id))) return;
      const found = matchupOf(state, blow);
      const { attacker, target } = found;
      const side = target.neutral && attacker ? opponentOf(attacker.side) : target.side;
      const pool = blockPool(defenceOf(found), hits);
      const secondary = secondaryOf(found, 'blockRoll');
      battle.next(
        { kind: 'throw', purpose: 'block', side, warrior: id, blow, pool: copy(pool), secondary },
        { kind: 'cancel-hits', blow, pool },
      );
    },
  },

  'cancel-hits': {
    run(battle, { blow, pool }) {
      const { target, hits, faces: blocks } = blowOf(battle.state, blow);
      const found = matchupOf(battle.state, blow);
      const [strict, doubling] = [flaggedBy(found, 'needsLowerBlocks'), flaggedBy(found, 'doublesOnes')];
      const cancelledBy = matchBlocks(hits, blocks, strict !== null);
      const through = hits.filter((_, index) => cancelledBy[index] === null);
      const ones = through.filter((hit) => hit === 1).length;
      const wounds = sumOf([
        { source: 'unblocked', amount: through.length },
        ...(doubling && ones > 0 ? [{ source: doubling, amount: ones }] : []),
      ]);
      const otherwise = matchBlocks(hits, blocks, false).filter((block) => block === null).length;
      const rules = [...rulesIn(pool, wounds), ...names(otherwise < through.length ? strict : null)];
      tell(battle, { kind: 'blocked', target, hits, blocks, pool, cancelledBy, wounds, rules });
      if (wounds.total > 0) battle.next({ kind: 'bodyguard', blow, wounds: wounds.total });
    },
  },

  bodyguard: choice({
    question(state, { blow, wounds, spent = [] }) {
      const ward = warriorOf(state, blowOf(state, blow).target);
      const options: Option<Answer>[] = [];
      for (const guard of guardsOf(state, ward).filter(({ id }) => !spent.includes(id))) {
        for (let taken = Math.min(wounds, remainingWounds(state, guard)); taken > 0; taken--) {
          const answer: Answer = { kind: 'warrior', warrior: guard.id, wounds: taken };
          options.push({ answer, label: `${guard.name} takes ${taken}` });
        }
      }
      if (!options[0]) return null;
      return {
        seat: ward.side,
        prompt: `${ward.name} is about to suffer ${counted(wounds, 'Wound')}. A Bodyguard may step in.`,
        detail: { kind: 'choice', topic: 'Bodyguard', warrior: ward.id },
        options: [...options, { answer: DECLINE, label: `${ward.name} takes ${wounds}` }],
        default: options[0].answer,
      };
    },
    settle(battle, step, answer) {
      if (answer.kind !== 'warrior') return woundWard(battle, step);
      const { warrior, wounds = step.wounds } = answer;
      const rule = must(permittedBy(battle.state, warriorOf(battle.state, warrior), 'takesWounds'));
      tell(battle, { kind: 'rule', warrior, rule, deed: 'steps into the blow', rules: [rule] });
      battle.next({ kind: 'wound', blow: step.blow, warrior, wounds });
      const spent = [...(step.spent ?? []), warrior];
      if (wounds < step.wounds) battle.next({ ...step, wounds: step.wounds - wounds, spent });
    },
    otherwise: woundWard,
  }),

  wound: { run: wound },
};
