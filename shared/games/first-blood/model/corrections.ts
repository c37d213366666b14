// Changes by hand, which the other player agrees to, so that a manual rule or a mistake of ours never ends a battle.
import type { Point } from '../geometry/units';
import type { Side, WarriorId } from './ids';
import type { StatName } from './profile';

/** What the log and a stat's breakdown call it. */
export const CORRECTION = 'Correction';

export const MOST_CORRECTED_DICE = 20;

/** To VP at once, and to one stat in all. */
export const GREATEST_CHANGE = 10;

export const STATUSES = ['Broken', 'Injured', 'Inspired', 'Aimed', 'Activated'] as const;
export type Status = (typeof STATUSES)[number];

export const HARMS = ['Hit', 'Wound'] as const;

export type WarriorCorrection = { warrior: WarriorId } & (
  | { kind: 'move' | 'revive'; to: Point }
  | { kind: 'slay' }
  /** Sets its markers, with no Resolve test. */
  | { kind: 'wounds'; wounds: number }
  /** Goes through the rules: Blocks, Bodyguard and Resolve. */
  | { kind: 'suffer'; harm: (typeof HARMS)[number]; count: number }
  | { kind: 'status'; status: Status; on: boolean }
  /** Lasts the Round. */
  | { kind: 'stat'; stat: StatName; amount: number }
);

export type Correction =
  WarriorCorrection | { kind: 'roll'; count: number } | { kind: 'score'; side: Side; amount: number };
