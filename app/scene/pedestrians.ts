import type { Bounds } from './limits';
import { findById } from './lookup';
import type { Scene, Spawner } from './types';

export const WALKING_SPEED = { min: 1.1, max: 1.6 };
/** A spawner's range that goes above this was meant for vehicles. */
export const FASTEST_RUN = 5;

export const spawnsPedestrians = ({ paths }: Pick<Scene, 'paths'>, { on, pedestrians }: Spawner): boolean =>
  findById(paths, on)?.footpath ?? pedestrians ?? false;

export const walkingSpeedOf = ({ speed }: Spawner): Bounds => (speed.max > FASTEST_RUN ? WALKING_SPEED : speed);

export const hasPedestrians = (scene: Scene): boolean =>
  scene.settings.city.citizens > 0 || scene.spawners.some((spawner) => spawnsPedestrians(scene, spawner));
