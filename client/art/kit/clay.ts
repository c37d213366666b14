// What a sculptor works with. A sculpt is a function that moulds and adds pieces; it only describes them.
import { Matrix4, type BufferGeometry } from 'three';
import type { Paint } from './paints';
import { flatten, type Field, type Shape, type Shapes } from './shapes';
import { matrixOf, type Place } from './space';

/** One paint, or a paint for each point. */
export type Coat = Paint | ((x: number, y: number, z: number) => Paint);

export interface Moulding {
  /** How far, in millimetres, the shapes melt into each other. */
  blend?: number;
  /** Shapes carved away afterwards. */
  cut?: Shapes;
  /** Depth pressed into the surface at each point: mail, fur, scales. */
  texture?: Field;
  /** Below 1 for finer work than the rest of the sprue, such as a face. */
  grain?: number;
}

export interface SoftPiece extends Moulding {
  coat: Coat;
  matrix: Matrix4;
  shapes: Shape[];
}

export interface HardPiece {
  coat: Coat;
  geometry: BufferGeometry;
  /** Extra edge highlight. */
  shine: number;
}

type Geometries = BufferGeometry | Geometries[];

export class Clay {
  readonly soft: SoftPiece[] = [];
  readonly hard: HardPiece[] = [];
  private matrix = new Matrix4();

  mould(coat: Coat, shapes: Shapes, moulding: Moulding = {}): void {
    this.soft.push({ ...moulding, coat, matrix: this.matrix, shapes: flatten(shapes) });
  }

  add(coat: Coat, geometry: Geometries, shine = 0): void {
    if (Array.isArray(geometry)) geometry.forEach((each) => this.add(coat, each, shine));
    else this.hard.push({ coat, shine, geometry: geometry.applyMatrix4(this.matrix) });
  }

  /** Sculpts in a moved, turned or scaled frame. */
  within(place: Place, sculpt: Sculpt): void {
    const outer = this.matrix;
    this.matrix = outer.clone().multiply(matrixOf(place));
    sculpt(this);
    this.matrix = outer;
  }
}

export type Sculpt = (clay: Clay) => void;

/** Parts that are baked, cached and downloaded together. */
export interface Sprue {
  /** The meshing grid, in millimetres. */
  cell: number;
  /** Scales how far each level of detail may stray from the sculpt. */
  tolerance: number;
  parts: Record<string, Sculpt>;
}
