// Runs electron-builder with these arguments, on the assembled runtime where Electron cannot be downloaded.
import { readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { electronExecutable, isDownloaded } from './electron-runtime.mjs';
import { run } from './run.mjs';

const runtime = dirname(electronExecutable());
const ownRuntime = () => [
  `-c.electronDist=${runtime}`,
  `-c.electronVersion=${readFileSync(join(runtime, 'version'), 'utf8').trim()}`,
];

run([
  process.execPath,
  'node_modules/electron-builder/cli.js',
  '--publish=never',
  ...(isDownloaded() ? [] : ownRuntime()),
  ...process.argv.slice(2),
]);
