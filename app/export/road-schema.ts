// Roads, junctions, crossings and their signals.
import { z } from 'zod';
import { heading, id, length, named, number, point, seconds, speed } from './schema-parts';

const arm = z.string().describe("A crossing's north, east, south or west; or at a node, a road's or path's id");

const plan = {
  actuated: z.boolean().describe('Each green is then its longest, and ends early when no one needs it'),
  offset: number('The time at which the first phase turns green'),
  cycle: seconds,
  phases: z.array(
    z
      .strictObject({
        green: seconds,
        yellow: seconds,
        allRed: seconds,
        movementIds: z.array(id).describe('One that the next phase also lists stays green through the change'),
      })
      .meta({ id: 'Phase' }),
  ),
};

export const roadLists = {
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
      elevation: number('How much of its height is above the ground; below 0 is a tunnel'),
      control: z
        .enum(['none', 'signal', 'priority', 'stop', 'first-come'])
        .describe('none at a dead end or a plain joint'),
      isEdge: z.boolean().describe('The map was cut here, and ambient traffic enters and leaves'),
      armIds: z.array(id).describe('The roads and paths that end here'),
      majorArmIds: z.array(id).describe('Those with right of way, if the control is priority'),
      crosswalkArmIds: z.array(id).describe('Those with a crosswalk'),
      outline: z.array(point).describe("The junction's asphalt; empty where there is none"),
      ...plan,
    }),
  ),
  roadTypes: z.array(
    z.strictObject({
      ...named,
      isRail: z.boolean(),
      forwardLanes: z.int32(),
      backwardLanes: z.int32(),
      laneWidth: length,
      median: length,
      shoulder: number('Asphalt outside the outer lanes, on each side'),
      sidewalk: length,
      speedLimit: speed,
      priority: z.int32().describe('The higher has right of way at a priority junction'),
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
      forwardLanes: z.int32(),
      backwardLanes: z.int32(),
      laneWidth: length,
      median: length,
      width: number('From kerb to kerb'),
      sidewalk: length,
      laneIds: z.array(id).describe('A lane may run on through several roads'),
    }),
  ),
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
};
