// Bends a limb of two bones so that it reaches a point.
import { Vector3, type Matrix4 } from 'three';
import { clamp } from '../kit/noise';
import { aimed } from '../kit/space';

/** Where the elbow or knee goes: toward `pole`, or on the straight line if the end is out of reach. */
export function bend(root: Vector3, end: Vector3, upper: number, lower: number, pole: Vector3): Vector3 {
  const line = end.clone().sub(root);
  const span = line.length();
  if (span >= upper + lower) return root.clone().addScaledVector(line, upper / (upper + lower));
  const run = clamp((upper * upper - lower * lower + span * span) / (2 * span), -upper, upper);
  const sideways = pole.clone().projectOnPlane(line.normalize()).normalize();
  return root
    .clone()
    .addScaledVector(line, run)
    .addScaledVector(sideways, Math.sqrt(upper * upper - run * run));
}

/** The frame of a bone sculpted `length` long, stretched to join two points, and mirrored for the right side. */
export function bone(from: Vector3, to: Vector3, front: Vector3, length: number, girth: number, side: number): Matrix4 {
  const up = from.clone().sub(to);
  return aimed(from, up, front).scale(new Vector3(girth * side, up.length() / length, girth));
}
