// Starts Electron from plain Node.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { resolve } from 'node:path';
import { fileURLToPath } from 'node:url';

/** Two folders up, from this file and from its place in out/ alike. */
const project = new URL('../../', import.meta.url);

/** Resolves when the editor closes. */
export async function openEditor(scenePath?: string): Promise<void> {
  if (process.platform === 'linux' && !process.env.DISPLAY && !process.env.WAYLAND_DISPLAY) {
    throw new Error('There is no display to open the editor on. The other commands need none: see greenwave --help.');
  }
  const setUp: { electronExecutable(): string } = await import(new URL('scripts/electron-runtime.mjs', project).href);
  // Chromium refuses to sandbox a process that runs as root.
  const switches = process.getuid?.() === 0 ? ['--no-sandbox'] : [];
  const args = [resolve(fileURLToPath(project)), ...switches, ...(scenePath ? [resolve(scenePath)] : [])];
  // Terminals inside other Electron programs can leave this set, which would start Node in place of the editor.
  const env = { ...process.env, ELECTRON_RUN_AS_NODE: undefined };
  const editor = spawn(setUp.electronExecutable(), args, { stdio: 'inherit', env });
  process.on('SIGTERM', () => editor.kill());
  const [code, signal] = await once(editor, 'exit');
  if (code !== 0) throw new Error(`The editor stopped with ${signal ?? `exit code ${code}`}.`);
}
