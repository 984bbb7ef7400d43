import { idMaker } from '../scene/ids';
import type { Scene, Spawner } from '../scene/types';
import { nextName, type Added } from './paths';

export function addSpawner(
  scene: Scene,
  pathId: string,
  details: Partial<Pick<Spawner, 'name' | 'interval'>> = {},
): Added {
  const spawner: Spawner = {
    id: idMaker(scene)('spawner'),
    name: nextName(scene.spawners, 'Spawner'),
    on: pathId,
    interval: { min: 3, max: 6 },
    speed: { min: 15, max: 20 },
    vehicles: [],
    ...details,
  };
  return { scene: { ...scene, spawners: [...scene.spawners, spawner] }, id: spawner.id };
}

export function moveSpawner(scene: Scene, spawnerId: string, on: string): Scene {
  return {
    ...scene,
    spawners: scene.spawners.map((spawner) => (spawner.id === spawnerId ? { ...spawner, on } : spawner)),
  };
}
