// Finds an Electron to run: the one that the environment names, the ordinary download, or an assembled runtime.
import { execFileSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { createRequire } from 'node:module';
import { homedir } from 'node:os';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';

const require = createRequire(import.meta.url);
const assembled = join(process.env.XDG_CACHE_HOME ?? join(homedir(), '.cache'), 'greenwave', 'electron-runtime');

export const isDownloaded = () => existsSync(join(dirname(require.resolve('electron')), 'path.txt'));

/** @returns {string} the path of Electron's executable */
export function electronExecutable() {
  const isAssembled = existsSync(join(assembled, 'electron'));
  if (isAssembled && !isDownloaded() && !process.env.ELECTRON_OVERRIDE_DIST_PATH) return join(assembled, 'electron');
  try {
    // Loading the package downloads Electron the first time.
    return require('electron');
  } catch (error) {
    if (process.platform !== 'linux') throw error;
    console.error('Electron could not be downloaded. Assembling a runtime from system packages instead.');
    const script = fileURLToPath(new URL('electron-runtime.sh', import.meta.url));
    execFileSync('bash', [script, assembled], { stdio: ['ignore', 'ignore', 'inherit'] });
    return join(assembled, 'electron');
  }
}
