// On `npm install --global` from git, npm prepares its temporary clone globally too, which links the clone into the
// package's place. It would unpack the package through that link and then delete it, so the link becomes a folder.
import { execSync } from 'node:child_process';
import { existsSync, lstatSync, mkdirSync, realpathSync, unlinkSync } from 'node:fs';
import { basename, join } from 'node:path';

const here = realpathSync('.');

if (process.env.npm_config_global === 'true' && basename(here).startsWith('git-clone')) {
  const place = join(execSync('npm root --global', { encoding: 'utf8' }).trim(), 'greenwave');
  if (existsSync(place) && lstatSync(place).isSymbolicLink() && realpathSync(place) === here) {
    unlinkSync(place);
    mkdirSync(place);
  }
}
