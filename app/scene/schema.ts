// The scene file, as a script or the editor writes it. Types, defaults and the JSON Schema all come from here.
import { z } from 'zod';
import { VEHICLE_SHAPES } from './built-in-vehicles';
import { LIMITS, type Bounds } from './limits';

export const SCENE_FORMAT = 'greenwave-scene';
export const SCENE_VERSION = 1;
/** Named for where traffic comes from at heading 0, clockwise from above. */
export const ARMS = ['north', 'east', 'south', 'west'] as const;
export const NOSE_AXES = ['+z', '-z', '+x', '-x'] as const;

const within = ({ min, max }: Bounds) => z.number().min(min).max(max);
const whole = (bounds: Bounds) => within(bounds).int();
const range = (bounds: Bounds) =>
  z
    .strictObject({ min: within(bounds), max: within(bounds) })
    .refine(({ min, max }) => min <= max, 'min is greater than max');

const id = z.string().min(1).max(200);
const coordinate = within(LIMITS.coordinate);
const point = z.strictObject({ x: coordinate, y: coordinate, z: coordinate });
const heading = z.number().min(-3600).max(3600).describe('Degrees: 0 faces +Z and 90 faces +X');
const weight = within(LIMITS.weight);
const modelFile = z.string().min(1).describe('A .gltf or .glb file, relative to the scene, with forward slashes');
const arm = z.enum(ARMS);

const identity = {
  id,
  name: z.string().max(500).optional(),
  hidden: z.boolean().optional().describe('Not drawn in the editor; traffic is unaffected'),
  locked: z.boolean().optional().describe('Cannot be picked or moved in the viewport'),
};

const settings = z.strictObject({
  seed: z.number().int().default(1),
  drivingSide: z.enum(['right', 'left']).default('right'),
  ambientVehicles: whole(LIMITS.ambientVehicles).default(0).describe('Vehicles kept on random trips'),
  warmUp: within(LIMITS.warmUp).default(0).describe('Seconds simulated unseen before time 0'),
  trafficScale: within(LIMITS.trafficScale).default(1).describe('Multiplies every spawn rate and ambientVehicles'),
});

const waypoint = z.strictObject({
  ...point.shape,
  id: id.optional(),
  handle: point.optional().describe('Makes the point smooth: the offset to its forward Bézier handle'),
  backRatio: within(LIMITS.backRatio)
    .optional()
    .describe("The backward handle's length over the forward one's; 1 if left out"),
  stayWeight: weight.optional().describe('Weight of staying on this path where others fork from here; 1 if left out'),
});

const path = z.strictObject({
  ...identity,
  closed: z.boolean().default(false),
  speedLimit: within(LIMITS.speed).optional(),
  cornerRadius: within({ ...LIMITS.cornerRadius, min: 0 }).default(8),
  street: z.boolean().default(true).describe('Whether the editor draws asphalt under the path'),
  fork: z
    .strictObject({ from: id, weight: weight.default(1) })
    .optional()
    .describe('The path starts at this waypoint and takes a share of its traffic'),
  join: id.optional().describe('The path ends at this waypoint, where its traffic carries on'),
  waypoints: z.array(waypoint).default([]),
});

const phase = z.strictObject({
  go: z.array(z.union([arm, z.strictObject({ from: arm, to: arm })])).default([]),
  green: within(LIMITS.green),
  yellow: within(LIMITS.yellow).default(3),
  allRed: within(LIMITS.allRed).default(1.5),
});

const signal = z.strictObject({
  offset: within(LIMITS.offset).default(0).describe('The time at which the first phase turns green'),
  phases: z.array(phase).min(1).max(32),
});

const crossing = z.strictObject({
  ...identity,
  position: point,
  heading: heading.default(0),
  size: within(LIMITS.crossingSize).default(24),
  signal: signal.prefault({
    phases: [
      { go: ['east', 'west'], green: 20 },
      { go: ['north', 'south'], green: 20 },
    ],
  }),
});

const spawner = z.strictObject({
  ...identity,
  on: id,
  interval: range(LIMITS.interval),
  speed: range(LIMITS.speed).prefault({ min: 15, max: 20 }),
  count: whole(LIMITS.count).optional(),
  start: z.number().optional().describe('No spawns before this time'),
  end: z.number().optional().describe('No spawns after this time'),
  lifetime: within(LIMITS.lifetime).optional(),
  maxAlive: whole(LIMITS.count).optional(),
  vehicles: z
    .array(z.union([id, z.strictObject({ type: id, weight })]))
    .default([])
    .describe('Empty means the whole car pool, by its weights'),
});

const vehicleType = z.strictObject({
  id,
  name: identity.name,
  shape: z.enum(VEHICLE_SHAPES).optional().describe('The built-in body, which also gives every default'),
  length: within(LIMITS.vehicleLength).optional(),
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
    backdrops: z.array(backdrop).default([]),
    paths: z.array(path).default([]),
    crossings: z.array(crossing).default([]),
    spawners: z.array(spawner).default([]),
  })
  .meta({ title: 'Greenwave scene', description: 'Metres, seconds, m/s and degrees; right-handed, +Y up' });

export type SceneFile = z.output<typeof sceneFileSchema>;
/** A scene as a script may write it, with defaults left out. */
export type SceneSource = z.input<typeof sceneFileSchema>;
