import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { expect } from 'vitest';

/** Starts a program as a user would, with nothing attached to it, and waits for a window with this title. */
export async function expectWindow(title: string, [program, ...args]: string[], options: { cwd: string; env: object }) {
  const child = spawn(program, args, { ...options, env: { ...process.env, ...options.env }, detached: true });
  const exited = once(child, 'exit');
  let said = '';
  child.stderr.on('data', (text) => (said += text));
  const windows = () => execFileSync('xwininfo', ['-root', '-tree'], { env: { ...process.env, LC_ALL: 'C.UTF-8' } });
  try {
    const look = () => (child.exitCode === null ? String(windows()) : `It ended: ${said}`);
    await expect.poll(look, { timeout: 120_000, interval: 500 }).toContain(`"${title}"`);
  } finally {
    if (child.exitCode === null) process.kill(-child.pid!, 'SIGKILL');
    await exited;
  }
}
