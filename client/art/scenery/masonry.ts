// Walls laid block by block, and plain boxes for timbers.
import { BoxGeometry } from 'three';
import { improvised, within, type Fitting } from '../assembly/glue';
import type { Paint } from '../kit/paints';
import { matrixOf, times, type Point } from '../kit/space';
import type { Wall } from './footprint';

/** The size at which blocks are laid, and at which they were sculpted. */
const BLOCK = { length: 17, height: 8.6, depth: 8.4 };
const SCULPTED = { length: 13, height: 7 };
const JOINT = 0.55;
const STONES: Paint[] = ['stone', 'sandstone', 'sandstone', 'stone', 'slate'];

export const WALL_DEPTH = BLOCK.depth;

export function box(paint: Paint, at: Point, size: Point, turn?: Point, openness = 0.92): Fitting {
  return { part: improvised(new BoxGeometry(...size), paint, () => openness), matrix: matrixOf({ at, turn }) };
}

export function ashlar(random: () => number, at: Point, length: number, height: number, roll = 0): Fitting {
  return {
    part: `ashlar.${Math.floor(random() * 3)}`,
    tone: 0.78 + random() * 0.17,
    repaint: ['stone', STONES[Math.floor(random() * STONES.length)] ?? 'stone'],
    matrix: matrixOf({
      at,
      turn: [0, (random() - 0.5) * 0.07, roll],
      scale: [(length - JOINT) / SCULPTED.length, (height - JOINT) / SCULPTED.height, 1],
    }),
  };
}

/** Courses of stone just inside a wall's line. `stands` says which blocks are there, by their middles. */
export function courses(
  { frame, length }: Wall,
  height: number,
  random: () => number,
  stands: (x: number, y: number) => boolean = () => true,
): Fitting[] {
  const rows = Math.max(1, Math.round(height / BLOCK.height));
  const count = Math.max(1, Math.round(length / BLOCK.length));
  const [width, rise] = [length / count, height / rows];
  const blocks = times(rows, (row) => {
    // Every other course is shifted half a block, and its last block turns the corner.
    const shift = (row % 2 ? 1 : -1) * Math.min(width / 4, BLOCK.depth / 2);
    return times(count, (column): Point => {
      const x = (column + 0.5) * width - length / 2;
      const atEnd = count > 1 && Math.sign(shift) * x > length / 2 - width;
      return [x + (atEnd ? shift / 2 : shift), (row + 0.5) * rise, -BLOCK.depth / 2 + (random() - 0.7) * 0.8];
    });
  });
  const laid = blocks.flat().filter(([x, y]) => stands(x, y));
  return within(
    frame,
    laid.map((at) => ashlar(random, at, width, rise)),
  );
}
