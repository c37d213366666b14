// The sizes that let any limb fit any body. A limb hangs down -y from its joint, and is sculpted for the left side.
// A torso and its hips meet at the origin; a hand closes round the y axis; a foot's origin is its ankle.

export const UPPER_ARM = 5.2;
/** From the elbow to the middle of the fist. */
export const FOREARM = 5.6;
export const THIGH = 7.2;
export const SHIN = 6.8;
export const ANKLE_HEIGHT = 2;
