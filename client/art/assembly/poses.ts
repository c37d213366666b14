// A pose says where the hands are, from the waist; elbows and knees follow.
import type { Weapon } from '../../../shared/games/first-blood/looks';
import type { Point } from '../kit/space';

export interface Hold {
  at: Point;
  /** Where the weapon points, and where its flat faces. */
  aim: Point;
  face: Point;
}

export interface Pose {
  /** Radians that the torso turns to the left, and leans forward. */
  twist: number;
  lean: number;
  weapon: Hold;
  /** The free hand, which may hold a shield or a second weapon. */
  other?: Hold;
}

export interface Grip {
  poses: readonly [Pose, Pose, Pose];
  /** Where the other hand goes on a weapon that needs both, in the weapon's frame. */
  support?: Point;
  leftHanded?: boolean;
  paired?: boolean;
}

export interface Stance {
  /** Each foot's x, z and how far it turns out. */
  left: Point;
  right: Point;
  crouch: number;
}

const FRONT: Point = [0.4, 0, 1];
const UP: Point = [0, 1, 0];
const SIDE: Point = [1, 0.2, 0.1];

function hold(at: Point, aim: Point, face: Point = FRONT): Hold {
  return { at, aim, face };
}

const GUARD = hold([5.2, 1.2, 6], [-0.05, 1, -0.1], [0.4, 0.1, 1]);
const OPEN = hold([8.6, 1.6, 3.2], [0.1, 1, 0.2], [1, 0.1, 0.7]);
const BRACED = hold([3.4, 3.4, 7.4], [-0.15, 1, -0.2], [0.15, 0.2, 1]);

const ONE_HAND: Grip = {
  poses: [
    { twist: -0.15, lean: 0, weapon: hold([-9.4, 8, 4.2], [0.1, 1, 0.1]), other: GUARD },
    { twist: 0.3, lean: 0.14, weapon: hold([-8.4, 3.4, 6], [-0.6, 1, 0.7], [0.8, 0, 0.6]), other: GUARD },
    { twist: -0.4, lean: 0.06, weapon: hold([-7, 13.6, 1.4], [0.7, 0.7, -0.35]), other: BRACED },
  ],
};

const PAIRED: Grip = {
  paired: true,
  poses: [
    {
      twist: 0,
      lean: 0.08,
      weapon: hold([-9.4, 5, 4.6], [-0.2, 1, 0.3]),
      other: hold([9.4, 3, 4.6], [0.25, 1, 0.5], [-0.4, 0, 1]),
    },
    {
      twist: -0.35,
      lean: 0.12,
      weapon: hold([-7.4, 13, 1.4], [0.6, 0.8, 0]),
      other: hold([6.4, 2.6, 7.4], [-0.2, 0.6, 1], [-1, 0.2, 0]),
    },
    {
      twist: 0.35,
      lean: 0.16,
      weapon: hold([-6, 3, 8], [0.1, 0.6, 1], SIDE),
      other: hold([9.6, 10.6, 1.6], [0, 1, -0.2], [-0.4, 0, 1]),
    },
  ],
};

const POLE: Grip = {
  poses: [
    { twist: -0.05, lean: 0, weapon: hold([-8.2, 2, 4.4], [-0.03, 1, 0.04]), other: GUARD },
    { twist: -0.25, lean: 0.1, weapon: hold([-7.6, 1.6, 3.4], [0.1, 1, 0.5]), other: BRACED },
    { twist: 0.2, lean: 0.03, weapon: hold([-8.8, 6, 4.4], [-0.14, 1, 0.16]), other: OPEN },
  ],
};

const THROWN: Grip = {
  poses: [
    { twist: -0.5, lean: -0.05, weapon: hold([-8, 11.6, 0], [0.45, 0.3, 1], UP), other: hold([8, 4.6, 7], UP) },
    { twist: 0, lean: 0.05, weapon: hold([-8, 2, 4.4], [0, 1, 0.3]), other: GUARD },
    { twist: -0.2, lean: 0.15, weapon: hold([-7, 13, 2.6], [0.2, 0.6, 1], SIDE), other: OPEN },
  ],
};

const COUCHED: Grip = {
  poses: [
    { twist: 0, lean: 0.1, weapon: hold([-6.6, 1.8, 3], [0, 0.85, 1], SIDE), other: GUARD },
    { twist: -0.1, lean: 0, weapon: hold([-7.6, 2, 4], [-0.06, 1, 0.12]), other: GUARD },
    { twist: 0.1, lean: 0.16, weapon: hold([-7, 2, 3.4], [-0.1, 0.6, 1], SIDE), other: OPEN },
  ],
};

const TWO_HANDS: Grip = {
  support: [0, -3, 0],
  poses: [
    { twist: -0.1, lean: 0, weapon: hold([-3.2, 4, 7], [-0.5, 1, 0.1], [0.1, 0, 1]) },
    { twist: -0.4, lean: 0.04, weapon: hold([-4.6, 9.4, 5.6], [-0.45, 0.9, -0.25]) },
    { twist: 0.3, lean: 0.14, weapon: hold([-2.6, 3, 7.6], [-0.9, 0.9, 0.3], [0.3, 0, 1]) },
  ],
};

const BOW: Grip = {
  support: [0, 1, -8.5],
  leftHanded: true,
  poses: [
    { twist: -0.55, lean: 0, weapon: hold([9.6, 6.8, 9], [-0.06, 1, 0.06], [0.81, 0, 0.58]) },
    { twist: -1.05, lean: -0.1, weapon: hold([9, 10.4, 8], [-0.4, 1, -0.2], [0.8, 0.45, 0.45]) },
    { twist: -0.25, lean: 0.1, weapon: hold([6.6, 1.6, 9.6], [0.5, 1, 0.25], [0.65, -0.45, 0.6]) },
  ],
};

const SHOULDERED: Grip = {
  support: [0, 4.4, -0.3],
  poses: [
    { twist: -0.55, lean: 0.06, weapon: hold([-0.8, 5.8, 6], [0.52, 0.08, 0.85], UP) },
    { twist: -0.1, lean: 0, weapon: hold([-2.4, 1.6, 5.4], [0.8, 0.75, 0.25], [0, 0, 1]) },
    { twist: -0.45, lean: 0.1, weapon: hold([-2, 1.8, 5.6], [0.55, 0.35, 0.85], UP) },
  ],
};

export const STANCES: readonly [Stance, Stance, Stance] = [
  { left: [4.8, 2.4, 0.3], right: [-5.4, -2.8, 0.7], crouch: 1.1 },
  { left: [4.4, -4.6, 0.7], right: [-3.8, 4.4, 0.15], crouch: 1.7 },
  { left: [3.4, 4.8, 0.1], right: [-4.6, -4.6, 0.9], crouch: 1.9 },
];

/** How each weapon is held, and which part it is if not its own. */
export const ARMAMENTS: Record<Weapon | 'banner', { grip: Grip; part?: string | null }> = {
  sword: { grip: ONE_HAND },
  axe: { grip: ONE_HAND },
  mace: { grip: ONE_HAND },
  hammer: { grip: ONE_HAND },
  club: { grip: ONE_HAND },
  daggers: { grip: PAIRED, part: 'weapon.dagger' },
  'twin-axes': { grip: PAIRED, part: 'weapon.axe' },
  'twin-swords': { grip: PAIRED, part: 'weapon.sabre' },
  claws: { grip: PAIRED },
  fists: { grip: PAIRED, part: null },
  spear: { grip: POLE },
  javelin: { grip: THROWN },
  lance: { grip: COUCHED },
  halberd: { grip: TWO_HANDS },
  glaive: { grip: TWO_HANDS },
  greatsword: { grip: TWO_HANDS },
  greataxe: { grip: TWO_HANDS },
  maul: { grip: TWO_HANDS },
  scythe: { grip: TWO_HANDS },
  bow: { grip: BOW },
  crossbow: { grip: SHOULDERED },
  handgun: { grip: SHOULDERED },
  staff: { grip: POLE },
  lantern: { grip: POLE },
  'skull-staff': { grip: POLE },
  banner: { grip: POLE, part: 'banner' },
};

export type Variant = 0 | 1 | 2;
