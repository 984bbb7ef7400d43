import { SHORTEST_LANE_CHANGE } from '../network/roads/shapes';
import type { LaneNetwork, NetworkLane } from '../network/types';
import { findById } from '../scene/lookup';
import { spawnsPedestrians } from '../scene/pedestrians';
import { effectiveMix } from '../scene/rates';
import type { RoadNode, Scene, Spawner, VehicleType } from '../scene/types';

/** The lanes one move away, going with the traffic or against it. */
type Moves = (lane: NetworkLane) => number[];

const onward: Moves = ({ next, road, length, isRail }) => [
  ...next.map(({ lane }) => lane),
  ...(road && !isRail && length >= SHORTEST_LANE_CHANGE ? road.abreast : []),
];
const backward: Moves = ({ previous, road }) => [...previous, ...(road?.abreast ?? [])];

const startsOf = ({ startsAt }: LaneNetwork, origin: string) => startsAt.get(origin)?.map(({ lane }) => lane) ?? [];

/** It includes the lanes that it `stopsAt`, but goes no further from them. */
function flood({ lanes }: LaneNetwork, starts: number[], moves: Moves, stopsAt?: (lane: number) => boolean) {
  const reached = new Set(starts);
  for (const lane of reached) if (!stopsAt?.(lane)) for (const other of moves(lanes[lane])) reached.add(other);
  return reached;
}

/** The lanes that traffic from some paths or nodes can get to, changes of lane included. */
export function lanesReachedFrom(network: LaneNetwork, origins: string[]): Set<number> {
  const starts = origins.flatMap((id) => startsOf(network, id));
  return lanesReached(network, starts);
}

export const lanesReached = (network: LaneNetwork, starts: number[]): Set<number> => flood(network, starts, onward);

/**
 * For many floods of one network; each gives the lanes that it reaches, in parts that may overlap. All the lanes of a
 * ring reach the same others, so a town's streets are flooded only once.
 */
function floodsInParts(network: LaneNetwork, moves: Moves): (starts: number[]) => Set<number>[] {
  const byRing = new Map<number, Set<number>>();
  const isInRing = (lane: number) => network.lanes[lane].ring >= 0;
  const beyond = (lane: number) => {
    const { ring } = network.lanes[lane];
    return byRing.get(ring) ?? byRing.set(ring, flood(network, [lane], moves)).get(ring)!;
  };
  return (starts) => {
    const near = flood(network, starts, moves, isInRing);
    return [near, ...new Set([...near].filter(isInRing).map(beyond))];
  };
}

/** For each path or node that it is asked about, tells which nodes traffic from there can get to. */
export function arrivalTests(network: LaneNetwork): (origin: string) => (node: RoadNode) => boolean {
  const partsFrom = floodsInParts(network, onward);
  const arrivals = new WeakMap<Set<number>, Set<string | undefined>>();
  const arrivalsIn = (part: Set<number>) =>
    arrivals.get(part) ??
    arrivals.set(part, new Set([...part].map((lane) => network.lanes[lane].road?.toNode))).get(part)!;
  return (origin) => {
    const parts = partsFrom(startsOf(network, origin));
    return ({ id }) => parts.some((part) => arrivalsIn(part).has(id));
  };
}

/** For the lanes that it is asked about, finds the spawners whose traffic can get to any of them. */
export function spawnerSearch(scene: Scene, network: LaneNetwork): (lanes: number[]) => Spawner[] {
  const partsBefore = floodsInParts(network, backward);
  const spawners = vehicleSpawners(scene);
  return (lanes) => {
    const parts = partsBefore(lanes);
    return spawners.filter(({ on }) => startsOf(network, on).some((lane) => parts.some((part) => part.has(lane))));
  };
}

/** By lane, the highest speed of the spawners whose traffic can get to it. */
export function topSpeedsOf(scene: Scene, network: LaneNetwork): Map<number, number> {
  const speeds = new Map<number, number>();
  for (const { on, speed } of vehicleSpawners(scene).sort((a, b) => b.speed.max - a.speed.max)) {
    for (const lane of flood(network, startsOf(network, on), onward, (each) => speeds.has(each)))
      if (!speeds.has(lane)) speeds.set(lane, speed.max);
  }
  return speeds;
}

export const vehicleSpawners = (scene: Scene): Spawner[] =>
  scene.spawners.filter((spawner) => !spawnsPedestrians(scene, spawner));

/** What a spawner draws from or, with none, what ambient traffic does. */
export const mixOf = (scene: Scene, spawner?: Spawner): { type: VehicleType; weight: number }[] =>
  effectiveMix(spawner?.vehicles ?? [], scene, spawner?.on).map(({ type, weight }) => ({
    type: findById(scene.vehicleTypes, type)!,
    weight,
  }));
