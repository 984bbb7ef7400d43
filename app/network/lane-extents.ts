// Every lane's box and length, side by side. An edit reads them all, and reading them from a city's lanes, which are
// spread over a large heap, takes longer than its own work.
import type { LaneChanges } from './lane-changes';
import { boxAround, indexLanes } from './lane-index';
import type { Lane } from './layout-types';

const [MIN_X, MIN_Z, MAX_X, MAX_Z, LENGTH, EXTENT] = [0, 1, 2, 3, 4, 5];

const known = new WeakMap<Lane[], Float64Array>();

function measure(extents: Float64Array, lanes: Lane[], some: Iterable<number>): Float64Array {
  for (const lane of some) {
    const { box, length } = lanes[lane].curve;
    const at = lane * EXTENT;
    extents[at + MIN_X] = box.minX;
    extents[at + MIN_Z] = box.minZ;
    extents[at + MAX_X] = box.maxX;
    extents[at + MAX_Z] = box.maxZ;
    extents[at + LENGTH] = length;
  }
  known.set(lanes, extents);
  return extents;
}

const extentsOf = (lanes: Lane[]) =>
  known.get(lanes) ?? measure(new Float64Array(lanes.length * EXTENT), lanes, lanes.keys());

/** The lanes `after` an edit take over what was known of those `before`. */
export function passOnExtents(before: Lane[], after: Lane[], { isRenumbered, oldIndex, changed }: LaneChanges): void {
  const old = known.get(before);
  if (!old) return;
  known.delete(before);
  const extents = isRenumbered ? new Float64Array(after.length * EXTENT) : old;
  for (let lane = 0; isRenumbered && lane < after.length; lane++) {
    if (oldIndex[lane] < 0) continue;
    for (let at = 0; at < EXTENT; at++) extents[lane * EXTENT + at] = old[oldIndex[lane] * EXTENT + at];
  }
  measure(extents, after, changed);
}

export function lengthsOf(lanes: Lane[]): (lane: number) => number {
  const extents = extentsOf(lanes);
  return (lane) => extents[lane * EXTENT + LENGTH];
}

/** The lanes whose boxes come within `margin` of any of `some`. For a few, this is quicker than indexing all. */
export function lanesNearAny(lanes: Lane[], some: Pick<Lane, 'curve'>[], margin: number): number[] {
  const [extents, search] = [extentsOf(lanes), indexLanes(some)];
  const box = boxAround({ x: 0, z: 0 });
  const near: number[] = [];
  for (let lane = 0, at = 0; lane < lanes.length; lane++, at += EXTENT) {
    box.minX = extents[at + MIN_X];
    box.minZ = extents[at + MIN_Z];
    box.maxX = extents[at + MAX_X];
    box.maxZ = extents[at + MAX_Z];
    if (search(box, margin).length > 0) near.push(lane);
  }
  return near;
}
