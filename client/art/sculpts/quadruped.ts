// The frame that every four-legged beast shares. It stands on y = 0, in mid stride.
import { ball, limb, type Shapes } from '../kit/shapes';
import { along, plus, type Point } from '../kit/space';

export interface Frame {
  /** Height of the middle of the barrel. */
  height: number;
  /** From the middle to the shoulders, and to the hips. */
  halfLength: number;
  girth: number;
  /** Radius of a lower leg. */
  shank: number;
}

export interface Leg {
  top: Point;
  knee: Point;
  hock: Point;
  foot: Point;
}

export function legsOf({ height: h, halfLength: l, girth }: Frame): Leg[] {
  const x = girth * 0.58;
  return [
    {
      top: [x, h - 1, l],
      knee: [x, h * 0.68, l + h * 0.24],
      hock: [x, h * 0.46, l + h * 0.36],
      foot: [x, h * 0.22, l + h * 0.26],
    },
    { top: [-x, h - 1, l], knee: [-x, h * 0.62, l - 0.6], hock: [-x, h * 0.36, l], foot: [-x, 1.2, l + 0.6] },
    { top: [x, h, -l], knee: [x, h * 0.62, -l + 2.6], hock: [x, h * 0.36, -l], foot: [x, 1.2, -l + 1.6] },
    { top: [-x, h, -l], knee: [-x, h * 0.62, -l + 0.2], hock: [-x, h * 0.4, -l - 3.6], foot: [-x, 1.2, -l - 4.4] },
  ];
}

export function fleshOf(frame: Frame): Shapes {
  const { height, halfLength, girth, shank } = frame;
  return [
    ball([0, height, 0], [girth * 0.88, girth * 0.92, halfLength * 1.2]),
    ball([0, height + 0.3, halfLength * 0.85], [girth * 0.86, girth * 1.05, girth * 0.95]),
    ball([0, height + 0.6, -halfLength * 0.9], [girth * 0.86, girth * 0.92, girth * 0.95]),
    legsOf(frame).map(({ top, knee, hock, foot }) => [
      limb(top, knee, girth * (top[2] < 0 ? 0.6 : 0.48), shank * 1.6),
      limb(knee, hock, shank * 1.55, shank * 1.05),
      ball(hock, shank * 1.2),
      limb(hock, foot, shank * 0.95, shank),
      ball(plus(along(hock, foot, 0.9), [0, 0, 0.2]), shank * 1.2),
    ]),
  ];
}
