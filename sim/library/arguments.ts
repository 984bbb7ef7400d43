// A game may be plain JavaScript, and one NaN would spoil a run for good, so all that it passes is checked.
import { z } from 'zod';
import { DEGREES_PER_RADIAN, wrapDegrees } from '../../app/maths/angles';
import { VEHICLE_SHAPES } from '../../app/scene/built-in-vehicles';
import { LIMITS } from '../../app/scene/limits';
import { sizeOfPlayer } from '../../app/scene/players';
import { describeIssue, faultsOf } from '../../app/scene/read';
import { id, point, whole, within } from '../../app/scene/schema-parts';
import type { Point } from './types';

const CAR = sizeOfPlayer({ inCar: true });
const side = z.number().positive().max(500);
/** A game's vectors may have more than x, y and z. */
const position = z.object(point.shape);
const degrees = z.number().transform((radians) => wrapDegrees((radians % (2 * Math.PI)) * DEGREES_PER_RADIAN));
const callback = <Callback>() => z.custom<Callback>((value) => typeof value === 'function', 'expected a function');

export const MOST_OBSTACLES = 1000;

export const ARGUMENTS = {
  options: z.strictObject({
    seed: z.number().int().optional(),
    variant: z.string().optional(),
    vehicles: whole(LIMITS.ambientVehicles).optional(),
  }),
  seconds: within({ min: 0, max: 3600 }),
  name: id,
  obstacle: z.strictObject({
    position,
    heading: degrees.default(0),
    length: side.default(CAR.length),
    width: side.default(CAR.width),
    speed: z.number().default(0),
    isPlayer: z.boolean().default(false),
  }),
  focus: z.strictObject({
    position,
    direction: position.optional(),
    fieldOfView: z.number().positive().max(180).optional(),
    aspect: z.number().positive().optional(),
    radius: within(LIMITS.ambientRadius).optional(),
    canSee: callback<(point: Point) => boolean>().optional(),
  }),
  look: z.object({
    type: z.object({ shape: z.enum([...VEHICLE_SHAPES, 'pedestrian']), length: side, width: side, height: side }),
    paint: whole({ min: 0, max: 0xffffff }),
  }),
  approach: z.object({ signalId: z.string(), from: z.string(), to: z.array(z.string()) }),
  listener: callback(),
};

type Arguments = { [Name in keyof typeof ARGUMENTS]: z.output<(typeof ARGUMENTS)[Name]> };

export function checked<Name extends keyof Arguments>(method: string, name: Name, value: unknown): Arguments[Name] {
  const result = ARGUMENTS[name].safeParse(value, { error: describeIssue });
  if (result.success) return result.data as Arguments[Name];
  const [{ place, cause }] = result.error.issues.flatMap(faultsOf);
  throw new Error(`${method}: ${[name, ...place].join('.')}: ${cause.replace(/^this version.*/, 'no such key')}`);
}
