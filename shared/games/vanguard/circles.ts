// The six circles, named from their owner's side of the table.

export const CIRCLES = ['front-left', 'vanguard', 'front-right', 'back-left', 'back-center', 'back-right'] as const;
export type Circle = (typeof CIRCLES)[number];

export const FRONT_CIRCLES: readonly Circle[] = CIRCLES.slice(0, 3);
export const REAR_CIRCLES: readonly Circle[] = CIRCLES.filter((circle) => circle !== 'vanguard');

export function isFront(circle: Circle): boolean {
  return CIRCLES.indexOf(circle) < 3;
}

/** 0 to 2, from the owner's left. */
export function columnOf(circle: Circle): number {
  return CIRCLES.indexOf(circle) % 3;
}

/** The opponent's column across from a circle: my left faces your right. */
export function facingColumn(circle: Circle): number {
  return 2 - columnOf(circle);
}

const PARTNERS: Record<Circle, Circle> = {
  'front-left': 'back-left',
  vanguard: 'back-center',
  'front-right': 'back-right',
  'back-left': 'front-left',
  'back-center': 'vanguard',
  'back-right': 'front-right',
};

/** The other circle of the same column. */
export function partnerOf(circle: Circle): Circle {
  return PARTNERS[circle];
}

export const CIRCLE_NAMES: Record<Circle, string> = {
  'front-left': 'front left',
  vanguard: 'the vanguard circle',
  'front-right': 'front right',
  'back-left': 'back left',
  'back-center': 'back center',
  'back-right': 'back right',
};
