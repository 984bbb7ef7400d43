import { expect, test } from 'vitest';
import { z } from 'zod';
import { exportSchema } from '../../app/export/schema';
import { sceneFileSchema } from '../../app/scene/schema';

/** Every field's path, such as "paths.waypoints.id". A point counts as one field. */
function fieldsOf(schema): string[] {
  const root = z.toJSONSchema(schema, { io: 'input' });
  const below = (shape): string[] => {
    if (shape.$ref) return below(root.$defs[shape.$ref.split('/').at(-1)]);
    if (shape.items) return below(shape.items);
    if (shape.anyOf ?? shape.oneOf) return (shape.anyOf ?? shape.oneOf).flatMap(below);
    if (Object.keys(shape.properties ?? {}).join() === 'x,y,z') return [];
    return Object.entries(shape.properties ?? {}).flatMap(([key, part]) => {
      const parts = below(part);
      return parts.length ? parts.map((path) => `${key}.${path}`) : key;
    });
  };
  return [...new Set(below(root))];
}

const EDITOR_ONLY = /^\$schema$|^paths\.street$|^roads\.bare$|\.(hidden|locked|fromFolder)$/;

/** Each field of the export, and those of the scene that reach a game through it under another name. */
const CARRIED: Record<string, string> = {
  credit: 'settings.credit',
  'folders.members.id': '*.folder',
  'properties.key': '*.properties.key paths.waypoints.properties.key',
  'properties.text': '*.properties.value paths.waypoints.properties.value',
  'vehicleTypes.vehicleClass': 'vehicleTypes.class',
  'vehicleTypes.modelFile': 'vehicleTypes.model.file',
  'vehicleTypes.modelNose': 'vehicleTypes.model.nose',
  'vehicleTypes.modelScale': 'vehicleTypes.model.scale',
  'roadTypes.forwardLanes': 'roadTypes.lanes.forward',
  'roadTypes.backwardLanes': 'roadTypes.lanes.backward',
  'paths.forkId': 'paths.fork.from',
  'paths.joinId': 'paths.join',
  'paths.waypoints.position': 'paths.waypoints.x paths.waypoints.y paths.waypoints.z',
  'lanes.points': 'paths.cornerRadius paths.waypoints.handle paths.waypoints.backRatio',
  'lanes.speedLimit': '*.speedLimit',
  'lanes.next.share': 'paths.fork.weight paths.waypoints.stayWeight',
  'lanes.next.laneId': `nodes.bans.from nodes.bans.to nodes.connections.from nodes.connections.lane
    nodes.connections.to.arm nodes.connections.to.lane`,
  'laneLimits.laneId': 'roads.laneAccess.direction roads.laneAccess.lane',
  'laneLimits.barredClasses': 'paths.access.classes roads.laneAccess.classes',
  'laneLimits.topSpeedMin': 'paths.access.topSpeed.min roads.laneAccess.topSpeed.min',
  'laneLimits.topSpeedMax': 'paths.access.topSpeed.max roads.laneAccess.topSpeed.max',
  'laneMarks.speed': 'paths.waypoints.speed',
  'laneMarks.wait': 'paths.waypoints.wait',
  'parkedCars.position': '*.parking.density *.parking.side',
  'crossings.phases.movementIds': 'crossings.signal.phases.go.from crossings.signal.phases.go.to',
  'nodes.phases.movementIds': 'nodes.signal.phases.go.from nodes.signal.phases.go.to',
  'crosswalks.phases.phase': '*.signal.phases.walk',
  'nodes.crosswalkArmIds': 'nodes.crosswalks',
  'nodes.majorArmIds': 'nodes.majorArms',
  'blockSignals.nodeId': 'nodes.blockSignal',
  'roads.fromNodeId': 'roads.from',
  'roads.toNodeId': 'roads.to',
  'roads.typeId': 'roads.type',
  'roads.forwardLanes': 'roads.lanes.forward',
  'roads.backwardLanes': 'roads.lanes.backward',
  'roads.bezier': 'roads.startDirection roads.endDirection',
  'buildings.outline': 'buildings.position buildings.heading',
  'spawners.pathId': 'spawners.on',
  'spawners.destinationIds': 'spawners.to',
  'spawners.intervalMin': 'spawners.interval.min',
  'spawners.intervalMax': 'spawners.interval.max',
  'spawners.speedMin': 'spawners.speed.min',
  'spawners.speedMax': 'spawners.speed.max',
  'spawners.drivers.share': 'spawners.drivers.calm spawners.drivers.ordinary spawners.drivers.aggressive',
  'spawners.vehicles.typeId': 'spawners.vehicles.type',
  'spawners.vehicles.share': 'spawners.vehicles.weight',
  'lines.stopIds': 'lines.stops',
  'lines.pattern': 'lines.runs',
  'lines.runs.entryLaneIds': 'lines.through',
  'lines.typeId': 'lines.vehicle',
  'heroes.points': 'heroes.route',
  'heroes.typeId': 'heroes.vehicle',
  'volumes.length': 'volumes.size',
  'closures.stretches.end': 'closures.length',
  'closures.stretches.laneId': 'closures.lanes',
  'cues.trigger': 'cues.when.on cues.when.who',
  'cues.time': 'cues.when.at',
  'cues.volumeId': 'cues.when.volume',
  'cues.fromId': 'cues.when.from',
  'cues.typeId': 'cues.when.type',
  'cues.repeats': 'cues.when.repeats',
  'cues.actions.action': 'cues.actions.do',
  'cues.actions.targetId': 'cues.actions.target',
  'variants.overrides.targetId': 'variants.overrides.id',
  'variants.overrides.values.path': 'variants.overrides.value',
  'terrainTiles.columnStep': 'terrain.cellSize',
  'terrainTiles.origin': 'terrain.tiles.column terrain.tiles.row',
  'terrainTiles.heights': 'terrain.tiles.heights',
};

const [inScene, inExport] = [sceneFileSchema, exportSchema].map(fieldsOf);
const carried = Object.values(CARRIED).flatMap((fields) => fields.split(/\s+/));
const inAnyList = (field: string) => field.replace(/^\w+/, '*');

test('every field of a scene is exported, or is listed as for the editor alone', () => {
  const keepsName = (field: string) => inExport.includes(field.replace(/^settings\.(?=routing|city)|signal\./, ''));
  const isCarried = (field: string) => carried.includes(field) || carried.includes(inAnyList(field));
  expect(inScene.filter((field) => !keepsName(field) && !isCarried(field) && !EDITOR_ONLY.test(field))).toEqual([]);
});

test('that list names only fields that exist', () => {
  expect(Object.keys(CARRIED).filter((field) => !inExport.includes(field))).toEqual([]);
  expect(carried.filter((field) => !inScene.includes(field) && !inScene.map(inAnyList).includes(field))).toEqual([]);
});
