/** The fixed camera over a card table. The scene and the buttons laid over it share this one projection. */
import type { Playmat } from '../../art/cards/paint-mat';

export interface Rect {
  left: number;
  top: number;
  width: number;
  height: number;
}

export interface Point {
  x: number;
  y: number;
}

export interface Lens {
  /** Radians above the table. */
  pitch: number;
  /** Millimetres from the middle of the mat. */
  distance: number;
  /** Pixels. */
  focal: number;
  /** Where the middle of the mat is on the screen. */
  origin: Point;
}

type Size = Pick<Playmat, 'width' | 'depth'>;

const SHALLOW = (58 * Math.PI) / 180;
const STEEP = (78 * Math.PI) / 180;

export function project({ pitch, distance, focal, origin }: Lens, x: number, z: number, height = 0): Point {
  const scale = focal / (distance - z * Math.cos(pitch) - height * Math.sin(pitch));
  return { x: origin.x + x * scale, y: origin.y + (z * Math.sin(pitch) - height * Math.cos(pitch)) * scale };
}

/** Shows the whole mat as large as `space` allows, from more nearly overhead when the space is tall. */
export function fitLens(mat: Size, space: Rect): Lens {
  const pitch = space.width / space.height < mat.width / mat.depth ? STEEP : SHALLOW;
  const unit = { pitch, distance: 2.1 * Math.max(mat.width, mat.depth), focal: 1, origin: { x: 0, y: 0 } };
  const near = project(unit, mat.width / 2, mat.depth / 2);
  const far = project(unit, 0, -mat.depth / 2);
  const focal = Math.min(space.width / (2 * near.x), space.height / (near.y - far.y));
  const origin = { x: space.left + space.width / 2, y: space.top + (space.height - focal * (near.y + far.y)) / 2 };
  return { ...unit, focal, origin };
}

/** The CSS transform that lays an element on the mat, a pixel to a millimetre, with its corner at the middle. */
export function matTransform({ pitch, distance, focal, origin }: Lens): string {
  const recede = Math.cos(pitch) / distance;
  const scale = focal / distance;
  const columns = [
    [scale, 0, 0, 0],
    [-origin.x * recede, scale * Math.sin(pitch) - origin.y * recede, 0, -recede],
    [0, 0, 1, 0],
    [origin.x, origin.y, 0, 1],
  ];
  return `matrix3d(${columns.flat().join(',')})`;
}
