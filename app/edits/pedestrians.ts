import { findById } from '../scene/lookup';
import { spawnsPedestrians } from '../scene/pedestrians';
import type { Phase, Scene } from '../scene/types';
import { assign, updateRecords } from './objects';
import { detachEnd, hostAt } from './paths';
import { usualSpeed } from './spawners';

/** A lane and a footpath cannot lead into one another, so paths that change kind let go of those that do not. */
export function setFootpaths(start: Scene, pathIds: readonly string[], isFootpath: boolean): Scene {
  const changed = new Set(pathIds.filter((id) => Boolean(findById(start.paths, id)!.footpath) !== isFootpath));
  const points = new Set(
    start.paths.flatMap(({ id, waypoints }) => (changed.has(id) ? waypoints : [])).map(({ id }) => id),
  );
  let scene = start;
  for (const path of start.paths) {
    for (const end of ['first', 'last'] as const) {
      const host = hostAt(path, end);
      if (host !== undefined && points.has(host) !== changed.has(path.id)) scene = detachEnd(scene, path.id, end);
    }
  }
  scene = updateRecords(scene, 'paths', changed, (path) => assign(path, 'footpath', isFootpath || undefined));
  return withSuitableSpeeds(start, scene);
}

export function setSpawnsPedestrians(start: Scene, spawnerIds: readonly string[], pedestrians: boolean): Scene {
  const scene = updateRecords(start, 'spawners', spawnerIds, (spawner) =>
    assign(spawner, 'pedestrians', pedestrians || undefined),
  );
  return withSuitableSpeeds(start, scene);
}

/** A spawner that has changed between vehicles and people gets the usual speeds for them. */
function withSuitableSpeeds(before: Scene, scene: Scene): Scene {
  const changed = scene.spawners.filter(
    (spawner, index) => spawnsPedestrians(scene, spawner) !== spawnsPedestrians(before, before.spawners[index]),
  );
  return updateRecords(
    scene,
    'spawners',
    changed.map(({ id }) => id),
    (spawner) => (spawner.speed = usualSpeed(scene, spawner)),
  );
}

/** `open` are the arms whose crosswalks the phase opens now, whether it names them or not. */
export function toggleWalk(phase: Phase, open: readonly string[], arm: string): void {
  phase.walk = open.includes(arm) ? open.filter((other) => other !== arm) : [...open, arm];
}
