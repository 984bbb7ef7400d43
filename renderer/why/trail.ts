import type { Point } from '../../app/scene/types';
import type { Wait } from '../../sim/protocol/why';

/** From a wait's vehicle through those between to what it waits for. */
export const trailOf = ({ vehicle, between, other, at }: Wait): Point[] => [
  vehicle.position,
  ...between,
  other?.position ?? at,
];
