import { origin } from '../maths/vectors';
import { compileScene } from '../network/compile';
import { layoutScene } from '../network/layout';
import type { LaneNetwork } from '../network/types';
import { spawnerPosition } from '../picking/pick-object';
import { findErrors } from '../problems/find-problems';
import { footprintOf } from '../scene/buildings';
import { displayName, findById } from '../scene/lookup';
import { spawnsPedestrians, walkingSpeedOf } from '../scene/pedestrians';
import { capacityOf } from '../scene/places';
import { effectiveMix } from '../scene/rates';
import { carsOf } from '../scene/trains';
import type { Scene, Spawner, VehicleType } from '../scene/types';
import { castRecords, driverShareRecords } from './cast-records';
import { Converter } from './converter';
import { cueRecords } from './cue-records';
import { eyeRecords } from './eye-records';
import {
  conflictRecords,
  laneChoices,
  laneLimitRecords,
  laneRecords,
  sharesOf,
  signalRecords,
} from './network-records';
import { DEFAULT_TOLERANCE } from './options';
import { orderRecords } from './order-records';
import { railRecords } from './rail-records';
import { nodeRecords, roadRecords, roadTypeRecord } from './road-records';
import { EXPORT_FORMAT, EXPORT_VERSION, type Export } from './schema';
import { AXES, type ExportTarget } from './targets';
import { terrainRecords } from './terrain-records';
import { textOf, type Records } from './text';
import { walkRecords } from './walk-records';
import { transitRecords } from './transit-records';
import { variantRecords } from './variant-records';

const NO_LIMIT = -1;

/** Throws if the scene has a problem that is an error: its traffic would collide in a game. */
export function exportScene(scene: Scene, target: ExportTarget, tolerance = DEFAULT_TOLERANCE): Iterable<string> {
  const errors = findErrors(scene);
  if (errors.length > 0) throw new Error(errors.map(({ message }) => message).join('\n'));
  return textOf(exportRecords(scene, target, tolerance));
}

function exportRecords(scene: Scene, target: ExportTarget, tolerance: number): Records {
  const network = compileScene(scene);
  const { up, handedness, lengthUnit } = AXES[target];
  const to = new Converter(AXES[target], tolerance);
  const { seed, drivingSide, ambientVehicles, warmUp, trafficScale, routing, city, credit = '' } = scene.settings;
  const lanesOfPath = new Map(scene.paths.map(({ id }) => [id, [] as string[]]));
  for (const { key, pathId } of network.lanes) if (pathId !== undefined) lanesOfPath.get(pathId)!.push(key);
  const layout = layoutScene(scene);
  const [atCrossings, atNodes] = [signalRecords(scene.crossings, network, to), nodeRecords(scene, layout, network, to)];
  return {
    format: EXPORT_FORMAT,
    version: EXPORT_VERSION,
    target,
    credit,
    ...variantRecords(scene, to),
    tolerance: to.length(tolerance),
    axes: { up, handedness, lengthUnit },
    settings: {
      seed,
      drivingSide,
      ambientVehicles,
      ambientRadius: to.length(scene.settings.ambientRadius ?? 0),
      warmUp,
      trafficScale,
    },
    routing,
    city,
    vehicleTypes: scene.vehicleTypes.map((type) => vehicleTypeRecord(type, to)),
    backdrops: scene.backdrops.map((backdrop) => ({
      id: backdrop.id,
      name: displayName(backdrop),
      file: backdrop.file,
      position: to.point(backdrop.position),
      heading: to.heading(backdrop.heading),
      scale: backdrop.scale,
    })),
    buildings: scene.buildings.map((building) => ({
      id: building.id,
      name: displayName(building),
      outline: footprintOf(building).map((corner) => to.point(corner)),
      height: to.length(building.height),
      use: building.use ?? 'none',
      capacity: capacityOf(building),
    })),
    terrainTiles: terrainRecords(scene, to),
    paths: scene.paths.map((path) => ({
      id: path.id,
      name: displayName(path),
      closed: path.closed,
      footpath: path.footpath === true,
      waypoints: path.waypoints.map((waypoint) => ({ id: waypoint.id, position: to.point(waypoint) })),
      forkId: path.fork?.from ?? '',
      joinId: path.join ?? '',
      laneIds: lanesOfPath.get(path.id)!,
    })),
    lanes: laneRecords(network, to),
    laneLimits: laneLimitRecords(network, to),
    conflicts: conflictRecords(network, to),
    spawners: scene.spawners.map((spawner) => spawnerRecord(spawner, scene, network, to)),
    crossings: atCrossings.crossings,
    nodes: atNodes.nodes,
    roadTypes: scene.roadTypes.map((type) => roadTypeRecord(type, to)),
    roads: roadRecords(scene, layout, network, to),
    ...walkRecords(scene, layout, network, to),
    ...railRecords(network, to),
    ...cueRecords(scene, network, to),
    ...eyeRecords(scene, to),
    stopLines: [...atCrossings.stopLines, ...atNodes.stopLines],
    movements: [...atCrossings.movements, ...atNodes.movements],
    ...transitRecords(scene, network, to),
    ...orderRecords(scene, to),
    ...castRecords(scene, network, to),
  };
}

function vehicleTypeRecord(type: VehicleType, to: Converter): Export['vehicleTypes'][number] {
  const [sign, axis] = type.model?.nose ?? '+z';
  return {
    id: type.id,
    name: displayName(type),
    shape: type.shape,
    vehicleClass: type.class,
    length: to.length(type.length),
    cars: carsOf(type),
    width: to.length(type.width),
    height: to.length(type.height),
    maxSpeed: to.length(type.maxSpeed),
    acceleration: to.length(type.acceleration),
    weight: type.weight,
    modelFile: type.model?.file ?? '',
    modelNose: to.direction({ ...origin(), [axis]: sign === '+' ? 1 : -1 }),
    modelScale: type.model?.scale ?? 1,
  };
}

function spawnerRecord(
  spawner: Spawner,
  scene: Scene,
  network: LaneNetwork,
  to: Converter,
): Export['spawners'][number] {
  const lane = layoutScene(scene).firstLaneOfPath.get(spawner.on) ?? network.startsAt.get(spawner.on)?.at(0)?.lane;
  const isOnNode = findById(scene.nodes, spawner.on) !== undefined;
  const pedestrians = spawnsPedestrians(scene, spawner);
  const mix = pedestrians ? [] : effectiveMix(spawner.vehicles, scene, spawner.on);
  const speed = pedestrians ? walkingSpeedOf(spawner) : spawner.speed;
  const unplaced = { position: to.point(spawnerPosition(scene, spawner) ?? origin()), heading: 0 };
  return {
    id: spawner.id,
    name: displayName(spawner),
    pathId: isOnNode ? '' : spawner.on,
    nodeId: isOnNode ? spawner.on : '',
    pedestrians,
    destinationIds: spawner.to ?? [],
    ...(lane === undefined || pedestrians ? unplaced : to.placeOn(network.lanes[lane].curve, 0)),
    lanes: pedestrians ? [] : laneChoices(network, network.startsAt.get(spawner.on) ?? []),
    intervalMin: spawner.interval.min,
    intervalMax: spawner.interval.max,
    speedMin: to.length(speed.min),
    speedMax: to.length(speed.max),
    count: spawner.count ?? NO_LIMIT,
    maxAlive: spawner.maxAlive ?? NO_LIMIT,
    lifetime: spawner.lifetime ?? NO_LIMIT,
    start: spawner.start ?? 0 - scene.settings.warmUp,
    waitsForCue: spawner.waitsForCue === true,
    hasEnd: spawner.end !== undefined,
    end: spawner.end ?? 0,
    vehicles: sharesOf(mix).map((share, index) => ({ typeId: mix[index].type, share })),
    drivers: pedestrians ? [] : driverShareRecords(spawner),
  };
}
