// Who is in a level besides its traffic, and where it is seen from.
import { z } from 'zod';
import { LIMITS } from './limits';
import { heading, id, identity, point, weight, within } from './schema-parts';

export const DRIVERS = ['calm', 'ordinary', 'aggressive'] as const;

export const driverMix = z.strictObject({
  calm: weight.default(0),
  ordinary: weight.default(0),
  aggressive: weight.default(0),
});

export const hero = z.strictObject({
  ...identity,
  position: point.describe('On the lane where it sets out'),
  route: z
    .array(point)
    .max(LIMITS.heroPoints)
    .default([])
    .describe('The places that it passes, and last where it ends'),
  vehicle: id.default('truck').describe('A vehicle type'),
  start: within(LIMITS.cueTime).optional().describe('When it sets out; only on a cue if left out'),
  speed: within(LIMITS.speed).optional(),
  driver: z.enum(DRIVERS).default('ordinary'),
});

export const player = z.strictObject({
  ...identity,
  position: point,
  heading: heading.default(0),
  inCar: z.boolean().optional().describe("Has a car's size and eye height, not a person's"),
});

export const FIELDS_OF_VIEW = { min: 10, max: 120 };

export const bookmark = z.strictObject({
  ...identity,
  position: point.describe('Of the camera'),
  heading: heading.default(0),
  pitch: within({ min: -90, max: 90 }).default(0).describe('Degrees below level'),
  fieldOfView: within(FIELDS_OF_VIEW).default(40).describe('Degrees from the bottom of the picture to its top'),
});
