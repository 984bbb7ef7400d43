// What stands still is baked, and what moves is live. A real game would bake once, and keep the file.
import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { createRequire } from 'node:module';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import process from 'node:process';

const require = createRequire(import.meta.url);
const greenwave = join(dirname(require.resolve('greenwave/package.json')), 'out/cli/greenwave.js');
const scene = require.resolve('greenwave/samples/bridge-jam.scene.json');

const publicDir = mkdtempSync(join(tmpdir(), 'greenwave-example-'));
process.once('exit', () => rmSync(publicDir, { recursive: true }));
const live = ['vehicles', 'pedestrians', 'cones'];
const bake = ['bake', scene, '--seconds', '1', '-o', join(publicDir, 'streets.glb'), '--without', ...live];
execFileSync(process.execPath, [greenwave, ...bake]);

// Vite would turn each top-level `const` into a `var`, which slows the engine.
export default {
  publicDir,
  build: { chunkSizeWarningLimit: 2000, rolldownOptions: { output: { topLevelVar: false } } },
};
