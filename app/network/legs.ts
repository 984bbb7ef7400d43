// Paths as a graph: a vertex for each distinct waypoint, shared where paths fork or join, and a leg between neighbours.
import { groundDistance, offset } from '../maths/vectors';
import { findById, findWaypoint } from '../scene/lookup';
import type { Path, Point, Scene, Waypoint } from '../scene/types';
import { curveAlong, curveThrough } from './curve';
import type { Curve } from './layout-types';
import { Memo } from './memo';

/** Points nearer than this count as one. */
export const SAME_POINT = 0.5;
const SMOOTH_LEG_SPACING = 0.5;

type LegEnd = Omit<Waypoint, 'id'>;

export interface Vertex {
  waypoint: Waypoint;
  incoming: Leg[];
  outgoing: Leg[];
}

export interface Leg {
  path: Path;
  from: Vertex;
  to: Vertex;
  curve: Curve;
  /** Spells out the geometry, for memos. */
  shape: string;
  /** Its share of the traffic that reaches `from`. */
  weight: number;
}

/** A path's own waypoints, after the waypoint or node that it forks from and before the one it joins. */
export function controlPoints(scene: Pick<Scene, 'paths' | 'nodes'>, path: Path): Waypoint[] {
  const host = (id: string | undefined): Waypoint | [] => {
    if (id === undefined) return [];
    // Each path gets a point of its own at a node: it is the node's junction that connects them.
    const node = findById(scene.nodes, id);
    return node ? { ...node.position, id } : (findWaypoint(scene, id)?.waypoint ?? []);
  };
  return [host(path.fork?.from), path.waypoints, host(path.join)].flat();
}

const legCurves = new Memo<Curve>();

/** Each path's legs, in driving order. A path with fewer than two distinct points has none. */
export function legsOfPaths(scene: Pick<Scene, 'paths' | 'nodes'>): Leg[][] {
  const chains = scene.paths.map((path) => {
    const points = controlPoints(scene, path);
    return path.closed ? [...points, ...points.slice(0, 1)] : points;
  });
  const vertexOf = mergeNearPoints(chains);
  const legs = scene.paths.map((path, index) => legsAlong(path, chains[index], vertexOf));
  legCurves.finishCompile();
  return legs;
}

function mergeNearPoints(chains: Waypoint[][]): (waypoint: Waypoint) => Vertex {
  const mergedInto = new Map<Waypoint, Waypoint>();
  const survivor = (waypoint: Waypoint) => {
    while (mergedInto.has(waypoint)) waypoint = mergedInto.get(waypoint)!;
    return waypoint;
  };
  for (const chain of chains) {
    for (let index = 1; index < chain.length; index++) {
      const [earlier, later] = [survivor(chain[index - 1]), survivor(chain[index])];
      if (earlier === later || groundDistance(earlier, later) > SAME_POINT) continue;
      // The last point may be another path's, which must not move.
      if (index === chain.length - 1) mergedInto.set(earlier, later);
      else mergedInto.set(later, earlier);
    }
  }
  const vertices = new Map<Waypoint, Vertex>();
  return (point) => {
    const waypoint = survivor(point);
    if (!vertices.has(waypoint)) vertices.set(waypoint, { waypoint, incoming: [], outgoing: [] });
    return vertices.get(waypoint)!;
  };
}

function legsAlong(path: Path, chain: Waypoint[], vertexOf: (waypoint: Waypoint) => Vertex): Leg[] {
  const own = new Set(path.waypoints);
  // A host's handles shape its own path only.
  const end = (waypoint: Waypoint): LegEnd => {
    const { x, y, z } = vertexOf(waypoint).waypoint;
    return own.has(waypoint) ? { ...waypoint, x, y, z } : { x, y, z };
  };
  const legs: Leg[] = [];
  for (let index = 1; index < chain.length; index++) {
    const [from, to] = [vertexOf(chain[index - 1]), vertexOf(chain[index])];
    if (from === to) continue;
    const controls = legControls(end(chain[index - 1]), end(chain[index]));
    const shape = controls.map(({ x, y, z }) => `${x},${y},${z}`).join(' ');
    const curve = legCurves.get(shape, () => legCurve(controls));
    const weight = legs.length === 0 && path.fork ? path.fork.weight : (chain[index - 1].stayWeight ?? 1);
    const leg = { path, from, to, curve, shape, weight };
    from.outgoing.push(leg);
    to.incoming.push(leg);
    legs.push(leg);
  }
  return legs;
}

/** Two points for a straight leg, or the four of a cubic Bézier when either end is smooth. */
export function legControls(from: LegEnd, to: LegEnd): Point[] {
  if (!from.handle && !to.handle) return [from, to];
  const leaving = from.handle ? offset(from, from.handle) : from;
  const arriving = to.handle ? offset(to, to.handle, -(to.backRatio ?? 1)) : to;
  return [from, leaving, arriving, to];
}

function legCurve(controls: Point[]): Curve {
  const [a, b, c, d] = controls;
  return controls.length === 2 ? curveThrough(controls, Infinity) : curveAlong([a, b, c, d], SMOOTH_LEG_SPACING);
}
