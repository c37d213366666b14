// Attunement, casting, and the chance to answer an attack with an Incantation.
import type { Option } from '../../../engine/game';
import type { StepRules } from '../../../engine/steps';
import { must } from '../../../engine/value';
import { FAILING_FACE, rollDice } from '../attack/dice';
import { beginStrike } from '../attack/strike';
import { choice, DECLINE } from '../choice';
import { tell } from '../narrate/tell';
import { rulesIn } from '../special-rules/rulebook';
import {
  type Answer,
  type Battle,
  type FirstBlood,
  isFighting,
  type MagicStep,
  opponentOf,
  type Spell,
  type State,
  type Warrior,
  warriorOf,
  type WarriorId,
} from '../types';
import { statOf } from '../warrior/stats';
import { hitsOf, takeEffect } from './effects';
import { castProblem, spellNamed, spellsOf, wouldAffect } from './spells';

const ATTUNEMENT_DICE = 6;

export function attune(battle: Battle, caster: Warrior): void {
  const against = statOf(battle.state, caster, 'attunement');
  const faces = rollDice(battle, { purpose: 'attunement', side: caster.side, warrior: caster.id }, ATTUNEMENT_DICE);
  caster.essence = faces.filter((face) => face !== FAILING_FACE && face <= against.total).length;
  tell(battle, { kind: 'attuned', warrior: caster.id, against, essence: caster.essence, rules: rulesIn(against) });
}

/** The defender answers last, knowing what it faces. */
export function offerIncantations(battle: Battle, attacker: Warrior, targets: WarriorId[]): void {
  if (!battle.state.activation || !battle.state.warriors.some(({ essence }) => essence > 0)) return;
  for (const side of [attacker.side, opponentOf(attacker.side)]) {
    battle.next({ kind: 'incantations', side, attacker: attacker.id, targets: [...targets] });
  }
}

export function cast(battle: Battle, caster: Warrior, spell: Spell, target: Warrior): void {
  caster.essence -= spell.cost;
  tell(battle, { kind: 'spell', warrior: caster.id, spell: spell.name, target: target.id, cost: spell.cost });
  if (spell.kind !== 'incantation' && hitsOf(spell) > 0) offerIncantations(battle, caster, [target.id]);
  takeEffect(battle, caster, spell, target);
}

function hasIncanted({ activation }: State, { id }: Warrior, { name }: Spell): boolean {
  return activation?.incantations.some(({ caster, spell }) => caster === id && spell === name) ?? false;
}

function incantationOptions(state: State, step: Extract<MagicStep, { kind: 'incantations' }>): Option<Answer>[] {
  const attacker = warriorOf(state, step.attacker);
  const defenders = step.targets.map((id) => warriorOf(state, id));
  const moment = step.side === attacker.side ? 'attacking' : 'targeted';
  const options: Option<Answer>[] = [];
  for (const caster of state.warriors) {
    if (caster.essence === 0 || caster.side !== step.side || caster.broken || !isFighting(caster)) continue;
    for (const spell of spellsOf(state, caster)) {
      if (spell.kind !== 'incantation' || (spell.when ?? 'targeted') !== moment) continue;
      if (hasIncanted(state, caster, spell)) continue;
      for (const target of [attacker, ...defenders]) {
        if (castProblem(state, caster, spell, target) !== null || !wouldAffect(state, spell, target)) continue;
        options.push({
          answer: { kind: 'spell', warrior: caster.id, spell: spell.name, target: target.id },
          label: `${caster.name}: ${spell.name} on ${target.name} (${spell.cost} of ${caster.essence} Essence)`,
        });
      }
    }
  }
  return options;
}

export const magicSteps: StepRules<FirstBlood, MagicStep> = {
  incantations: choice({
    question(state, step) {
      const options = incantationOptions(state, step);
      if (!options[0]) return null;
      const [attacker, target] = [warriorOf(state, step.attacker), warriorOf(state, must(step.targets[0]))];
      return {
        seat: step.side,
        prompt: `${attacker.name} attacks ${target.name}. Cast an Incantation?`,
        detail: { kind: 'choice', topic: 'Incantations', warrior: target.id },
        options: [...options, { answer: DECLINE, label: 'Save the Essence' }],
        default: options[0].answer,
      };
    },
    settle(battle, step, answer) {
      if (answer.kind !== 'spell') return;
      const { state } = battle;
      const caster = warriorOf(state, answer.warrior);
      state.activation?.incantations.push({ caster: caster.id, spell: answer.spell });
      cast(battle, caster, must(spellNamed(state, caster, answer.spell)), warriorOf(state, answer.target));
      battle.next(step);
    },
  }),

  repel: {
    run(battle, { spell, caster, target }) {
      beginStrike(battle, { attack: null, attacker: caster, source: spell }, []);
      battle.next(
        { kind: 'drive-back', warrior: target, source: caster, rule: null },
        { kind: 'aftermath', stage: 'follow' },
      );
    },
  },
};
