import { isRailNode, poolOf } from './trains';
import type { MixEntry, Scene, Settings, Spawner } from './types';

/** Vehicles a minute. */
export function askedRate({ interval }: Spawner, { trafficScale }: Settings): number {
  return (60 * trafficScale) / ((interval.min + interval.max) / 2);
}

/**
 * What a mix really draws from: its own entries or, with none, the car pool; never an entry without weight. The pool
 * gives trains to a spawner that is `on` a railway, and to nobody else.
 */
export function effectiveMix(
  mix: MixEntry[],
  scene: Pick<Scene, 'vehicleTypes' | 'roads' | 'roadTypes'>,
  on?: string,
): MixEntry[] {
  const pool = poolOf(scene.vehicleTypes, on !== undefined && isRailNode(scene, on));
  const entries = mix.length ? mix : pool.map(({ id, weight }) => ({ type: id, weight }));
  return entries.filter(({ weight }) => weight > 0);
}
