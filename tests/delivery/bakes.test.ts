// Bakes at their real size. tests/bake has the same checks on small scenes.
import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { generateGrid } from '../../app/generate/grid';
import { readScene } from '../../app/scene/read';
import { bakedLoop, endsIn, overSeam, worstError } from '../bake/checks';
import { baked, errorsIn, SCENERY } from '../bake/player';
import { audit } from '../support/audit-trace.mjs';
import { withSettings } from '../support/scene-variants';

const sample = (file) => readScene(readFileSync(`assets/samples/${file}`));
const SAMPLES = readdirSync('assets/samples').filter((file) => file.endsWith('.scene.json'));

test.each(SAMPLES)('%s bakes to valid core glTF', async (file) => {
  const { glb, root, groups } = await baked(withSettings(sample(file), { warmUp: 10 }), { seconds: 3 });
  expect(await errorsIn(glb)).toEqual([]);
  expect(root.listExtensionsUsed()).toEqual([]);
  expect(groups).toEqual(expect.arrayContaining(['Roads', 'Terrain', 'Vehicles']));
});

test('a minute of 200 vehicles, with their streets, is under 5 MB', async () => {
  const { glb, shownAt } = await baked(withSettings(generateGrid(4), { ambientVehicles: 200 }));
  expect(shownAt(30, 'Vehicles').length).toBeGreaterThan(195);
  expect(glb.length).toBeLessThan(5e6);
});

function townWithWalkers(interval) {
  const town = sample('town.scene.json');
  const walkers = { ...town.spawners[0], id: 'walkers', pedestrians: true, to: undefined, vehicles: [], interval };
  return { ...town, spawners: [...town.spawners, walkers] };
}

test('every corner stays within 5 cm of the trace, over hills and bridges', async () => {
  const scene = withSettings(townWithWalkers({ min: 7, max: 15 }), { warmUp: 10 });
  const bake = await baked(scene, { seconds: 20, without: [...SCENERY, 'signals', 'parked'] });
  expect(bake.groups).toEqual(['Vehicles', 'Pedestrians']);
  expect(worstError(scene, bake, 20)).toBeLessThan(0.05);
});

test('a town on a short loop passes the audit over its seam', async () => {
  const scene = townWithWalkers({ min: 15, max: 25 });
  const steps = overSeam(scene, await bakedLoop(scene, 40), 40);
  expect(await audit(steps)).toMatchObject({ clean: true, examples: [] });
  expect(steps[400].length).toBeGreaterThan(45);
  expect(endsIn(steps.slice(399, 401)).length).toBeLessThan(4);
});
