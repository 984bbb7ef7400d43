// Cues, and the things that they watch and work.
import { z } from 'zod';
import { LIMITS } from './limits';
import { heading, id, identity, point, whole, within } from './schema-parts';

const side = within(LIMITS.volumeSide);

export const volume = z.strictObject({
  ...identity,
  position: point.describe('The middle of its floor'),
  heading: heading.default(0),
  size: z.strictObject({ x: side, y: side, z: side }).prefault({ x: 16, y: 6, z: 16 }),
});

export const closure = z.strictObject({
  ...identity,
  position: point.describe('On the lane, where the cones begin'),
  length: within(LIMITS.closureLength).default(40).describe('Metres on from there, as far as the next junction'),
  lanes: whole({ ...LIMITS.lanes, min: 1 })
    .default(1)
    .describe('That lane and those beyond it, away from the kerb'),
  closed: z.boolean().default(true).describe('How the run begins; cues close and reopen it'),
});

const trigger = z.discriminatedUnion('on', [
  z.strictObject({ on: z.literal('name') }),
  z.strictObject({ on: z.literal('time'), at: within(LIMITS.cueTime) }),
  z.strictObject({
    on: z.literal('enter'),
    volume: id,
    who: z.enum(['player', 'vehicle']).default('player'),
    from: id.optional().describe('Only this player marker, this hero or the vehicles of this spawner'),
    type: id.optional().describe('Only vehicles of this type'),
    repeats: z.boolean().optional().describe('Fires at every entry, not only the first'),
  }),
]);

const acts = <Name extends string, Shape extends z.ZodRawShape>(name: Name, target: string, shape: Shape) =>
  z.strictObject({
    do: z.literal(name),
    target: id.describe(target),
    after: within(LIMITS.cueTime).optional().describe('Seconds after the cue fires'),
    ...shape,
  });

const action = z.discriminatedUnion('do', [
  acts('start', 'A spawner', {}),
  acts('stop', 'A spawner', {}),
  acts('spawn', 'A spawner or a hero', {}),
  acts('rate', 'A spawner', { scale: within(LIMITS.rateScale).describe('Times its own rate') }),
  acts('force', 'A crossing or a node', {
    phase: whole({ min: 0, max: LIMITS.phases - 1 })
      .optional()
      .describe('The phase to hold green, from 0; all red if left out'),
  }),
  acts('release', 'A crossing or a node', {}),
  acts('close', 'A closure', {}),
  acts('reopen', 'A closure', {}),
]);

export const cue = z.strictObject({
  ...identity,
  when: trigger.prefault({ on: 'name' }).describe('Any cue can also be fired by its name or id'),
  actions: z.array(action).max(LIMITS.cueActions).default([]),
});
