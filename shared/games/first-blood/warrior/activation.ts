// Where a Warrior stands in its Activation, or would if it began one now.
import { permittedBy } from '../special-rules/rulebook';
import { type Activation, type Board, isFighting, type Warrior } from '../types';
import { isUnder } from './stats';

const ACTIONS_AN_ACTIVATION = 2;

export function isActive(board: Board, warrior: Warrior): boolean {
  return board.activation?.warrior === warrior.id;
}

export function freshActivation(board: Board, warrior: Warrior): Activation {
  return {
    warrior: warrior.id,
    actions: [],
    spells: [],
    incantations: [],
    charged: false,
    pressing: isUnder(board, warrior, 'Press Forward'),
    halted: false,
  };
}

export function actionsLeft(board: Board, warrior: Warrior): number {
  if (!isFighting(warrior)) return 0;
  if (board.activation?.warrior !== warrior.id) return warrior.activated ? 0 : ACTIONS_AN_ACTIVATION;
  return board.activation.halted ? 0 : ACTIONS_AN_ACTIVATION - board.activation.actions.length;
}

/** Broken, with no Draw Event still to come that would Rally it. */
export function actsBroken(board: Board, warrior: Warrior): boolean {
  return warrior.broken && (warrior.activated || permittedBy(board, warrior, 'ralliesOnActivation') === null);
}
