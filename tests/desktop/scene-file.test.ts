import { mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, it, onTestFinished, vi } from 'vitest';
import { createScene } from '../../app/scene/complete';
import { LIMITS } from '../../app/scene/limits';
import { readSceneFile, writeSceneFile } from '../../main/files/scene-file';
import { path } from '../support/runs';

const pathOf = (waypoints: number) =>
  createScene({
    paths: [
      path(
        'a',
        Array.from({ length: waypoints }, (_, index) => [10 * index, 0]),
      ),
    ],
  });

it.each([
  ['values', 2000, /limit of 2,000 values/],
  ['fileBytes', 20_000, /bytes, which is too many to reopen/],
] as const)('keeps the old file rather than write one past the limit on %s', async (limit, most, cause) => {
  const folder = mkdtempSync(join(tmpdir(), 'greenwave-'));
  const lowered = vi.spyOn(LIMITS, limit, 'get').mockReturnValue(most as never);
  onTestFinished(() => {
    lowered.mockRestore();
    rmSync(folder, { recursive: true });
  });
  const file = join(folder, 'a.scene.json');
  await writeSceneFile(file, pathOf(100));
  await expect(writeSceneFile(file, pathOf(1000))).rejects.toThrow(cause);
  expect((await readSceneFile(file)).scene).toEqual(pathOf(100));
  expect(readdirSync(folder)).toEqual(['a.scene.json']);
});
