// What an effect would be worth now, in points that are roughly a point of power on the table.
import type { Handle } from '../../../cards/piles';
import type { Seat } from '../../../engine/game';
import { must, sum } from '../../../engine/value';
import { enemyOf, findWarrior, powerOf, readyAttackers, sideOf } from '../board';
import type { Effect } from '../cards';
import { abilityOf } from '../plays';
import type { Answer, View } from '../types';

type AbilityUse = Extract<Answer, { kind: 'hero' | 'page' }>;

export function targetWorth(view: View, seat: Seat, effect: Effect, handle: Handle): number {
  const owner = findWarrior(view, seat, handle) ? seat : enemyOf(seat);
  const warrior = must(findWarrior(view, owner, handle));
  const power = powerOf(view, owner, warrior);
  if (effect.kind === 'hurtWarrior') return effect.amount >= power - warrior.damage ? power + 1 : 0;
  if (effect.kind === 'empower') return warrior.tapped || view.phase !== 'main' ? 0 : power;
  return effect.kind === 'bindWarrior' && warrior.bound ? 0 : power;
}

function effectWorth(view: View, seat: Seat, effect: Effect): number {
  const enemies = sideOf(view, enemyOf(seat)).warriors;
  if (effect.kind === 'draw') return must(view.deckSizes[seat]) > 4 ? 2 : -5;
  if (effect.kind === 'hurtHero') return effect.amount >= sideOf(view, enemyOf(seat)).hp ? 100 : effect.amount;
  if (effect.kind === 'hurtHeroes') return effect.amount >= sideOf(view, seat).hp ? -100 : 0;
  if (effect.kind === 'hurtWarrior')
    return Math.max(0, ...enemies.map(({ handle }) => targetWorth(view, seat, effect, handle)));
  if (effect.kind === 'empower') return view.phase === 'main' && readyAttackers(view).length > 0 ? 1 : 0;
  return 1;
}

export function effectsWorth(view: View, seat: Seat, effects: readonly Effect[] = []): number {
  return sum(effects, (effect) => effectWorth(view, seat, effect));
}

export function isAbility(answer: Answer): answer is AbilityUse {
  return answer.kind === 'hero' || answer.kind === 'page';
}

export function abilityWorth(view: View, seat: Seat, use: AbilityUse): number {
  const ability = abilityOf(view, seat, use.kind === 'page' ? use.card : undefined);
  return typeof ability === 'string' ? 0 : effectsWorth(view, seat, ability.effects);
}
