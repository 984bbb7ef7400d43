import { z } from 'zod';
import { TARGET_LISTS } from '../scene/cues';
import { heading, id, length, named, number, point } from './schema-parts';

const action = z.strictObject({
  action: z.enum(Object.keys(TARGET_LISTS) as (keyof typeof TARGET_LISTS)[]),
  targetId: id.describe('A spawner, a hero, a crossing, a node or a closure'),
  after: number('Seconds after the cue fires'),
  scale: number("For rate: times the spawner's own; otherwise 1"),
  phase: z.int32().describe("For force: an index into the target's phases, or -1 for all red; otherwise -1"),
});

export const cueLists = {
  volumes: z.array(
    z.strictObject({
      ...named,
      position: point.describe('The middle of its floor'),
      heading,
      length: number('Along its heading'),
      width: length,
      height: length,
    }),
  ),
  closures: z.array(
    z.strictObject({
      ...named,
      position: point,
      closed: z.boolean().describe('How a run begins'),
      stretches: z
        .array(z.strictObject({ laneId: id, start: length, end: length }))
        .describe('What it shuts, from the kerb outward; empty if it is on no lane'),
    }),
  ),
  cues: z.array(
    z.strictObject({
      ...named,
      trigger: z.enum(['name', 'time', 'player', 'vehicle']).describe('The last two enter volumeId'),
      time: number('Seconds, if the trigger is time'),
      volumeId: id,
      fromId: id.describe('Only this player marker, this hero or the vehicles of this spawner; empty for any'),
      typeId: id.describe('Only vehicles of this type; empty for any'),
      repeats: z.boolean().describe('Fires at every entry, not only the first'),
      actions: z.array(action),
    }),
  ),
};
