// Sculptors' coordinates: millimetres, y up, the figure facing +z with its right hand at -x.
import { Euler, Matrix4, Quaternion, Vector3 } from 'three';
import { lerp } from './noise';

export type Point = readonly [number, number, number];

export const MM_PER_INCH = 25.4;
export const TURN = Math.PI * 2;

export interface Place {
  at?: Point;
  /** Pitch, yaw and roll in radians. */
  turn?: Point;
  scale?: number | Point;
}

export function vector(point: Point): Vector3 {
  return new Vector3(...point);
}

export function plus(a: Point, b: Point, times = 1): Point {
  return [a[0] + b[0] * times, a[1] + b[1] * times, a[2] + b[2] * times];
}

export function along(from: Point, to: Point, t: number): Point {
  return [lerp(from[0], to[0], t), lerp(from[1], to[1], t), lerp(from[2], to[2], t)];
}

export function triple(size: number | Point): Point {
  return typeof size === 'number' ? [size, size, size] : size;
}

export function matrixOf({ at = [0, 0, 0], turn = [0, 0, 0], scale = 1 }: Place): Matrix4 {
  const rotation = new Quaternion().setFromEuler(new Euler(...turn, 'YXZ'));
  return new Matrix4().compose(vector(at), rotation, vector(triple(scale)));
}

/** A frame with its y axis along `up`, and its z axis as near to `front` as that allows. */
export function aimed(at: Vector3, up: Vector3, front: Vector3): Matrix4 {
  const y = up.clone().normalize();
  const x = y.clone().cross(front);
  if (x.lengthSq() < 1e-8) x.set(y.y, -y.z, y.x).projectOnPlane(y);
  x.normalize();
  return new Matrix4().makeBasis(x, y, x.clone().cross(y)).setPosition(at);
}

/** Makes a thing for the left side (1) and for the right (-1). */
export function bothSides<T>(make: (side: number) => T): T[] {
  return [make(1), make(-1)];
}

export function times<T>(count: number, make: (index: number) => T): T[] {
  return Array.from({ length: count }, (_, index) => make(index));
}
