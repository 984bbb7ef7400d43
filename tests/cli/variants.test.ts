// Runs the built command, so `npm run build` must come first; `npm test` sees to that.
import { spawnSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { parseScene } from '../../app/scene/read';
import { writeScene } from '../../app/scene/write';
import { briefRush } from '../support/corridor';

const folder = mkdtempSync(join(tmpdir(), 'greenwave-'));
const read = (name) => readFileSync(join(folder, name), 'utf8');
const greenwave = (line) =>
  spawnSync(process.execPath, [resolve('out/cli/greenwave.js'), ...line.split(' ')], { cwd: folder, encoding: 'utf8' });

const variants = [
  { id: 'v1', name: 'Empty', overrides: [{ kind: 'settings', key: 'trafficScale', value: 0 }] },
  { id: 'v2', name: 'Rush', overrides: [] },
];
writeFileSync(join(folder, 'in.scene.json'), writeScene({ ...briefRush(), variants }));
afterAll(() => rmSync(folder, { recursive: true }));

test('--variant chooses what is run and exported, and an unknown one lists the known', () => {
  expect(JSON.parse(greenwave('simulate in.scene.json --seconds 30 --json --variant empty').stdout).spawned).toBe(0);
  greenwave('export in.scene.json --target unity -o out.json --variant v1');
  expect(JSON.parse(read('out.json'))).toMatchObject({ variantName: 'Empty', settings: { trafficScale: 0 } });
  expect(greenwave('check in.scene.json --variant day')).toMatchObject({
    status: 1,
    stderr: 'greenwave: in.scene.json: no variant is named "day"; it has "Empty", "Rush"\n',
  });
});

test('optimize puts its timings in the variant, and keeps the base', () => {
  greenwave('optimize in.scene.json -o out.scene.json --threads 0 --variant Rush');
  const scene = parseScene(read('out.scene.json'));
  expect(scene.variants[1].overrides[0]).toMatchObject({ key: 'signal' });
  expect(writeScene({ ...scene, variants })).toBe(read('in.scene.json'));
});
