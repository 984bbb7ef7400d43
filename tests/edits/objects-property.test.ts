import fc from 'fast-check';
import { expect, it } from 'vitest';
import { addBackdrop } from '../../app/edits/backdrops';
import { copyObjects, parseClipping, writeClipping } from '../../app/edits/clipboard';
import { pasteObjects } from '../../app/edits/clipboard-paste';
import { deleteObjects, idsOf, renameObject, setFlag, updateRecords } from '../../app/edits/objects';
import { addPhase, removePhase, setArmGoes } from '../../app/edits/signals';
import {
  addModelVehicle,
  addVehicleType,
  resetVehicleType,
  setMixWeight,
  setShape,
} from '../../app/edits/vehicle-types';
import { parseScene } from '../../app/scene/read';
import { SCENE_LISTS, type ObjectRef, type Scene } from '../../app/scene/types';
import { writeScene } from '../../app/scene/write';
import { currentScene, edit, loadScene, undo, useDocument } from '../../renderer/document/document';
import { forkedScene } from './forked-scene';

const everything = (scene: Scene): ObjectRef[] => [
  ...SCENE_LISTS.flatMap((kind) => scene[kind].map(({ id }) => ({ kind, id }))),
  ...scene.paths.flatMap(({ waypoints }) => waypoints.map(({ id }) => ({ kind: 'waypoints' as const, id }))),
];

const onChosen = (list, recipe) => (scene, refs, input) =>
  updateRecords(scene, list, idsOf(refs, list), (record) => recipe(record, input, scene));

let clipboard = '';

const EDITS = {
  delete: deleteObjects,
  duplicate: (scene, refs) => pasteObjects(scene, copyObjects(scene, refs)).scene,
  cut: (scene, refs) => {
    clipboard = writeClipping(copyObjects(scene, refs));
    return deleteObjects(scene, refs);
  },
  paste: (scene, refs) => pasteObjects(scene, parseClipping(clipboard), [...idsOf(refs, 'paths')][0]).scene,
  rename: (scene, refs, { text }) => renameObject(scene, refs[0], text),
  hide: (scene, refs, { number }) => setFlag(scene, refs, 'hidden', number % 2 === 0),
  addType: (scene) => addVehicleType(scene).scene,
  addModel: (scene, _refs, { size }) => addModelVehicle(scene, '/cars/car.glb', size).scene,
  addBackdrop: (scene) => addBackdrop(scene, '/levels/town.glb').scene,
  reset: onChosen('vehicleTypes', resetVehicleType),
  reshape: onChosen('vehicleTypes', (type) => setShape(type, 'van')),
  mix: onChosen('spawners', (spawner, { number }, { vehicleTypes }) =>
    setMixWeight(spawner, vehicleTypes.at(-1 - (number % 3)).id, number % 4 ? number % 5 : undefined),
  ),
  addPhase: onChosen('crossings', ({ signal }) => addPhase(signal)),
  removePhase: onChosen('crossings', ({ signal }, { number }) => removePhase(signal, number % 3)),
  arm: onChosen('crossings', ({ signal }, { number }) => setArmGoes(signal.phases[0], 'north', number % 2 === 0)),
};

const side = fc.double({ min: 0, max: 1e7, noNaN: true });
const step = fc.record({
  name: fc.constantFrom(...Object.keys(EDITS)),
  picks: fc.array(fc.nat(), { minLength: 1, maxLength: 10 }),
  number: fc.nat(),
  text: fc.string({ unit: 'binary', maxLength: 600, size: 'max' }),
  size: fc.record({ x: side, y: side, z: side }),
});

it('leaves a scene that can be saved and opened after any edits, and undoes them all', () => {
  const property = fc.property(fc.array(step, { minLength: 5, maxLength: 20 }), (steps) => {
    loadScene(forkedScene);
    clipboard = writeClipping(copyObjects(forkedScene, everything(forkedScene)));
    for (const { name, picks, ...input } of steps) {
      const all = everything(currentScene());
      const refs = [...new Set(picks.map((pick) => all[pick % all.length]))];
      edit(name, (scene) => EDITS[name](scene, refs, input));
      expect(parseScene(writeScene(currentScene()))).toEqual(currentScene());
    }
    while (useDocument.getState().past.length > 0) undo();
    expect(currentScene()).toBe(forkedScene);
  });
  fc.assert(property, { seed: 1, numRuns: 150 });
});
