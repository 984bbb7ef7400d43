import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { readScene } from '../../app/scene/read';
import { Simulation } from '../../sim/run/simulation';
import { traceRows } from '../../sim/run/trace';
import { baked } from '../bake/player';
import { advance } from '../support/runs';

// Blender 3.4's importer uses a name that newer versions of numpy have dropped. Its axes are (x, -z, y).
const SCRIPT = `
import bpy, json, numpy
numpy.bool = bool
bpy.ops.import_scene.gltf(filepath='bake.glb')
bpy.context.scene.frame_set(25 * bpy.context.scene.render.fps)
shown = [car.matrix_world.translation for car in bpy.data.objects['Vehicles'].children if car.scale.x > 0]
json.dump([[at.x, at.z, -at.y] for at in shown], open('shown.json', 'w'))`;

test('Blender shows each vehicle of a bake where the trace has it', async () => {
  const folder = mkdtempSync(join(tmpdir(), 'greenwave-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const scene = readScene(readFileSync('assets/samples/crossroads.scene.json'));
  writeFileSync(join(folder, 'bake.glb'), (await baked(scene, { seconds: 30 })).glb);
  execFileSync('blender', ['-b', '--factory-startup', '--python-exit-code', '1', '--python-expr', SCRIPT], {
    cwd: folder,
  });

  const shown = JSON.parse(readFileSync(join(folder, 'shown.json'), 'utf8'));
  const rows = traceRows(advance(new Simulation(scene), 25));
  expect(rows.length).toBeGreaterThan(5);
  expect(shown).toHaveLength(rows.length);
  for (const row of rows)
    expect(Math.min(...shown.map(([x, y, z]) => Math.hypot(x - row.x, y - row.y, z - row.z)))).toBeLessThan(0.05);
});
