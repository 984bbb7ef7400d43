// What the schema cannot say: ids are unique, references lead somewhere, and the whole is not too large to run.
import { distanceBetween, norm } from '../maths/vectors';
import { controlPoints } from '../network/legs';
import { isBuiltInVehicle } from './built-in-vehicles';
import { LIMITS } from './limits';
import { armIdsOf, findById, findWaypoint } from './lookup';
import { totalLaneLength, totalRoadLength } from './road-length';
import type { SceneFile } from './schema';
import { SCENE_LISTS, type Scene } from './types';

export interface Fault {
  /** The keys and indices that lead to it in the file. */
  place: (string | number)[];
  cause: string;
}

export function* duplicateIds(file: SceneFile): Generator<Fault> {
  const placed = (records: { id?: string }[], ...list: Fault['place']) =>
    records.map(({ id }, index) => ({ id, place: [...list, index, 'id'] }));
  const objects = [
    ...SCENE_LISTS.flatMap((list) => (list === 'vehicleTypes' || list === 'roadTypes' ? [] : placed(file[list], list))),
    ...file.paths.flatMap(({ waypoints }, index) => placed(waypoints, 'paths', index, 'waypoints')),
  ];
  // The built-in types are in every scene, so they cannot be allowed to take "bus" or "taxi" from a path.
  for (const group of [objects, placed(file.vehicleTypes, 'vehicleTypes'), placed(file.roadTypes, 'roadTypes')]) {
    const seen = new Set<string>();
    for (const { id, place } of group) {
      if (id === undefined) continue;
      if (seen.has(id)) yield { place, cause: `the id ${JSON.stringify(id)} is used twice` };
      seen.add(id);
    }
  }
}

export function* duplicateTiles({ terrain }: SceneFile): Generator<Fault> {
  const seen = new Set<string>();
  for (const [index, { column, row }] of terrain?.tiles.entries() ?? []) {
    const place = `column ${column}, row ${row}`;
    if (seen.has(place)) yield { place: ['terrain', 'tiles', index], cause: `there are two tiles at ${place}` };
    seen.add(place);
  }
}

export const missing = (what: string, id: string): string => `there is no ${what} with the id ${JSON.stringify(id)}`;

export function* brokenReferences(scene: Scene): Generator<Fault> {
  const isHost = (id: string) => findWaypoint(scene, id) ?? findById(scene.nodes, id);
  for (const [index, { fork, join, closed }] of scene.paths.entries()) {
    const at = (...keys: string[]) => ['paths', index, ...keys];
    if (fork && !isHost(fork.from)) yield { place: at('fork', 'from'), cause: missing('waypoint or node', fork.from) };
    if (join && !isHost(join)) yield { place: at('join'), cause: missing('waypoint or node', join) };
    if (closed && (fork || join)) yield { place: at('closed'), cause: 'a closed path has no ends to fork or join' };
  }
  yield* brokenRoads(scene);
  yield* brokenNodes(scene);
  yield* brokenLines(scene);
  for (const [index, { on, to = [], vehicles }] of scene.spawners.entries()) {
    const at = (...keys: Fault['place']) => ['spawners', index, ...keys];
    if (!findById(scene.paths, on) && !findById(scene.nodes, on))
      yield { place: at('on'), cause: missing('path or node', on) };
    for (const [entry, id] of to.entries()) {
      if (!findById(scene.nodes, id)) yield { place: at('to', entry), cause: missing('node', id) };
    }
    for (const [entry, { type }] of vehicles.entries()) {
      if (isBuiltInVehicle(type) || findById(scene.vehicleTypes, type)) continue;
      yield { place: ['spawners', index, 'vehicles', entry], cause: missing('vehicle type', type) };
    }
  }
}

function* brokenLines({ lines, stops, vehicleTypes }: Scene): Generator<Fault> {
  for (const [index, line] of lines.entries()) {
    if (!findById(vehicleTypes, line.vehicle))
      yield { place: ['lines', index, 'vehicle'], cause: missing('vehicle type', line.vehicle) };
    for (const [entry, id] of line.stops.entries()) {
      if (!findById(stops, id)) yield { place: ['lines', index, 'stops', entry], cause: missing('stop', id) };
    }
  }
}

function* brokenRoads({ roads, nodes, roadTypes }: Scene): Generator<Fault> {
  for (const [index, road] of roads.entries()) {
    for (const end of ['from', 'to'] as const) {
      if (!findById(nodes, road[end])) yield { place: ['roads', index, end], cause: missing('node', road[end]) };
    }
    if (road.from === road.to) yield { place: ['roads', index, 'to'], cause: 'a road cannot end where it starts' };
    if (!findById(roadTypes, road.type))
      yield { place: ['roads', index, 'type'], cause: missing('road type', road.type) };
  }
}

function* brokenNodes(scene: Scene): Generator<Fault> {
  for (const [index, node] of scene.nodes.entries()) {
    const arms = armIdsOf(scene, node.id);
    if (arms.length > LIMITS.roadsAtNode) {
      yield { place: ['nodes', index], cause: `${arms.length} roads meet here; the limit is ${LIMITS.roadsAtNode}` };
    }
    const named = {
      majorArms: node.majorArms,
      bans: node.bans?.flatMap(({ from, to }) => [from, to]),
      connections: node.connections?.flatMap(({ from, to }) => [from, ...to.map(({ arm }) => arm)]),
      signal: node.signal?.phases.flatMap(({ go, walk = [] }) =>
        [...go, ...walk].flatMap((way) => (typeof way === 'string' ? way : [way.from, way.to])),
      ),
    };
    for (const [key, ids] of Object.entries(named)) {
      const stranger = ids?.find((id) => !arms.includes(id));
      if (stranger === undefined) continue;
      yield { place: ['nodes', index, key], cause: `${JSON.stringify(stranger)} is not a road that ends at this node` };
    }
  }
}

/** An upper bound that needs no compile. */
export function totalPathLength(scene: Scene): number {
  let metres = 0;
  for (const path of scene.paths) {
    const points = controlPoints(scene, path);
    points.forEach((point, index) => {
      if (index > 0 || path.closed) metres += distanceBetween(points.at(index - 1)!, point);
      if (point.handle) metres += norm(point.handle.x, point.handle.y, point.handle.z) * (1 + (point.backRatio ?? 1));
    });
  }
  return metres + totalRoadLength(scene);
}

/** Of the paths and roads, or else of the lanes. */
export function* excessLength(scene: Scene): Generator<Fault> {
  const metres = totalPathLength(scene);
  if (metres <= LIMITS.totalPathLength) return yield* excessLanes(scene);
  const cause = `the paths and roads are ${Math.ceil(metres / 1000)} km long together; the limit is ${LIMITS.totalPathLength / 1000} km`;
  yield { place: ['paths'], cause };
}

/** A compile takes memory for every metre of every lane. */
export function* excessLanes(scene: Scene): Generator<Fault> {
  const metres = totalLaneLength(scene);
  if (metres <= LIMITS.totalLaneLength) return;
  const cause = `the lanes are ${Math.ceil(metres / 1000)} km long together; the limit is ${LIMITS.totalLaneLength / 1000} km`;
  yield { place: ['roads'], cause };
}

/** A save lists the built-in types too, so a file that is within the limit without them could not be saved again. */
export function* excessTypes(scene: Scene): Generator<Fault> {
  for (const list of ['vehicleTypes', 'roadTypes'] as const) {
    const { length } = scene[list];
    if (length > LIMITS[list])
      yield { place: [list], cause: `there are ${length} types with the built-in ones; the limit is ${LIMITS[list]}` };
  }
}
