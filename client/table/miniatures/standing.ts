import { Matrix4, Vector3 } from 'three';
import type { Placement } from './figure';

/** A figure's frame. It tips over the edge of its base, as a real one does, and so never sinks into the table. */
export function standing({ x, y, z, facing, lean, scale }: Placement, baseRadius: number): Matrix4 {
  const edge = Math.sign(lean) * baseRadius;
  return new Matrix4()
    .makeRotationY(facing)
    .scale(new Vector3().setScalar(Math.max(scale, 1e-3)))
    .setPosition(x, y, z)
    .multiply(new Matrix4().makeRotationX(lean).setPosition(0, 0, edge))
    .multiply(new Matrix4().makeTranslation(0, 0, -edge));
}
