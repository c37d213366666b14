/** Reading a die, and turning its artwork so that it reads as the host rolled. */
import { Matrix4, Quaternion, Vector3 } from 'three';
import { must } from '../../../shared/engine/value';
import { shapeOf, type DieKind, type Shape } from './shapes';

const SKY = new Vector3(0, 1, 0);

export interface Reading {
  value: number;
  /** Radians between that face and level. */
  tilt: number;
}

export function readDie(kind: DieKind, rotation: Quaternion): Reading {
  const sky = SKY.clone().applyQuaternion(rotation.clone().invert());
  const tilts = shapeOf(kind).ups.map((up) => up.angleTo(sky));
  const tilt = Math.min(...tilts);
  return { value: tilts.indexOf(tilt) + 1, tilt };
}

/** Axes fixed to a face: y out of it, and -z toward its first corner. */
function faceFrame(shape: Shape, value: number): Quaternion {
  const { normal, corners } = must(shape.faces[value - 1]);
  const back = must(shape.vertices[must(corners[0])]).clone().projectOnPlane(normal).normalize().negate();
  const basis = new Matrix4().makeBasis(normal.clone().cross(back), normal, back);
  return new Quaternion().setFromRotationMatrix(basis);
}

/** A turn that leaves the solid where it is, and moves the `wanted` face onto the `landed` one. */
export function symmetry(kind: DieKind, wanted: number, landed: number): Quaternion {
  const shape = shapeOf(kind);
  return faceFrame(shape, landed).multiply(faceFrame(shape, wanted).invert());
}

/** The same rotation, less whatever tilt the physics left. */
export function levelled(kind: DieKind, rotation: Quaternion): Quaternion {
  const up = must(shapeOf(kind).ups[readDie(kind, rotation).value - 1])
    .clone()
    .applyQuaternion(rotation);
  return new Quaternion().setFromUnitVectors(up, SKY).multiply(rotation);
}

/** A die set down by hand: showing the value, square to a reader who looks along -z. */
export function squared(kind: DieKind, value: number): Quaternion {
  const upright = faceFrame(shapeOf(kind), value).invert();
  if (kind === 'd4') return upright.premultiply(new Quaternion(0, 0, 1, 0));
  if (kind === 'd6') return upright.premultiply(new Quaternion().setFromAxisAngle(SKY, Math.PI / 4));
  return upright;
}
