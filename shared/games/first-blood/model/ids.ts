/** A player, by seat. */
export type Side = 0 | 1;
export const SIDES = [0, 1] as const;

/** A Warrior's index in `Board.warriors`. Battlefield Targets count down from -1. */
export type WarriorId = number;

/** A Command Card's index in `Board.fixed.cards`. */
export type CardId = number;

export function opponentOf(side: Side): Side {
  return side === 0 ? 1 : 0;
}

export function sideOfSeat(seat: number): Side {
  return seat === 0 ? 0 : 1;
}
