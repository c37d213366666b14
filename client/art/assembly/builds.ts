// Which parts make each body, and its proportions.
import type { Body, Stature } from '../../../shared/games/first-blood/looks';
import type { Point } from '../kit/space';

export interface Proportions {
  /** The left shoulder and the middle of the head, from the waist. */
  shoulder: Point;
  head: Point;
  /** Scales for the limbs, and for whatever hangs on the back. */
  arms: number;
  hands: number;
  legs: number;
  back: Point;
  hipWidth: number;
  /** Radians of forward lean. */
  stoop: number;
}

export interface Build extends Proportions {
  torso: string;
  hips: string;
  /** Upper arm, forearm and hand. */
  arm: readonly [string, string, string];
  /** Thigh, shin and foot. A floating body has none. */
  leg?: readonly [string, string, string];
  /** Long skirts allow only a narrow stance. */
  robed?: boolean;
  /** What it wears on its back unless the look says. */
  wears?: 'cloak' | 'mantle' | 'rags';
}

const HUMAN: Proportions = {
  shoulder: [4.6, 6.3, 0],
  head: [0, 11, 0.5],
  arms: 1,
  hands: 1,
  legs: 1,
  back: [1, 1, 1],
  hipWidth: 2,
  stoop: 0,
};
const HEAVY: Proportions = {
  shoulder: [5.7, 7.8, 0.2],
  head: [0, 11, 3.4],
  arms: 1.2,
  hands: 1.3,
  legs: 0.86,
  back: [1.3, 1.15, 1.3],
  hipWidth: 2.4,
  stoop: 0.05,
};

const BOOTS = ['hose', 'boot', 'boot'] as const;
const SLEEVES = ['cloth', 'bracer', 'bare'] as const;
const BONES = ['bones', 'bones', 'bones'] as const;
const PLATE = ['plate', 'plate', 'plate'] as const;
const STONE = ['stone', 'stone', 'stone'] as const;

export const BUILDS: Record<Body, Build> = {
  plate: { ...HUMAN, torso: 'plate', hips: 'plate', arm: PLATE, leg: PLATE, wears: 'cloak' },
  mail: { ...HUMAN, torso: 'mail', hips: 'tunic', arm: ['mail', 'bracer', 'bare'], leg: BOOTS, wears: 'mantle' },
  leather: { ...HUMAN, torso: 'leather', hips: 'tunic', arm: SLEEVES, leg: BOOTS, wears: 'mantle' },
  coat: { ...HUMAN, torso: 'coat', hips: 'coat', arm: SLEEVES, leg: BOOTS, wears: 'mantle' },
  robe: {
    ...HUMAN,
    torso: 'robe',
    hips: 'robe',
    arm: ['cloth', 'sleeve', 'bare'],
    leg: BOOTS,
    robed: true,
    wears: 'mantle',
  },
  shroud: {
    ...HUMAN,
    torso: 'robe',
    hips: 'shroud',
    arm: ['cloth', 'sleeve', 'bones'],
    legs: 1.2,
    stoop: 0.2,
    wears: 'rags',
  },
  bare: {
    ...HUMAN,
    torso: 'bare',
    hips: 'fur',
    arm: ['bare', 'bracer', 'bare'],
    leg: ['hose', 'fur', 'boot'],
    wears: 'mantle',
  },
  ghoul: {
    ...HUMAN,
    torso: 'ghoul',
    hips: 'rags',
    arm: ['thin', 'thin', 'bare'],
    leg: ['thin', 'thin', 'bare'],
    shoulder: [3.9, 6.3, 0],
    head: [0, 9.8, 3],
    stoop: 0.45,
  },
  bones: { ...HUMAN, torso: 'bones', hips: 'rags', arm: BONES, leg: BONES, wears: 'rags' },
  hulk: {
    ...HEAVY,
    torso: 'hulk',
    hips: 'hulk',
    arm: ['hulk', 'hulk', 'bare'],
    leg: ['hulk', 'hulk', 'hulk'],
    hands: 1.45,
  },
  ossuary: {
    ...HEAVY,
    torso: 'ossuary',
    hips: 'hulk',
    arm: ['ossuary', 'ossuary', 'bones'],
    leg: ['ossuary', 'ossuary', 'bones'],
    hands: 1.8,
  },
  stone: { ...HEAVY, torso: 'stone', hips: 'stone', arm: STONE, leg: STONE, head: [0, 11.8, 0.8] },
  bark: {
    ...HEAVY,
    torso: 'bark',
    hips: 'bark',
    arm: ['bark', 'bark', 'stone'],
    leg: ['bark', 'bark', 'bark'],
    head: [0, 11.6, 1.8],
  },
};

export const STATURE_SCALES: Record<Stature, Point> = {
  short: [1, 0.74, 1],
  normal: [0.94, 0.94, 0.94],
  brute: [1.65, 1.65, 1.65],
  giant: [2.9, 2.9, 2.9],
};
