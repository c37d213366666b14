/** Where every card belongs, and where it is at any moment on its way there. */
import type { CardFace } from '../../art/cards/face';
import type { CardBack } from '../../art/cards/paint-back';
import { CARD_DEPTH, CARD_WIDTH, type Pile, pileSize, type ShownCard, type Spot, type TableLayout } from './layout';

export interface Pose {
  x: number;
  y: number;
  z: number;
  turn: number;
  scale: number;
  /** 0 is face up and 1 is face down. */
  flip: number;
}

export interface Placement {
  key: string;
  face: CardFace | null;
  back: CardBack;
  pose: Pose;
  /** Where it starts if it is new. */
  entrance: Pose;
  /** Buried in a pile or held in the hand: drawn only while it travels. */
  tucked: boolean;
}

export interface Motion {
  from: Pose;
  to: Pose;
  start: number;
  duration: number;
}

export const SLIDE_MS = 380;

const CARD_THICKNESS = 0.36;
/** Each card in the layout lies this much above the one before, so that overlapping cards never flicker. */
const LAYER = 0.04;
const ABOVE_MAT = 0.8;
const TALLEST_PILE = 20;

export function pileHeight(pile: Pile): number {
  return pile.tab ? 0 : Math.min(TALLEST_PILE, pileSize(pile) * CARD_THICKNESS);
}

function poseAt({ x, z, turn = 0, scale = 1 }: Spot, y: number, faceDown: boolean): Pose {
  return { x, y, z, turn, scale, flip: faceDown ? 1 : 0 };
}

export function placements(layout: TableLayout): Placement[] {
  function place(card: ShownCard, pose: Pose, tucked: boolean): Placement {
    const entrance = card.from ? poseAt(card.from, TALLEST_PILE, true) : pose;
    return { key: card.key, face: card.face, back: card.back ?? layout.back, pose, entrance, tucked };
  }
  const piled = (layout.piles ?? []).flatMap((pile) =>
    typeof pile.cards === 'number'
      ? []
      : pile.cards.map((card, index, cards) => {
          const depth = cards.length - 1 - index;
          const y = ABOVE_MAT / 2 + pileHeight(pile) - Math.min(depth, 2) * LAYER;
          return place(card, poseAt(pile, y, !card.face), depth > 1);
        }),
  );
  const laid = layout.cards.map((card, index) => {
    const y = ABOVE_MAT + index * LAYER + (card.lift ?? 0);
    return place(card, poseAt(card, y, !card.face || card.faceDown === true), false);
  });
  const hand = { x: 0, z: layout.mat.depth / 2 + CARD_DEPTH * 0.7, scale: 1.3 };
  const held = (layout.hand ?? []).map((card) => place(card, poseAt(hand, TALLEST_PILE, !card.face), true));
  return [...piled, ...laid, ...held];
}

const PARTS = ['x', 'y', 'z', 'turn', 'scale', 'flip'] as const;

/** Ignores the small changes of height that come from the order of the layout. */
export function samePlace(a: Pose, b: Pose): boolean {
  return PARTS.every((part) => Math.abs(a[part] - b[part]) <= (part === 'y' ? 3 : 0));
}

export function isMoving(motion: Motion, now: number): boolean {
  return now < motion.start + motion.duration;
}

/** A card travels in an arc, high enough to clear the mat if it turns over on the way. */
export function poseNow(motion: Motion, now: number): Pose {
  const { from, to, start, duration } = motion;
  if (!isMoving(motion, now)) return to;
  const time = Math.max(0, (now - start) / duration);
  const eased = time * time * (3 - 2 * time);
  const pose = { ...to };
  for (const part of PARTS) pose[part] = from[part] + (to[part] - from[part]) * eased;
  const hop = Math.min(34, Math.hypot(to.x - from.x, to.z - from.z) * 0.16);
  const clearance = Math.abs(to.flip - from.flip) * CARD_WIDTH * 0.65 * to.scale;
  pose.y += Math.max(hop, clearance) * Math.sin(Math.PI * eased);
  return pose;
}
