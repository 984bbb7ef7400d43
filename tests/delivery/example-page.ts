// The three.js example, built as a game would be and served on the loopback to Debian's Chromium.
import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { chromium, type Page } from '@playwright/test';
import { preview } from 'vite';
import { PROJECT } from '../support/project';

/** Runs in the page. It hears of the run as the example offers it to the console, which is before its first step. */
const WATCH = `Object.defineProperty(window, 'traffic', {
  set(traffic) {
    const watched = (window.watched = { traffic, rows: [traffic.trace()] });
    traffic.onStep(() => watched.rows.push(traffic.trace()));
    const setPlayer = traffic.setPlayer.bind(traffic);
    traffic.setPlayer = (player) => {
      setPlayer((watched.player = player));
      watched.onFrame?.();
    };
  },
})`;

export async function openExample(query: string, viewport: { width: number; height: number }) {
  const outDir = mkdtempSync(join(tmpdir(), 'greenwave-site-'));
  const build = ['node_modules/vite/bin/vite.js', 'build', 'examples/three', '--outDir', outDir, '--emptyOutDir'];
  execFileSync(process.execPath, build, {
    cwd: PROJECT,
    encoding: 'utf8',
    env: { ...process.env, NODE_ENV: 'production' },
  });
  const server = await preview({ configFile: false, build: { outDir }, preview: { host: '127.0.0.1', port: 0 } });
  const [address] = server.resolvedUrls!.local;
  const browser = await chromium.launch({ executablePath: '/usr/bin/chromium', args: ['--no-proxy-server'] });
  const page = await browser.newPage({ viewport });
  const faults: string[] = [];
  page.on('pageerror', (error) => faults.push(String(error)));
  page.on('console', (line) => line.type() === 'error' && faults.push(line.text()));
  await page.route(
    ({ href }) => !href.startsWith(address),
    (route) => (faults.push(`A request for ${route.request().url()}`), route.abort()),
  );
  await page.addInitScript(WATCH);
  await page.goto(address + query);
  const close = async () => {
    await browser.close();
    await server.close();
    rmSync(outDir, { recursive: true });
  };
  return { page, faults, close };
}

export const until = (page: Page, condition: string) => page.waitForFunction(condition, null, { timeout: 120_000 });

/** Across both of the eastbound lanes. The brake is pressed from inside the page, to be on time however slow it is. */
export async function driveOntoRoad(page: Page) {
  await page.evaluate(`void (watched.onFrame = () => {
    if (watched.player.position.z - watched.player.speed / 6 > 5.4) return;
    dispatchEvent(new KeyboardEvent('keyup', { code: 'ArrowUp' }));
    dispatchEvent(new KeyboardEvent('keydown', { code: 'Space' }));
  })`);
  await page.keyboard.down('ArrowUp');
  await until(page, 'watched.player.position.z < 10 && watched.player.speed < 0.05');
}
