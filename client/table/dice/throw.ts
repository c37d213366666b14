/** The host decides and physics presents: a throw is rehearsed unseen, then made to show the results. */
import { Euler, Quaternion, Vector3 } from 'three';
import { must } from '../../../shared/engine/value';
import { levelled, readDie, symmetry } from './faces';
import { simulate, type Launch, type LyingDie, type Pose, type Tray } from './physics';
import { shapeOf, type DieKind } from './shapes';

export interface RolledDie {
  kind: DieKind;
  value: number;
}

export interface ThrowOptions {
  /** The same seed gives every viewer the same tumble. It has no bearing on the results. */
  seed: number;
  tray?: Tray;
  /** Dice that stay where they lie while the others roll. */
  kept?: LyingDie[];
  /** The way the hand moves over the tray. A length of 1 is an ordinary throw. */
  fling?: { x: number; z: number };
}

const COCKED_TILT = 0.06;
const HAND_SPACING = 1.9;
const MOST_THROWS = 40;

/** A square tray with room for this many dice to lie flat. */
export function trayFor(count: number): Tray {
  const half = Math.max(5, 1.9 * Math.sqrt(count));
  return { halfWidth: half, halfDepth: half };
}

/** Mulberry32: numbers in [-1, 1) that only vary the look of a throw. */
function wobbles(seed: number): () => number {
  let state = seed;
  return () => {
    state = (state + 0x6d2b79f5) | 0;
    let mixed = Math.imul(state ^ (state >>> 15), state | 1);
    mixed ^= mixed + Math.imul(mixed ^ (mixed >>> 7), mixed | 61);
    return ((mixed ^ (mixed >>> 14)) >>> 0) / 2 ** 31 - 1;
  };
}

/** Dice leave the hand in layers, from the side of the tray that the fling comes from. */
function launch(kinds: DieKind[], tray: Tray, fling: Vector3, wobble: () => number): Launch[] {
  const fit = (half: number): number =>
    Math.max(1, Math.min(Math.ceil(Math.sqrt(kinds.length / 2)), Math.floor((2 * half - 1) / HAND_SPACING)));
  const columns = fit(tray.halfWidth);
  const rows = fit(tray.halfDepth);
  const along = (slot: number, slots: number, half: number, heading: number): number =>
    (slot - (slots - 1) / 2) * HAND_SPACING - heading * (half - (slots * HAND_SPACING) / 2 - 0.2);
  const heading = fling.clone().normalize();
  const speed = Math.min(2, Math.max(0.6, fling.length())) * (6 + Math.max(tray.halfWidth, tray.halfDepth));

  return kinds.map((kind, index) => ({
    kind,
    pose: {
      position: new Vector3(
        along(index % columns, columns, tray.halfWidth, heading.x),
        2.4 + Math.floor(index / (columns * rows)) * HAND_SPACING,
        along(Math.floor(index / columns) % rows, rows, tray.halfDepth, heading.z),
      ),
      rotation: new Quaternion().setFromEuler(new Euler(wobble() * 3, wobble() * 3, wobble() * 3)),
    },
    velocity: heading
      .clone()
      .multiplyScalar(speed)
      .add(new Vector3(wobble() * 4, wobble(), wobble() * 4)),
    spin: new Vector3(wobble(), wobble(), wobble()).multiplyScalar(16),
  }));
}

/** Leaning on something, or lying on top of another die. */
export function isCocked(kind: DieKind, { position, rotation }: Pose): boolean {
  return readDie(kind, rotation).tilt > COCKED_TILT || position.y > shapeOf(kind).restHeight + 0.1;
}

function showing({ kind, value }: RolledDie, poses: Pose[]): Pose[] {
  const last = must(poses.at(-1));
  const turn = symmetry(kind, value, readDie(kind, last.rotation).value);
  const rest = {
    position: last.position.clone().setY(shapeOf(kind).restHeight),
    rotation: levelled(kind, last.rotation),
  };
  return [...poses, rest].map(({ position, rotation }) => ({ position, rotation: rotation.clone().multiply(turn) }));
}

/**
 * One recording for each die, ending flat with its value on top.
 * Cocked dice are thrown again among those that settled, and only the good throw is kept.
 */
export function throwDice(dice: RolledDie[], options: ThrowOptions): Pose[][] {
  const { seed, kept = [], tray = trayFor(dice.length + kept.length), fling = { x: 0.3, z: -1 } } = options;
  const wobble = wobbles(seed);
  const lying = [...kept];
  const recordings: Pose[][] = [];
  let inHand = dice.map((die, index) => ({ die, index }));

  for (let attempt = 1; inHand.length > 0; attempt++) {
    const aim = attempt === 1 ? new Vector3(fling.x, 0, fling.z) : new Vector3(wobble(), 0, wobble());
    const kinds = inHand.map(({ die }) => die.kind);
    const flights = simulate(launch(kinds, tray, aim, wobble), lying, tray);
    inHand = inHand.filter(({ die, index }, place) => {
      const poses = must(flights[place]);
      // In a tray too full for any throw to succeed, the last one is laid flat where it stops.
      if (isCocked(die.kind, must(poses.at(-1))) && attempt < MOST_THROWS) return true;
      const recording = showing(die, poses);
      recordings[index] = recording;
      lying.push({ kind: die.kind, pose: must(recording.at(-1)) });
      return false;
    });
  }
  return recordings;
}
