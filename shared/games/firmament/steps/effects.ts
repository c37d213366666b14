// The effect vocabulary, carried out.
import type { Handle } from '../../../cards/piles';
import type { Seat } from '../../../engine/game';
import type { StepRules } from '../../../engine/steps';
import { must } from '../../../engine/value';
import { boardOf, enemyOf, findWarrior, sideOf } from '../board';
import type { Effect } from '../cards';
import { effectTargets } from '../plays';
import { effectText } from '../text';
import type { Firmament, Step, Warrior } from '../types';
import { cardName, draw, hurtHero, hurtWarrior, type Move, settle } from './table';

type EffectStep = Extract<Step, { kind: 'effect' }>;

export function queueEffects(
  play: Move,
  seat: Seat,
  source: string,
  effects: readonly Effect[] = [],
  attacker?: Handle,
): void {
  for (const effect of effects) play.next({ kind: 'effect', seat, source, effect, attacker });
}

function affectWarrior(play: Move, { seat, source, effect }: EffectStep, warrior: Warrior): void {
  const name = cardName(play.state, warrior);
  const changed = (text: string): void => play.emit({ kind: 'changed', seat, warriors: [warrior.handle], text });
  if (effect.kind === 'empower') {
    warrior.boosts.push({ source, amount: effect.amount });
    changed(`${source} gives ${name} +${effect.amount} power this turn.`);
  } else if ('amount' in effect) {
    hurtWarrior(play, warrior, effect.amount, source);
  } else if (effect.kind === 'untapWarrior') {
    warrior.tapped = false;
    changed(`${source} untaps ${name}.`);
  } else {
    warrior.tapped = warrior.bound = true;
    changed(`${source} keeps ${name} tapped through its next Begin Phase.`);
  }
}

function resolve(play: Move, step: EffectStep, chosen: Warrior | undefined): void {
  const { seat, source, effect, attacker } = step;
  const enemy = enemyOf(seat);
  if (effect.kind === 'draw') draw(play, seat, effect.amount);
  else if (effect.kind === 'hurtHero') hurtHero(play, enemy, effect.amount, source);
  else if (effect.kind === 'hurtHeroes') for (const hero of [enemy, seat]) hurtHero(play, hero, effect.amount, source);
  else if (effect.kind === 'hurtWarriors')
    for (const warrior of sideOf(play.state, enemy).warriors) affectWarrior(play, step, warrior);
  else {
    const onAttacker = effect.kind === 'hurtAttacker' || effect.kind === 'bindAttacker';
    const warrior = onAttacker && attacker !== undefined ? findWarrior(play.state, enemy, attacker) : chosen;
    if (warrior) affectWarrior(play, step, warrior);
  }
  settle(play);
}

export const effectSteps: StepRules<Firmament, EffectStep> = {
  effect: {
    ask(state, { seat, source, effect }) {
      const targets = effectTargets(boardOf(state), seat, effect) ?? [];
      if (targets.length < 2) return null;
      const options = targets.map((warrior) => ({
        answer: { kind: 'target' as const, warrior: warrior.handle },
        label: cardName(state, warrior),
      }));
      const prompt = `${source}: ${effectText(effect)}.`;
      return { seat, prompt, detail: { kind: 'target', source, effect }, options, default: must(options[0]).answer };
    },
    whyNot: (_state, { source, effect }) => `${source} must ${effectText(effect)}.`,
    answer(play, step, answer) {
      const targets = effectTargets(boardOf(play.state), step.seat, step.effect);
      resolve(
        play,
        step,
        targets?.find(({ handle }) => answer.kind === 'target' && handle === answer.warrior),
      );
    },
    run: (play, step) => resolve(play, step, effectTargets(boardOf(play.state), step.seat, step.effect)?.[0]),
  },
};
