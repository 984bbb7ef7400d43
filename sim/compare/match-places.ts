// Sorts the lanes of two scenes into places that can be compared. Lanes side by side are one place, and so are a
// junction's turns. A lane that was moved is known by its key. One that has no namesake, having been split, joined or
// drawn again, belongs with the lane of the other scene that runs the same way through its middle.
import Flatbush from 'flatbush';
import { distanceBetween, dot } from '../../app/maths/vectors';
import { directionAt, nearestOnCurve, pointAt } from '../../app/network/curve';
import { laneMapping } from '../../app/network/lane-mapping';
import type { Curve, Lane } from '../../app/network/layout-types';

/** Metres; a little more than a lane's width. */
const NEAR = 4;
/** The cosine of the widest angle at which two lanes run the same way. */
const SAME_WAY = 0.9;

/** Indices into each scene's lanes. One of the lists is empty for a place that was added or removed. */
export interface Place {
  before: number[];
  after: number[];
}

export function matchPlaces(before: Lane[], after: Lane[]): Place[] {
  // The lanes of both are numbered in one run, and joined into trees.
  const lanes = [...before, ...after];
  const parents = Int32Array.from(lanes.keys());
  const rootOf = (lane: number): number => {
    while (parents[lane] !== lane) lane = parents[lane] = parents[parents[lane]];
    return lane;
  };
  const join = (a: number, b: number) => void (parents[rootOf(a)] = rootOf(b));

  const firstTurns = new Map<string, number>();
  lanes.forEach(({ road, turn }, lane) => {
    if (road) join(lane, lane - road.place);
    if (turn) join(lane, firstTurns.get(turn.nodeId) ?? firstTurns.set(turn.nodeId, lane).get(turn.nodeId)!);
  });

  const namesakes = new Int32Array(lanes.length).fill(-1);
  laneMapping(before, after).forEach((now, old) => {
    if (now < 0) return;
    namesakes[old] = before.length + now;
    namesakes[before.length + now] = old;
    join(old, before.length + now);
  });

  const reshaped = [...lanes.keys()].filter(
    (lane) => !lanes[lane].turn && lanes[lane].curve.length !== lanes[namesakes[lane]]?.curve.length,
  );
  const through = finderAmong(reshaped.map((lane) => lanes[lane].curve));
  for (const lane of reshaped) {
    if (namesakes[lane] >= 0) continue;
    const other = through(lanes[lane].curve, (at) => reshaped[at] < before.length !== lane < before.length);
    if (other !== undefined) join(lane, reshaped[other]);
  }

  const places = new Map<number, Place>();
  for (const lane of lanes.keys()) {
    const root = rootOf(lane);
    const place = places.get(root) ?? places.set(root, { before: [], after: [] }).get(root)!;
    if (lane < before.length) place.before.push(lane);
    else place.after.push(lane - before.length);
  }
  return [...places.values()];
}

/** Gives a function that finds the nearest of the curves to run the same way through another's middle. */
function finderAmong(curves: Curve[]): (curve: Curve, isWanted: (at: number) => boolean) => number | undefined {
  if (curves.length === 0) return () => undefined;
  const index = new Flatbush(curves.length);
  for (const { box } of curves) index.add(box.minX - NEAR, box.minZ - NEAR, box.maxX + NEAR, box.maxZ + NEAR);
  index.finish();
  return (curve, isWanted) => {
    const [middle, way] = [pointAt(curve, curve.length / 2), directionAt(curve, curve.length / 2)];
    let [nearest, least]: [number | undefined, number] = [undefined, NEAR];
    for (const at of index.search(middle.x, middle.z, middle.x, middle.z, isWanted)) {
      const { distance } = nearestOnCurve(curves[at], middle);
      const gap = distanceBetween(middle, pointAt(curves[at], distance));
      if (gap < least && dot(way, directionAt(curves[at], distance)) > SAME_WAY) [nearest, least] = [at, gap];
    }
    return nearest;
  };
}
