import { z } from 'zod';
import { LIMITS } from './limits';
import { heading, identity, point, whole, within } from './schema-parts';

export const USES = ['home', 'work', 'shop', 'leisure'] as const;

export const building = z.strictObject({
  ...identity,
  position: point.describe('On the ground'),
  heading: heading.default(0),
  outline: z
    .array(z.tuple([within(LIMITS.buildingReach), within(LIMITS.buildingReach)]))
    .min(3)
    .max(LIMITS.buildingCorners)
    .describe('Its corners as [x, z] from `position` at heading 0, either way round, the first not repeated'),
  height: within(LIMITS.buildingHeight).default(8),
  use: z.enum(USES).optional().describe('Makes it a place that citizens go to'),
  capacity: whole(LIMITS.citizens)
    .optional()
    .describe('Residents, jobs or visitors at once; by its floor area if left out'),
});
