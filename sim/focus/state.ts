import type { Point } from '../../app/scene/types';

/** A game's camera, round which ambient traffic is kept in place of the player markers. */
export interface Focus {
  /** Of the eye. */
  position: Point;
  /** Degrees: 0 faces +Z and 90 faces +X. Without one it sees all round. */
  heading?: number;
  /** Degrees below level; 0 if left out. */
  pitch?: number;
  /** Degrees from the bottom of the picture to its top; 60 if left out. */
  fieldOfView?: number;
  /** The picture's width over its height; 16 / 9 if left out. */
  aspect?: number;
  /** Metres, in place of the scene's `ambientRadius`. With neither, the focus does nothing. */
  radius?: number;
  /** Whether nothing hides a point that lies in the picture. It is asked in place of the buildings and the terrain. */
  canSee?: (point: Point) => boolean;
}

export const createFocus = () => ({
  camera: undefined as Omit<Focus, 'canSee'> | undefined,
  /** Where the viewers were at the last step. None while ambient traffic is all over the network. */
  eyes: [] as Point[],
  /** The ids of those that are bound for a dead end nearby, and would be seen to go. */
  watched: new Set<number>(),
});
