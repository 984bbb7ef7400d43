import { z } from 'zod';
import { id, identity } from './schema-parts';

export const folder = z.strictObject(identity);

export const variant = z.strictObject({
  id,
  name: identity.name,
  properties: identity.properties,
});
