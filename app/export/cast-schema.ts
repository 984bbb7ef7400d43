// Heroes, driver presets, and the speeds and waits that waypoints set.
import { z } from 'zod';
import { DRIVERS } from '../scene/schema-cast';
import { heading, id, length, named, number, point, seconds } from './schema-parts';

const preset = z.enum(DRIVERS);

export const driverShares = z.array(z.strictObject({ preset, share: z.number() }));

export const castLists = {
  driverPresets: z.array(
    z.strictObject({
      preset,
      timeGap: number('Seconds kept to the vehicle in front'),
      acceleration: number("Times the vehicle type's"),
      pace: number('Times the speed limit and the cruising speed'),
      changeThreshold: number('The gain in acceleration for which it changes lanes'),
      politeness: number("How much its new follower's loss counts against that"),
      imposedBraking: number('The hardest that it makes anyone brake for a change that its route does not need'),
      patience: number('Seconds that it waits for a gap in traffic with right of way'),
    }),
  ),
  laneMarks: z.array(
    z.strictObject({
      laneId: id,
      distance: length,
      waypointId: id,
      speed: number("From here to the lane's next speed or its end; -1 for no change"),
      wait: number('Seconds for which each vehicle stops here'),
    }),
  ),
  heroes: z.array(
    z.strictObject({
      ...named,
      typeId: id,
      driver: preset,
      speed: number("Its cruising speed; -1 for the driver's own"),
      hasStart: z.boolean().describe('If not, only a cue sends it'),
      start: seconds,
      position: point.describe('Of the middle of its body, as it sets out'),
      heading,
      startLaneId: id.describe('Empty if it has no way'),
      startDistance: length,
      laneIds: z.array(id).describe('Its route, each road by the lane in which it is left; empty if it has no way'),
      endDistance: number('Where on the last of them its nose is as it leaves'),
      points: z.array(point).describe('The places that it passes'),
    }),
  ),
};
