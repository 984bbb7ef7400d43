// What drivers weigh when they choose a route, and who may use a lane. Costs are points, ten to a second of driving.
import { z } from 'zod';
import { ROAD_CLASSES } from './built-in-vehicles';
import { LIMITS } from './limits';
import { range, whole, within } from './schema-parts';

const cost = within(LIMITS.routeCost);
const coefficient = within(LIMITS.signalCoefficient);

export const routing = z
  .strictObject({
    p0: coefficient.default(500).describe('The i-th signal ahead, from 0, costs p0 + p1·i + p2·i² if it is red'),
    p1: coefficient.default(-100),
    p2: coefficient.default(5),
    maxSignals: whole(LIMITS.maxSignals).default(10).describe('How many signals ahead are looked at'),
    roadSignals: within(LIMITS.routeWeight)
      .default(0.4)
      .describe("Scales that cost for a road's red, which passes by itself"),
    roadSignalSeconds: within(LIMITS.redSeconds)
      .default(20)
      .describe("A road's red that is further off than this will have passed, and costs nothing"),
    distance: cost.default(5).describe('For each 100 m, on top of the time that it takes'),
    junction: cost.default(10).describe('For each junction passed'),
    signal: cost.default(50).describe('For each signal passed, whatever it shows'),
    turn: cost.default(30).describe('For a turn toward the kerb'),
    turnAcross: cost.default(50).describe('For a turn across oncoming traffic'),
    laneChange: cost.default(40),
    congestion: within(LIMITS.routeWeight).default(1).describe('Scales the delay measured on each road'),
    rerouteGain: cost.default(100).describe('What another route must save before a driver changes to it'),
    rerouteShare: within({ min: 0, max: 1 })
      .default(0.5)
      .describe('The chance that a driver whose route has got worse looks for another at the next fork'),
  })
  .describe('Costs are points, ten to a second of driving');

export const access = z.strictObject({
  classes: z.array(z.enum(ROAD_CLASSES)).optional().describe('Only these may drive here; all if left out'),
  topSpeed: range(LIMITS.speed).optional().describe('Only vehicles whose maxSpeed is in this range may drive here'),
});
