// What the normal bot thinks a Spell is worth, in points.
import { sum } from '../../../engine/value';
import { pointsOfWarrior } from '../plans/worth';
import { isEngaged, remainingWounds, spellsOf, statOf } from '../queries';
import { type Board, type SpellEffect, type Warrior, warriorOf, type WarriorId } from '../types';
import { priceOn } from './goals';

function effectWorth(board: Board, target: Warrior, effect: SpellEffect): number {
  const aWound = pointsOfWarrior(board, target) / Math.max(1, remainingWounds(board, target) + target.wounds);
  const fighting = isEngaged(board, target);
  switch (effect.kind) {
    case 'hits': {
      const blocks = Math.max(statOf(board, target, 'defense').total, statOf(board, target, 'evasion').total);
      return (
        priceOn(board, target) *
        Math.min(1, effect.count / (1.5 + blocks) / Math.max(1, remainingWounds(board, target))) *
        0.7
      );
    }
    case 'heal':
      return 0.6 * aWound * Math.min(effect.count, target.wounds);
    case 'rally':
      return target.broken ? 0.4 * pointsOfWarrior(board, target) : 0;
    case 'driveBack':
      return fighting ? 3 : 1;
    default:
      return fighting && !target.activated ? 0.06 * pointsOfWarrior(board, target) : 0;
  }
}

export function spellWorth(board: Board, caster: Warrior, name: string, target: WarriorId): number {
  const effects = spellsOf(board, caster).find((spell) => spell.name === name)?.effects ?? [];
  return sum(effects, (effect) => effectWorth(board, warriorOf(board, target), effect));
}
