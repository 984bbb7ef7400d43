// The scene file, as a script or the editor writes it. Types, defaults and the JSON Schema all come from here.
import { z } from 'zod';
import { VEHICLE_CLASSES, VEHICLE_SHAPES } from './built-in-vehicles';
import { LIMITS } from './limits';
import { node, road, roadType } from './schema-roads';
import { access, routing } from './schema-routing';
import { building } from './schema-buildings';
import { bookmark, driverMix, hero, player } from './schema-cast';
import { closure, cue, volume } from './schema-cues';
import { folder, variant } from './schema-order';
import { city } from './schema-city';
import { terrain } from './schema-terrain';
import { line, stop } from './schema-transit';
import {
  heading,
  id,
  identity,
  parking,
  point,
  properties,
  range,
  signalOf,
  weight,
  whole,
  within,
} from './schema-parts';

export const SCENE_FORMAT = 'greenwave-scene';
export const SCENE_VERSION = 1;
/** Named for where traffic comes from at heading 0, clockwise from above. */
export const ARMS = ['north', 'east', 'south', 'west'] as const;
export const NOSE_AXES = ['+z', '-z', '+x', '-x'] as const;

const modelFile = z.string().min(1).describe('A .gltf or .glb file, relative to the scene, with forward slashes');

const settings = z.strictObject({
  seed: z.number().int().default(1),
  drivingSide: z.enum(['right', 'left']).default('right'),
  ambientVehicles: whole(LIMITS.ambientVehicles).default(0).describe('Vehicles kept on random trips'),
  ambientRadius: within(LIMITS.ambientRadius)
    .optional()
    .describe('Keeps the ambient vehicles within this many metres of the players'),
  warmUp: within(LIMITS.warmUp).default(0).describe('Seconds simulated unseen before time 0'),
  trafficScale: within(LIMITS.trafficScale).default(1).describe('Multiplies every spawn rate and ambientVehicles'),
  routing: routing.prefault({}),
  city: city.prefault({}),
  credit: z
    .string()
    .max(LIMITS.creditLength)
    .optional()
    .describe('Whose map the scene was made from; exports repeat it'),
});

const waypoint = z.strictObject({
  ...point.shape,
  id: id.optional(),
  handle: point.optional().describe('Makes the point smooth: the offset to its forward Bézier handle'),
  backRatio: within(LIMITS.backRatio)
    .optional()
    .describe("The backward handle's length over the forward one's; 1 if left out"),
  speed: within(LIMITS.speed).optional().describe('Vehicles drive at this speed from here on, along this path'),
  wait: within(LIMITS.waypointWait).optional().describe('Seconds for which each vehicle stops here'),
  stayWeight: weight.optional().describe('Weight of staying on this path where others fork from here; 1 if left out'),
  properties,
});

const path = z.strictObject({
  ...identity,
  closed: z.boolean().default(false),
  speedLimit: within(LIMITS.speed).optional(),
  cornerRadius: within({ ...LIMITS.cornerRadius, min: 0 }).default(8),
  street: z.boolean().default(true).describe('Whether the editor draws asphalt under the path'),
  footpath: z.boolean().optional().describe('For people on foot: it makes no lane'),
  access: access.optional(),
  parking,
  fork: z
    .strictObject({ from: id, weight: weight.default(1) })
    .optional()
    .describe('The path starts at this waypoint or node, and takes a share of its traffic'),
  join: id.optional().describe('The path ends at this waypoint or node, where its traffic carries on'),
  waypoints: z.array(waypoint).default([]),
});

const crossing = z.strictObject({
  ...identity,
  position: point,
  heading: heading.default(0),
  size: within(LIMITS.crossingSize).default(24),
  signal: signalOf(z.enum(ARMS)).prefault({
    phases: [
      { go: ['east', 'west'], green: 20 },
      { go: ['north', 'south'], green: 20 },
    ],
  }),
});

const spawner = z.strictObject({
  ...identity,
  on: id.describe('A path or a node'),
  to: z.array(id).optional().describe('Nodes to drive to, one drawn for each vehicle; any dead end if left out'),
  pedestrians: z.boolean().optional().describe('On a node, makes people on foot. One on a footpath always does'),
  interval: range(LIMITS.interval),
  speed: range(LIMITS.speed)
    .optional()
    .describe('If left out, 15 to 20 on a path, 25 to 35 on a node and 1.1 to 1.6 on foot'),
  count: whole(LIMITS.count).optional(),
  start: z.number().optional().describe('No spawns before this time'),
  end: z.number().optional().describe('No spawns after this time'),
  waitsForCue: z.boolean().optional().describe('Off until a cue starts it'),
  lifetime: within(LIMITS.lifetime).optional(),
  maxAlive: whole(LIMITS.count).optional(),
  drivers: driverMix.optional().describe('Weights; all are ordinary if left out'),
  vehicles: z
    .array(z.union([id, z.strictObject({ type: id, weight })]))
    .default([])
    .describe('Empty means the whole car pool, by its weights'),
});

const vehicleType = z.strictObject({
  id,
  name: identity.name,
  properties,
  shape: z.enum(VEHICLE_SHAPES).optional().describe('The built-in body, which also gives every default'),
  class: z.enum(VEHICLE_CLASSES).optional().describe('Decides which lanes it may use; trains keep to tracks'),
  length: within(LIMITS.vehicleLength).optional().describe('Of a train, that of each car'),
  cars: whole(LIMITS.trainCars).optional().describe('How many a train has'),
  width: within(LIMITS.vehicleWidth).optional(),
  height: within(LIMITS.vehicleHeight).optional(),
  maxSpeed: within(LIMITS.speed).optional(),
  acceleration: within(LIMITS.acceleration).optional(),
  weight: weight.optional().describe('Its share of traffic drawn from the whole car pool'),
  model: z
    .strictObject({
      file: modelFile,
      nose: z.enum(NOSE_AXES).default('+z').describe("The model's own axis that points forward"),
      scale: within(LIMITS.modelScale).default(1),
    })
    .optional(),
});

const backdrop = z.strictObject({
  ...identity,
  file: modelFile,
  position: point.prefault({ x: 0, y: 0, z: 0 }),
  heading: heading.default(0),
  scale: within(LIMITS.modelScale).default(1),
});

export const sceneFileSchema = z
  .strictObject({
    $schema: z.string().optional(),
    format: z.literal(SCENE_FORMAT),
    version: z.literal(SCENE_VERSION),
    settings: settings.prefault({}),
    vehicleTypes: z.array(vehicleType).max(LIMITS.vehicleTypes).default([]),
    roadTypes: z.array(roadType).max(LIMITS.roadTypes).default([]),
    backdrops: z.array(backdrop).default([]),
    paths: z.array(path).default([]),
    crossings: z.array(crossing).default([]),
    nodes: z.array(node).default([]),
    roads: z.array(road).default([]),
    buildings: z.array(building).max(LIMITS.buildings).default([]),
    spawners: z.array(spawner).default([]),
    stops: z.array(stop).max(LIMITS.stops).default([]),
    lines: z.array(line).max(LIMITS.lines).default([]),
    heroes: z.array(hero).max(LIMITS.heroes).default([]),
    volumes: z.array(volume).max(LIMITS.volumes).default([]),
    closures: z.array(closure).max(LIMITS.closures).default([]),
    cues: z.array(cue).max(LIMITS.cues).default([]),
    players: z.array(player).max(LIMITS.players).default([]),
    bookmarks: z.array(bookmark).max(LIMITS.bookmarks).default([]),
    folders: z.array(folder).max(LIMITS.folders).default([]),
    variants: z.array(variant).max(LIMITS.variants).default([]),
    terrain: terrain.optional(),
  })
  .meta({ title: 'Greenwave scene', description: 'Metres, seconds, m/s and degrees; right-handed, +Y up' });

export type SceneFile = z.output<typeof sceneFileSchema>;
/** A scene as a script may write it, with defaults left out. */
export type SceneSource = z.input<typeof sceneFileSchema>;
