/** Where each zone lies. The near half is described; the far half is the same, turned round. */
import { type Circle, CIRCLES, columnOf, isFront } from '../../../shared/games/vanguard/circles';
import type { MatZone, Playmat } from '../../art/cards/paint-mat';
import { CARD_DEPTH, CARD_WIDTH, type Shape, type Spot } from '../../table/cards/layout';

/** 1 is the near half of the mat and -1 the far half. */
export type Side = 1 | -1;

export type Corner = 'deck' | 'drop' | 'trigger' | 'bind' | 'damage' | 'hand' | 'name';

export interface Plan {
  width: number;
  depth: number;
  /** Between the middles of two columns. */
  column: number;
  front: number;
  back: number;
  unitScale: number;
  guardianWidth: number;
  /** Between one damage card and the next. */
  damageStep: number;
  /** How far the battle's numbers and the phase stand to either side of the guardian circle. */
  aside: number;
  spots: Record<Corner, Spot>;
}

export const PLANS: Record<Shape, Plan> = {
  wide: {
    width: 744,
    depth: 460,
    column: 104,
    front: 75,
    back: 174,
    unitScale: 1.06,
    guardianWidth: 250,
    damageStep: 21,
    aside: 248,
    spots: {
      trigger: { x: 212, z: 78 },
      deck: { x: 306, z: 78 },
      drop: { x: 306, z: 175 },
      hand: { x: 212, z: 176, scale: 0.6 },
      damage: { x: -218, z: 126, turn: 90 },
      name: { x: -318, z: 92 },
      bind: { x: -318, z: 182, scale: 0.7 },
    },
  },
  tall: {
    width: 420,
    depth: 580,
    column: 90,
    front: 82,
    back: 178,
    unitScale: 1,
    guardianWidth: 116,
    damageStep: 22,
    aside: 132,
    spots: {
      trigger: { x: 170, z: 78, scale: 0.8 },
      deck: { x: 170, z: 160, scale: 0.8 },
      drop: { x: 170, z: 242, scale: 0.8 },
      hand: { x: 78, z: 254, scale: 0.5 },
      damage: { x: -170, z: 122, turn: 90, scale: 0.64 },
      name: { x: -56, z: 254 },
      bind: { x: -170, z: 250, scale: 0.6 },
    },
  },
};

export const GUARDIAN_DEPTH = 50;
/** Damage is laid out to show how near a player is to losing. */
export const DAMAGE_SLOTS = 6;
const ZONE_MARGIN = 5;

export function spotOf(plan: Plan, side: Side, corner: Corner): Spot {
  const spot = plan.spots[corner];
  return { ...spot, x: spot.x * side, z: spot.z * side };
}

export function circleSpot(plan: Plan, side: Side, circle: Circle): Spot {
  return { x: (columnOf(circle) - 1) * plan.column * side, z: (isFront(circle) ? plan.front : plan.back) * side };
}

export function circleWidth(plan: Plan): number {
  return Math.min(plan.column, plan.back - plan.front) - 3;
}

function halfZones(plan: Plan, side: Side, hue: number): MatZone[] {
  function box(corner: Corner, label: string, icon: string, [width, depth] = [CARD_WIDTH, CARD_DEPTH]): MatZone {
    const { x, z, scale = 1 } = spotOf(plan, side, corner);
    const extra = corner === 'damage' ? plan.damageStep * (DAMAGE_SLOTS - 1) : 0;
    return { label, icon, x, z, width: width * scale + ZONE_MARGIN, depth: depth * scale + ZONE_MARGIN + extra };
  }
  const circles = CIRCLES.map((circle): MatZone => {
    const area = { ...circleSpot(plan, side, circle), width: circleWidth(plan), depth: circleWidth(plan) };
    return circle === 'vanguard'
      ? { ...area, shape: 'circle', label: 'Vanguard', icon: 'crown', hue }
      : { ...area, shape: 'circle', label: 'Rear-guard', icon: isFront(circle) ? 'crossed-swords' : 'flying-flag' };
  });
  return [
    ...circles,
    box('trigger', 'Trigger', 'lightning-helix'),
    box('deck', 'Deck', 'card-draw'),
    box('drop', 'Drop', 'tombstone'),
    box('damage', 'Damage', 'broken-heart', [CARD_DEPTH, CARD_WIDTH]),
  ];
}

export function playmat(plan: Plan, nearHue: number, farHue: number): Playmat {
  const { width, depth } = plan;
  const half = { x: 0, width, depth: depth / 2 };
  return {
    width,
    depth,
    hue: 240,
    fields: [
      { ...half, z: depth / 4, hue: nearHue },
      { ...half, z: -depth / 4, hue: farHue },
    ],
    zones: [
      ...halfZones(plan, 1, nearHue),
      ...halfZones(plan, -1, farHue),
      {
        label: 'Guardian circle',
        shape: 'oval',
        x: 0,
        z: 0,
        width: plan.guardianWidth,
        depth: GUARDIAN_DEPTH,
        hue: 190,
      },
    ],
  };
}
