import { z } from 'zod';
import { LIMITS } from './limits';
import { whole, within } from './schema-parts';

export const city = z.strictObject({
  citizens: whole(LIMITS.citizens).default(0).describe('As many of these as the homes can hold live in the town'),
  carOwnership: within({ min: 0, max: 1 }).default(0.6),
  startHour: within({ min: 0, max: 24 }).default(7.5).describe("The town's clock at time 0"),
  clockRate: within(LIMITS.clockRate).default(1).describe("Seconds on the town's clock for each simulated second"),
  maxCars: whole(LIMITS.onStreets).default(2000).describe("Citizens' cars on the streets at once"),
  maxWalkers: whole(LIMITS.onStreets).default(5000).describe('Citizens out on foot or by transit at once'),
});
