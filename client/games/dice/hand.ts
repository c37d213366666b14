/** Dice held over the tray: they follow the pointer, rattle as it shakes, and leave at its speed. */
import { Euler, Quaternion, Vector3 } from 'three';
import type { Fling } from '../../../shared/games/dice/types';
import type { Motion } from '../../table/dice/motion';

export const HAND_HEIGHT = 2.6;
/** Only the end of a gesture sets the throw. */
const FLING_MS = 120;
/** An ordinary throw, in dice a second. */
const ORDINARY_SPEED = 22;

export class Hand {
  private readonly place = new Vector3();
  private trail: { at: number; place: Vector3 }[] = [];
  /** How far it has travelled, which is what turns the dice. */
  shaken = 0;

  constructor(start: Vector3) {
    this.place.copy(start);
  }

  moveTo(place: Vector3, at: number): void {
    this.shaken += this.place.distanceTo(place);
    this.place.copy(place);
    this.trail = [...this.trail.filter((past) => at - past.at < FLING_MS), { at, place: place.clone() }];
  }

  fling(at: number): Fling {
    const from = this.trail.find((past) => at - past.at < FLING_MS);
    const speed = from
      ? this.place
          .clone()
          .sub(from.place)
          .multiplyScalar(1000 / Math.max(16, at - from.at) / ORDINARY_SPEED)
      : new Vector3();
    speed.clampLength(0, 2);
    return { x: Math.round(speed.x * 100) / 100, z: Math.round(speed.z * 100) / 100 };
  }

  /** The dice lie in a sunflower spiral, so that any number pack evenly. */
  holding(index: number): Motion {
    const [angle, radius] = [index * 2.4, 0.85 * Math.sqrt(index)];
    return {
      endsAt: Infinity,
      poseAt: () => {
        const turn = this.shaken * (0.5 + (index % 3) * 0.2) + index;
        const offset = new Vector3(Math.cos(angle) * radius, 0.25 * Math.sin(turn * 2), Math.sin(angle) * radius);
        return {
          position: offset.add(this.place),
          rotation: new Quaternion().setFromEuler(new Euler(turn, turn * 0.7, index)),
        };
      },
    };
  }
}
