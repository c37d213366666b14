import type { Look } from '../../../shared/games/first-blood/looks';

/** What a miniature is. Its look, pose and rank choose the mesh; the colours cost nothing. */
export interface Figure {
  id: string;
  look: Look;
  /** The player's colour, for the rim, cloak, shield and banner. */
  team: string;
  /** Pale bars round the rim of its base. */
  barred?: boolean;
  /** In inches. */
  baseDiameter: number;
  /** Any whole number, such as its place in the Regiment: neighbouring numbers stand differently. */
  pose: number;
  /** A Leader stands on a rock under a back pennant; a Standard Bearer carries the banner. */
  rank?: 'leader' | 'banner';
}

/** Where a miniature is in this frame. */
export interface Placement {
  x: number;
  /** The height of the underside of its base: Elevation plus any lift. */
  y: number;
  z: number;
  /** Radians about y. At 0 it faces +z; `Math.atan2(dx, dz)` faces along (dx, dz). */
  facing: number;
  /** Radians tipped forward over the edge of its base, or backward if negative. About 1.4 lies flat. */
  lean: number;
  /** 1 is true size, and 0 hides it. */
  scale: number;
  /** A colour to glow with, or the empty string. */
  highlight: string;
  /** From 0 to 1: drains its colour, for a Warrior that has acted or a preview. */
  dim: number;
}

export const AT_REST: Readonly<Placement> = { x: 0, y: 0, z: 0, facing: 0, lean: 0, scale: 1, highlight: '', dim: 0 };
