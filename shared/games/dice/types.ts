import { z } from 'zod';
import type { GameEvent, GameState, GameTypes, Seat } from '../../engine/game';
import { type Formula, MOST_DICE } from './notation';

export interface Die {
  /** New each time that it is thrown. */
  id: number;
  sides: number;
  face: number;
}

/** A player's latest roll, which lies in the tray until they roll again or the tray needs the room. */
export interface Throw {
  seat: Seat;
  notation: string;
  formula: Formula;
  dice: Die[];
  /** How the hand moved. It only shapes the tumble. */
  fling: Fling | null;
}

export interface View {
  /** The oldest first. */
  throws: Throw[];
  /** For each seat and size of die, how often each face has come up. */
  tallies: Record<number, number[]>[];
}

export interface State extends GameState<{ kind: 'table' }>, View {
  names: string[];
  nextDie: number;
}

const flingSchema = z.strictObject({ x: z.number().min(-3).max(3), z: z.number().min(-3).max(3) });

export const answerSchema = z.discriminatedUnion('kind', [
  z.strictObject({ kind: z.literal('roll'), notation: z.string().max(1000), fling: flingSchema.optional() }),
  z.strictObject({
    kind: z.literal('reroll'),
    dice: z.array(z.int()).min(1).max(MOST_DICE),
    fling: flingSchema.optional(),
  }),
]);

export type Fling = z.infer<typeof flingSchema>;

export interface DiceTable extends GameTypes {
  state: State;
  step: { kind: 'table' };
  view: View;
  answer: z.infer<typeof answerSchema>;
  detail: { kind: 'roll' };
  event: GameEvent & { kind: 'thrown' | 'landed' | 'joined' };
  command: never;
  list: { name: string };
}
