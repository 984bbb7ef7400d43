// Road types, nodes and roads in the scene file. An arm of a node is the id of a road, or of a path, that ends there.
import { z } from 'zod';
import { LIMITS } from './limits';
import { id, identity, parking, point, properties, signalOf, whole, within } from './schema-parts';
import { access } from './schema-routing';

export const CONTROLS = ['auto', 'signal', 'priority', 'stop', 'first-come'] as const;

const lanes = z
  .strictObject({ forward: whole(LIMITS.lanes), backward: whole(LIMITS.lanes) })
  .refine(({ forward, backward }) => forward + backward > 0, 'a road needs at least one lane');
const lane = whole({ min: 0, max: LIMITS.lanes.max - 1 }).describe('Counted from the kerb, starting at 0');
const direction = point
  .refine(({ x, z }) => x * x + z * z > 1e-12, 'a direction needs some x or z')
  .describe('The way that the road runs there, toward `to`; straight at the other node if left out');

export const roadType = z.strictObject({
  id,
  name: identity.name,
  properties,
  isRail: z.boolean().optional().describe('Its lanes are tracks, for trains alone'),
  lanes: lanes.optional(),
  laneWidth: within(LIMITS.laneWidth).optional(),
  median: within(LIMITS.median).optional().describe('The width between the two directions'),
  shoulder: within(LIMITS.shoulder).optional().describe('Asphalt outside the outer lanes, on each side'),
  sidewalk: within(LIMITS.sidewalk).optional().describe('Its width on each side'),
  speedLimit: within(LIMITS.speed).optional(),
  priority: whole(LIMITS.priority).optional().describe('The higher has right of way at a priority junction'),
});

export const node = z.strictObject({
  ...identity,
  position: point,
  elevation: within(LIMITS.elevation)
    .optional()
    .describe('How much of its height is above the ground; below 0 is a tunnel'),
  isEdge: z
    .boolean()
    .optional()
    .describe('A dead end where the map was cut. If there are any, ambient traffic enters and leaves only at these'),
  blockSignal: z.boolean().optional().describe('Ends a block on the tracks here. A switch always does'),
  control: z.enum(CONTROLS).default('auto'),
  crosswalks: z
    .boolean()
    .optional()
    .describe(
      "True adds one between two roads, or to every arm; false removes a junction's. By its sidewalks if left out",
    ),
  majorArms: z.array(id).optional().describe('The arms with right of way, in place of those that the road types give'),
  bans: z
    .array(z.strictObject({ from: id, to: id }))
    .optional()
    .describe('Turns that no lane may make'),
  connections: z
    .array(z.strictObject({ from: id, lane, to: z.array(z.strictObject({ arm: id, lane })) }))
    .optional()
    .describe('For an incoming lane, all the lanes that it leads to, in place of the generated ones'),
  signal: signalOf(id).optional().describe('Generated if left out'),
});

export const road = z.strictObject({
  ...identity,
  from: id,
  to: id,
  type: id.default('street'),
  lanes: lanes.optional(),
  speedLimit: within(LIMITS.speed).optional(),
  laneAccess: z
    .array(z.strictObject({ direction: z.enum(['forward', 'backward']), lane, ...access.shape }))
    .optional()
    .describe('Lanes that only some vehicles may use'),
  parking,
  bare: z.boolean().optional().describe('Drawn as an outline alone, over a level that has its own street'),
  startDirection: direction.optional(),
  endDirection: direction.optional(),
});
