import { SHORTEST_LANE_CHANGE } from '../network/roads/shapes';
import type { LaneNetwork } from '../network/types';
import { findById } from '../scene/lookup';
import { spawnsPedestrians } from '../scene/pedestrians';
import { effectiveMix } from '../scene/rates';
import type { Scene, Spawner, VehicleType } from '../scene/types';

/** The lanes that traffic from some paths or nodes can get to, changes of lane included. */
export function lanesReachedFrom(network: LaneNetwork, origins: string[]): Set<number> {
  const starts = origins.flatMap((id) => network.startsAt.get(id) ?? []).map(({ lane }) => lane);
  return lanesReached(network, starts);
}

export function lanesReached({ lanes }: LaneNetwork, starts: number[]): Set<number> {
  const reached = new Set(starts);
  for (const lane of reached) {
    const { next, road, length, isRail } = lanes[lane];
    for (const choice of next) reached.add(choice.lane);
    if (road && !isRail && length >= SHORTEST_LANE_CHANGE) for (const other of road.abreast) reached.add(other);
  }
  return reached;
}

/** The spawners whose traffic can get to a lane. */
export function spawnersReaching(scene: Scene, { lanes, startsAt }: LaneNetwork, lane: number): Spawner[] {
  const upstream = new Set([lane]);
  for (const each of upstream) {
    for (const other of [...lanes[each].previous, ...(lanes[each].road?.abreast ?? [])]) upstream.add(other);
  }
  return vehicleSpawners(scene).filter(({ on }) => startsAt.get(on)?.some((start) => upstream.has(start.lane)));
}

export const vehicleSpawners = (scene: Scene): Spawner[] =>
  scene.spawners.filter((spawner) => !spawnsPedestrians(scene, spawner));

/** What a spawner draws from or, with none, what ambient traffic does. */
export const mixOf = (scene: Scene, spawner?: Spawner): { type: VehicleType; weight: number }[] =>
  effectiveMix(spawner?.vehicles ?? [], scene, spawner?.on).map(({ type, weight }) => ({
    type: findById(scene.vehicleTypes, type)!,
    weight,
  }));
