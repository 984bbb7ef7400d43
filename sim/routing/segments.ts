// The graph that routes are searched in. Its nodes are the ends of lanes, where drivers decide; a segment is the
// unbranched run to the next: through a junction, along a whole road, and into the lane in which it is left.
import { origin } from '../../app/maths/vectors';
import { pointAt } from '../../app/network/curve';
import type { LaneNetwork, NetworkLane } from '../../app/network/types';
import type { Settings } from '../../app/scene/types';
import { NONE } from '../state/table';
import { allowsChanges, changePoints, lanePoints, lightsOn } from './fixed-costs';

/** Typed arrays only, so that a thread can be sent a copy. Nothing in it depends on the traffic. */
export interface Segments {
  /** Lanes below this are nodes; the rest are turns. */
  nodes: number;
  /** By node: where its segments begin, the first lane of its road, its place, and whether it lies in the main ring. */
  first: Int32Array;
  road: Int32Array;
  x: Float32Array;
  z: Float32Array;
  isCentral: Uint8Array;
  /** By segment: its first lane, the node that it ends at, its fixed cost, and where its lights begin in `lights`. */
  via: Int32Array;
  end: Int32Array;
  points: Int32Array;
  firstLight: Int32Array;
  lights: Int32Array;
}

export function countNodes(lanes: NetworkLane[]): number {
  const firstTurn = lanes.findIndex(({ turn }) => turn);
  return firstTurn < 0 ? lanes.length : firstTurn;
}

/** Calls `visit` with each lane in which a driver who is in `start` can leave its road. */
export function forEachWayOut(
  lanes: NetworkLane[],
  start: number,
  isOpen: (lane: NetworkLane) => boolean,
  visit: (end: number) => void,
): void {
  visit(start);
  if (!allowsChanges(lanes[start])) return;
  const { abreast } = lanes[start].road!;
  for (let end = start - 1; end >= abreast[0] && isOpen(lanes[end]); end--) visit(end);
  for (let end = start + 1; end < abreast[0] + abreast.length && isOpen(lanes[end]); end++) visit(end);
}

/** For vehicles that may use the lanes which are `isOpen`. One that finds itself on another can still leave it. */
export function segmentsOf(
  { lanes, ringLengths }: LaneNetwork,
  settings: Settings,
  isOpen: (lane: NetworkLane) => boolean,
): Segments {
  const nodes = countNodes(lanes);
  const railRings = new Set<number>();
  for (const { ring, isRail } of lanes) if (isRail) railRings.add(ring);
  const roadLengths = ringLengths.map((length, ring) => (railRings.has(ring) ? 0 : length));
  const mainRing = roadLengths.reduce((best, length, ring) => (length > roadLengths[best] ? ring : best), 0);
  const [first, road, ownPoints] = [new Int32Array(nodes + 1), new Int32Array(nodes), new Int32Array(nodes)];
  const [x, z, isCentral] = [new Float32Array(nodes), new Float32Array(nodes), new Uint8Array(nodes)];
  const place = origin();
  for (let node = 0; node < nodes; node++) {
    const lane = lanes[node];
    pointAt(lane.curve, lane.length, place);
    x[node] = place.x;
    z[node] = place.z;
    road[node] = lane.road ? lane.road.abreast[0] : node;
    ownPoints[node] = lanePoints(lane, settings);
    isCentral[node] = Number(lane.ring === mainRing && isOpen(lane));
  }

  const [via, end, points, firstLight, lights]: number[][] = [[], [], [], [0], []];
  let [next, start, before] = [NONE, NONE, 0];
  const addSegment = (last: number) => {
    via.push(next);
    end.push(last);
    points.push(before + ownPoints[last] + changePoints(lanes[last], Math.abs(last - start), settings.routing));
    if (next !== start) lightsOn(lanes, next, lights);
    lightsOn(lanes, last, lights);
    firstLight.push(lights.length);
  };
  for (let node = 0; node < nodes; node++) {
    for ({ lane: next } of lanes[node].next) {
      start = next < nodes ? next : lanes[next].next[0].lane;
      before = next < nodes ? 0 : lanePoints(lanes[next], settings);
      if (isOpen(lanes[start])) forEachWayOut(lanes, start, isOpen, addSegment);
    }
    first[node + 1] = via.length;
  }
  return {
    nodes,
    first,
    road,
    x,
    z,
    isCentral,
    via: new Int32Array(via),
    end: new Int32Array(end),
    points: new Int32Array(points),
    firstLight: new Int32Array(firstLight),
    lights: new Int32Array(lights),
  };
}
