// Folders, custom properties and parked cars in the export.
import { z } from 'zod';
import { heading, id, named, point } from './schema-parts';

const kind = z.string().describe('The list that the object is in, such as "roads", or "waypoints"');

export const orderLists = {
  folders: z.array(
    z.strictObject({
      ...named,
      parentId: id.describe('Empty at the top'),
      members: z.array(z.strictObject({ kind, id })).describe('What is directly in it, other than folders'),
    }),
  ),
  properties: z.array(
    z.strictObject({
      ownerKind: kind,
      ownerId: id,
      key: z.string(),
      type: z.enum(['text', 'number', 'boolean']),
      text: z.string().describe('The value as text, whatever its type'),
      number: z.float64().describe('0 unless it is a number'),
      isTrue: z.boolean().describe('False unless it is a boolean'),
    }),
  ),
  parkedCars: z.array(
    z.strictObject({
      typeId: id,
      roadId: id.describe('Empty beside a path'),
      pathId: id.describe('Empty beside a road'),
      position: point.describe('On the ground under its middle'),
      heading,
      forward: point.describe('A unit vector, which climbs with the street'),
      colour: z.string().describe('#rrggbb'),
    }),
  ),
};
