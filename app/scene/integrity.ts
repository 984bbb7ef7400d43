// What the schema cannot say: ids are unique, references lead somewhere, and the whole is not too large to run.
import { distanceBetween, norm } from '../maths/vectors';
import { controlPoints } from '../network/legs';
import { isBuiltInVehicle } from './built-in-vehicles';
import { LIMITS } from './limits';
import { findById, findWaypoint } from './lookup';
import type { SceneFile } from './schema';
import type { Scene } from './types';

export interface Fault {
  /** The keys and indices that lead to it in the file. */
  place: (string | number)[];
  cause: string;
}

export function* duplicateIds(file: SceneFile): Generator<Fault> {
  const placed = (records: { id?: string }[], ...list: Fault['place']) =>
    records.map(({ id }, index) => ({ id, place: [...list, index, 'id'] }));
  const objects = [
    ...(['backdrops', 'paths', 'crossings', 'spawners'] as const).flatMap((list) => placed(file[list], list)),
    ...file.paths.flatMap(({ waypoints }, index) => placed(waypoints, 'paths', index, 'waypoints')),
  ];
  // The built-in types are in every scene, so they cannot be allowed to take "bus" or "taxi" from a path.
  for (const group of [objects, placed(file.vehicleTypes, 'vehicleTypes')]) {
    const seen = new Set<string>();
    for (const { id, place } of group) {
      if (id === undefined) continue;
      if (seen.has(id)) yield { place, cause: `the id ${JSON.stringify(id)} is used twice` };
      seen.add(id);
    }
  }
}

export function* brokenReferences(scene: Scene): Generator<Fault> {
  const missing = (what: string, id: string) => `there is no ${what} with the id ${JSON.stringify(id)}`;
  for (const [index, { fork, join, closed }] of scene.paths.entries()) {
    const at = (...keys: string[]) => ['paths', index, ...keys];
    if (fork && !findWaypoint(scene, fork.from))
      yield { place: at('fork', 'from'), cause: missing('waypoint', fork.from) };
    if (join && !findWaypoint(scene, join)) yield { place: at('join'), cause: missing('waypoint', join) };
    if (closed && (fork || join)) yield { place: at('closed'), cause: 'a closed path has no ends to fork or join' };
  }
  for (const [index, { on, vehicles }] of scene.spawners.entries()) {
    if (!findById(scene.paths, on)) yield { place: ['spawners', index, 'on'], cause: missing('path', on) };
    for (const [entry, { type }] of vehicles.entries()) {
      if (isBuiltInVehicle(type) || findById(scene.vehicleTypes, type)) continue;
      yield { place: ['spawners', index, 'vehicles', entry], cause: missing('vehicle type', type) };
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
  return metres;
}

export function* excessLength(scene: Scene): Generator<Fault> {
  const metres = totalPathLength(scene);
  if (metres <= LIMITS.totalPathLength) return;
  const cause = `the paths are ${Math.ceil(metres / 1000)} km long together; the limit is ${LIMITS.totalPathLength / 1000} km`;
  yield { place: ['paths'], cause };
}

/** A save lists the built-in types too, so a file that is within the limit without them could not be saved again. */
export function* excessVehicleTypes({ vehicleTypes: { length } }: Scene): Generator<Fault> {
  if (length <= LIMITS.vehicleTypes) return;
  const cause = `there are ${length} types with the built-in ones; the limit is ${LIMITS.vehicleTypes}`;
  yield { place: ['vehicleTypes'], cause };
}
