// Runs the benchmark bundled, as the product is: loaded module by module, the engine is a quarter slower.
// The bundle goes beside the test helpers, which find their files from where they are.
import { rmSync } from 'node:fs';
import { buildSync } from 'esbuild';
import { run } from './run.mjs';

const outfile = 'tests/support/bench.bundle.mjs';

buildSync({
  entryPoints: ['tests/bench/index.ts'],
  outfile,
  bundle: true,
  format: 'esm',
  platform: 'node',
  packages: 'external',
  external: ['./audit-trace.mjs'],
});
process.on('exit', () => rmSync(outfile));
run([process.execPath, outfile, ...process.argv.slice(2)]);
