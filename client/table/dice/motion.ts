/** Where a die is at a time on the clock, so that a slow frame skips ahead instead of slowing the game. */
import { MathUtils } from 'three';
import { must } from '../../../shared/engine/value';
import { STEPS_A_SECOND, type Pose } from './physics';

export interface Motion {
  /** In the milliseconds of `performance.now()`. */
  endsAt: number;
  poseAt(now: number): Pose;
}

function between(from: Pose, to: Pose, part: number): Pose {
  return {
    position: from.position.clone().lerp(to.position, part),
    rotation: from.rotation.clone().slerp(to.rotation, part),
  };
}

function progress(now: number, startsAt: number, endsAt: number): number {
  return now >= endsAt ? 1 : Math.max(0, (now - startsAt) / (endsAt - startsAt));
}

export function resting(pose: Pose): Motion {
  return { endsAt: 0, poseAt: () => pose };
}

/** Plays a recording from `throwDice`. `timeScale` stretches it: 1 is life, and 0 is instant. */
export function tumbling(recording: Pose[], startsAt: number, timeScale = 1): Motion {
  const last = recording.length - 1;
  const endsAt = startsAt + (last / STEPS_A_SECOND) * 1000 * timeScale;
  return {
    endsAt,
    poseAt(now) {
      const step = progress(now, startsAt, endsAt) * last;
      return between(must(recording[Math.floor(step)]), must(recording[Math.ceil(step)]), step % 1);
    },
  };
}

/** After an earlier motion, the die is picked up and set down somewhere else. */
export function thenCarried(earlier: Motion, to: Pose, startsAt: number, duration: number): Motion {
  const from = earlier.poseAt(startsAt);
  const endsAt = startsAt + duration;
  const lift = Math.min(1.2, from.position.distanceTo(to.position) / 2);
  return {
    endsAt,
    poseAt(now) {
      if (now < startsAt) return earlier.poseAt(now);
      const part = MathUtils.smoothstep(progress(now, startsAt, endsAt), 0, 1);
      const pose = between(from, to, part);
      pose.position.y += 4 * part * (1 - part) * lift;
      return pose;
    },
  };
}
