// A piece of terrain's outline in millimetres, and ways to lay ground and scatter things inside it.
import { Matrix4, Vector3 } from 'three';
import type { Shape } from '../../../shared/games/first-blood/model/terrain';
import { MILLIMETRE } from '../../../shared/games/first-blood/geometry/units';
import { improvised, type Fitting } from '../assembly/glue';
import type { Coat } from '../kit/clay';
import { matrixOf, times, TURN } from '../kit/space';
import { patch } from '../kit/surfaces';

const CIRCLE_CORNERS = 20;

export interface Wall {
  /** At the middle of an edge, with x along it and z pointing out. */
  frame: Matrix4;
  length: number;
}

export class Footprint {
  readonly centre: Vector3;
  private readonly corners: Vector3[];

  constructor(shape: Shape) {
    const points =
      shape.kind === 'polygon'
        ? shape.corners
        : times(CIRCLE_CORNERS, (index) => ({
            x: shape.centre.x + Math.sin((index * TURN) / CIRCLE_CORNERS) * shape.radius,
            y: shape.centre.y + Math.cos((index * TURN) / CIRCLE_CORNERS) * shape.radius,
          }));
    const corners = points.map(({ x, y }) => new Vector3(x, 0, y).divideScalar(MILLIMETRE));
    const centre = corners.reduce((sum, corner) => sum.add(corner), new Vector3()).divideScalar(corners.length);
    const bearing = ({ x, z }: Vector3): number => Math.atan2(x - centre.x, z - centre.z);
    this.centre = centre;
    this.corners = corners.sort((a, b) => bearing(a) - bearing(b));
  }

  get walls(): Wall[] {
    return this.corners.map((corner, index) => {
      const run = this.corner(index + 1).sub(corner);
      const middle = corner.clone().addScaledVector(run, 0.5);
      return {
        frame: new Matrix4().makeRotationY(Math.atan2(-run.z, run.x)).setPosition(middle),
        length: run.length(),
      };
    });
  }

  get perimeter(): number {
    return this.walls.reduce((sum, { length }) => sum + length, 0);
  }

  /** `around` runs from 0 to 1 along the outline, and `inward` from 0 on it to 1 at the centre. */
  at(around: number, inward: number): Vector3 {
    const position = around * this.corners.length;
    const index = Math.floor(position);
    return this.corner(index)
      .lerp(this.corner(index + 1), position - index)
      .lerp(this.centre, inward);
  }

  /** The `inward` that comes about this many millimetres in from the outline. */
  inset(millimetres: number): number {
    return Math.min(0.9, (millimetres * TURN) / this.perimeter);
  }

  /** A surface over the footprint, as rings from the outline inward. `lift` roughens it. */
  ground(
    coat: Coat,
    rings: readonly (readonly [inward: number, height: number])[],
    openness?: (x: number, y: number, z: number) => number,
    lift?: (point: Vector3, ring: number) => void,
  ): Fitting {
    const columns = this.corners.length * Math.ceil(this.perimeter / 10 / this.corners.length);
    const surface = patch(columns, rings.length - 1, (u, v) => {
      const ring = Math.round(v * (rings.length - 1));
      const [inward, height] = rings[ring] ?? [1, 0];
      const point = this.at(u, inward).setY(height);
      lift?.(point, ring);
      return point.toArray();
    });
    return { part: improvised(surface, coat, openness), matrix: new Matrix4() };
  }

  /** Copies of a part, spread evenly round the footprint between two values of `inward`. */
  scatter(part: string, count: number, random: () => number, spread: Spread): Fitting[] {
    const { inward, size, y = 0, repaint } = spread;
    const total = Math.round(count);
    const start = random();
    return times(total, (index) => {
      const spot = this.at(start + (index + random() * 0.6) / total, inward[0] + random() * (inward[1] - inward[0]));
      const scale = size * (0.75 + random() * 0.5);
      return {
        part,
        repaint,
        tone: 0.7 + random() * 0.22,
        matrix: matrixOf({ at: spot.setY(y).toArray(), turn: [0, random() * TURN, 0], scale }),
      };
    });
  }

  private corner(index: number): Vector3 {
    return (this.corners[index % this.corners.length] ?? this.centre).clone();
  }
}

interface Spread extends Pick<Fitting, 'repaint'> {
  inward: readonly [number, number];
  size: number;
  y?: number;
}

/** What a piece is made of: the ground that marks its footprint, and what stands on it and may hide a figure. */
export interface Scenery {
  ground: Fitting[];
  standing: Fitting[];
}

export interface Plot {
  footprint: Footprint;
  /** In millimetres. */
  height: number;
  random: () => number;
}
