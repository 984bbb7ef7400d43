// With no screen, Mesa draws in software, and one frame of the scene view takes a core more than a tenth of a second.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import type { Page } from '@playwright/test';

export const IS_VIRTUAL = Boolean(process.env.GREENWAVE_VIRTUAL_DISPLAY);

/** Panels are put together without Mesa, and the scene view has one sample a pixel. */
export const PLAIN_DRAWING = ['--disable-gpu-compositing', '--webgl-antialiasing-mode=none'];

/** Mesa still compiles every shader and takes every draw call, but fills no pixel. */
export const NO_PIXELS = { LP_NO_RAST: 'true' };

/** Pages launched with `NO_PIXELS`, on which a check that a colour is absent would always pass. */
export const blankPages = new WeakSet<Page>();

/** Editors on one display share its focus, pointer and clipboard, so each worker has its own. */
export async function startDisplay() {
  const server = spawn('Xvfb', ['-displayfd', '1', '-screen', '0', '1600x1000x24', '-nolisten', 'tcp', '-noreset'], {
    stdio: ['ignore', 'pipe', 'ignore'],
  });
  const [number] = await once(server.stdout, 'data');
  return { name: `:${parseInt(number)}`, stop: () => server.kill() };
}
