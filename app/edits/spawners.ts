import isEqual from 'fast-deep-equal';
import { PATH_SPEED, ROAD_SPEED } from '../scene/complete';
import { idMaker } from '../scene/ids';
import { findById } from '../scene/lookup';
import { spawnsPedestrians, WALKING_SPEED } from '../scene/pedestrians';
import { isRailNode } from '../scene/trains';
import type { Scene, Spawner } from '../scene/types';
import { freeNames, type Added } from './paths';

type NewSpawner = Pick<Spawner, 'on'> & Partial<Pick<Spawner, 'name' | 'interval'>>;

export function usualSpeed(scene: Scene, spawner: Pick<Spawner, 'on' | 'pedestrians'>): Spawner['speed'] {
  if (spawnsPedestrians(scene, spawner)) return { ...WALKING_SPEED };
  return { ...(findById(scene.nodes, spawner.on) ? ROAD_SPEED : PATH_SPEED) };
}

/** Ten cars a minute get through a signal with the usual plan. As many trains would never let a level crossing open. */
const usualInterval = (scene: Scene, on: string): Spawner['interval'] =>
  isRailNode(scene, on) ? { min: 60, max: 120 } : { min: 4, max: 8 };

export function addSpawners(scene: Scene, wanted: readonly NewSpawner[]): { scene: Scene; ids: string[] } {
  const [newId, names] = [idMaker(scene), freeNames(scene.spawners, 'Spawner')];
  const added = wanted.map((details): Spawner => ({
    id: newId('spawner'),
    name: names.next().value,
    interval: usualInterval(scene, details.on),
    speed: usualSpeed(scene, details),
    vehicles: [],
    ...details,
  }));
  return { scene: { ...scene, spawners: [...scene.spawners, ...added] }, ids: added.map(({ id }) => id) };
}

export function addSpawner(start: Scene, on: string): Added {
  const { scene, ids } = addSpawners(start, [{ on }]);
  return { scene, id: ids[0] };
}

function changeSpawners(scene: Scene, ids: readonly string[], change: (spawner: Spawner) => Spawner): Scene {
  const chosen = new Set(ids);
  return { ...scene, spawners: scene.spawners.map((spawner) => (chosen.has(spawner.id) ? change(spawner) : spawner)) };
}

function withDestinations({ to: _before, ...spawner }: Spawner, nodeIds: string[]): Spawner {
  const to = [...new Set(nodeIds)].filter((id) => id !== spawner.on);
  return to.length > 0 ? { ...spawner, to } : spawner;
}

/** Speeds and intervals that were never changed become those that suit the new place. */
export function moveSpawner(scene: Scene, spawnerId: string, on: string): Scene {
  return changeSpawners(scene, [spawnerId], (spawner) => {
    const moved = { ...spawner, on };
    const isNewKind = spawnsPedestrians(scene, spawner) !== spawnsPedestrians(scene, moved);
    const speed =
      isNewKind || isEqual(spawner.speed, usualSpeed(scene, spawner)) ? usualSpeed(scene, moved) : spawner.speed;
    const isUsual = isEqual(spawner.interval, usualInterval(scene, spawner.on));
    const interval = isUsual ? usualInterval(scene, on) : spawner.interval;
    return withDestinations({ ...moved, speed, interval }, spawner.to ?? []);
  });
}

export function setDestination(scene: Scene, spawnerIds: readonly string[], nodeId: string, isOne: boolean): Scene {
  return changeSpawners(scene, spawnerIds, (spawner) => {
    const { to = [] } = spawner;
    return withDestinations(spawner, isOne ? [...to, nodeId] : to.filter((id) => id !== nodeId));
  });
}
