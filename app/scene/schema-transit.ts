import { z } from 'zod';
import { LIMITS } from './limits';
import { id, identity, point, whole, within } from './schema-parts';

export const LINE_PATTERNS = ['both-ways', 'loop', 'one-way'] as const;

export const stop = z.strictObject({
  ...identity,
  position: point.describe('Beside a road or a track; each line calls at the kerb or platform that suits its way'),
});

export const line = z.strictObject({
  ...identity,
  stops: z.array(id).max(LIMITS.stopsOnLine).default([]).describe('In the order in which they are called at'),
  runs: z.enum(LINE_PATTERNS).default('both-ways').describe('A loop goes on from its last stop to its first'),
  through: z.boolean().optional().describe('Its vehicles come from where the road or track begins, and go to its end'),
  vehicle: id.default('bus').describe('A vehicle type'),
  headway: within(LIMITS.headway).default(120).describe('Seconds from one vehicle to the next'),
  dwell: within(LIMITS.dwell).default(10).describe('The least time at each stop; a crowd takes longer'),
  capacity: whole(LIMITS.passengers).optional().describe('Passengers in a vehicle; five to a metre if left out'),
  colour: z
    .string()
    .regex(/^#[0-9a-fA-F]{6}$/, 'expected a colour such as "#e5484d"')
    .default('#e5484d'),
});
