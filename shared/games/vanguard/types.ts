// What a seat sees, is asked and answers. Nothing here can hold a card that the viewer may not know.

import type { DeckCorrection } from '../../cards/corrections';
import type { GameEvent } from '../../engine/game';
import type { Card, Skill, TriggerKind } from './card';
import type { Circle } from './circles';

/** Names one physical card and says nothing about it. It lasts from zone to zone, until the card is shuffled. */
export type Handle = string;

export type Phase = 'setup' | 'stand' | 'draw' | 'ride' | 'main' | 'battle' | 'end';
export type Pile = 'deck' | 'hand' | 'soul' | 'drop' | 'damage' | 'guardian' | 'trigger' | 'bind';
export type Zone = Pile | Circle;

export interface AbilityLine {
  text: string;
  /** The rules do not enforce it: the players do. */
  manual: boolean;
}

/** A card ready to be painted. */
export interface Face extends Card {
  skill: Skill;
  sentinel: boolean;
  abilities: AbilityLine[];
}

export interface CardRef {
  handle: Handle;
  /** A key of `View.faces`, or null where the viewer sees only the back. */
  face: string | null;
}

export interface Contribution {
  amount: number;
  reason: string;
}

/** A current value. The first part is the printed one, and the parts add up to the total. */
export interface Value {
  total: number;
  parts: Contribution[];
}

export interface UnitView extends CardRef {
  rested: boolean;
  /** Includes the boost while the unit attacks. */
  power: Value;
  critical: Value;
  /** Passing effects in words, such as "Cannot stand in its next Stand Phase". */
  notes: string[];
}

export interface GuardianView extends CardRef {
  shield: Value;
}

export interface DamageView extends CardRef {
  /** Spent on a Counter Blast. It is still public. */
  faceDown: boolean;
}

export interface PlayerView {
  clan: string | null;
  deck: number;
  hand: CardRef[];
  circles: Record<Circle, UnitView | null>;
  /** The last card of a pile is its top. */
  soul: CardRef[];
  drop: CardRef[];
  damage: DamageView[];
  guardian: GuardianView[];
  trigger: CardRef[];
  bind: CardRef[];
}

export type BattleStep = 'attack' | 'guard' | 'drive' | 'damage' | 'close';

export interface BattleView {
  step: BattleStep;
  /** The attacking seat. */
  seat: number;
  attacker: Handle;
  from: Circle;
  booster: Handle | null;
  target: Handle;
  to: Circle;
  /** The attacker's power with its boost. */
  attack: number;
  /** The target's power, and the guardians' shields on top of it. */
  power: number;
  shield: number;
  /** The further shield that stops the attack as things stand, in steps of 5000; 0 when it does not hit. */
  needed: number;
  /** The target cannot be hit, whatever the numbers. */
  nullified: boolean;
  /** Drive checks still to come. */
  drives: number;
}

export type Ending = 'damage' | 'deck-out' | 'loop' | 'conceded';

export interface View {
  /** Null for a spectator. */
  seat: number | null;
  /** 0 during setup. */
  turn: number;
  active: number;
  first: number;
  phase: Phase;
  /** Calls, moves and abilities so far this turn. */
  plays: number;
  players: PlayerView[];
  battle: BattleView | null;
  /** The viewer's own deck, and each card of the other that has been shown. */
  faces: Record<string, Face>;
  result: { winner: number | null; ending: Ending } | null;
}

export type Answer =
  | { kind: 'ride'; card: Handle }
  | { kind: 'call'; card: Handle; circle: Circle }
  /** Moves a rear-guard to `circle`, the other one of its column, swapping with any unit there. */
  | { kind: 'move'; card: Handle; circle: Circle }
  | { kind: 'activate'; card: Handle; ability: number }
  | { kind: 'attack'; card: Handle; target: Handle; booster: Handle | null }
  | { kind: 'guard'; card: Handle }
  | { kind: 'intercept'; card: Handle }
  | { kind: 'pick'; cards: Handle[] }
  | { kind: 'circle'; circle: Circle }
  /** A button: pay or decline, top or bottom, which ability first. `card` is the card that it concerns. */
  | { kind: 'choice'; index: number; card: Handle | null }
  /** Do not ride; go to battle; end the turn; stop guarding. */
  | { kind: 'pass' };

/** Why cards are picked: bots read it, and the table may word a button by it. */
export type Purpose =
  | 'first-vanguard'
  | 'mulligan'
  | 'power'
  | 'critical'
  | 'stand'
  | 'heal'
  | 'protect'
  | 'weaken'
  | 'remove'
  | 'spend'
  | 'gain'
  | 'field'
  /** All the cards, in the order that they go to the deck. */
  | 'order';

/** The ability that asks. */
export interface Source {
  card: CardRef;
  text: string;
}

export type Detail =
  | { kind: 'ride' | 'attack' | 'guard' }
  /** `idle` holds the places among the options of abilities that can be paid for but would do nothing now. */
  | { kind: 'main'; idle?: number[] }
  /** Answer with `pick`. `seen` holds cards shown but not eligible. With `inDeck`, the cards are not on the table. */
  | {
      kind: 'pick';
      purpose: Purpose;
      cards: CardRef[];
      seen: CardRef[];
      min: number;
      max: number;
      inDeck: boolean;
      source: Source | null;
    }
  /** Where to call `card`. */
  | { kind: 'circle'; card: CardRef; source: Source | null }
  /** Buttons. `cards` are being looked at, so show them large. */
  | { kind: 'choice'; topic: Topic; cards: CardRef[]; source: Source | null; idle?: boolean };

export type Topic = 'use' | 'order' | 'top-or-bottom' | 'amount';

export interface Place {
  seat: number;
  zone: Zone;
}

export type MoveCause =
  'draw' | 'ride' | 'call' | 'move' | 'guard' | 'intercept' | 'retire' | 'check' | 'heal' | 'effect' | 'rule';

export type Event = GameEvent & Happening;

type Happening =
  | { kind: 'turn'; seat: number; turn: number }
  | { kind: 'phase'; seat: number; phase: Phase }
  /** A card that leaves the deck gets its handle then. */
  | { kind: 'moved'; card: CardRef; from: Place; to: Place; cause: MoveCause }
  | { kind: 'note'; seat: number }
  | { kind: 'shuffled'; seat: number }
  | { kind: 'revealed'; seat: number; card: CardRef }
  | { kind: 'turned'; seat: number; card: CardRef; rested: boolean }
  | { kind: 'flipped'; seat: number; card: CardRef; faceDown: boolean }
  | { kind: 'attacked'; seat: number; card: CardRef; target: CardRef; booster: CardRef | null }
  /** The card is in the trigger zone. `active` is false for a trigger with no unit of its clan. */
  | {
      kind: 'checked';
      seat: number;
      check: 'drive' | 'damage';
      card: CardRef;
      trigger: TriggerKind | null;
      active: boolean;
    }
  | {
      kind: 'modified';
      seat: number;
      card: CardRef;
      stat: 'power' | 'critical' | 'shield';
      amount: number;
      reason: string;
    }
  /** With `manual`, only a reminder: its timing came up, and the players must apply it. */
  | { kind: 'ability'; seat: number; card: CardRef; text: string; manual: boolean }
  | { kind: 'resolved'; seat: number; hit: boolean; attack: number; defense: number; damage: number }
  | { kind: 'ended'; winner: number | null; ending: Ending };

/** A change by hand that the other player agrees to, for manual text or a mistake of ours. */
export type Correction =
  | { kind: 'move'; card: Handle; to: Exclude<Zone, 'deck' | 'trigger'> | 'deck-top' | 'deck-bottom' }
  | { kind: 'turn' | 'flip' | 'reveal'; card: Handle }
  | { kind: 'modify'; card: Handle; stat: 'power' | 'critical' | 'shield'; amount: number; until: 'battle' | 'turn' }
  | DeckCorrection<'hand' | 'soul' | 'drop' | 'damage'>;
