// The export, shaped for Unity's JsonUtility: every field always written, references by id, and no nulls, maps,
// unions or arrays directly inside arrays.
import { z } from 'zod';
import { ROAD_CLASSES, VEHICLE_CLASSES, VEHICLE_SHAPES } from '../scene/built-in-vehicles';
import { USES } from '../scene/schema-buildings';
import { city } from '../scene/schema-city';
import { routing } from '../scene/schema-routing';
import { castLists, driverShares } from './cast-schema';
import { cueLists } from './cue-schema';
import { orderLists } from './order-schema';
import { eyeLists } from './eye-schema';
import { heading, id, length, named, number, point, seconds, speed } from './schema-parts';
import { EXPORT_TARGETS } from './targets';
import { variantFields } from './variant-schema';

export const EXPORT_FORMAT = 'greenwave-export';
export const EXPORT_VERSION = 1;

const laneChoice = z
  .strictObject({ laneId: id, share: number('From 0 to 1; the shares of a list add up to 1') })
  .meta({ id: 'LaneChoice' });
const arm = z.string().describe("A crossing's north, east, south or west; or at a node, a road's or path's id");

const plan = {
  actuated: z.boolean().describe('Each green is then its longest, and ends early when no one needs it'),
  offset: number('The time at which the first phase turns green'),
  cycle: seconds,
  phases: z.array(
    z.strictObject({
      green: seconds,
      yellow: seconds,
      allRed: seconds,
      movementIds: z.array(id).describe('One that the next phase also lists stays green through the change'),
    }),
  ),
};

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
    version: z.literal(EXPORT_VERSION),
    target: z.enum(EXPORT_TARGETS),
    credit: z.string().describe('Whose map it was made from, to be shown with it; or empty'),
    ...variantFields,
    axes: z.strictObject({
      up: z.enum(['y', 'z']),
      handedness: z.enum(['left', 'right']),
      lengthUnit: z.enum(['metre', 'centimetre']),
    }),
    settings: z.strictObject({
      seed: z.int(),
      drivingSide: z.enum(['right', 'left']),
      ambientVehicles: z.int(),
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
        cars: z.int().describe('Of a train, each of that length and a metre apart; otherwise 1'),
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
        capacity: z.int().describe('Residents, jobs or visitors at once; 0 with no use'),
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
          side: z.int().describe('The number of columns, and of rows'),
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
    lanes: z.array(
      z.strictObject({
        id,
        pathId: id.describe("Empty unless it is a path's"),
        nodeId: id.describe('Empty unless it is a turn through a junction'),
        endNodeId: id.describe("The node that a road's lane arrives at, or empty"),
        kerbsideLaneId: id.describe('The next lane toward the kerb, or empty'),
        offsideLaneId: id.describe('The next lane of the same direction away from the kerb, or empty'),
        length,
        speedLimit: number('0 for none'),
        isRail: z.boolean().describe('A track, which is for trains alone; they use no other lane'),
        barredClasses: z.array(z.enum(ROAD_CLASSES)).describe('Vehicles of these classes may not use it'),
        topSpeedMin: number('Nor may one whose maxSpeed is below this'),
        topSpeedMax: number('Or above this; 0 for no limit'),
        points: z.array(point).describe('The centre line, in driving order'),
        next: z.array(laneChoice).describe('Empty where vehicles leave'),
      }),
    ),
    conflicts: z.array(
      z.strictObject({
        laneId: id,
        start: length,
        end: length,
        otherLaneId: id,
        otherStart: length,
        otherEnd: length,
        rule: z.enum(['first-come', 'gives-way', 'has-priority']).describe('What traffic on laneId does'),
        shared: z.boolean().describe('The lanes run together here, so vehicles follow one another through'),
        largeOnly: z.boolean().describe('Two cars would pass; only a truck or a bus needs the space'),
      }),
    ),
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
        count: z.int().describe('-1 for no limit'),
        maxAlive: z.int().describe('-1 for no limit'),
        lifetime: number('Seconds; -1 for no limit'),
        start: seconds,
        waitsForCue: z.boolean().describe('It is off until a cue starts it'),
        hasEnd: z.boolean(),
        end: number('Seconds, if hasEnd'),
        vehicles: z.array(z.strictObject({ typeId: id, share: z.number() })),
        drivers: driverShares,
      }),
    ),
    crossings: z.array(
      z.strictObject({
        ...named,
        position: point,
        heading,
        size: length,
        ...plan,
      }),
    ),
    nodes: z.array(
      z.strictObject({
        ...named,
        position: point,
        control: z
          .enum(['none', 'signal', 'priority', 'stop', 'first-come'])
          .describe('none at a dead end or a plain joint'),
        isEdge: z.boolean().describe('The map was cut here, and ambient traffic enters and leaves'),
        armIds: z.array(id).describe('The roads and paths that end here'),
        majorArmIds: z.array(id).describe('Those with right of way, if the control is priority'),
        outline: z.array(point).describe("The junction's asphalt; empty where there is none"),
        ...plan,
      }),
    ),
    roads: z.array(
      z.strictObject({
        ...named,
        typeId: id,
        isRail: z.boolean(),
        fromNodeId: id,
        toNodeId: id,
        bezier: z.array(point).describe("The four control points of the asphalt's middle, from node to node"),
        start: number('The distance along it at which the first junction ends'),
        end: number('And at which the second begins'),
        forwardLanes: z.int(),
        backwardLanes: z.int(),
        laneWidth: length,
        median: length,
        width: number('From kerb to kerb'),
        sidewalk: length,
        laneIds: z.array(id).describe('A lane may run on through several roads'),
      }),
    ),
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
          .array(z.strictObject({ phase: z.int(), walk: number('Seconds from the start of its green') }))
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
        typeId: id,
        headway: seconds,
        dwell: seconds,
        capacity: z.int(),
        runs: z.array(z.strictObject({ isLoop: z.boolean(), calls: z.array(call) })).describe('One for each way'),
      }),
    ),
    ...castLists,
    ...cueLists,
    ...orderLists(point, heading),
    ...eyeLists,
    stopLines: z.array(
      z.strictObject({
        id,
        crossingId: id.describe('Empty at a node'),
        nodeId: id.describe('Empty at a crossing'),
        arm,
        laneId: id,
        distance: length,
        position: point,
        heading,
      }),
    ),
    movements: z.array(
      z.strictObject({
        id,
        stopLineId: id,
        toArm: arm,
        turn: z.enum(['left', 'straight', 'right', 'back']),
        laneIds: z.array(id).describe('From the stop line to the far edge of the crossing or junction'),
      }),
    ),
  })
  .meta({ title: 'Greenwave export' });

export type Export = z.infer<typeof exportSchema>;
