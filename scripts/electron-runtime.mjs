// Finds an Electron to run: the one that the environment names, the ordinary download, or an assembled runtime.
import { execFileSync, execSync } from 'node:child_process';
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { homedir } from 'node:os';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';

const require = createRequire(import.meta.url);
const project = dirname(require.resolve('greenwave/package.json'));
const cache = join(process.env.XDG_CACHE_HOME ?? join(homedir(), '.cache'), 'greenwave');
const assembled = join(cache, 'electron-runtime');
const wanted = JSON.parse(readFileSync(join(project, 'package.json'), 'utf8')).devDependencies.electron;

// A checkout has its own Electron package. An installed Greenwave depends on none, so that a game that only imports the
// library gets none and may use any version itself: the editor's goes in the cache, the first time that it opens.
const packageIn = (folder) => join(folder, 'node_modules', 'electron');
const holder = existsSync(packageIn(project)) ? project : join(cache, `electron-${wanted.replace('^', '')}`);

export const isDownloaded = () => existsSync(join(packageIn(holder), 'path.txt'));

function installPackage() {
  console.error(`Fetching Electron for the editor, this once, into ${holder}`);
  mkdirSync(holder, { recursive: true });
  writeFileSync(join(holder, 'package.json'), JSON.stringify({ dependencies: { electron: wanted } }));
  const command = 'npm install --prefix . --global=false --no-audit --no-fund --loglevel=error';
  execSync(command, { cwd: holder, stdio: ['ignore', 'ignore', 'inherit'] });
}

/** @returns {string} the path of Electron's executable */
export function electronExecutable() {
  const isAssembled = existsSync(join(assembled, 'electron'));
  if (isAssembled && !isDownloaded() && !process.env.ELECTRON_OVERRIDE_DIST_PATH) return join(assembled, 'electron');
  // npm writes this last, so an install that was cut short is done again.
  if (holder !== project && !existsSync(join(holder, 'node_modules', '.package-lock.json'))) installPackage();
  try {
    // Loading the package downloads Electron the first time.
    return require(packageIn(holder));
  } catch (error) {
    if (process.platform !== 'linux') throw error;
    console.error('Electron could not be downloaded. Assembling a runtime from system packages instead.');
    const script = fileURLToPath(new URL('electron-runtime.sh', import.meta.url));
    execFileSync('bash', [script, assembled], { stdio: ['ignore', 'ignore', 'inherit'] });
    return join(assembled, 'electron');
  }
}
