import { execFileSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { writeScene } from '../../app/scene/write';
import { electronExecutable } from '../../scripts/electron-runtime.mjs';
import { hardScene } from '../support/runs';
import { turned } from '../support/scene-variants';
import { PROJECT } from './support/editor';
import { expect, test } from './support/test';

test("Node and Electron's runtime give the same run, to the last bit", ({ folder }) => {
  const scene = join(folder, 'a.scene.json');
  writeFileSync(scene, writeScene(turned(hardScene('shared-lanes'), 37)));
  const [node, electron] = [process.execPath, electronExecutable()].map((runtime, index) => {
    const trace = join(folder, `${index}.csv`);
    const args = [
      join(PROJECT, 'out/cli/greenwave.js'),
      'simulate',
      scene,
      '--seconds',
      '200',
      '--trace',
      trace,
      '--json',
    ];
    const totals = execFileSync(runtime, args, {
      env: { ...process.env, ELECTRON_RUN_AS_NODE: '1' },
      encoding: 'utf8',
    });
    return { totals, trace: readFileSync(trace) };
  });
  expect(JSON.parse(node.totals).arrived).toBeGreaterThan(20);
  expect(electron.totals).toBe(node.totals);
  expect(electron.trace.equals(node.trace)).toBe(true);
});
