// Launch to first frame, beside a window that holds one cube. No debugger is attached to either.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import react from '@vitejs/plugin-react';
import { build } from 'vite';
import { electronExecutable } from '../../scripts/electron-runtime.mjs';
import { PROJECT, temporaryFolder } from '../e2e/support/editor';
import { median, type Row } from './measure';

const LAUNCHES = 5;
/** Chromium keeps a script's compiled code from its second load on, and needs a moment to write it. */
const WARMING = { launches: 2, lingerMs: 1500 };

const EMPTY_MAIN = `
  import { app, BrowserWindow, Menu } from 'electron';
  app.commandLine.appendSwitch('ignore-gpu-blocklist');
  app.commandLine.appendSwitch('enable-unsafe-swiftshader');
  Menu.setApplicationMenu(null);
  app.whenReady().then(() => new BrowserWindow({ width: 1600, height: 1000 }).loadFile('page/index.html'));`;

/** A frame counts if it is on the page, once the title names a scene, and when the GPU has finished it. */
const WATCH_PAGE = `
  require('electron').contextBridge.executeInMainWorld({ func: () => {
    const gl = WebGL2RenderingContext.prototype;
    for (const name of ['drawArrays', 'drawElements']) {
      const draw = gl[name];
      gl[name] = function (...args) {
        if (this.canvas.isConnected && document.title.includes('—')) queueMicrotask(() => {
          this.readPixels(0, 0, 1, 1, this.RGBA, this.UNSIGNED_BYTE, new Uint8Array(4));
          console.log('drawn at ' + Date.now());
        });
        return draw.apply(this, args);
      };
    }
  } });`;

const WATCH_MAIN = `
  const { app } = require('electron');
  app.on('session-created', (session) => session.registerPreloadScript({ type: 'frame', filePath: __dirname + '/watch-page.cjs' }));
  app.on('web-contents-created', (_, page) => page.on('console-message', ({ message }) => {
    if (message.startsWith('drawn at ')) process.stdout.write(message + '\\n', () => setTimeout(() => app.exit(), process.env.LINGER_MS));
  }));`;

async function secondsToFirstFrame(folder: string, program: string, profile: string, lingerMs = 0): Promise<number> {
  const switches = [`--user-data-dir=${join(folder, profile)}`, ...(process.getuid?.() === 0 ? ['--no-sandbox'] : [])];
  const started = Date.now();
  const child = spawn(electronExecutable(), ['-r', join(folder, 'watch-main.cjs'), program, ...switches], {
    env: { ...process.env, LINGER_MS: String(lingerMs) },
    stdio: ['ignore', 'pipe', 'ignore'],
    timeout: 60_000,
    killSignal: 'SIGKILL',
  });
  let output = '';
  child.stdout.on('data', (text) => (output += text));
  await once(child, 'close');
  const drawn = /drawn at (\d+)/.exec(output);
  if (!drawn) throw new Error(`${program} drew no frame.`);
  return (Number(drawn[1]) - started) / 1000;
}

async function sideBySide(folder: string, kind: string, profileOf: (launch: number) => string): Promise<Row[]> {
  const [empty, editor]: number[][] = [[], []];
  for (let launch = 0; launch < LAUNCHES; launch++) {
    empty.push(await secondsToFirstFrame(folder, folder, `empty-${profileOf(launch)}`));
    editor.push(await secondsToFirstFrame(folder, PROJECT, `editor-${profileOf(launch)}`));
  }
  return [
    { what: `${kind} to first frame (median of ${LAUNCHES})`, value: median(editor), unit: 's', target: '' },
    { what: '  An almost empty R3F window', value: median(empty), unit: 's', target: '' },
    { what: '  Their ratio', value: median(editor) / median(empty), unit: '×', target: 'at most 1.5' },
  ];
}

export async function benchLaunch(): Promise<Row[]> {
  const folder = temporaryFolder();
  try {
    await build({
      root: join(PROJECT, 'tests/bench/empty-window'),
      base: './',
      logLevel: 'error',
      plugins: [react()],
      build: { target: 'chrome146', outDir: join(folder, 'page') },
    });
    const files = {
      'package.json': '{ "name": "empty", "main": "main.mjs" }',
      'main.mjs': EMPTY_MAIN,
      'watch-main.cjs': WATCH_MAIN,
      'watch-page.cjs': WATCH_PAGE,
    };
    for (const [name, text] of Object.entries(files)) writeFileSync(join(folder, name), text);
    const first = await sideBySide(folder, 'First launch', String);
    for (let launch = 0; launch < WARMING.launches; launch++) {
      await secondsToFirstFrame(folder, folder, 'empty-used', WARMING.lingerMs);
      await secondsToFirstFrame(folder, PROJECT, 'editor-used', WARMING.lingerMs);
    }
    return [...first, ...(await sideBySide(folder, 'Later launch', () => 'used'))];
  } finally {
    rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
  }
}
