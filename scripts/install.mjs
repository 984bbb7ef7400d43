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

if (missing && !linked) execSync('npm ci --include=dev --no-audit --no-fund', { stdio: 'inherit' });
