// The export, shaped for Unity's JsonUtility: every field always written, references by id, and no nulls, maps,
// unions or arrays directly inside arrays.
import { z } from 'zod';
import { VEHICLE_CLASSES, VEHICLE_SHAPES } from '../scene/built-in-vehicles';
import { USES } from '../scene/schema-buildings';
import { city } from '../scene/schema-city';
import { routing } from '../scene/schema-routing';
import { LINE_PATTERNS } from '../scene/schema-transit';
import { castLists, driverShares } from './cast-schema';
import { cueLists } from './cue-schema';
import { orderLists } from './order-schema';
import { eyeLists } from './eye-schema';
import { laneChoice, laneLists } from './lane-schema';
import { roadLists } from './road-schema';
import { heading, id, length, named, number, point, seconds, speed } from './schema-parts';
import { EXPORT_TARGETS } from './targets';
import { variantFields } from './variant-schema';

export const EXPORT_FORMAT = 'greenwave-export';
export const EXPORT_VERSION = 1;

const call = z.strictObject({
  stopId: id,
  laneId: id,
  distance: number('Where on that lane the nose comes to rest'),
  kerb: point.describe('Where passengers stand'),
  heading,
  onwardLaneIds: z.array(id).describe('To the next call, each road by the lane in which it is left'),
});

export const exportSchema = z
  .strictObject({
    format: z.literal(EXPORT_FORMAT),
    version: z.int32().min(EXPORT_VERSION).max(EXPORT_VERSION),
    target: z.enum(EXPORT_TARGETS),
    credit: z.string().describe('Whose map it was made from, to be shown with it; or empty'),
    ...variantFields,
    tolerance: number("How far a lane's points, joined up, may stray from it"),
    axes: z.strictObject({
      up: z.enum(['y', 'z']),
      handedness: z.enum(['left', 'right']),
      lengthUnit: z.enum(['metre', 'centimetre']),
    }),
    settings: z.strictObject({
      seed: z.int(),
      drivingSide: z.enum(['right', 'left']),
      ambientVehicles: z.int32(),
      ambientRadius: number('Ambient vehicles keep this near to the players; 0 for the whole map'),
      warmUp: seconds,
      trafficScale: number("Divide every spawner's intervals by this, and multiply ambientVehicles"),
    }),
    routing,
    city,
    vehicleTypes: z.array(
      z.strictObject({
        ...named,
        shape: z.enum(VEHICLE_SHAPES),
        vehicleClass: z.enum(VEHICLE_CLASSES),
        length,
        cars: z.int32().describe('Of a train, each of that length and a metre apart; otherwise 1'),
        width: length,
        height: length,
        maxSpeed: speed,
        acceleration: number('axes.lengthUnit a second squared'),
        weight: z.number(),
        modelFile: z.string().describe('Relative to this file; empty for a built-in body'),
        modelNose: point.describe('The direction in which the imported model points'),
        modelScale: z.number(),
      }),
    ),
    backdrops: z.array(
      z.strictObject({
        ...named,
        file: z.string().describe('Relative to this file'),
        position: point,
        heading: number("Where the model's glTF +Z axis faces"),
        scale: z.number(),
      }),
    ),
    buildings: z.array(
      z.strictObject({
        ...named,
        outline: z.array(point).describe('Its corners on the ground, either way round, the first not repeated'),
        height: length,
        use: z.enum(['none', ...USES]),
        capacity: z.int32().describe('Residents, jobs or visitors at once; 0 with no use'),
      }),
    ),
    terrainTiles: z
      .array(
        z.strictObject({
          origin: point.describe(
            'Sample (column, row) is at origin + column × columnStep + row × rowStep + its height',
          ),
          columnStep: point,
          rowStep: point,
          side: z.int32().describe('The number of columns, and of rows'),
          heights: z.array(length).describe('Along the up axis, at row × side + column'),
        }),
      )
      .describe('The ground, which is at 0 wherever there is no tile'),
    paths: z.array(
      z.strictObject({
        ...named,
        closed: z.boolean(),
        footpath: z.boolean().describe('It then has walkways in place of lanes'),
        waypoints: z.array(z.strictObject({ id, position: point })),
        forkId: id.describe('The waypoint or node that it starts from, or empty'),
        joinId: id.describe('The waypoint or node that it ends at, or empty'),
        laneIds: z.array(id),
      }),
    ),
    ...laneLists,
    spawners: z.array(
      z.strictObject({
        ...named,
        pathId: id.describe('Empty for one on a node'),
        nodeId: id.describe('Empty for one on a path'),
        pedestrians: z.boolean().describe('It makes people, who set out on the nearest walkway'),
        destinationIds: z.array(id).describe('Nodes; empty for any dead end'),
        position: point,
        heading,
        lanes: z.array(laneChoice).describe('Vehicles appear at the start of one of these'),
        intervalMin: seconds,
        intervalMax: seconds,
        speedMin: speed,
        speedMax: speed,
        count: z.int32().describe('-1 for no limit'),
        maxAlive: z.int32().describe('-1 for no limit'),
        lifetime: number('Seconds; -1 for no limit'),
        start: seconds,
        waitsForCue: z.boolean().describe('It is off until a cue starts it'),
        hasEnd: z.boolean(),
        end: number('Seconds, if hasEnd'),
        vehicles: z.array(z.strictObject({ typeId: id, share: z.number() })),
        drivers: driverShares,
      }),
    ),
    ...roadLists,
    walkways: z
      .array(
        z.strictObject({
          id,
          kind: z.enum(['sidewalk', 'footpath', 'crosswalk']),
          ownerId: id.describe('Its road, node or path'),
          startId: id.describe('Walkways that share the id of an end lead into one another. Each is walked both ways'),
          endId: id,
          length,
          points: z.array(point),
          spreads: z.array(length).describe('For each point, how far to either side of it people may walk'),
        }),
      )
      .describe('Empty unless the scene has citizens, a pedestrian spawner or a footpath'),
    crosswalks: z.array(
      z.strictObject({
        walkwayId: id,
        nodeId: id.describe('Empty on a footpath'),
        arm: id.describe('The arm that it crosses; empty on a footpath'),
        lanes: z
          .array(z.strictObject({ laneId: id, start: length, end: length, largeOnly: z.boolean() }))
          .describe('Where vehicles could touch someone on it. Empty over tracks, whose barriers close it'),
        phases: z
          .array(z.strictObject({ phase: z.int32(), walk: number('Seconds from the start of its green') }))
          .describe("Indices into the node's phases in which people step out; empty where there is no light"),
      }),
    ),
    blocks: z.array(z.strictObject({ id, laneIds: z.array(id) })).describe('Each may hold one train'),
    blockSignals: z.array(
      z.strictObject({
        nodeId: id,
        laneId: id.describe('The turn at whose start it stands. A signal before a switch is listed for each way on'),
        blockId: id.describe('The block that this turn begins'),
        fouledLaneIds: z.array(id).describe('The other turns, which no train may be on or cleared for meanwhile'),
        position: point,
        heading,
      }),
    ),
    levelCrossings: z.array(z.strictObject({ nodeId: id, roadLaneIds: z.array(id), trackLaneIds: z.array(id) })),
    stops: z.array(z.strictObject({ ...named, position: point })),
    lines: z.array(
      z.strictObject({
        ...named,
        colour: z.string().describe('#rrggbb'),
        stopIds: z.array(id),
        pattern: z.enum(LINE_PATTERNS),
        typeId: id,
        headway: seconds,
        dwell: seconds,
        capacity: z.int32(),
        runs: z
          .array(
            z.strictObject({
              isLoop: z.boolean(),
              entryLaneIds: z
                .array(id)
                .describe('From where the road begins to the first call; empty if it starts there'),
              calls: z.array(call),
            }),
          )
          .describe('One for each way'),
      }),
    ),
    ...castLists,
    ...cueLists,
    ...orderLists,
    ...eyeLists,
  })
  .meta({ title: 'Greenwave export' });

export type Export = z.infer<typeof exportSchema>;
