/** Where each zone lies. The near half is described; the far half is its mirror image. */
import type { MatArea, MatZone, Playmat } from '../../art/cards/paint-mat';
import { CARD_DEPTH, CARD_WIDTH, type Shape, type Spot, spread } from '../../table/cards/layout';

/** 1 is the near half of the mat and -1 the far half. */
export type Half = 1 | -1;

export const ZONE_LABELS = { vanguard: 'Vanguard', warriors: 'Warriors', resources: 'Resources', grimoire: 'Grimoire' };
export type Zone = keyof typeof ZONE_LABELS;

export interface Plan {
  width: number;
  depth: number;
  zones: Record<Zone, MatArea & { scale: number }>;
  spots: Record<'hero' | 'deck' | 'discard' | 'hand' | 'name', Spot>;
  /** The phase, or the preview of a combat. */
  notice: Spot;
}

export const PLANS: Record<Shape, Plan> = {
  wide: {
    width: 780,
    depth: 470,
    zones: {
      vanguard: { x: 52, z: 42, width: 500, depth: 78, scale: 0.82 },
      warriors: { x: -45, z: 126, width: 450, depth: 84, scale: 0.9 },
      grimoire: { x: 245, z: 126, width: 118, depth: 84, scale: 0.72 },
      resources: { x: -15, z: 199, width: 510, depth: 56, scale: 0.58 },
    },
    spots: {
      hero: { x: -326, z: 116, scale: 1.2 },
      name: { x: -326, z: 200 },
      deck: { x: 344, z: 80, scale: 0.85 },
      discard: { x: 344, z: 166, scale: 0.85 },
      hand: { x: 276, z: 199, scale: 0.5 },
    },
    notice: { x: -292, z: 0 },
  },
  tall: {
    width: 420,
    depth: 640,
    zones: {
      vanguard: { x: 0, z: 60, width: 400, depth: 66, scale: 0.7 },
      warriors: { x: 0, z: 134, width: 400, depth: 76, scale: 0.8 },
      resources: { x: 38, z: 203, width: 324, depth: 54, scale: 0.54 },
      grimoire: { x: -72, z: 270, width: 104, depth: 70, scale: 0.62 },
    },
    spots: {
      hero: { x: -166, z: 222, scale: 1 },
      name: { x: -162, z: 292 },
      hand: { x: 32, z: 270, scale: 0.5 },
      deck: { x: 112, z: 270, scale: 0.7 },
      discard: { x: 172, z: 270, scale: 0.7 },
    },
    notice: { x: 0, z: 0 },
  },
};

export function on<Place extends { z: number }>(half: Half, place: Place): Place {
  return { ...place, z: place.z * half };
}

/** One of `count` places along a zone, each with room for a tapped card if the zone allows. */
export function along(area: MatArea & { scale: number }, index: number, count: number, gap = CARD_DEPTH + 4): Spot {
  const { x, z, width, scale } = area;
  return { x: x + spread(index, count, gap * scale, width - CARD_DEPTH * scale), z, scale };
}

function halfZones(plan: Plan, half: Half, hue: number): MatZone[] {
  const box = (spot: Spot, label: string, icon: string): MatZone => {
    const { x, z, scale = 1 } = on(half, spot);
    return { x, z, width: CARD_WIDTH * scale + 5, depth: CARD_DEPTH * scale + 5, label, icon };
  };
  const area = (zone: Zone): MatZone => ({ ...on(half, plan.zones[zone]), label: ZONE_LABELS[zone] });
  return [
    { ...area('vanguard'), hue },
    area('warriors'),
    area('resources'),
    area('grimoire'),
    box(plan.spots.hero, 'Hero', 'crown'),
    box(plan.spots.deck, 'Deck', 'card-draw'),
    box(plan.spots.discard, 'Discard', 'tombstone'),
  ];
}

export function playmat(plan: Plan, hues: Record<Half, number>): Playmat {
  const { width, depth } = plan;
  const halves = [1, -1] as const;
  return {
    width,
    depth,
    hue: 255,
    fields: halves.map((half) => ({ x: 0, z: (half * depth) / 4, width, depth: depth / 2, hue: hues[half] })),
    zones: halves.flatMap((half) => halfZones(plan, half, hues[half])),
  };
}
