export { arc, easeInOut, easeOut, progress, useAnimation } from './animation';
export { CameraRig } from './CameraRig';
export type { Area, CameraView, Insets } from './framing';
export { Stage } from './Stage';
export { useDisposal } from './useDisposal';
