// What a player may send: answers to decisions, and commands at any time.
import type { Point } from '../geometry/units';
import type { Correction } from './corrections';
import type { StandingAnswers } from './standing';

/** A Move's waypoints after the start; the last is where it ends. With `fly` it is Placed there. */
export interface Route {
  path: Point[];
  fly?: boolean;
}

/** Dice taken from the main target of a Clash and given to another. */
export interface Share {
  target: number;
  dice: number;
}

export type Action =
  | ({ kind: 'march' } & Route)
  | ({ kind: 'reposition' } & Route)
  | { kind: 'aim' }
  | { kind: 'volley'; target: number }
  | { kind: 'rally' }
  | { kind: 'climb'; to: Point }
  | { kind: 'dismantle'; piece: number }
  | { kind: 'breach'; target: number }
  | { kind: 'clash'; target: number; split?: Share[] }
  | { kind: 'inspire' }
  | { kind: 'combatRally' }
  /** A Unique Combat Action, such as Juggernaut. */
  | { kind: 'unique'; rule: string }
  | { kind: 'cast'; spell: string; target: number };

export type ActionKind = Action['kind'];

export const ACTION_NAMES: Record<ActionKind, string> = {
  march: 'March',
  reposition: 'Reposition',
  aim: 'Take Aim',
  volley: 'Volley',
  rally: 'Rally',
  climb: 'Climb',
  dismantle: 'Dismantle',
  breach: 'Breach',
  clash: 'Clash',
  inspire: 'Inspire',
  combatRally: 'Combat Rally',
  unique: 'Unique Combat Action',
  cast: 'Cast',
};

/**
 * Up to two Actions for one Warrior. It picks the Warrior's card if none is picked, ends any other
 * Warrior's Activation, and begins its own.
 */
export interface Order {
  warrior: number;
  actions: Action[];
  /** End the Activation even if an Action is left. */
  end?: boolean;
  /** If the target has gone by the time this order comes up, attack the frailest one left. */
  retarget?: boolean;
}

export type AbilityName = 'Rallying Cry' | 'Press Forward' | 'Duel';

export type CoreAnswer =
  /**
   * Orders for Warriors of one card, carried out in turn. One that the dice have made impossible
   * is skipped. With `finish`, the card's other Warriors then stand and the turn passes.
   */
  | { kind: 'orders'; orders: Order[]; finish?: boolean }
  /** Pick a card. With `finish`, all of its Warriors stand. */
  | { kind: 'card'; card: number; finish?: boolean }
  | { kind: 'ability'; warrior: number; ability: AbilityName; target?: number }
  | { kind: 'spell'; warrior: number; spell: string; target: number }
  | { kind: 'accept' }
  | { kind: 'decline' }
  /** One of several Warriors, with a number of Wounds for a Bodyguard. */
  | { kind: 'warrior'; warrior: number; wounds?: number }
  /** The die to re-roll, by its index in the roll. */
  | { kind: 'die'; index: number }
  /** Which of several simultaneous effects goes first. */
  | { kind: 'first'; index: number }
  /** How many Hits each target of a split Clash keeps. */
  | { kind: 'keep'; counts: number[] }
  | ({ kind: 'move' } & Route);

export type FirstBloodCommand = { kind: 'standing'; answers: StandingAnswers } | Correction;
