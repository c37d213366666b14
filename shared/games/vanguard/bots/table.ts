// A seat's view, arranged for a bot's questions.

import { must } from '../../../engine/value';
import { CIRCLES, type Circle } from '../circles';
import type { CardRef, Face, Handle, PlayerView, UnitView, View } from '../types';

/** More than any turn needs. It ends a turn whose abilities cost nothing. */
export const MOST_PLAYS = 40;

export interface Table {
  view: View;
  me: PlayerView;
  foe: PlayerView;
  /** The vanguard's grade. */
  grade: number;
  faceOf(card: CardRef): Face;
  held(handle: Handle): Face | undefined;
}

export function readTable(view: View, seat: number): Table {
  const [me, foe] = [must(view.players[seat]), must(view.players[1 - seat])];
  const faceOf = ({ face }: CardRef): Face => must(view.faces[face ?? ''], 'The face');
  const held = (handle: Handle): Face | undefined => {
    const card = me.hand.find((each) => each.handle === handle);
    return card && faceOf(card);
  };
  return { view, me, foe, faceOf, held, grade: me.circles.vanguard ? faceOf(me.circles.vanguard).grade : 0 };
}

export function locate(player: PlayerView, handle: Handle): { circle: Circle; unit: UnitView } | undefined {
  const circle = CIRCLES.find((each) => player.circles[each]?.handle === handle);
  const unit = circle && player.circles[circle];
  return circle && unit ? { circle, unit } : undefined;
}

/** Whether it is the hand's only card of a grade that is still to be ridden. */
function isNeededToRide({ me, grade, faceOf }: Table, face: Face): boolean {
  return (
    face.grade > grade && face.grade <= 3 && me.hand.filter((card) => faceOf(card).grade === face.grade).length <= 1
  );
}

/** What a card in hand is worth, in thousands of shield or so. */
export function handWorth(table: Table, face: Face): number {
  if (isNeededToRide(table, face)) return 30;
  if (face.sentinel) return 20;
  return (face.shield ?? 0) / 1000 + face.grade;
}

export function fieldWorth(face: Face): number {
  return face.power / 1000 + face.abilities.length * 1.5 - (face.sentinel ? 4 : 0);
}
