import { type ShownCard, type Spot, spread, type TableCard } from '../table/cards/layout';

/** Another player's hand, as a small fan. Only a replay that reveals everything shows its faces. */
export function fanned(hand: readonly ShownCard[], spot: Spot, whose: string): TableCard[] {
  return hand.map((card, index) => {
    const offset = spread(index, hand.length, 18, 100) * (spot.scale ?? 1);
    const place = card.face ? `${whose} hand` : undefined;
    return { ...card, ...spot, x: spot.x + offset, z: spot.z + offset ** 2 / 170, turn: offset * 0.7, place };
  });
}
