// New battlefields from a seed. They are fair because every feature has a twin on the other side.
import { pick, type Random, seededRandom } from '../../../engine/random';
import type { TerrainPiece } from '../types';
import { type Feature, layPair } from './features';

type Template = Omit<Feature, 'at' | 'turn'>;

const SIGHT_BLOCKERS: Template[] = [
  { kind: 'building', span: [6, 4], height: 4, pathway: true },
  { kind: 'building', span: [5, 4], height: 3 },
  { kind: 'crag', span: [5, 4], height: 4 },
  { kind: 'crag', span: [4, 3.5], height: 6 },
];
const COVER: Template[] = [
  { kind: 'forest', span: [9, 7] },
  { kind: 'forest', span: [7, 6.5] },
  { kind: 'ruins', span: [6, 5] },
];
const HIGH_GROUND: Template[] = [
  { kind: 'hill', span: [10, 7] },
  { kind: 'vantage', span: [5.5, 5], height: 3, pathway: true },
  { kind: 'vantage', span: [5, 4.5], height: 2 },
];
const BAD_GROUND: Template[] = [
  { kind: 'marsh', span: [8, 5] },
  { kind: 'pond', span: [7, 5] },
  { kind: 'chasm', span: [7, 2.8] },
  { kind: 'fissure', span: [8, 2.2] },
];
const WALLS: Template[] = [{ kind: 'barricade', span: [5, 0.5] }];

/** One pair from each group, so that every table has some cover, height and bad ground. `midfield` keeps it in the fight. */
const RECIPE: { group: Template[]; midfield: boolean }[] = [
  { group: SIGHT_BLOCKERS, midfield: true },
  { group: COVER, midfield: true },
  { group: HIGH_GROUND, midfield: false },
  { group: BAD_GROUND, midfield: false },
  { group: WALLS, midfield: true },
  { group: COVER, midfield: false },
  { group: SIGHT_BLOCKERS, midfield: false },
];

const TRIES = 60;

function scatter(template: Template, midfield: boolean, random: Random): Feature {
  const y = midfield ? 12 + random.below(10) : 4 + random.below(17);
  return { ...template, at: [4 + random.below(41), y], turn: random.below(17) - 8 };
}

export function generateTerrain(seed: number | string, size: number): TerrainPiece[] {
  const random = seededRandom(`terrain ${seed}`);
  const terrain: TerrainPiece[] = [];
  for (const { group, midfield } of RECIPE) {
    for (let tries = 0; tries < TRIES; tries++) {
      if (layPair(terrain, scatter(pick(group, random), midfield, random), size)) break;
    }
  }
  return terrain;
}
