import fc from 'fast-check';
import { expect, it } from 'vitest';
import { addBackdrop } from '../../app/edits/backdrops';
import { copyObjects, parseClipping, writeClipping } from '../../app/edits/clipboard';
import { pasteObjects } from '../../app/edits/clipboard-paste';
import { resetLane, resetLanes, setBanned, setMajor, toggleConnection } from '../../app/edits/junctions';
import { deleteObjects, idsOf, renameObject, setFlag, updateRecords } from '../../app/edits/objects';
import { addRoadType, resetRoadType, withLaneCount } from '../../app/edits/road-types';
import { signalSite } from '../../app/edits/signal-sites';
import {
  addPhase,
  movePhase,
  removePhase,
  setActuated,
  setArmGoes,
  toggleMovement,
  updateSignals,
} from '../../app/edits/signals';
import {
  addModelVehicle,
  addVehicleType,
  resetVehicleType,
  setMixWeight,
  setShape,
} from '../../app/edits/vehicle-types';
import { layoutScene } from '../../app/network/layout';
import { parseScene } from '../../app/scene/read';
import { SCENE_LISTS, type ObjectRef, type Scene } from '../../app/scene/types';
import { writeScene } from '../../app/scene/write';
import { SIGNAL_PRESETS } from '../../app/signals/presets';
import { currentScene, edit, loadScene, undo, useDocument } from '../../renderer/document/document';
import { withLanesChanged } from '../../renderer/inspector/lane-fields';
import { forkedScene } from './forked-scene';
import { townScene } from './town-scene';

const everything = (scene: Scene): ObjectRef[] => [
  ...SCENE_LISTS.flatMap((kind) => scene[kind].map(({ id }) => ({ kind, id }))),
  ...scene.paths.flatMap(({ waypoints }) => waypoints.map(({ id }) => ({ kind: 'waypoints' as const, id }))),
];

const onChosen = (list, recipe) => (scene, refs, input) =>
  updateRecords(scene, list, idsOf(refs, list), (record) => recipe(record, input, scene));

const nth = (list, number) => list[number % list.length];

const onSignals =
  (recipe) =>
  (scene, refs, { number }) =>
    updateSignals(
      scene,
      refs.flatMap((ref) => signalSite(scene, ref) ?? []),
      (signal, site) => recipe(signal, site, number),
    );

/** Gives the recipe one of a junction's incoming lanes and one of its outgoing ones, where it has both. */
const onJunctions = (recipe) =>
  onChosen('nodes', (node, { number }, scene) => {
    const junction = layoutScene(scene).junctions.get(node.id);
    const ends = (way) => junction?.arms.flatMap((arm) => arm[way].map((_, lane) => ({ arm: arm.id, lane }))) ?? [];
    const [from, to] = [nth(ends('incoming'), number), nth(ends('outgoing'), number >> 4)];
    if (from && to && from.arm !== to.arm) recipe(node, junction, from, to);
  });

const onRoadTypes = (recipe) => (scene, refs, input) =>
  withLanesChanged(scene, onChosen('roadTypes', recipe)(scene, refs, input));

let clipboard = '';

const EDITS = {
  delete: deleteObjects,
  duplicate: (scene, refs) => pasteObjects(scene, copyObjects(scene, refs)).scene,
  cut: (scene, refs) => {
    clipboard = writeClipping(copyObjects(scene, refs));
    return deleteObjects(scene, refs);
  },
  paste: (scene, refs) =>
    pasteObjects(scene, parseClipping(clipboard), [...idsOf(refs, 'paths'), ...idsOf(refs, 'nodes')][0]).scene,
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
  addPhase: onSignals((signal, { approaches }) =>
    addPhase(
      signal,
      approaches.map(({ id }) => id),
    ),
  ),
  removePhase: onSignals((signal, _site, number) => removePhase(signal, number % 3)),
  movePhase: onSignals((signal, _site, number) => movePhase(signal, number % 3, number % 2)),
  arm: onSignals(({ phases }, { arms }, number) => setArmGoes(phases[0], nth(arms, number >> 1).id, number % 2 === 0)),
  movement: onSignals(({ phases }, { arms }, number) =>
    toggleMovement(
      phases[0],
      nth(arms, number).id,
      arms[0].id,
      arms.map(({ id }) => id),
    ),
  ),
  preset: onSignals((signal, site, number) => (signal.phases = site.preset(nth(SIGNAL_PRESETS, number)).phases)),
  actuate: onSignals((signal, _site, number) => setActuated(signal, number % 2 === 0)),
  signalise: onChosen('nodes', (node) => (node.control = 'signal')),
  connect: onJunctions(toggleConnection),
  ban: onJunctions((node, _junction, from, to) => setBanned(node, { from: from.arm, to: to.arm }, from.lane === 0)),
  rightOfWay: onJunctions((node, junction, from) => setMajor(node, junction, from.arm, from.lane === 0)),
  resetLane: onJunctions((node, _junction, from) => resetLane(node, from)),
  resetLanes: onChosen('nodes', resetLanes),
  addRoadType: (scene) => addRoadType(scene).scene,
  resetRoadType: onRoadTypes(resetRoadType),
  lanes: onRoadTypes(
    (type, { number }) => (type.lanes = withLaneCount(type.lanes, nth(['forward', 'backward'], number), number % 3)),
  ),
};

const side = fc.double({ min: 0, max: 1e7, noNaN: true });
const step = fc.record({
  name: fc.constantFrom(...Object.keys(EDITS)),
  picks: fc.array(fc.nat(), { minLength: 1, maxLength: 10 }),
  number: fc.nat(),
  text: fc.string({ unit: 'binary', maxLength: 600, size: 'max' }),
  size: fc.record({ x: side, y: side, z: side }),
});

it.each([
  ['paths', forkedScene],
  ['roads', townScene],
])('leaves a scene of %s that can be saved and opened after any edits, and undoes them all', (_kind, start) => {
  const property = fc.property(fc.array(step, { minLength: 5, maxLength: 20 }), (steps) => {
    loadScene(start);
    clipboard = writeClipping(copyObjects(start, everything(start)));
    for (const { name, picks, ...input } of steps) {
      const all = everything(currentScene());
      const refs = [...new Set(picks.map((pick) => all[pick % all.length]))];
      edit(name, (scene) => EDITS[name](scene, refs, input));
      expect(parseScene(writeScene(currentScene()))).toEqual(currentScene());
    }
    while (useDocument.getState().past.length > 0) undo();
    expect(currentScene()).toBe(start);
  });
  fc.assert(property, { seed: 1, numRuns: 150 });
});
