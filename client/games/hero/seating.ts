/** Shares the mat out: the viewer's panel in front, the decks and the stack in a band, and the others beyond, clockwise. */
import type { MatArea } from '../../art/cards/paint-mat';
import { CARD_DEPTH, CARD_WIDTH, type Shape, type Spot, spread } from '../../table/cards/layout';

export interface Row extends MatArea {
  scale: number;
}

/** One player's part of the mat. */
export interface Panel {
  area: MatArea;
  hero: Spot;
  name: Spot;
  hand: Spot;
  companions: Row;
  /** Equipment and ability cards. */
  gear: Row;
  /** Towards the middle of the table. */
  forward: 1 | -1;
}

export interface Seating {
  width: number;
  depth: number;
  /** The viewer's first. */
  panels: Panel[];
  piles: Record<'deck' | 'graveyard' | 'sideDeck', Spot>;
  stack: Row;
  round: Spot;
}

const MARGIN = 10;
const NAME_WIDTH = 84;

export function along({ x, z, width, scale }: Row, index: number, count: number): Spot {
  return {
    x: x + spread(index, count, (CARD_WIDTH + 9) * scale, Math.max(0, width - (CARD_WIDTH + 6) * scale)),
    z,
    scale,
  };
}

function row(left: number, right: number, z: number, depth: number): Row {
  return { x: (left + right) / 2, z, width: right - left, depth, scale: Math.min(1.1, (depth - 6) / CARD_DEPTH) };
}

/**
 * A broad panel stands its hero beside both rows. A squarer one puts it behind the companions, beside the gear, and an
 * upright one gives it a row of its own.
 */
function panel(area: MatArea, forward: 1 | -1): Panel {
  const [left, right] = [area.x - area.width / 2 + 6, area.x + area.width / 2 - 6];
  const fromFront = (share: number): number => area.z + forward * area.depth * (0.5 - share);
  if (area.width / area.depth > 1.6) {
    const scale = Math.min(1.35, (area.depth * 0.68) / CARD_DEPTH);
    const column = Math.max(NAME_WIDTH, CARD_WIDTH * scale) + 12;
    const x = left + column / 2;
    return {
      area,
      forward,
      hero: { x, z: fromFront(0.36), scale },
      name: { x, z: fromFront(0.86) },
      hand: { x: right - 36, z: fromFront(0.8), scale: 0.42 },
      companions: row(left + column, right, fromFront(0.31), area.depth * 0.58),
      gear: row(left + column, right - (forward < 0 ? 0 : 76), fromFront(0.8), area.depth * 0.36),
    };
  }
  if (area.width / area.depth < 0.9) {
    const x = left + CARD_WIDTH / 2 + 2;
    return {
      area,
      forward,
      hero: { x, z: fromFront(0.79), scale: 0.9 },
      name: { x: right - NAME_WIDTH / 2 - 14, z: fromFront(0.86) },
      hand: { x: right - NAME_WIDTH / 2 - 14, z: fromFront(0.67), scale: 0.22 },
      companions: row(left, right, fromFront(0.19), area.depth * 0.3),
      gear: row(left, right, fromFront(0.47), area.depth * 0.21),
    };
  }
  const scale = (area.depth * 0.44) / CARD_DEPTH;
  const column = CARD_WIDTH * scale + 26;
  return {
    area,
    forward,
    hero: { x: left + column / 2, z: fromFront(0.73), scale },
    name: { x: left + column + NAME_WIDTH / 2, z: fromFront(0.86) },
    hand: { x: right - 14, z: fromFront(0.86), scale: 0.22 },
    companions: row(left, right, fromFront(0.24), area.depth * 0.44),
    gear: row(left + column, right, fromFront(0.6), area.depth * 0.26),
  };
}

/** From the viewer's left, round the far side, to their right. */
function rivalAreas(shape: Shape, rivals: number, { z, width, depth }: MatArea): MatArea[] {
  const cell = (column: number, columns: number, line: number, lines: number): MatArea => ({
    x: spread(column, columns, width / columns, Infinity),
    z: z - spread(line, lines, depth / lines, Infinity),
    width: width / columns - 4,
    depth: depth / lines - 4,
  });
  if (shape === 'wide' || rivals === 1)
    return Array.from({ length: rivals }, (_, column) => cell(column, rivals, 0, 1));
  if (rivals === 2) return [cell(0, 1, 0, 2), cell(0, 1, 1, 2)];
  const far = rivals === 3 ? [cell(0, 1, 1, 2)] : [cell(0, 2, 1, 2), cell(1, 2, 1, 2)];
  return [cell(0, 2, 0, 2), ...far, cell(1, 2, 0, 2)];
}

export function seatingFor(shape: Shape, players: number): Seating {
  const wide = shape === 'wide';
  const [width, own, band] = wide ? [players > 4 ? 860 : 790, 180, 92] : [430, 170, 84];
  const far = wide ? (players > 3 ? 210 : 180) : players > 3 ? 500 : players > 2 ? 400 : 220;
  const depth = own + band + far + 2 * MARGIN;
  const [inner, top] = [width - 2 * MARGIN, MARGIN - depth / 2];
  const z = top + far + band / 2;
  const scale = wide ? 0.85 : 0.62;
  const pile = (index: number): Spot => ({ x: -inner / 2 + (index + 0.6) * (CARD_WIDTH + 12) * scale, z, scale });
  const rivals = rivalAreas(shape, players - 1, { x: 0, z: top + far / 2, width: inner, depth: far });
  return {
    width,
    depth,
    panels: [
      panel({ x: 0, z: z + (band + own) / 2, width: inner, depth: own }, -1),
      ...rivals.map((area) => panel(area, 1)),
    ],
    piles: { deck: pile(0), graveyard: pile(1), sideDeck: pile(2) },
    stack: row(pile(2.7).x, inner / 2 - (wide ? 130 : 92), z, band - 10),
    round: { x: inner / 2 - (wide ? 62 : 44), z },
  };
}
