import { z } from 'zod';
import { id, identity } from './schema-parts';

export const folder = z.strictObject(identity);

export const OVERRIDE_KINDS = [
  'settings',
  'vehicleTypes',
  'roadTypes',
  'paths',
  'waypoints',
  'crossings',
  'nodes',
  'roads',
  'buildings',
  'spawners',
  'stops',
  'lines',
  'heroes',
  'volumes',
  'closures',
  'cues',
  'players',
] as const;

const override = z.strictObject({
  kind: z.enum(OVERRIDE_KINDS),
  id: id.optional().describe('The object; left out for the settings'),
  key: z.string().max(100).describe('Such as "interval" or, of the settings, "city.startHour"'),
  value: z.unknown().optional().describe('As the object would hold it. Left out, the variant leaves the key out'),
});

export const variant = z.strictObject({
  id,
  name: identity.name,
  overrides: z.array(override).default([]),
  properties: identity.properties,
});
