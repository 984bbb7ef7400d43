// The graph that routes are searched in. Its nodes are the ends of lanes, where drivers decide; a segment is the
// unbranched run to the next: through a junction, along a whole road, and into the lane in which it is left.
import { origin } from '../../app/maths/vectors';
import { pointAt } from '../../app/network/curve';
import type { LaneNetwork, NetworkLane } from '../../app/network/types';
import type { Settings } from '../../app/scene/types';
import { allowsChanges, changePoints, lanePoints, lightsOn } from './fixed-costs';
import { SegmentList } from './segment-list';

/** Typed arrays only, so that a thread can be sent a copy. Nothing in it depends on the traffic. */
export interface Segments {
  /** Lanes below this are nodes; the rest are turns. */
  nodes: number;
  mainRing: number;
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

/** A graph of the same vehicles and weights from before an edit, and the lanes that it was made of. */
export interface Earlier {
  segments: Segments;
  lanes: NetworkLane[];
}

/** For vehicles that may use the lanes which are `isOpen`. One that finds itself on another can still leave it. */
export function segmentsOf(
  { lanes, ringLengths }: LaneNetwork,
  settings: Settings,
  isOpen: (lane: NetworkLane) => boolean,
  earlier?: Earlier,
): Segments {
  const nodes = countNodes(lanes);
  const railRings = new Set<number>();
  for (let node = 0; node < nodes && ringLengths.length > 1; node++)
    if (lanes[node].isRail) railRings.add(lanes[node].ring);
  const roadLengths = ringLengths.map((length, ring) => (railRings.has(ring) ? 0 : length));
  const mainRing = roadLengths.reduce((best, length, ring) => (length > roadLengths[best] ? ring : best), 0);
  const old =
    earlier?.segments.nodes === nodes && earlier.segments.mainRing === mainRing ? earlier.segments : undefined;
  const isKept = old ? keptNodes(old, earlier!.lanes, lanes) : new Uint8Array(nodes);
  const [first, road] = [new Int32Array(nodes + 1), old?.road.slice() ?? new Int32Array(nodes)];
  const [x, z] = [old?.x.slice() ?? new Float32Array(nodes), old?.z.slice() ?? new Float32Array(nodes)];
  const isCentral = old?.isCentral.slice() ?? new Uint8Array(nodes);
  const list = new SegmentList();
  const place = origin();
  for (let node = 0; node < nodes;) {
    if (isKept[node]) {
      const from = old!.first[node];
      for (; isKept[node]; node++) first[node + 1] = list.count + old!.first[node + 1] - from;
      list.copy(old!, from, old!.first[node]);
      continue;
    }
    const lane = lanes[node];
    pointAt(lane.curve, lane.length, place);
    x[node] = place.x;
    z[node] = place.z;
    road[node] = lane.road ? lane.road.abreast[0] : node;
    isCentral[node] = Number(lane.ring === mainRing && isOpen(lane));
    for (const next of lane.next) addSegments(list, lanes, next.lane, settings, isOpen);
    first[++node] = list.count;
  }
  const { via, end, points, firstLight, lights } = list.finish();
  return { nodes, mainRing, first, road, x, z, isCentral, via, end, points, firstLight, lights };
}

function addSegments(
  list: SegmentList,
  lanes: NetworkLane[],
  via: number,
  settings: Settings,
  isOpen: (lane: NetworkLane) => boolean,
): void {
  const start = lanes[via].turn ? lanes[via].next[0].lane : via;
  if (!isOpen(lanes[start])) return;
  const turning = via === start ? 0 : lanePoints(lanes[via], settings);
  forEachWayOut(lanes, start, isOpen, (end) => {
    const changing = changePoints(lanes[end], Math.abs(end - start), settings.routing);
    const lights: number[] = [];
    if (via !== start) lightsOn(lanes, via, lights);
    lightsOn(lanes, end, lights);
    list.add(via, end, turning + lanePoints(lanes[end], settings) + changing, lights);
  });
}

/** A lane that an edit left alone is the same object. A node's segments hold while all that they run over is. */
function keptNodes({ nodes }: Segments, before: NetworkLane[], lanes: NetworkLane[]): Uint8Array {
  const isKept = new Uint8Array(nodes).fill(1);
  const dropBefore = (lane: number) => {
    for (const earlier of lanes[lane].previous) {
      if (earlier < nodes) isKept[earlier] = 0;
      else dropBefore(earlier);
    }
  };
  const changed: number[] = [];
  for (let lane = 0; lane < lanes.length; lane++) if (lanes[lane] !== before[lane]) changed.push(lane);
  if (changed.length > nodes) return isKept.fill(0);
  for (const lane of changed) {
    if (lane < nodes) isKept[lane] = 0;
    (lanes[lane].road?.abreast ?? [lane]).forEach(dropBefore);
  }
  return isKept;
}
