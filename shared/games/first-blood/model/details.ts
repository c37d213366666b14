// What a decision tells the table and the bots, beyond its prompt and options.
import type { CardId, WarriorId } from './ids';
import type { Topic } from './standing';

/** The ways in which a player moves a Warrior. Flank, Climb and Duel are Placements. */
export type MoveKind = 'march' | 'reposition' | 'overrun' | 'flank' | 'climb' | 'duel';

export interface MoveRequest {
  warrior: WarriorId;
  kind: MoveKind;
  /** The Character that a Duel's challenger must Engage. */
  rival?: WarriorId;
}

export type CoreDetail =
  /** The Action Phase. Answer with `orders` or `card`. */
  | {
      kind: 'orders';
      /** The cards that may be picked; only the picked one, once there is one. */
      cards: CardId[];
      picked: boolean;
      /** Every Warrior that can take an order. */
      warriors: WarriorId[];
      /** The Warrior that is in the middle of its Activation. */
      active: WarriorId | null;
    }
  /** The Command Phase. Answer with one of the options; `decline` passes for the rest. */
  | { kind: 'ability'; topic: Topic; warriors: WarriorId[] }
  /** A pick among the options, about `warrior`. `faces` holds the dice in question. */
  | { kind: 'choice'; topic: Topic | null; warrior: WarriorId | null; faces?: number[] }
  /** A free Move or Placement. Answer with `move`, or with one of the options. */
  | { kind: 'spot'; topic: Topic; move: MoveRequest };
