import { spawnSync } from 'node:child_process';

/** Runs a program to its end, and ends this one if it fails. */
export function run([program, ...args], env = {}) {
  const { status, error } = spawnSync(program, args, { stdio: 'inherit', env: { ...process.env, ...env } });
  if (error) console.error(`${program} could not be run: ${error.message}`);
  if (status !== 0) process.exit(status ?? 1);
}
