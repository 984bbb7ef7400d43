// The pieces that the export's records share.
import { z } from 'zod';

export const id = z.string();
export const number = (description: string): z.ZodNumber => z.number().describe(description);
export const length = number('In axes.lengthUnit');
export const speed = number('axes.lengthUnit a second');
export const seconds = number('Seconds');
export const heading = number("Degrees about the up axis, as the target's own yaw");
export const point = z.strictObject({ x: z.number(), y: z.number(), z: z.number() }).meta({ id: 'Point' });
export const named = { id, name: z.string() };
