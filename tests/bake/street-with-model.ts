import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, relative } from 'node:path';
import { createScene } from '../../app/scene/complete';
import { writeScene } from '../../app/scene/write';
import { glbOfBoxes } from '../support/levels';

/** Writes a scene of one street, and the model that all its vehicles wear. */
export async function writeStreetWithModel(sceneFile, modelFile) {
  for (const file of [sceneFile, modelFile]) mkdirSync(dirname(file), { recursive: true });
  writeFileSync(modelFile, await glbOfBoxes([{ at: [0, 0, 0], size: [2, 1.5, 4], colour: [255, 0, 0] }]));
  const scene = createScene({
    paths: [{ id: 'street', waypoints: [-100, 100].map((x) => ({ x, y: 0, z: 0 })) }],
    spawners: [{ id: 'cars', on: 'street', interval: { min: 1, max: 1 } }],
  });
  const model = { file: relative(dirname(sceneFile), modelFile), nose: '+z', scale: 1 };
  writeFileSync(
    sceneFile,
    writeScene({ ...scene, vehicleTypes: scene.vehicleTypes.map((type) => ({ ...type, model })) }),
  );
}
