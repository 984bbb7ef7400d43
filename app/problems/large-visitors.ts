import { isLarge } from '../network/bodies';
import type { LaneNetwork, NetworkLane } from '../network/types';
import { mayUse } from '../scene/access';
import { findById } from '../scene/lookup';
import { isTrain } from '../scene/trains';
import type { Scene, VehicleType } from '../scene/types';
import { refTo, settingFix, type Fix, type Setting } from './fix';
import { lanesReachedFrom, mixOf, spawnerSearch, vehicleSpawners } from './reach';

type Misfit = (type: VehicleType) => boolean;

export interface Visitors {
  /** The length of the longest type that the scene has. */
  longest: number;
  /** The longest of the misfits that come down a lane. */
  first: (lane: NetworkLane, misfits: Misfit) => VehicleType | undefined;
  /** Only where spawners alone bring them, and would have something left to spawn. */
  keepingOut: (lanes: NetworkLane[], misfits: Misfit) => Fix | undefined;
}

/** Which large vehicles come where. Ambient traffic and lines may go anywhere. */
export function visitorsOf(scene: Scene, network: LaneNetwork): Visitors {
  const { ambientVehicles } = scene.settings;
  const roaming = new Set([
    ...(ambientVehicles > 0 ? mixOf(scene).map(({ type }) => type) : []),
    ...scene.lines.map(({ vehicle }) => findById(scene.vehicleTypes, vehicle)),
  ]);
  const large = scene.vehicleTypes
    .filter((type) => isLarge(type) && !isTrain(type))
    .sort((a, b) => b.length - a.length);
  const reached = new Map<VehicleType, Set<NetworkLane>>();
  const reachOf = (type: VehicleType) => {
    if (!reached.has(type)) {
      const sources = vehicleSpawners(scene).filter((each) => mixOf(scene, each).some((entry) => entry.type === type));
      const lanes = lanesReachedFrom(
        network,
        sources.map(({ on }) => on),
      );
      reached.set(type, new Set([...lanes].map((lane) => network.lanes[lane])));
    }
    return reached.get(type)!;
  };
  const spawnersReaching = spawnerSearch(scene, network);
  let places: Map<NetworkLane, number> | undefined;
  const placeOf = (lane: NetworkLane) => (places ??= new Map(network.lanes.map((each, at) => [each, at]))).get(lane)!;
  return {
    longest: large.at(0)?.length ?? 0,
    first: (lane, misfits) =>
      large.find((type) => misfits(type) && mayUse(lane, type) && (roaming.has(type) || reachOf(type).has(lane))),
    keepingOut(lanes, misfits) {
      const banned = large.filter(misfits);
      if (banned.some((type) => roaming.has(type))) return undefined;
      const settings = spawnersReaching(lanes.map(placeOf)).flatMap((spawner): Setting<'spawners'>[] => {
        const mix = mixOf(scene, spawner);
        const vehicles = mix.flatMap(({ type, weight }) => (banned.includes(type) ? [] : { type: type.id, weight }));
        return vehicles.length < mix.length ? [[refTo('spawners', spawner), { vehicles }]] : [];
      });
      if (settings.some(([, { vehicles }]) => vehicles!.length === 0)) return undefined;
      const from = settings.length > 1 ? `${settings.length} Spawners` : 'Its Spawner';
      return settingFix(
        scene,
        `Take ${banned.length > 1 ? 'Large Vehicles' : banned[0].name} out of ${from}`,
        ...settings,
      );
    },
  };
}
