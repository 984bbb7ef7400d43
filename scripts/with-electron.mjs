// Runs a Node program that opens the editor, with Electron fetched first and a virtual display where there is no other:
//   node scripts/with-electron.mjs [--packaged] PROGRAM [ARGUMENTS]
// --packaged builds this system's unpacked application and has the program's editors launch that.
import { readdirSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { electronExecutable } from './electron-runtime.mjs';
import { run } from './run.mjs';

const PACKAGED = 'dist/tested';
const EXECUTABLES = { linux: 'greenwave', win32: 'Greenwave.exe', darwin: 'Greenwave.app/Contents/MacOS/Greenwave' };

function packageForTests() {
  // Playwright attaches through the inspector, which a shipped build has fused off.
  const differences = [`-c.directories.output=${PACKAGED}`, '-c.electronFuses.enableNodeCliInspectArguments=true'];
  run([process.execPath, 'scripts/package.mjs', '--dir', ...differences]);
  const folder = readdirSync(PACKAGED).find((name) => /unpacked$|^mac/.test(name));
  return resolve(join(PACKAGED, folder, EXECUTABLES[process.platform]));
}

const args = process.argv.slice(2);
const packaged = args[0] === '--packaged' && args.shift();
const headless = process.platform === 'linux' && !process.env.DISPLAY && !process.env.WAYLAND_DISPLAY;
const display = headless ? ['xvfb-run', '-a', '-s', '-screen 0 1600x1000x24'] : [];

electronExecutable();
run([...display, process.execPath, ...args], {
  ELECTRON_RUN_AS_NODE: undefined,
  GREENWAVE_VIRTUAL_DISPLAY: headless ? 'true' : undefined,
  GREENWAVE_PACKAGED: packaged ? packageForTests() : undefined,
});
