// The stretches of lane that a closure shuts. The engine, the cones and the export all take them from here.
import { clamp } from '../maths/vectors';
import type { Closure } from '../scene/types';
import { nearestOnCurve, pointAt } from './curve';
import { kerbSpotNear } from './kerb-spots';
import type { Lane } from './layout-types';

/** A closure further than this from any lane shuts nothing. */
export const CLOSURE_REACH = 5;
/** Where some lanes stay open, a bus needs this much road after a junction to merge, and before the next to get back. */
const MERGING_ROOM = 50;
const SHORTEST = 2;

export interface ClosedStretch {
  lane: number;
  from: number;
  to: number;
}

const known = new WeakMap<Lane[], WeakMap<Closure, ClosedStretch[]>>();

/** From the kerb outward. They are remembered, as the engine asks again whenever the player moves. */
export function closedStretches(lanes: Lane[], closure: Closure): ClosedStretch[] {
  const onLanes = known.get(lanes) ?? known.set(lanes, new WeakMap()).get(lanes)!;
  return onLanes.get(closure) ?? onLanes.set(closure, findStretches(lanes, closure)).get(closure)!;
}

function findStretches(lanes: Lane[], closure: Closure): ClosedStretch[] {
  const spot = kerbSpotNear(lanes, closure.position, CLOSURE_REACH, ({ isRail }) => !isRail);
  if (!spot) return [];
  const { road, curve } = lanes[spot.lane];
  const shut = road?.abreast.slice(road.place, road.place + closure.lanes) ?? [spot.lane];
  const mustMerge = road && shut.length < road.abreast.length && curve.length > MERGING_ROOM + SHORTEST;
  const room = mustMerge ? MERGING_ROOM : 0;
  const last = Math.max(room + SHORTEST, curve.length - (lanes[spot.lane].next.length > 0 ? room : 0));
  const from = clamp(spot.distance, room, last - SHORTEST);
  const to = Math.min(from + closure.length, last);
  const levelWith = (lane: number, distance: number) =>
    lane === spot.lane ? distance : nearestOnCurve(lanes[lane].curve, pointAt(curve, distance)).distance;
  return shut.map((lane) => ({ lane, from: levelWith(lane, from), to: levelWith(lane, to) }));
}
