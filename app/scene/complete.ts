import { storableHeight, tidyTiles } from '../terrain/tiles';
import { completeVariant } from '../variants/tunable';
import { BUILT_IN_ROADS, isBuiltInRoad } from './built-in-roads';
import { BUILT_IN_VEHICLES, CLASS_OF_SHAPE, isBuiltInVehicle, VEHICLE_SHAPES } from './built-in-vehicles';
import { idMakerAvoiding } from './ids';
import { WALKING_SPEED } from './pedestrians';
import { SCENE_FORMAT, SCENE_VERSION, sceneFileSchema, type SceneFile, type SceneSource } from './schema';
import { SCENE_LISTS, type RoadType, type Scene, type Terrain, type VehicleType } from './types';

export const PATH_SPEED = { min: 15, max: 20 };
/** Fast enough that a road's own limit decides. */
export const ROAD_SPEED = { min: 25, max: 35 };
/** The most cautious driver keeps this share under a road's limit. */
export const CAUTION = 0.12;

/** Fills in what a file may leave out and the schema cannot supply: waypoint ids and the built-in types. */
export function completeScene(file: SceneFile): Scene {
  const waypoints = file.paths.flatMap((path) => path.waypoints);
  const named = [...SCENE_LISTS.flatMap((list): { id: string }[] => file[list]), ...waypoints];
  const newId = idMakerAvoiding(new Set(named.flatMap(({ id }) => id ?? [])));
  const missingTypes = VEHICLE_SHAPES.filter((id) => !file.vehicleTypes.some((type) => type.id === id));
  const missingRoads = Object.keys(BUILT_IN_ROADS).filter((id) => !file.roadTypes.some((type) => type.id === id));
  const nodeIds = new Set(file.nodes.map(({ id }) => id));
  const footpathIds = new Set(file.paths.flatMap(({ id, footpath }) => (footpath ? id : [])));
  const usualSpeed = ({ on, pedestrians }: SceneFile['spawners'][number]) => {
    if (nodeIds.has(on)) return pedestrians ? WALKING_SPEED : ROAD_SPEED;
    return footpathIds.has(on) ? WALKING_SPEED : PATH_SPEED;
  };
  return {
    settings: file.settings,
    vehicleTypes: [...missingTypes.map((id) => ({ id })), ...file.vehicleTypes].map(completeVehicleType),
    roadTypes: [...missingRoads.map((id) => ({ id })), ...file.roadTypes].map(completeRoadType),
    backdrops: file.backdrops,
    paths: file.paths.map((path) => ({
      ...path,
      waypoints: path.waypoints.map((waypoint) => ({ ...waypoint, id: waypoint.id ?? newId('point') })),
    })),
    crossings: file.crossings,
    nodes: file.nodes,
    roads: file.roads,
    buildings: file.buildings,
    spawners: file.spawners.map((spawner) => ({
      ...spawner,
      speed: spawner.speed ?? { ...usualSpeed(spawner) },
      vehicles: spawner.vehicles.map((entry) => (typeof entry === 'string' ? { type: entry, weight: 1 } : entry)),
    })),
    stops: file.stops,
    lines: file.lines,
    heroes: file.heroes,
    volumes: file.volumes,
    closures: file.closures,
    cues: file.cues,
    players: file.players,
    bookmarks: file.bookmarks,
    folders: file.folders,
    variants: file.variants.map(completeVariant),
    ...(file.terrain && { terrain: completeTerrain(file.terrain) }),
  };
}

function completeTerrain({ cellSize, tiles }: Terrain): Terrain {
  return { cellSize, tiles: tidyTiles(tiles.map((tile) => ({ ...tile, heights: tile.heights.map(storableHeight) }))) };
}

export function completeVehicleType(type: SceneFile['vehicleTypes'][number]): VehicleType {
  const shape = type.shape ?? (isBuiltInVehicle(type.id) ? type.id : 'sedan');
  return {
    cars: 1,
    ...BUILT_IN_VEHICLES[shape],
    ...(isBuiltInVehicle(type.id) ? {} : { name: type.id }),
    shape,
    class: CLASS_OF_SHAPE[shape],
    ...type,
  };
}

export function completeRoadType(type: SceneFile['roadTypes'][number]): RoadType {
  const model = BUILT_IN_ROADS[type.isRail ? 'double-rail' : 'street'];
  return {
    ...(isBuiltInRoad(type.id) ? BUILT_IN_ROADS[type.id] : { ...model, name: type.id }),
    ...type,
  };
}

/** Builds a scene from the same records that a file holds, defaults left out. */
export function createScene(source: Omit<SceneSource, 'format' | 'version'> = {}): Scene {
  return completeScene(sceneFileSchema.parse({ format: SCENE_FORMAT, version: SCENE_VERSION, ...source }));
}
