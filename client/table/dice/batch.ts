/** All the dice of one kind as one instanced mesh: one draw call however many are thrown. */
import {
  Color,
  InstancedBufferAttribute,
  InstancedMesh,
  Matrix4,
  Quaternion,
  Vector3,
  type BufferGeometry,
  type MeshStandardMaterial,
} from 'three';
import { must } from '../../../shared/engine/value';
import { readDie } from './faces';
import { dieGeometry } from './geometry';
import { marksTexture } from './marks';
import { dieMaterial } from './material';
import type { Motion } from './motion';
import type { DieKind } from './shapes';

export interface ShownDie {
  id: string;
  kind: DieKind;
  colour: string;
  motion: Motion;
  /** From this time on the clock it is drawn grey, as a die that no longer counts. */
  fadesAt?: number | undefined;
}

const CAPACITY = 128;
const FULL_SIZE = new Vector3(1, 1, 1);

export class DiceBatch {
  readonly mesh: InstancedMesh<BufferGeometry, MeshStandardMaterial>;
  private readonly faded = new InstancedBufferAttribute(new Float32Array(CAPACITY), 1);

  constructor(private readonly kind: DieKind) {
    const geometry = dieGeometry(kind).setAttribute('faded', this.faded);
    this.mesh = new InstancedMesh(geometry, dieMaterial(marksTexture(kind)), CAPACITY);
    this.mesh.setColorAt(0, new Color());
    this.mesh.count = 0;
    this.mesh.castShadow = true;
    this.mesh.frustumCulled = false;
  }

  place(dice: ShownDie[], now: number): void {
    this.mesh.count = Math.min(dice.length, CAPACITY);
    for (const [index, { motion, colour, fadesAt = Infinity }] of dice.slice(0, CAPACITY).entries()) {
      const { position, rotation } = motion.poseAt(now);
      this.mesh.setMatrixAt(index, new Matrix4().compose(position, rotation, FULL_SIZE));
      this.mesh.setColorAt(index, new Color(colour));
      this.faded.setX(index, now >= fadesAt ? 1 : 0);
    }
    for (const changed of [this.mesh.instanceMatrix, must(this.mesh.instanceColor), this.faded])
      changed.needsUpdate = true;
    this.mesh.boundingSphere = null;
  }

  /** The value on top of an instance, read back from the transform that draws it. */
  topFace(index: number): number {
    const transform = new Matrix4();
    this.mesh.getMatrixAt(index, transform);
    return readDie(this.kind, new Quaternion().setFromRotationMatrix(transform)).value;
  }

  dispose(): void {
    this.mesh.geometry.dispose();
    this.mesh.material.bumpMap?.dispose();
    this.mesh.material.dispose();
    this.mesh.dispose();
  }
}
