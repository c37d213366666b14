// Where the camera must stand to show a rectangle of the table, whatever the shape of the screen.
import { MathUtils, Vector3 } from 'three';

export const FIELD_OF_VIEW = 30;

/** A rectangle on the table, in inches, by its centre (the origin if left out). */
export interface Area {
  x?: number;
  z?: number;
  width: number;
  depth: number;
}

export interface CameraView extends Area {
  /** Degrees round the table: 0 looks from +z, 90 from +x, 180 from -z. */
  azimuth?: number;
  /** Degrees above the table: 90 looks straight down. */
  elevation?: number;
}

/** Pixels at each edge of the canvas that panels cover. */
export interface Insets {
  top?: number;
  right?: number;
  bottom?: number;
  left?: number;
}

export interface Framing {
  position: Vector3;
  target: Vector3;
}

/** The least distance, and the sideways shift at any distance, that keep points between two edges of the view. */
function fitAxis(
  points: [offset: number, nearness: number][],
  lowSlope: number,
  highSlope: number,
): { distance: number; shiftAt: (distance: number) => number } {
  const high = Math.max(...points.map(([offset, nearness]) => offset + highSlope * nearness));
  const low = Math.max(...points.map(([offset, nearness]) => -offset + lowSlope * nearness));
  return {
    distance: (high + low) / (highSlope + lowSlope),
    shiftAt: (distance) => (high - low + (lowSlope - highSlope) * distance) / 2,
  };
}

export function frame(view: CameraView, screen: { width: number; height: number }, insets: Insets = {}): Framing {
  const { x = 0, z = 0, azimuth = 0, elevation = 50 } = view;
  const turn = MathUtils.degToRad(azimuth);
  // Exactly overhead, the camera would not know which way is up.
  const back = new Vector3().setFromSphericalCoords(1, MathUtils.degToRad(90 - Math.min(elevation, 89.9)), turn);
  const right = new Vector3(Math.cos(turn), 0, -Math.sin(turn));
  const up = back.clone().cross(right);
  const corners = [-0.5, 0.5].flatMap((u) => [-0.5, 0.5].map((v) => new Vector3(u * view.width, 0, v * view.depth)));

  const slopePerPixel = Math.tan(MathUtils.degToRad(FIELD_OF_VIEW / 2)) / (Math.max(screen.height, 1) / 2);
  const fit = (axis: Vector3, pixels: number, lowInset = 0, highInset = 0): ReturnType<typeof fitAxis> => {
    // Panels may ask for more room than a small screen has; a quarter of it is always left for play.
    const give = Math.min(1, (pixels * 0.75) / Math.max(lowInset + highInset, 1));
    return fitAxis(
      corners.map((corner) => [corner.dot(axis), corner.dot(back)]),
      (pixels / 2 - lowInset * give) * slopePerPixel,
      (pixels / 2 - highInset * give) * slopePerPixel,
    );
  };
  const across = fit(right, Math.max(screen.width, 1), insets.left, insets.right);
  const upward = fit(up, Math.max(screen.height, 1), insets.bottom, insets.top);
  const distance = Math.max(across.distance, upward.distance);

  const position = new Vector3(x, 0, z)
    .addScaledVector(back, distance)
    .addScaledVector(right, across.shiftAt(distance))
    .addScaledVector(up, upward.shiftAt(distance));
  return { position, target: position.clone().addScaledVector(back, -position.y / back.y) };
}
