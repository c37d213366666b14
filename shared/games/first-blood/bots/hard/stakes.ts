// What the scenario pays for a head, an Artefact or a Target, counting what it denies the enemy.
import { bounty } from '../../scenarios/missions';
import { type Board, duelRival, isCharacter, profileOf, ROUNDS, type Warrior } from '../../types';

/** Paid at the end of the battle, whenever it fell. */
export function finalPrice(board: Board, warrior: Warrior): number {
  const { mission, encounter } = board.scenario;
  const champion = encounter === 'conquest-of-champions' && isCharacter(board, warrior) ? 0.8 : 0;
  if (profileOf(board, warrior).role !== 'Warlord') return champion;
  return champion + (mission === 'desecration' ? 3 : mission === 'raze' ? 2 : 0);
}

export function headPrice(board: Board, warrior: Warrior): number {
  const { mission, encounter } = board.scenario;
  const duels = encounter === 'conquest-of-champions' && duelRival(board, warrior.id) !== undefined;
  return finalPrice(board, warrior) + (mission === 'proving-grounds' ? bounty(board, warrior) : 0) + Number(duels);
}

export function artefactWorth({ scenario, round }: Board): number {
  // Ransack also pays for having more of them in each Round that is left.
  return scenario.mission === 'ransack' ? 2 + 0.6 * (ROUNDS - round) : 2;
}

/** To the side that destroys it. A Friendly Target would have scored for its owner. */
export function targetWorth(board: Board, target: Warrior): number {
  const covers = board.scenario.artefacts.some(({ under }) => under === target.id);
  return 2 + (target.neutral ? 0 : 2) + (covers ? artefactWorth(board) / 3 : 0);
}
