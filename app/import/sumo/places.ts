// Where each junction is, judged by the ends of its lanes. The position in the file can be far from those: SUMO lays a
// one-way street to one side of it, and lets a fork's lanes run on past it.
import { addTo } from '../../maths/lists';
import { dot, minus, offset, plus, rightOf, scaled } from '../../maths/vectors';
import type { Point } from '../../scene/types';
import type { Street } from './streets';

/** Enough to find where square streets cross, and too few to run off to where nearly parallel ones would. */
const NUDGES = 4;
/** Streets that miss a junction's middle by more than this met at several junctions, which SUMO has joined. */
const NEAR_MISS = 2.5;

export interface JunctionPlace {
  position: Point;
  isJoined: boolean;
}

/** Where a street's middle meets a junction's rim, and the direction across the street there. */
interface Mouth {
  end: Point;
  across: Point;
}

export function junctionPlaces(streets: Street[]): Map<string, JunctionPlace> {
  const mouths = new Map<string, Mouth[]>();
  const add = (id: string, [end, next = end]: Point[]) => {
    addTo(mouths, id, { end, across: rightOf(minus(next, end)) });
  };
  for (const { forward, middle } of streets) {
    add(forward.from, middle);
    add(forward.to, middle.toReversed());
  }
  return new Map([...mouths].map(([id, list]) => [id, placeAmong(list)]));
}

export const meanOf = (points: Point[]): Point => scaled(points.reduce(plus), 1 / points.length);

const missOf = ({ end, across }: Mouth, point: Point): number => dot(minus(end, point), across);

function placeAmong(mouths: Mouth[]): JunctionPlace {
  let position = meanOf(mouths.map(({ end }) => end));
  for (let nudge = 0; nudge < NUDGES; nudge++)
    position = meanOf(mouths.map((mouth) => offset(position, mouth.across, missOf(mouth, position))));
  const isJoined = mouths.length > 3 && mouths.some((mouth) => Math.abs(missOf(mouth, position)) > NEAR_MISS);
  return { position, isJoined };
}
