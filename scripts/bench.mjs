// Runs the benchmark bundled, as the product is: loaded module by module, the engine is a quarter slower.
// The bundle goes beside the test helpers, which find their files from where they are.
import { rmSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { build } from 'rolldown';
import { run } from './run.mjs';

const { values, positionals } = parseArgs({ options: { maps: { type: 'string' } }, allowPositionals: true });
const file = 'tests/support/bench.bundle.mjs';

await build({
  input: 'tests/bench/index.ts',
  platform: 'node',
  // Packages stay outside, and so does the audit, which would take itself for the program.
  external: [/^(?!tests\/)[@a-z][^:]*$/, /audit-trace/],
  makeAbsoluteExternalsRelative: true,
  output: { file, format: 'esm', codeSplitting: false },
});
process.on('exit', () => rmSync(file));
// Each part has a process of its own, so that none inherits another's heap.
const parts =
  positionals.length > 0
    ? positionals
    : [
        'sumo',
        'scale',
        'steps',
        'town',
        'engine',
        'library',
        'compile',
        'live-edits',
        'editor',
        'drawing',
        'launch',
        'city',
        'rewind',
        'optimise',
        'bake',
        'soak',
        'growth',
      ];
for (const part of parts) run([process.execPath, file, part], { GREENWAVE_MAPS: values.maps });
