// Who may challenge whom, and who may refuse.
import { areWithin } from '../geometry/engagement';
import { vantageAt } from '../geometry/ground';
import { hasSight } from '../geometry/sight';
import { firstCandidate } from '../movement/candidates';
import { permittedBy } from '../special-rules/rulebook';
import { type Board, duelRival, inches, isCharacter, isFighting, isMonster, type Warrior } from '../types';
import { statOf } from '../warrior/stats';

export function duelTargets(board: Board, challenger: Warrior): Warrior[] {
  if (duelRival(board, challenger.id) !== undefined) return [];
  const range = inches(statOf(board, challenger, 'commandRange').total);
  return board.warriors.filter(
    (enemy) =>
      enemy.side !== challenger.side &&
      isFighting(enemy) &&
      areWithin(challenger, enemy, range) &&
      isCharacter(board, enemy) &&
      duelRival(board, enemy.id) === undefined &&
      isMonster(board, enemy) === isMonster(board, challenger) &&
      vantageAt(board, enemy.at) === vantageAt(board, challenger.at) &&
      hasSight(board, challenger, enemy) &&
      firstCandidate(board, { warrior: challenger.id, kind: 'duel', rival: enemy.id }) !== null,
  );
}

/** The rule that keeps a Character from declining, if one does. */
export function duelCompulsion(board: Board, challenger: Warrior, challenged: Warrior): string | null {
  return permittedBy(board, challenged, 'mustAcceptDuels') ?? permittedBy(board, challenger, 'compelsDuel', challenged);
}
