// The asphalt that parked cars stand on.
import type { Parking, Road, RoadType } from '../scene/types';

/** From the outer lane's edge to the kerb. */
const STRIP_WIDTH = 2.6;
/** From the middle of a path to the kerb on a side where cars park. */
export const PATH_KERB = 4.5;

const widened = new WeakMap<RoadType, RoadType>();

/** A road's type, with shoulders wide enough for the cars that it parks. */
export function withStrip(type: RoadType, { parking }: Pick<Road, 'parking'>): RoadType {
  if (!parking || type.isRail || type.shoulder >= STRIP_WIDTH) return type;
  return widened.get(type) ?? widened.set(type, { ...type, shoulder: STRIP_WIDTH }).get(type)!;
}

/** −1 is left and 1 is right. */
export const sidesOf = ({ side }: Parking): number[] => ({ both: [-1, 1], left: [-1], right: [1] })[side];

/** The same kerbs, for a road or a path that is reversed or mirrored. */
export const reversedParking = (parking: Parking): Parking => ({
  ...parking,
  side: ({ both: 'both', left: 'right', right: 'left' } as const)[parking.side],
});
