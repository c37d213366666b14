// What happened, in the order in which the table shows it. All of these are public.
import type { GameEvent } from '../../../engine/game';
import type { Point } from '../geometry/units';
import type { Grant, Phase } from './board';
import type { CardId, Side, WarriorId } from './ids';

import type { MoveKind } from './details';
import type { AbilityName, ActionKind } from './orders';
import type { Value } from './value';

export type RollPurpose =
  'attack' | 'hits' | 'block' | 'resolve' | 'combatRally' | 'supremacy' | 'attunement' | 'scenario' | 'extra';

/** A die of a Secondary Roll: it replaces the die at index `replaces`, or is an extra one. */
export interface SecondaryDie {
  rule: string;
  replaces: number | null;
}

/** One throw. `faces` are the dice that tumble now, and nothing else. */
export interface RollEvent {
  kind: 'roll';
  purpose: RollPurpose;
  side: Side;
  warrior: WarriorId | null;
  faces: number[];
  /** Why there are this many dice. */
  pool?: Value;
  /** In a Secondary Roll: what each of `faces` is for, and all the dice as they now lie. */
  secondary?: { dice: SecondaryDie[]; result: number[] };
}

export type Movement = MoveKind | 'drivenBack' | 'fall' | 'follow' | 'pathway' | 'displaced' | 'corrected';

export type AttackKind = 'clash' | 'volley';

type Happening =
  | RollEvent
  | { kind: 'phase'; round: number; phase: Phase }
  | { kind: 'supremacy'; side: Side }
  | { kind: 'attuned'; warrior: WarriorId; against: Value; essence: number }
  | { kind: 'ability'; warrior: WarriorId; ability: AbilityName; target: WarriorId | null }
  | { kind: 'duel'; challenger: WarriorId; challenged: WarriorId; state: DuelState }
  | { kind: 'spell'; warrior: WarriorId; spell: string; target: WarriorId; cost: number }
  | { kind: 'card'; side: Side; card: CardId }
  /** The card that has just been picked has rules that are not automated. */
  | { kind: 'reminder'; side: Side; card: CardId }
  | { kind: 'discarded'; card: CardId }
  | { kind: 'activated'; warrior: WarriorId }
  /** An Action that has no event of its own: Take Aim, Inspire, a Rally, Dismantle. */
  | { kind: 'action'; warrior: WarriorId; action: ActionKind }
  | { kind: 'skipped'; warrior: WarriorId; reason: string }
  /** A Special Rule that acts on its own, such as a Draw Event or a refusal to move. */
  | { kind: 'rule'; warrior: WarriorId; rule: string; deed: string }
  | {
      kind: 'moved';
      warrior: WarriorId;
      how: Movement;
      /** From the start to the end, both included. */
      path: Point[];
      placed: boolean;
      charge: boolean;
    }
  | { kind: 'attack'; attack: AttackKind; warrior: WarriorId; targets: WarriorId[] }
  /** `hits` are the faces kept from `faces`, lowest first. `cap` is null for "suffers Hits". */
  | {
      kind: 'hits';
      warrior: WarriorId | null;
      target: WarriorId;
      source: string;
      faces: number[];
      hits: number[];
      cap: Value | null;
    }
  /** `cancelledBy[i]` is the index in `blocks` of the die that cancels `hits[i]`, or null. */
  | {
      kind: 'blocked';
      target: WarriorId;
      hits: number[];
      blocks: number[];
      pool: Value;
      cancelledBy: (number | null)[];
      wounds: Value;
    }
  | { kind: 'wounded'; warrior: WarriorId; wounds: number; total: number; of: number }
  /** `face` is null where it fails without a roll. */
  | {
      kind: 'resolve';
      warrior: WarriorId;
      purpose: 'resolve' | 'combatRally';
      against: Value;
      face: number | null;
      passed: boolean;
    }
  | { kind: 'gained'; warrior: WarriorId; source: string; grant: Grant }
  | { kind: 'broken'; warrior: WarriorId }
  | { kind: 'rallied'; warrior: WarriorId }
  | { kind: 'injured'; warrior: WarriorId }
  | { kind: 'healed'; warrior: WarriorId; wounds: number }
  | { kind: 'slain'; warrior: WarriorId; by: WarriorId | null }
  | { kind: 'revived'; warrior: WarriorId }
  | { kind: 'terrainDestroyed'; piece: number; by: WarriorId };

export type DuelState = 'accepted' | 'declined' | 'ended';

/** `rules` names each rule that changed a roll, value, position or option in this event. */
export type CoreEvent = Happening & GameEvent & { rules?: string[] };
