// The distances on the ground by which ambient traffic is kept round a focus.

/** Metres, for when it is first switched on. */
export const USUAL_AMBIENT_RADIUS = 250;
/** Nothing comes or goes this near, seen or not: it would be heard, or seen in a mirror. */
export const BESIDE = 40;

/** Between this and the radius lies the far edge, where vehicles come and go in the open. */
export const sightWithin = (radius: number): number => 0.8 * radius;
