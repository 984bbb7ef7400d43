import { z } from 'zod';
import { OVERRIDE_KINDS } from '../scene/schema-order';

const leaf = z
  .strictObject({
    path: z.string().describe('Its place in the object, as in the scene file: "interval.min", "signal.phases.0.green"'),
    type: z.enum(['number', 'boolean', 'text']),
    number: z.float64().describe("Lengths and speeds are in the target's units. A boolean is 0 or 1"),
    text: z.string(),
  })
  .meta({ id: 'VariantValue' });

export const variantFields = {
  variantId: z.string().describe('The variant that everything here has applied; empty for the base'),
  variantName: z.string(),
  variants: z.array(
    z.strictObject({
      id: z.string(),
      name: z.string(),
      overrides: z.array(
        z.strictObject({
          kind: z.enum(OVERRIDE_KINDS),
          targetId: z.string().describe('Empty for the settings'),
          key: z.string(),
          values: z.array(leaf).describe('Empty where the variant clears the value'),
          baseValues: z.array(leaf).describe('What the base has there'),
        }),
      ),
    }),
  ),
};
