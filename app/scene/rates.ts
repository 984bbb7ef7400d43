import type { MixEntry, Scene, Settings, Spawner } from './types';

/** Vehicles a minute. */
export function askedRate({ interval }: Spawner, { trafficScale }: Settings): number {
  return (60 * trafficScale) / ((interval.min + interval.max) / 2);
}

/** What a mix really draws from: its own entries or, with none, the car pool; never an entry without weight. */
export function effectiveMix(mix: MixEntry[], { vehicleTypes }: Pick<Scene, 'vehicleTypes'>): MixEntry[] {
  const entries = mix.length ? mix : vehicleTypes.map(({ id, weight }) => ({ type: id, weight }));
  return entries.filter(({ weight }) => weight > 0);
}
