// Streets as ways that run from junction to junction.
import { between, boundsOf, clamp, groundDistance } from '../../maths/vectors';
import { LIMITS } from '../../scene/limits';
import type { Point } from '../../scene/types';
import type { MapNode, MapWay } from '../street-map';
import { kindOf, mapLanes, type DrivenEdge } from './lanes';
import type { Network } from './network';
import { junctionPlaces, meanOf } from './places';
import type { Street } from './streets';

/** A corner this near to a junction's middle would only put a kink in the road. */
const JUNCTION_REACH = 8;
/** A file's heights follow ground that the scene lacks, so they only say which road passes over which. */
const LAYER_HEIGHT = 3;

/** One direction of a way, and the junction that it leads to. */
export interface Direction {
  edge: DrivenEdge;
  way: MapWay;
  end: MapNode;
}

export interface Ways {
  ways: MapWay[];
  /** By the junction's id, with the ways that end there. */
  meetings: Map<string, { node: MapNode; ways: MapWay[] }>;
  /** By the edge's id. */
  directions: Map<string, Direction>;
}

export function waysOf(streets: Street[], network: Network): Ways {
  const places = junctionPlaces(streets);
  const { min, max } = boundsOf([...places.values()].map(({ position }) => position));
  const centre = between(min, max, 0.5);
  const nodeAt = ({ x, z }: Point): MapNode => ({ x: x - centre.x, z: z - centre.z });
  const meetings: Ways['meetings'] = new Map(
    [...places].map(([id, { position, isJoined }]) => [id, { node: { ...nodeAt(position), isJoined }, ways: [] }]),
  );
  const directions: Ways['directions'] = new Map();
  const ways = streets.map(({ forward, backward, middle }) => {
    const [from, to] = [meetings.get(forward.from)!, meetings.get(forward.to)!];
    const ends = [places.get(forward.from)!, places.get(forward.to)!];
    const isKept = (point: Point, index: number) =>
      (index === 0 && ends[0].isJoined) ||
      (index === middle.length - 1 && ends[1].isJoined) ||
      ends.every(({ position }) => groundDistance(point, position) > JUNCTION_REACH);
    const fastest = Math.max(...[...forward.lanes, ...(backward?.lanes ?? [])].map(({ speed }) => speed));
    const speedLimit = clamp(fastest, LIMITS.speed.min, LIMITS.speed.max);
    const way: MapWay = {
      name: forward.name || backward?.name || undefined,
      nodes: [from.node, ...middle.filter(isKept).map(nodeAt), to.node],
      ...kindOf(forward, speedLimit),
      isRoundabout: network.roundaboutEdges.has(forward.id),
      forward: mapLanes(forward),
      backward: mapLanes(backward),
      speedLimit,
      layer: Math.round(meanOf(middle).y / LAYER_HEIGHT),
    };
    from.ways.push(way);
    to.ways.push(way);
    directions.set(forward.id, { edge: forward, way, end: to.node });
    if (backward) directions.set(backward.id, { edge: backward, way, end: from.node });
    return way;
  });
  return { ways, meetings, directions };
}
