// Where each player sits, and where the Command Cards lie.
import { MathUtils } from 'three';
import { sum } from '../../../../shared/engine/value';
import { toInches, type CardId, type Side, type View } from '../../../../shared/games/first-blood/types';
import type { Spot } from '../../../table/ruler/marks';
import type { Battle } from '../battle';
import { spotOf } from './places';

export const CARD_SIZE = { width: 2.5, depth: 3.5 };
const CARD_PITCH = 3.7;
const CARD_MARGIN = 2.5;

/** A player sits behind their own zone, in degrees round the table. */
export function azimuthOf({ scenario, size }: View, side: Side): number {
  const areas = scenario.zones[0];
  const x = sum(areas, ({ left, right }) => left + right - size);
  const y = sum(areas, ({ near, far }) => near + far - size);
  const first = Math.abs(x) > 1.5 * Math.abs(y) ? (x > 0 ? 90 : 270) : y > 0 ? 0 : 180;
  return (first + 180 * side) % 360;
}

export interface LaidCard {
  key: string;
  side: Side;
  /** Null for one that this player may not see. */
  card: CardId | null;
  /** Its number while it marks a place of deployment. */
  marker: number | null;
  spot: Spot;
  faceUp: boolean;
  /** Turned sideways: it has been picked this Round. */
  used: boolean;
}

function rowOf(board: View, side: Side): LaidCard[] {
  const turn = MathUtils.degToRad(azimuthOf(board, side));
  const half = toInches(board.size) / 2;
  const cards = board.fixed.cards.filter((card) => card.side === side);
  const pitch = Math.min(CARD_PITCH, (2 * half) / cards.length);
  return cards.flatMap(({ id, warriors }, place) => {
    // A card joins the row with its Warriors, so the row never tells which card lies face down.
    if (warriors.every((warrior) => board.warriors[warrior]?.status === 'reserve')) return [];
    const [out, across] = [half + CARD_MARGIN, (place - (cards.length - 1) / 2) * pitch];
    const spot = {
      x: half + out * Math.sin(turn) + across * Math.cos(turn),
      z: half + out * Math.cos(turn) - across * Math.sin(turn),
    };
    const [faceUp, used] = [!board.discardedCards.includes(id), board.usedCards.includes(id)];
    return [{ key: `card ${id}`, side, card: id, marker: null, spot, faceUp, used }];
  });
}

/** A card leaves the mat as it is revealed, but stays for as long as it takes to turn over. */
export function turningCards({ board, before, playing, pending }: Battle): LaidCard[] {
  return [...(playing ? [playing.event] : []), ...pending].flatMap((event) => {
    if (event.kind !== 'card-revealed' || board.scenario.placed.some(({ marker }) => marker === event.marker))
      return [];
    const lay = laidCards(before).find(({ marker }) => marker === event.marker);
    return lay ? { ...lay, card: event.card, faceUp: event === playing?.event } : [];
  });
}

export function laidCards(board: View): LaidCard[] {
  const placed = board.scenario.placed.map(({ marker, side, at, card, faceUp }) => {
    return { key: `marker ${marker}`, side, card, marker, spot: spotOf(at), faceUp, used: false };
  });
  return [...rowOf(board, 0), ...rowOf(board, 1), ...placed];
}
