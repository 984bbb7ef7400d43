// Streets as ways that run from junction to junction.
import { between, boundsOf, dot, groundDistance, minus, offset, origin, plus, rightOf } from '../../maths/vectors';
import type { Point } from '../../scene/types';
import { ImportError, type MapNode, type MapWay } from '../street-map';
import { kindOf, mapLanes, type DrivenEdge } from './lanes';
import type { Network } from './network';
import type { Street } from './streets';

/** A corner this near to a junction's middle would only put a kink in the road. */
const JUNCTION_REACH = 8;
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
  const places = junctionPlaces(streets, network);
  const { min, max } = boundsOf([...places.values()]);
  const centre = between(min, max, 0.5);
  const nodeAt = ({ x, z }: Point): MapNode => ({ x: x - centre.x, z: z - centre.z });
  const meetings: Ways['meetings'] = new Map([...places].map(([id, place]) => [id, { node: nodeAt(place), ways: [] }]));
  const directions: Ways['directions'] = new Map();
  const ways = streets.map(({ forward, backward, middle }) => {
    const [from, to] = [meetings.get(forward.from)!, meetings.get(forward.to)!];
    const isClear = (point: Point) =>
      [forward.from, forward.to].every((id) => groundDistance(point, places.get(id)!) > JUNCTION_REACH);
    const speedLimit = Math.max(...[...forward.lanes, ...(backward?.lanes ?? [])].map(({ speed }) => speed));
    const way: MapWay = {
      name: forward.name || backward?.name || undefined,
      nodes: [from.node, ...middle.filter(isClear).map(nodeAt), to.node],
      ...kindOf(forward, speedLimit),
      isRoundabout: network.roundaboutEdges.has(forward.id),
      forward: mapLanes(forward),
      backward: mapLanes(backward),
      speedLimit,
      layer: layerOf([places.get(forward.from)!, ...middle, places.get(forward.to)!]),
    };
    from.ways.push(way);
    to.ways.push(way);
    directions.set(forward.id, { edge: forward, way, end: to.node });
    if (backward) directions.set(backward.id, { edge: backward, way, end: from.node });
    return way;
  });
  return { ways, meetings, directions };
}

/** A file's heights follow ground that the scene lacks, so they only say which road passes over which. */
const layerOf = (line: Point[]): number => Math.round(line.reduce(plus).y / line.length / LAYER_HEIGHT);

/** SUMO lays a one-way street to one side of its junctions, so each moves toward the middles of its streets. */
function junctionPlaces(streets: Street[], { junctions }: Network): Map<string, Point> {
  const pulls = new Map<string, Point[]>();
  for (const { forward, middle } of streets) {
    for (const [id, [end, next = end]] of [
      [forward.from, middle],
      [forward.to, middle.toReversed()],
    ] as const) {
      const junction = junctions.get(id);
      if (!junction) throw new ImportError(`the edge "${forward.id}" ends at "${id}", but there is no such junction`);
      const side = rightOf(minus(next, end));
      if (!pulls.has(id)) pulls.set(id, []);
      pulls.get(id)!.push(offset(origin(), side, dot(minus(end, junction.position), side)));
    }
  }
  return new Map(
    [...pulls].map(([id, list]) => [id, offset(junctions.get(id)!.position, list.reduce(plus), 1 / list.length)]),
  );
}
