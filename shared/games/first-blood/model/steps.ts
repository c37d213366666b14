// The unfinished work of a battle, as plain data on the state's stack.
import type { MoveRequest } from './details';
import type { AttackKind, RollPurpose } from './events';
import type { CardId, Side, WarriorId } from './ids';
import type { Order, Share } from './orders';
import type { Topic } from './standing';
import type { Value } from './value';

/** A Special Rule's effect on a Secondary Roll. */
export interface FaceTrigger {
  rule: string;
  face: number;
}

/** What a Secondary Roll holds. */
export interface Secondary {
  rerolls: FaceTrigger[];
  extras: FaceTrigger[];
  /** The rule that lets its owner re-roll one die of their choice. */
  chosen: string | null;
}

/** One victim's part in a Strike, filled in as the sequence goes on. */
export interface Blow {
  target: WarriorId;
  /** The attack dice, and then the Block dice. */
  faces: number[];
  hits: number[];
  /** The Wounds that it suffered itself. */
  wounds: number;
}

/** An attack, a "suffers X Hits" or a direct Wound, from its dice to its aftermath. */
export interface Strike {
  /** Null for anything but a Clash or a Volley. */
  attack: AttackKind | null;
  attacker: WarriorId | null;
  /** What the log calls it: "Clash", "Impact", "Molten Fissure". */
  source: string;
  blows: Blow[];
  slain: WarriorId[];
  /** Newly Broken or Injured, and so liable to be Driven Back. */
  shaken: WarriorId[];
  drivenBack: { warrior: WarriorId; source: WarriorId }[];
  /** How many of the Slain were Engaged with the attacker. */
  engagedKills: number;
  /** A split Clash is one roll, so it has one re-roll of the attacker's choice. */
  choiceSpent: boolean;
}

export interface Throw {
  purpose: RollPurpose;
  side: Side;
  warrior: WarriorId;
  blow: number;
  pool: Value;
  secondary: Secondary;
}

/** An attack's steps. From `throw` on they work on the last of `state.strikes`. */
export type AttackStep =
  | { kind: 'attack'; attack: AttackKind; attacker: WarriorId; target: WarriorId; split: Share[] }
  /** "Suffers X Hits", rolled separately for each victim. */
  | { kind: 'suffer-hits'; source: string; by: WarriorId | null; victims: WarriorId[]; count: number }
  | { kind: 'suffer-wounds'; source: string; victim: WarriorId; count: number }
  | ({ kind: 'throw' } & Throw)
  | ({ kind: 'secondary-roll' } & Throw)
  | { kind: 'keep-hits' };

export type WoundStep =
  | { kind: 'block'; blow: number }
  | { kind: 'cancel-hits'; blow: number; pool: Value }
  /** `spent` are the Bodyguards that have had their share of these Wounds. */
  | { kind: 'bodyguard'; blow: number; wounds: number; spent?: WarriorId[] }
  | { kind: 'wound'; blow: number; warrior: WarriorId; wounds: number };

export type AftermathStage = 'demise' | 'remove' | 'attacker' | 'drive-back' | 'defenders' | 'follow' | 'advance';

export type AftermathStep =
  | { kind: 'aftermath'; stage: AftermathStage }
  | { kind: 'demise'; warrior: WarriorId }
  | { kind: 'break'; warrior: WarriorId; rule: string };

export type DrivenBackStep =
  | { kind: 'drive-back'; warrior: WarriorId; source: WarriorId; rule: string | null }
  /** The source's owner may leave the Warrior where it is. */
  | { kind: 'offer-drive-back'; topic: Topic; rule: string; warrior: WarriorId; source: WarriorId }
  /** Drives Back any of the Warrior's enemies that are no larger. */
  | { kind: 'shove'; rule: string; warrior: WarriorId }
  | { kind: 'follow'; rule: string; warrior: WarriorId; enemies: WarriorId[] };

export type MoveStep =
  | { kind: 'free-move'; topic: Topic; rule: string; move: MoveRequest }
  | { kind: 'displace'; warrior: WarriorId }
  | { kind: 'charge'; warrior: WarriorId; after: number }
  | { kind: 'take-pathway'; warrior: WarriorId };

export type MagicStep =
  | { kind: 'incantations'; side: Side; attacker: WarriorId; targets: WarriorId[] }
  | { kind: 'repel'; spell: string; caster: WarriorId; target: WarriorId };

export type CommandStep =
  | { kind: 'command-abilities'; side: Side; delegated: boolean }
  | { kind: 'answer-duel'; challenger: WarriorId; challenged: WarriorId };

export type TurnStep =
  | { kind: 'next-turn'; side: Side }
  | { kind: 'turn' }
  /** `vetted` where nothing has happened since it was checked. */
  | { kind: 'order'; order: Order; vetted: boolean }
  | { kind: 'draw-event'; warrior: WarriorId; rule: string; mayClash: boolean }
  /** What is left of an order once its Warrior has activated. */
  | { kind: 'actions'; order: Order }
  | { kind: 'end-action' }
  | { kind: 'end-activation' }
  | { kind: 'clear-activation' }
  | { kind: 'finish-card'; card: CardId };

export type RoundStep =
  | { kind: 'round' }
  | { kind: 'supremacy-tie'; side: Side }
  | { kind: 'command-phase' }
  | { kind: 'attunement' }
  | { kind: 'action-phase' }
  | { kind: 'victory-phase' }
  | { kind: 'discard-cards' }
  | { kind: 'end-round' }
  | { kind: 'end-battle' };

/** One of several effects that happen together. */
export interface Pending {
  label: string;
  step: CoreStep;
}

export type OrderingStep = { kind: 'in-any-order'; effects: Pending[] };

export type CoreStep =
  | OrderingStep
  | AttackStep
  | WoundStep
  | AftermathStep
  | DrivenBackStep
  | MoveStep
  | MagicStep
  | CommandStep
  | TurnStep
  | RoundStep;

/** The points at which the core hands over to the scenario. */
export type ScenarioHookStep =
  /** As the Command Phase opens. */
  | { kind: 'scenario-command' }
  /** As the Victory Phase opens. */
  | { kind: 'scenario-victory' }
  /** After empty cards are discarded. */
  | { kind: 'score-round' }
  /** After the last Round, before the result is read from the score. */
  | { kind: 'scenario-end' }
  /** A Warrior or Target has just left the table; its `at` is where it fell. */
  | { kind: 'scenario-slain'; victim: WarriorId; by: WarriorId | null; inDuel: boolean }
  /** A Warrior has ended a Move or Placement. Only pushed while there are Artefacts. */
  | { kind: 'scenario-moved'; warrior: WarriorId };
