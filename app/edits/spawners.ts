import { idMaker } from '../scene/ids';
import type { Scene, Spawner } from '../scene/types';
import { freeNames, type Added } from './paths';

type NewSpawner = Pick<Spawner, 'on'> & Partial<Pick<Spawner, 'name' | 'interval'>>;

export function addSpawners(scene: Scene, wanted: readonly NewSpawner[]): { scene: Scene; ids: string[] } {
  const [newId, names] = [idMaker(scene), freeNames(scene.spawners, 'Spawner')];
  const added = wanted.map((details): Spawner => ({
    id: newId('spawner'),
    name: names.next().value,
    interval: { min: 3, max: 6 },
    speed: { min: 15, max: 20 },
    vehicles: [],
    ...details,
  }));
  return { scene: { ...scene, spawners: [...scene.spawners, ...added] }, ids: added.map(({ id }) => id) };
}

export function addSpawner(start: Scene, pathId: string): Added {
  const { scene, ids } = addSpawners(start, [{ on: pathId }]);
  return { scene, id: ids[0] };
}

export function moveSpawner(scene: Scene, spawnerId: string, on: string): Scene {
  return {
    ...scene,
    spawners: scene.spawners.map((spawner) => (spawner.id === spawnerId ? { ...spawner, on } : spawner)),
  };
}
