import { produce } from 'immer';
import { reversedParking } from '../parking/strip';
import { idMaker } from '../scene/ids';
import { findById, findWaypoint } from '../scene/lookup';
import type { Path, Point, Scene, Waypoint } from '../scene/types';
import { admitArms, admitNewTraffic } from './roads/arms';
import { pruneEdges, pruneOverrides } from './roads/overrides';
import { flipHandles } from './waypoints-handles';

export type PathEnd = 'first' | 'last';

/** Applies an immer recipe to every path. Those that it leaves alone keep their identity, and so may the scene. */
export function updatePaths(scene: Scene, recipe: (draft: Path, path: Path) => void): Scene {
  const paths = scene.paths.map((path) => produce(path, (draft) => void recipe(draft, path)));
  return paths.every((path, index) => path === scene.paths[index]) ? scene : { ...scene, paths };
}

export function updatePath(scene: Scene, pathId: string, recipe: (draft: Path) => void): Scene {
  return {
    ...scene,
    paths: scene.paths.map((path) => (path.id === pathId ? produce(path, (draft) => void recipe(draft)) : path)),
  };
}

function updateChosen(scene: Scene, pathIds: readonly string[], recipe: (draft: Path) => void): Scene {
  const chosen = new Set(pathIds);
  return updatePaths(scene, (draft, { id }) => chosen.has(id) && recipe(draft));
}

export const opposite = (end: PathEnd): PathEnd => (end === 'first' ? 'last' : 'first');

export const tipOf = ({ waypoints }: Path, end: PathEnd): Waypoint | undefined =>
  waypoints.at(end === 'first' ? 0 : -1);

/** The waypoint or node that this end forks from or joins. */
export const hostAt = (path: Path, end: PathEnd): string | undefined => (end === 'first' ? path.fork?.from : path.join);

export const hostPosition = (scene: Scene, hostId: string): Point | undefined =>
  findById(scene.nodes, hostId)?.position ?? findWaypoint(scene, hostId)?.waypoint;

export const isFreeEnd = (path: Path, end: PathEnd): boolean => !path.closed && hostAt(path, end) === undefined;

/** Turns forks and joins on these waypoints or nodes into plain points, so that the branches keep their shape without them. */
export function detachFrom(scene: Scene, hostIds: Iterable<string>): Scene {
  const hosts = new Set(hostIds);
  return detachWhere(scene, (path, end) => hosts.has(hostAt(path, end) ?? ''));
}

/** Frees both ends of these paths from the paths that they fork from or join. */
export function detachPaths(scene: Scene, pathIds: Iterable<string>): Scene {
  const branches = new Set(pathIds);
  return detachWhere(scene, (path) => branches.has(path.id));
}

export function detachEnd(scene: Scene, pathId: string, end: PathEnd): Scene {
  return detachWhere(scene, (path, other) => path.id === pathId && other === end);
}

function detachWhere(scene: Scene, shouldDetach: (path: Path, end: PathEnd) => boolean): Scene {
  if (scene.paths.length === 0) return scene;
  const newId = idMaker(scene);
  const standIn = (path: Path, end: PathEnd): Waypoint | undefined => {
    const hostId = hostAt(path, end);
    const host = hostId !== undefined && shouldDetach(path, end) && hostPosition(scene, hostId);
    return host ? { x: host.x, y: host.y, z: host.z, id: newId('point') } : undefined;
  };
  const detached = updatePaths(scene, (draft, path) => {
    const [first, last] = [standIn(path, 'first'), standIn(path, 'last')];
    if (first) {
      draft.waypoints.unshift(first);
      delete draft.fork;
    }
    if (last) {
      draft.waypoints.push(last);
      delete draft.join;
    }
  });
  return pruneOverrides(detached);
}

export function reversePaths(scene: Scene, pathIds: readonly string[]): Scene {
  const reversed = updateChosen(scene, pathIds, (path) => {
    const { fork, join } = path;
    path.waypoints.reverse();
    // A loop keeps its first point, where its spawners stand.
    if (path.closed) path.waypoints.unshift(...path.waypoints.splice(-1));
    path.waypoints.forEach(flipHandles);
    if (path.parking) path.parking = reversedParking(path.parking);
    delete path.fork;
    delete path.join;
    if (join !== undefined) path.fork = { from: join, weight: fork?.weight ?? 1 };
    if (fork) path.join = fork.from;
  });
  return admitNewTraffic(scene, pruneOverrides(reversed));
}

export function setClosed(scene: Scene, pathIds: readonly string[], closed: boolean): Scene {
  return updateChosen(closed ? detachPaths(scene, pathIds) : scene, pathIds, (path) => (path.closed = closed));
}

/** Makes a free end fork from (the first) or join (the last) a waypoint or a node. */
export function connectEnd(scene: Scene, pathId: string, end: PathEnd, hostId: string): Scene {
  const connected = updatePath(scene, pathId, (path) => {
    if (end === 'first') path.fork = { from: hostId, weight: 1 };
    else path.join = hostId;
  });
  return admitArms(pruneEdges(connected), hostId, [pathId]);
}

/** A scene with something added, and that thing's id. */
export interface Added {
  scene: Scene;
  id: string;
}

type Named = readonly { name?: string }[];

/** Those of "Path 1", "Path 2"… that no record in the list is called. */
export function* freeNames(records: Named, stem: string): Generator<string, never> {
  const taken = new Set(records.map(({ name }) => name));
  for (let number = 1; ; number++) if (!taken.has(`${stem} ${number}`)) yield `${stem} ${number}`;
}

export const nextName = (records: Named, stem: string): string => freeNames(records, stem).next().value;

export function addPath(scene: Scene, name = nextName(scene.paths, 'Path')): Added {
  const path: Path = { id: idMaker(scene)('path'), name, closed: false, cornerRadius: 8, street: true, waypoints: [] };
  return { scene: { ...scene, paths: [...scene.paths, path] }, id: path.id };
}
