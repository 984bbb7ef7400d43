import { expect, test } from 'vitest';
import { z } from 'zod';
import { exportSchema } from '../../app/export/schema';
import { sceneFileSchema } from '../../app/scene/schema';

// After changing a schema, `npx vitest run --update json-schemas` writes the published files again.
test.each([
  ['scene', sceneFileSchema],
  ['export', exportSchema],
])('the published JSON Schema of the %s is up to date', async (name, schema) => {
  const text = `${JSON.stringify(z.toJSONSchema(schema, { io: 'input' }), null, 2)}\n`;
  await expect(text).toMatchFileSnapshot(`../../assets/schemas/${name}.schema.json`);
});
