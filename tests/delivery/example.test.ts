import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { decode } from 'fast-png';
import { afterAll, afterEach, beforeAll, expect, test } from 'vitest';
import { PROJECT } from '../support/project';
import { driveOntoRoad, openExample, until } from './example-page';

let example: Awaited<ReturnType<typeof openExample>>;
beforeAll(async () => void (example = await openExample('?seed=7', { width: 480, height: 270 })));
afterEach(() => expect(example.faults).toEqual([]));
afterAll(() => example?.close());

test("the example gives the command line's trace", async () => {
  const { page } = example;
  await until(page, 'window.watched?.traffic.time > 2');
  await page.evaluate('watched.traffic.advance(60)');
  const rows = await page.evaluate<string>('watched.rows.slice(0, 601).join("")');

  const folder = mkdtempSync(join(tmpdir(), 'greenwave-'));
  const file = join(folder, 'trace.csv');
  const command = 'out/cli/greenwave.js simulate assets/samples/bridge-jam.scene.json --seconds 60 --seed 7 --trace';
  execFileSync(process.execPath, [...command.split(' '), file], { cwd: PROJECT });
  const [, ...expected] = readFileSync(file, 'utf8').split('\n');
  rmSync(folder, { recursive: true });
  expect(expected.length).toBeGreaterThan(5000);
  expect(rows.split('\n')).toEqual(expected);
});

test('the car is drawn, sets off a cue, and has the traffic wait for it', async () => {
  const { page } = example;
  const { data, channels } = decode(await page.screenshot());
  const isPink = (at: number) => at % channels === 0 && data[at] > 180 && data[at + 1] < 110 && data[at + 2] > 110;
  expect(data.filter((_, at) => isPink(at)).length).toBeGreaterThan(50);

  await driveOntoRoad(page);
  expect(await page.getByRole('status').innerText()).toBe('Cue: Jam the Bridge');
  await page.keyboard.press('c');
  expect(await page.getByRole('status').innerText()).toBe('Cue: Clear the Bridge');

  // With the bridge open again, only the car can hold anyone up.
  const { eastbound, car } = await page.evaluate<any>(`(watched.traffic.advance(90), {
    car: watched.player.position.x,
    eastbound: watched.traffic.bodies
      .filter(({ position, heading }) => Math.sin(heading) > 0.9 && position.z > 0 && position.z < 9)
      .map(({ position, speed }) => ({ x: position.x, speed })),
  })`);
  expect(eastbound.filter(({ x }) => x > car - 2)).toEqual([]);
  expect(eastbound.filter(({ x, speed }) => x > car - 60 && speed < 0.1).length).toBeGreaterThan(2);
});
