// Runs the built command, so `npm run build` must come first; `npm test` sees to that.
import { spawnSync } from 'node:child_process';
import { cpSync, mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { playerOf } from '../bake/player';
import { writeStreetWithModel } from '../bake/street-with-model';

const folder = mkdtempSync(join(tmpdir(), 'greenwave-'));
const FILES = ['bridge-jam.glb', 'bridge-jam.scene.json'];
for (const file of FILES) cpSync(`assets/samples/${file}`, join(folder, file));
afterAll(() => rmSync(folder, { recursive: true }));

const bake = (line, scene = FILES[1]) =>
  spawnSync(process.execPath, [resolve('out/cli/greenwave.js'), 'bake', scene, '--seconds', '2', ...line.split(' ')], {
    cwd: folder,
    encoding: 'utf8',
  });

test("a failure writes nothing, and the scene's own level is never replaced", () => {
  expect(bake('-o bridge-jam.glb')).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('a model that the scene uses'),
  });
  expect(bake('-o out.glb --loop --cue clear@1').stderr).toContain('cannot be used with');
  expect(readdirSync(folder).sort()).toEqual(FILES);
});

test('bake takes cues, and leaves parts out', async () => {
  const report = JSON.parse(
    bake('-o out.glb --cue jam@1 --seed 4 --json --without roads terrain buildings parked').stdout,
  );
  const glb = readFileSync(join(folder, 'out.glb'));
  const { shownAt, groups } = await playerOf(glb);
  expect(report).toMatchObject({ seconds: 2, bytes: glb.length });
  expect(groups).not.toContain('Roads');
  expect([0.5, 1.5].map((time) => shownAt(time, 'Cones').length)).toEqual([0, 1]);
});

test("a model from outside the scene's folder needs leave, and only a bake is replaced", async () => {
  const scene = join(folder, 'level/a.scene.json');
  const model = join(folder, 'private/car.glb');
  await writeStreetWithModel(scene, model);
  const bytes = readFileSync(model);
  expect(bake('-o street.glb', scene)).toMatchObject({ status: 1, stderr: expect.stringContaining('private/car.glb') });
  expect(readdirSync(folder)).not.toContain('street.glb');
  for (let run = 0; run < 2; run++)
    expect(bake('-o street.glb --models-from private', scene).stdout).toContain('car.glb');
  expect(bake('-o private/car.glb').stderr).toContain('not a bake');
  expect(readFileSync(model)).toEqual(bytes);
});
