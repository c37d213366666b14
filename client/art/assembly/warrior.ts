// Fits a body, head and wargear together in a pose. The result has its waist at the origin.
import { Matrix4, Sphere, Vector3 } from 'three';
import type { WarriorLook } from '../../../shared/games/first-blood/looks';
import { ANKLE_HEIGHT, FOREARM, SHIN, THIGH, UPPER_ARM } from '../kit/anatomy';
import { aimed, bothSides, matrixOf, vector, type Place } from '../kit/space';
import { BUILDS, type Build } from './builds';
import { within, type Fitting } from './glue';
import { bend, bone } from './joints';
import { ARMAMENTS, STANCES, type Hold, type Variant } from './poses';

export interface Bearing {
  variant: Variant;
  banner?: boolean;
  /** Further parts worn on the back. */
  carries?: string[];
}

const HIP_DROP = 2;
const HUMAN_SHOULDER = new Vector3(4.6, 6.3, 0);

function fit(part: string, place: Place = {}, bulk?: Sphere): Fitting {
  return { part, matrix: matrixOf(place), bulk };
}

/** Poses are written for a human; longer arms reach further. */
function frameOf({ at, aim, face }: Hold, build: Build): Matrix4 {
  const grip = vector(at).multiplyScalar(build.arms);
  grip.y += build.shoulder[1] - HUMAN_SHOULDER.y * build.arms;
  grip.z += Math.max(0, build.head[2] - 2) * 0.6;
  return aimed(grip, vector(aim), vector(face));
}

function arm(build: Build, side: number, grip: Matrix4): Fitting[] {
  const shoulder = vector(build.shoulder).setX(build.shoulder[0] * side);
  const hand = new Vector3().setFromMatrixPosition(grip);
  const elbow = bend(shoulder, hand, UPPER_ARM * build.arms, FOREARM * build.arms, new Vector3(side, -0.7, -0.45));
  const forward = hand.clone().sub(elbow);
  const fist = aimed(hand, new Vector3().setFromMatrixColumn(grip, 1), forward);
  return [
    { part: `arm.${build.arm[0]}`, matrix: bone(shoulder, elbow, forward, UPPER_ARM, build.arms, side) },
    { part: `forearm.${build.arm[1]}`, matrix: bone(elbow, hand, new Vector3(0, 1, 0.1), FOREARM, build.arms, side) },
    { part: `hand.${build.arm[2]}`, matrix: fist.scale(new Vector3(side, 1, 1).multiplyScalar(build.hands)) },
  ];
}

function leg(build: Build, side: number, ankle: Vector3, turnOut: number, pole: Vector3): Fitting[] {
  if (!build.leg) return [];
  const hip = new Vector3(build.hipWidth * side, -HIP_DROP, 0);
  const knee = bend(hip, ankle, THIGH * build.legs, SHIN * build.legs, pole);
  const foot = { at: ankle.toArray(), turn: [0, turnOut * side, 0], scale: [side, 1, 1] } as const;
  return [
    { part: `thigh.${build.leg[0]}`, matrix: bone(hip, knee, pole, THIGH, 1, side) },
    { part: `shin.${build.leg[1]}`, matrix: bone(knee, ankle, pole, SHIN, 1, side) },
    fit(`foot.${build.leg[2]}`, foot),
  ];
}

function backOf(look: WarriorLook, build: Build): string[] {
  const back = look.back === 'cloak' && build.wears === 'rags' ? 'rags' : (look.back ?? build.wears ?? 'none');
  return back === 'none' ? [] : [`back.${back}`];
}

function upperBody(look: WarriorLook, { variant, banner, carries = [] }: Bearing): Fitting[] {
  const build = BUILDS[look.body];
  const { grip, part = `weapon.${look.weapon}` } = ARMAMENTS[banner ? 'banner' : look.weapon];
  const pose = grip.poses[variant];
  const side = grip.leftHanded ? 1 : -1;
  const held = frameOf(pose.weapon, build);
  const other = pose.other ? frameOf(pose.other, build) : held.clone().multiply(matrixOf({ at: grip.support }));
  const lean = pose.lean + build.stoop;

  const fittings = [
    fit(`torso.${build.torso}`, {}, new Sphere(new Vector3(0, 4.6, 0), 3.6)),
    fit(
      `head.${look.head}`,
      { at: build.head, turn: [-lean * 0.8, -pose.twist * 0.85, 0] },
      new Sphere(new Vector3(), 2.4),
    ),
    ...arm(build, side, held),
    ...arm(build, -side, other),
    ...[...backOf(look, build), ...carries].map((worn) => fit(worn, { scale: build.back })),
  ];
  if (part) fittings.push({ part, matrix: held });
  if (part && grip.paired) fittings.push({ part, matrix: other.clone().scale(new Vector3(-1, 1, 1)) });
  if (look.weapon === 'bow') fittings.push(fit('quiver', { at: [-1.6, 5, -5.8], turn: [0.15, 0, 0.5] }));
  if (look.shield) {
    const slung = grip.support ?? grip.paired;
    const matrix = slung ? matrixOf({ at: [0, 3, -5.4], turn: [-0.28, Math.PI, 0] }) : other;
    fittings.push({ part: `shield.${look.shield}`, matrix });
  }
  return within(matrixOf({ turn: [lean, pose.twist, 0] }), fittings);
}

function hips(build: Build, place: Place = {}): Fitting {
  return fit(`hips.${build.hips}`, place, new Sphere(new Vector3(0, -2, 0), 3.6));
}

/** Standing on y = 0. */
export function onFoot(look: WarriorLook, bearing: Bearing): Fitting[] {
  const build = BUILDS[look.body];
  const stance = STANCES[bearing.variant];
  const spread = build.robed ? 0.55 : 1;
  const legLength = (THIGH + SHIN) * build.legs - stance.crouch * spread * spread - build.stoop * 3;
  const legs = bothSides((side) => {
    const [x, z, turnOut] = side > 0 ? stance.left : stance.right;
    const ankle = new Vector3(x * spread, -HIP_DROP - legLength, z * spread);
    return leg(build, side, ankle, turnOut, new Vector3(Math.sin(turnOut) * side, 0, Math.cos(turnOut)));
  });
  const waist = new Matrix4().makeTranslation(0, HIP_DROP + legLength + ANKLE_HEIGHT, 0);
  return within(waist, [hips(build), ...legs.flat(), ...upperBody(look, bearing)]);
}

/** Astride a saddle at the origin, on a mount this far across from spine to flank. */
export function astride(look: WarriorLook, bearing: Bearing, flank: number): Fitting[] {
  const build = BUILDS[look.body];
  const legs = bothSides((side) =>
    leg(build, side, new Vector3((flank + 1.6) * side, -13, 2), 0.25, new Vector3(side, 0.5, 0.8)),
  );
  const skirts = hips(build, { scale: [1.1, build.robed ? 0.5 : 0.8, 1.05] });
  return within(new Matrix4().makeTranslation(0, 4, 0), [skirts, ...legs.flat(), ...upperBody(look, bearing)]);
}
