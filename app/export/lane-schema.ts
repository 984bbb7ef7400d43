// Lanes, who may use them, and where they meet.
import { z } from 'zod';
import { ROAD_CLASSES } from '../scene/built-in-vehicles';
import { id, length, number, point } from './schema-parts';

export const laneChoice = z
  .strictObject({ laneId: id, share: number('From 0 to 1; the shares of a list add up to 1') })
  .meta({ id: 'LaneChoice' });

const column = (description: string) => z.array(z.int32()).describe(description);

export const laneLists = {
  lanes: z.array(
    z.strictObject({
      id,
      pathId: id.describe("Empty unless it is a path's"),
      nodeId: id.describe('Empty unless it is a turn through a junction'),
      turn: z.enum(['', 'left', 'straight', 'right']).describe('Which way, if it is such a turn'),
      endNodeId: id.describe("The node that a road's lane arrives at, or empty"),
      kerbsideLaneId: id.describe('The next lane toward the kerb, or empty'),
      offsideLaneId: id.describe('The next lane of the same direction away from the kerb, or empty'),
      length,
      speedLimit: number('0 for none'),
      isRail: z.boolean().describe('A track, which is for trains alone; they use no other lane'),
      points: z.array(point).describe('The centre line, in driving order'),
      next: z.array(laneChoice).describe('Empty where vehicles leave'),
    }),
  ),
  laneLimits: z
    .array(
      z.strictObject({
        laneId: id,
        barredClasses: z.array(z.enum(ROAD_CLASSES)).describe('Vehicles of these classes may not use it'),
        topSpeedMin: number('Nor may one whose maxSpeed is below this'),
        topSpeedMax: number('Or above this; 0 for no limit'),
      }),
    )
    .describe('For the lanes that not every vehicle may use'),
  conflicts: z
    .strictObject({
      lane: column('An index into lanes'),
      start: z.array(length),
      end: z.array(length),
      otherLane: column('An index into lanes'),
      otherStart: z.array(length),
      otherEnd: z.array(length),
      priority: column('1 if lane has right of way, -1 if otherLane has, 0 if the first to come goes first'),
      shared: column('1 if the lanes run together here, so that vehicles follow one another through'),
      largeOnly: column('1 if two cars would pass, and only a truck or a bus needs the space'),
    })
    .describe('Where vehicles on two lanes could touch: a table, with one conflict at each index of its columns'),
};
