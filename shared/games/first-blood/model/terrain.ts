import type { Point } from '../geometry/units';

export interface Circle {
  kind: 'circle';
  centre: Point;
  radius: number;
}

/** Convex, with its corners in order, either way round. */
export interface Polygon {
  kind: 'polygon';
  corners: Point[];
}

export type Shape = Circle | Polygon;

export type TerrainTrait = 'Hindering' | 'Broken Ground' | 'Water' | 'Impassable' | 'Obscuring' | 'Dangerous';

interface TerrainRecord {
  name: string;
  traits: readonly TerrainTrait[];
}

const KINDS = {
  forest: { name: 'Forest', traits: ['Hindering', 'Obscuring'] },
  ruins: { name: 'Ruins', traits: ['Broken Ground', 'Obscuring'] },
  marsh: { name: 'Marsh', traits: ['Broken Ground', 'Hindering'] },
  pond: { name: 'Pond', traits: ['Hindering', 'Water'] },
  chasm: { name: 'Chasm', traits: ['Impassable', 'Dangerous'] },
  fissure: { name: 'Molten Fissure', traits: ['Broken Ground', 'Dangerous'] },
  hill: { name: 'Hill', traits: [] },
  building: { name: 'Building', traits: ['Impassable'] },
  crag: { name: 'Crag', traits: ['Impassable'] },
  barricade: { name: 'Barricade', traits: [] },
  vantage: { name: 'Vantage Point', traits: [] },
  pathway: { name: 'Pathway', traits: [] },
} as const satisfies Record<string, TerrainRecord>;

export type TerrainKind = keyof typeof KINDS;
export const TERRAIN: Record<TerrainKind, TerrainRecord> = KINDS;

export interface TerrainPiece {
  id: number;
  kind: TerrainKind;
  /** For a Pathway, its near end: a small circle. */
  shape: Shape;
  /**
   * Height in inches: 2 to 6 for a building, crag or Vantage Point, 1 for a Barricade or Hill,
   * and 0 for what is flat. A Hill's or Vantage Point's Elevation equals it.
   */
  size: number;
  /** A Pathway's other end. It works both ways. */
  farEnd?: Circle;
}

export function hasTrait(piece: TerrainPiece, trait: TerrainTrait): boolean {
  return TERRAIN[piece.kind].traits.includes(trait);
}
