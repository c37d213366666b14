// The battlefields that ship. Each is drawn as one half; the other half is the same, turned round.
import { pick, type Random } from '../../../engine/random';
import type { TerrainPiece } from '../types';
import { type Feature, layPair } from './features';
import { generateTerrain } from './generate';

export interface Layout {
  name: string;
  /** On a smaller table, later features give way to earlier ones. */
  features: Feature[];
}

export const LAYOUTS: Record<string, Layout> = {
  'village-green': {
    name: 'Village Green',
    features: [
      { kind: 'building', at: [43, 5.5], span: [6.5, 4.5], turn: 3, height: 4, pathway: true },
      { kind: 'building', at: [3.5, 17], span: [5, 4], turn: 16, height: 3 },
      { kind: 'forest', at: [6, 5.5], span: [9, 7.5], turn: 4 },
      { kind: 'pond', at: [18, 4.5], span: [7.5, 5], turn: 62 },
      { kind: 'ruins', at: [30, 5], span: [5.5, 4.5], turn: 2 },
      { kind: 'hill', at: [43, 18], span: [7.5, 6], turn: 12 },
      { kind: 'barricade', at: [24, 11], span: [6, 0.5], turn: 1 },
    ],
  },
  'old-watch': {
    name: 'The Old Watch',
    features: [
      { kind: 'vantage', at: [25, 12], span: [5.5, 5], height: 3, pathway: true },
      { kind: 'vantage', at: [4, 16.5], span: [5.5, 4.5], turn: 16, height: 2 },
      { kind: 'ruins', at: [15, 20], span: [6.5, 5.5], turn: 5 },
      { kind: 'ruins', at: [42, 16], span: [6, 5], turn: 60 },
      { kind: 'forest', at: [41, 5], span: [10, 7], turn: 2 },
      { kind: 'barricade', at: [32, 19.5], span: [5, 0.5], turn: 6 },
      { kind: 'hill', at: [9, 5.5], span: [10, 7], turn: 62 },
    ],
  },
  'drowned-wood': {
    name: 'The Drowned Wood',
    features: [
      { kind: 'forest', at: [14.5, 20], span: [9, 7.5], turn: 7 },
      { kind: 'marsh', at: [33, 18.5], span: [9, 5.5], turn: 5 },
      { kind: 'pond', at: [4.5, 17], span: [7, 5.5], turn: 13 },
      { kind: 'hill', at: [24, 9.5], span: [11, 7] },
      { kind: 'forest', at: [42, 6.5], span: [9.5, 9] },
      { kind: 'crag', at: [6, 4.5], span: [5.5, 4], turn: 5, height: 4 },
      { kind: 'crag', at: [44.5, 18], span: [3.5, 3], height: 3 },
    ],
  },
  'ember-scar': {
    name: 'The Ember Scar',
    features: [
      { kind: 'chasm', at: [4.5, 17], span: [7, 3], turn: 3 },
      { kind: 'fissure', at: [32.5, 19], span: [9, 2.2], turn: 5 },
      { kind: 'crag', at: [21.5, 14], span: [5, 3.8], turn: 4, height: 5 },
      { kind: 'ruins', at: [14.5, 21], span: [5.5, 5], turn: 61 },
      { kind: 'hill', at: [30, 6], span: [10, 7], turn: 2 },
      { kind: 'crag', at: [43.5, 5], span: [5.5, 4.5], height: 6 },
      { kind: 'fissure', at: [6, 4.5], span: [7.5, 2], turn: 58 },
    ],
  },
  'toll-road': {
    name: 'The Toll Road',
    features: [
      { kind: 'building', at: [23, 13], span: [6, 4], turn: 62, height: 4, pathway: true },
      { kind: 'vantage', at: [44, 16.5], span: [5, 4.5], height: 2, pathway: true },
      { kind: 'barricade', at: [15.5, 20.5], span: [5.5, 0.5], turn: 58 },
      { kind: 'barricade', at: [32, 19], span: [5, 0.5], turn: 3 },
      { kind: 'forest', at: [5, 16], span: [8, 7.5] },
      { kind: 'marsh', at: [38, 4.5], span: [10, 5.5] },
      { kind: 'building', at: [6, 4], span: [6, 4.5], turn: 2, height: 3 },
    ],
  },
};

export function layOut({ features }: Layout, size: number): TerrainPiece[] {
  const terrain: TerrainPiece[] = [];
  for (const feature of features) layPair(terrain, feature, size);
  return terrain;
}

/** `choice` is a layout's key, `generated` or `none`. Anything else takes a layout at random. */
export function terrainFor(choice: string, size: number, random: Random): TerrainPiece[] {
  if (choice === 'none') return [];
  if (choice === 'generated') return generateTerrain(random.below(2 ** 30), size);
  const chosen = Object.hasOwn(LAYOUTS, choice) ? LAYOUTS[choice] : undefined;
  return layOut(chosen ?? pick(Object.values(LAYOUTS), random), size);
}
