// Which corrections can be made. They overrule the rules, but not the table: bases still may not overlap.
import { refuse } from '../../../engine/refusal';
import { counted } from '../../../engine/words';
import { isAlive } from '../attack/strike';
import { spotProblem } from '../movement/spots';
import {
  type Board,
  type Correction,
  CORRECTION,
  type Effect,
  findWarrior,
  GREATEST_CHANGE,
  isFighting,
  isMonster,
  isTarget,
  type State,
  type StatName,
  type Status,
  type Warrior,
  type WarriorCorrection,
  warriorOf,
} from '../types';
import { isActive } from '../warrior/activation';
import { woundLimit } from '../warrior/stats';

const NO_CHANGE = 'That would change nothing.';

export function hasStatus(board: Board, warrior: Warrior, status: Status): boolean {
  if (status === 'Broken') return warrior.broken;
  if (status === 'Injured') return warrior.injured;
  // One that was brought back after its card's turn has missed its Activation.
  if (status === 'Activated')
    return warrior.activated || (board.usedCards.includes(warrior.card) && board.turn?.card !== warrior.card);
  return board.effects.some((effect) => effect.warrior === warrior.id && effect.grant.kind === status.toLowerCase());
}

/** What corrections have done to a stat this Round is kept as one effect. */
export function correctsStat({ warrior, source, grant }: Effect, { id }: Warrior, stat: StatName): boolean {
  return warrior === id && source === CORRECTION && grant.kind === 'stat' && grant.stat === stat;
}

export function statCorrection(board: Board, warrior: Warrior, stat: StatName): number {
  const grant = board.effects.find((effect) => correctsStat(effect, warrior, stat))?.grant;
  return grant?.kind === 'stat' ? grant.amount : 0;
}

function statusProblem(board: Board, warrior: Warrior, status: Status, on: boolean): string | null {
  if (isTarget(warrior)) return 'A Battlefield Target has no statuses.';
  if (status === 'Injured' && !isMonster(board, warrior)) return 'Only a Monster has an Injured profile.';
  if (status === 'Activated' && isActive(board, warrior)) return `${warrior.name} is in the middle of its Activation.`;
  return hasStatus(board, warrior, status) === on ? NO_CHANGE : null;
}

function warriorProblem(board: Board, warrior: Warrior, correction: WarriorCorrection): string | null {
  const { name } = warrior;
  if (correction.kind === 'revive' && warrior.status !== 'slain') return `${name} has not been slain.`;
  if (correction.kind !== 'revive' && !isFighting(warrior)) return `${name} is not on the table.`;
  switch (correction.kind) {
    case 'move':
    case 'revive': {
      const stays = correction.to.x === warrior.at.x && correction.to.y === warrior.at.y;
      if (isTarget(warrior) && !stays) return 'A Battlefield Target stays where it stands.';
      return stays && correction.kind === 'move' ? NO_CHANGE : spotProblem(board, warrior, correction.to);
    }
    case 'wounds': {
      const limit = woundLimit(board, warrior);
      if (correction.wounds >= limit) return `${name} can stand with ${counted(limit - 1, 'Wound marker')} at most.`;
      return correction.wounds === warrior.wounds ? NO_CHANGE : null;
    }
    case 'suffer':
      return isTarget(warrior) ? 'Set the Wounds of a Battlefield Target, or slay it.' : null;
    case 'status':
      return statusProblem(board, warrior, correction.status, correction.on);
    case 'stat': {
      const change = statCorrection(board, warrior, correction.stat) + correction.amount;
      if (Math.abs(change) > GREATEST_CHANGE) return `A stat can change by ${GREATEST_CHANGE} at most in one Round.`;
      return correction.amount === 0 ? NO_CHANGE : null;
    }
    case 'slay':
      return null;
  }
}

export function correctionProblem(board: Board, correction: Correction): string | null {
  if (correction.kind === 'roll') return null;
  if (correction.kind === 'score') {
    if (correction.amount === 0) return NO_CHANGE;
    return board.score[correction.side] + correction.amount < 0 ? 'Victory Points cannot go below 0.' : null;
  }
  const warrior = findWarrior(board, correction.warrior);
  return warrior ? warriorProblem(board, warrior, correction) : 'There is no such Warrior.';
}

/** The state also knows who has been slain by an attack that is still going on. */
export function checkCorrection(state: State, correction: Correction): void {
  const problem = correctionProblem(state, correction);
  if (problem !== null) refuse(problem);
  if (!('warrior' in correction) || correction.kind === 'revive') return;
  const warrior = warriorOf(state, correction.warrior);
  if (!isAlive(state, warrior))
    refuse(`${warrior.name} is falling. It can be brought back once it has left the table.`);
}
