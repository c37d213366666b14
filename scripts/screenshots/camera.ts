// Moves the battlefield's camera as a hand on the mouse does.
import type { Page } from 'playwright-core';

export interface Angle {
  /** A right-drag, in shares of the table's height on the screen. */
  orbit: [across: number, down: number];
  /** How many inches of table fill that height. */
  inches: number;
  /** Where the focus ends up, in shares of the table's width and height. */
  at: [x: number, y: number];
}

/** All between two frames, since one may take seconds to draw. */
export function aimCamera(page: Page, focus: { x: number; z: number }, angle: Angle) {
  return page.evaluate(
    ([{ x, z }, { orbit, inches, at }]) => {
      const stage = window.musterhallStage!;
      const canvas = document.querySelector('[data-quality] canvas')!;
      const { left, top, width, height } = canvas.getBoundingClientRect();
      const goal = { x: left + width * at[0], y: top + height * at[1] };
      const mouse = { pointerId: 1, pointerType: 'mouse', isPrimary: true, bubbles: true };
      const NUDGES = 60;
      for (let nudge = 0; nudge < NUDGES; nudge++) {
        const [foot, head] = [stage.project(x, 0, z), stage.project(x, 1, z)];
        const [button, across, down] =
          nudge === 0 ? [2, orbit[0] * height, orbit[1] * height] : [1, (goal.x - foot.x) / 2, (goal.y - foot.y) / 2];
        const end = { ...mouse, clientX: goal.x + across, clientY: goal.y + down };
        canvas.dispatchEvent(new PointerEvent('pointerdown', { ...mouse, button, clientX: goal.x, clientY: goal.y }));
        canvas.dispatchEvent(new PointerEvent('pointermove', end));
        canvas.dispatchEvent(new PointerEvent('pointerup', { ...end, button }));
        if (nudge > 0 && nudge < NUDGES - 10 && foot.y - head.y < height / inches) {
          const notch = { clientX: goal.x, clientY: goal.y, deltaY: -100, bubbles: true };
          canvas.dispatchEvent(new WheelEvent('wheel', notch));
        }
      }
    },
    [focus, angle] as const,
  );
}
