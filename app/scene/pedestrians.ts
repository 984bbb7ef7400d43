import type { Bounds } from './limits';
import { findById } from './lookup';
import type { Scene, Spawner } from './types';

export const WALKING_SPEED = { min: 1.1, max: 1.6 };
/** A spawner's range that goes above this was meant for vehicles. */
export const FASTEST_RUN = 5;

export function spawnsPedestrians(
  { paths }: Pick<Scene, 'paths'>,
  spawner: Pick<Spawner, 'on' | 'pedestrians'>,
): boolean {
  const path = findById(paths, spawner.on);
  return Boolean(path ? path.footpath : spawner.pedestrians);
}

export const walkingSpeedOf = ({ speed }: Spawner): Bounds => (speed.max > FASTEST_RUN ? WALKING_SPEED : speed);

export const hasPedestrians = (scene: Scene): boolean =>
  scene.settings.city.citizens > 0 || scene.spawners.some((spawner) => spawnsPedestrians(scene, spawner));
