// The pieces that several kinds of record share.
import { z } from 'zod';
import { LIMITS, type Bounds } from './limits';

export const within = ({ min, max }: Bounds) => z.number().min(min, { abort: true }).max(max, { abort: true });
export const whole = (bounds: Bounds) => within(bounds).int();
export const range = (bounds: Bounds) =>
  z
    .strictObject({ min: within(bounds), max: within(bounds) })
    .refine(({ min, max }) => min <= max, 'min is greater than max');

export const id = z.string().min(1).max(200);
const coordinate = within(LIMITS.coordinate);
export const point = z.strictObject({ x: coordinate, y: coordinate, z: coordinate });
export const heading = z.number().min(-3600).max(3600).describe('Degrees: 0 faces +Z and 90 faces +X');
export const weight = within(LIMITS.weight);

/** A list, not an object, so that no key can mean anything to a program that reads it. */
export const properties = z
  .array(
    z.strictObject({
      key: z.string().min(1).max(LIMITS.propertyKey),
      value: z.union([z.string().max(LIMITS.propertyText), z.number(), z.boolean()], {
        error: 'expected text, a number, true or false',
      }),
    }),
    { error: 'expected a list such as [{"key": "district", "value": "docks"}]' },
  )
  .max(LIMITS.properties, `more than the limit of ${LIMITS.properties} properties`)
  .refine((list) => new Set(list.map(({ key }) => key)).size === list.length, 'two properties have the same key')
  .optional()
  .describe("The designer's own values, which the export passes on");

export const parking = z
  .strictObject({
    density: within(LIMITS.parkingDensity).default(0.6).describe('The share of the spaces that are taken'),
    side: z.enum(['both', 'left', 'right']).default('both').describe('Looking from its start to its end'),
  })
  .optional()
  .describe('Parked cars, on a strip beside the lanes');

export const FOLDER_FLAGS = ['locked', 'hidden'] as const;

export const identity = {
  id,
  name: z.string().max(LIMITS.nameLength).optional(),
  hidden: z.boolean().optional().describe('Not drawn in the editor; traffic is unaffected'),
  locked: z.boolean().optional().describe('Cannot be picked or moved in the viewport'),
  folder: id.optional().describe('The folder that it is in'),
  fromFolder: z.array(z.enum(FOLDER_FLAGS)).optional().describe('Flags that it has only from a folder; worked out'),
  properties,
};

export function signalOf<Arm extends z.ZodType<string, string>>(arm: Arm) {
  const phase = z.strictObject({
    go: z.array(z.union([arm, z.strictObject({ from: arm, to: arm })])).default([]),
    walk: z.array(arm).optional().describe("A node's arms whose crosswalks open; those that it suits if left out"),
    green: within(LIMITS.green),
    yellow: within(LIMITS.yellow).default(3),
    allRed: within(LIMITS.allRed).default(1.5),
  });
  return z.strictObject({
    offset: within(LIMITS.offset).default(0).describe('The time at which the first phase turns green'),
    actuated: z.boolean().optional().describe('Greens end early, and phases are skipped, when no one needs them'),
    phases: z.array(phase).min(1).max(LIMITS.phases),
  });
}
