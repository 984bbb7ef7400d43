import { z } from 'zod';
import { heading, length, named, number, point } from './schema-parts';

export const eyeLists = {
  players: z.array(
    z.strictObject({
      ...named,
      position: point.describe('On the ground, under its middle'),
      heading,
      inCar: z.boolean(),
      length,
      width: length,
      eyeHeight: length,
    }),
  ),
  bookmarks: z.array(
    z.strictObject({
      ...named,
      position: point,
      heading,
      pitch: number('Degrees below level'),
      forward: point.describe('The same, as the unit vector along which it looks'),
      fieldOfView: number('Degrees from the bottom of the picture to its top'),
    }),
  ),
};
