import { PerspectiveCamera, Vector3 } from 'three';
import { describe, expect, test } from 'vitest';
import { FIELD_OF_VIEW, frame } from '../../../../client/table/stage/framing';

const INSETS = { top: 60, right: 20, bottom: 180, left: 0 };
const SCREENS = [
  { width: 1280, height: 720 },
  { width: 390, height: 844 },
];
const ANGLES = [
  { azimuth: 0, elevation: 50 },
  { azimuth: 180, elevation: 35 },
  { azimuth: 70, elevation: 90 },
];

describe.each(SCREENS)('on a screen of $width by $height', (screen) => {
  test.each(ANGLES)('a view from $azimuth°, $elevation° up just fits between the panels', (angles) => {
    const { position, target } = frame({ x: 10, z: -5, width: 48, depth: 30, ...angles }, screen, INSETS);
    const camera = new PerspectiveCamera(FIELD_OF_VIEW, screen.width / screen.height);
    camera.position.copy(position);
    camera.lookAt(target);
    camera.updateMatrixWorld();

    const margins = [-14, 34].flatMap((x) =>
      [-20, 10].flatMap((z) => {
        const seen = new Vector3(x, 0, z).project(camera);
        const [left, top] = [((seen.x + 1) / 2) * screen.width, ((1 - seen.y) / 2) * screen.height];
        return [
          left - INSETS.left,
          top - INSETS.top,
          screen.width - left - INSETS.right,
          screen.height - top - INSETS.bottom,
        ];
      }),
    );
    expect(Math.min(...margins)).toBeCloseTo(0, 1);
    expect(target.y).toBeCloseTo(0);
  });
});

test('panels larger than the screen still leave a view from above the table', () => {
  const { position } = frame({ width: 48, depth: 48 }, { width: 300, height: 200 }, { top: 200, bottom: 200 });
  expect(position.y).toBeGreaterThan(0);
  expect(position.length()).toBeLessThan(900);
});
