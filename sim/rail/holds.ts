// A train holds the lanes from its tail to the signal that it may run to. A lane can be taken only while no other train
// holds any of its block, or a turn that fouls it: so there is one train to a block.
import { railwayOf } from '../../app/network/railway';
import type { World } from '../state/state';
import { NONE } from '../state/table';

export interface Hold {
  lane: number;
  /** The train's odometer at the start of the lane, and its hop there. */
  origin: number;
  hop: number;
  /** At a level crossing, whether the train has called for the barriers. */
  hasCalled: boolean;
}

export interface Train {
  /** From the tail on. */
  holds: Hold[];
  /** The step at which it last chose its way. */
  lookedAt: number;
  /** While it is refused a signal: since when, and the lanes that it is next in turn for. */
  waiting?: { since: number; lanes: number[] };
}

export const endOf = ({ laneTable }: World, { lane, origin }: Hold): number => origin + laneTable.length[lane];

/** The train that keeps this one, or with NONE any train, off a lane; or NONE. */
export function trainInWay({ network, state }: World, vehicle: number, lane: number): number {
  const { blockOf, rivalsOf } = railwayOf(network.lanes);
  for (const lanes of [blockOf.get(lane)!.lanes, rivalsOf.get(lane) ?? []]) {
    for (const each of lanes) {
      const holder = state.places.holders.get(each);
      if (holder !== undefined && holder !== vehicle) return holder;
    }
  }
  return NONE;
}

export function take({ state: { places } }: World, vehicle: number, holds: Hold[]): void {
  if (!places.trains.has(vehicle)) places.trains.set(vehicle, { holds: [], lookedAt: -Infinity });
  places.trains.get(vehicle)!.holds.push(...holds);
  for (const { lane } of holds) places.holders.set(lane, vehicle);
}

export function releaseBehind(world: World, vehicle: number): void {
  const { places, vehicles } = world.state;
  const { holds } = places.trains.get(vehicle)!;
  while (holds.length > 1 && endOf(world, holds[0]) < vehicles.odometer[vehicle] - vehicles.length[vehicle]) {
    const { lane } = holds.shift()!;
    // Round a loop it may hold the same lane again.
    if (!holds.some((hold) => hold.lane === lane)) places.holders.delete(lane);
  }
}

export function releaseAll({ state: { places } }: World, vehicle: number): void {
  for (const { lane } of places.trains.get(vehicle)?.holds ?? []) places.holders.delete(lane);
  places.trains.delete(vehicle);
}

/** The lane that a train is bound to take at this hop, or NONE if it is still free to choose. */
export const laneHeldAt = ({ state }: World, vehicle: number, hop: number): number =>
  state.places.trains.get(vehicle)?.holds.find((hold) => hold.hop === hop)?.lane ?? NONE;

/** Its hop just past the last signal that has been cleared for it, or 0. */
export const lastSignalHop = ({ network, state }: World, vehicle: number): number =>
  state.places.trains.get(vehicle)?.holds.findLast(({ lane }) => network.lanes[lane].startsBlock)?.hop ?? 0;

/** Adds the block signals to the roads' lights. One counts as red while any train holds the way past it. */
export function withBlockSignals(world: World, roadReds: Uint8Array): Uint8Array {
  const { lightOf } = railwayOf(world.network.lanes);
  if (lightOf.size === 0) return roadReds;
  const reds = new Uint8Array(roadReds.length + lightOf.size);
  reds.set(roadReds);
  for (const [lane, light] of lightOf) reds[light] = Number(trainInWay(world, NONE, lane) !== NONE);
  return reds;
}
