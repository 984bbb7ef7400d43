// Runs the built command, so `npm run build` must come first; `npm test` sees to that.
import { spawnSync } from 'node:child_process';
import { existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { createScene } from '../../app/scene/complete';
import { writeScene } from '../../app/scene/write';
import { briefRush } from '../support/corridor';

const folder = mkdtempSync(join(tmpdir(), 'greenwave-'));
const read = (name) => readFileSync(join(folder, name), 'utf8');
const greenwave = (line) =>
  spawnSync(process.execPath, [resolve('out/cli/greenwave.js'), ...line.split(' ')], { cwd: folder, encoding: 'utf8' });

writeFileSync(join(folder, 'in.scene.json'), writeScene(briefRush()));
afterAll(() => rmSync(folder, { recursive: true }));

test('optimize writes a better scene, the same on any number of threads', () => {
  expect(JSON.parse(greenwave('optimize in.scene.json -o a.scene.json --threads 2 --json').stdout).outcome).toBe(
    'improved',
  );
  expect(greenwave('optimize in.scene.json -o b.scene.json --threads 0').stdout).toContain('Mean delay falls by');
  expect(read('a.scene.json')).toBe(read('b.scene.json'));
  const delay = (name) => JSON.parse(greenwave(`simulate ${name} --seconds 300 --json`).stdout).meanDelay;
  expect(delay('a.scene.json')).toBeLessThan(delay('in.scene.json'));
});

test('optimize names an id that has no signal, and writes nothing', () => {
  const { status, stderr } = greenwave('optimize in.scene.json -o c.scene.json --signals j1 west');
  expect([status, stderr]).toEqual([1, expect.stringContaining('"west"')]);
  expect(existsSync(join(folder, 'c.scene.json'))).toBe(false);
});

test('a scene written to another folder still finds its models', () => {
  const vehicleTypes = [{ ...createScene().vehicleTypes[0], model: { file: 'models/car.glb' } }];
  writeFileSync(join(folder, 'cars.scene.json'), writeScene(createScene({ vehicleTypes })));
  mkdirSync(join(folder, 'tuned'));
  expect(greenwave('optimize cars.scene.json -o tuned/cars.scene.json').stdout).toContain('no signal');
  expect(read('tuned/cars.scene.json')).toContain('"../models/car.glb"');
});
