// Where footpaths run across lanes. Each such stretch of lane gets a gate, as a junction's crosswalks have.
import { origin } from '../maths/vectors';
import { nearestOnCurve, pointAt } from './curve';
import { indexLanes } from './lane-index';
import type { Curve, FootCrossing, Footpath, Lane } from './layout-types';
import { CLEARANCE } from './stop-lines';

/** Within this of a footpath's middle, a lane's vehicles could touch someone on it. */
const REACH = 3.4;
const MARGIN = 0.5;

/** A turn is claimed whole already, and a train would not stop. */
export function findFootCrossings(lanes: Lane[], footpaths: Footpath[]): FootCrossing[] {
  if (footpaths.length === 0) return [];
  const search = indexLanes(lanes);
  return footpaths.flatMap((footpath) =>
    search(footpath.curve.box, 0).flatMap((lane) =>
      lanes[lane].turn || lanes[lane].isRail
        ? []
        : stretchesAcross(lanes[lane].curve, footpath.curve).map((each) => ({ footpath, lane, ...each })),
    ),
  );
}

function stretchesAcross(lane: Curve, footpath: Curve): Omit<FootCrossing, 'footpath' | 'lane'>[] {
  const stretches: (Omit<FootCrossing, 'footpath' | 'lane'> & { gap: number })[] = [];
  const point = origin();
  for (let sample = 0, last = lane.cells; sample <= last; sample++) {
    const along = sample * lane.spacing;
    const { distance, gap } = nearestOnCurve(footpath, pointAt(lane, along, point));
    if (gap > REACH || Math.abs(pointAt(footpath, distance).y - point.y) >= CLEARANCE) {
      sample += Math.max(0, Math.floor((gap - REACH) / lane.spacing) - 1);
      continue;
    }
    const [start, end] = [Math.max(0, along - MARGIN), Math.min(lane.length, along + MARGIN)];
    const open = stretches.at(-1);
    if (!open || start > open.end + 0.01) stretches.push({ start, end, distance, gap });
    else Object.assign(open, { end }, gap < open.gap && { distance, gap });
  }
  return stretches.filter(({ gap }) => gap <= lane.spacing);
}
