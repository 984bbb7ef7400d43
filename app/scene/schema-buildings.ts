import { z } from 'zod';
import { LIMITS } from './limits';
import { heading, identity, point, within } from './schema-parts';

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
});
