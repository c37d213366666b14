// What `window.musterhallStage` offers to browser tests and the benchmark. It only reads.

export interface ScreenPoint {
  x: number;
  y: number;
}

export interface SceneObject {
  name: string;
  visible: boolean;
  position: number[];
  quaternion: number[];
  userData: Record<string, unknown>;
}

export interface StageProbe {
  /** Where a world point is on the page, in CSS pixels. */
  project(x: number, y: number, z: number): ScreenPoint;
  /** Every object whose name starts with the prefix, placed in world space. */
  find(prefix: string): SceneObject[];
  /** True when no frame is waiting to be drawn and no mesh is still loading. */
  idle(): boolean;
  /** Draw calls and triangles are those of the last frame, shadows included. */
  stats(): { frames: number; drawCalls: number; triangles: number; geometries: number; textures: number };
}

declare global {
  interface Window {
    musterhallStage?: StageProbe;
  }
}
