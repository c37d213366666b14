import type { Handle } from '../../../cards/piles';
import { must } from '../../../engine/value';
import { findUnit, type Placed } from '../board';
import { armorOf, hitOf } from '../stats';
import type { Answer, Board } from '../types';

export interface Blow {
  answer: Extract<Answer, { kind: 'attack' }>;
  attacker: Placed;
  target: Placed;
  armor: number;
  damage: number;
}

/** The attacks among these answers that do damage, or that wear down armor which the others can then get through. */
export function usefulBlows(board: Board, answers: readonly Answer[]): Blow[] {
  const blows: Blow[] = [];
  const onArmor = new Map<Handle, number>();
  for (const answer of answers) {
    if (answer.kind !== 'attack') continue;
    const [attacker, target] = [must(findUnit(board, answer.attacker)), must(findUnit(board, answer.target))];
    const { armor, damage } = hitOf(board, attacker, target);
    blows.push({ answer, attacker, target, armor, damage });
    if (armor > 0) onArmor.set(answer.target, (onArmor.get(answer.target) ?? 0) + armor + damage);
  }
  return blows.filter(
    ({ answer, target, armor, damage }) =>
      damage > 0 || (armor > 0 && must(onArmor.get(answer.target)) > armorOf(board, target.seat)),
  );
}
