// Installs the locked dependencies, unless they are there already.
import { execSync } from 'node:child_process';
import { existsSync, lstatSync, readFileSync } from 'node:fs';

const packagesOf = (lock) => (existsSync(lock) ? JSON.parse(readFileSync(lock, 'utf8')).packages : {});
const installed = packagesOf('node_modules/.package-lock.json');
const missing = Object.entries(packagesOf('package-lock.json')).some(
  ([path, { version, optional, devOptional }]) =>
    path && !optional && !devOptional && installed[path]?.version !== version,
);

// Installing would empty a folder that is linked in from another checkout.
const linked = lstatSync('node_modules', { throwIfNoEntry: false })?.isSymbolicLink();

// With scripts, `prepare` would build before the build that asked for this. No dependency needs its own.
const install = 'npm ci --include=dev --global=false --ignore-scripts --no-audit --no-fund';

if (missing && !linked) execSync(install, { stdio: 'inherit' });
