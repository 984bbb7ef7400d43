import { expect, test } from 'vitest';
import { copyObjects, parseClipping, writeClipping } from '../../app/edits/clipboard';
import { cutObjects } from '../../app/edits/clipboard-cut';
import { pasteObjects } from '../../app/edits/clipboard-paste';
import { deleteObjects } from '../../app/edits/objects';
import { lostByCues, withoutDanglers } from '../../app/edits/references';
import { signalSite } from '../../app/edits/signal-sites';
import { movePhase, removePhase, updateSignals } from '../../app/edits/signals';
import { exportScene } from '../../app/export/export';
import { exportSchema } from '../../app/export/schema';
import { placedIn, prefabOf } from '../../app/prefabs/prefab';
import { stampPrefab } from '../../app/prefabs/stamp';
import { createScene } from '../../app/scene/complete';
import { parseScene } from '../../app/scene/read';
import { writeScene } from '../../app/scene/write';
import { act, at, entering, stage } from './cue-support';

const scene = stage({
  vehicleTypes: [{ id: 'tanker', shape: 'truck' }],
  crossings: [{ id: 'lights', position: at(100, 0) }],
  heroes: [{ id: 'hero', position: at(20, 0), route: [at(300, 0)], vehicle: 'tanker' }],
  closures: [{ id: 'works', position: at(200, 0) }],
  volumes: [{ id: 'box', position: at(50, 0), heading: 30, size: { x: 2, y: 3, z: 4 } }],
  cues: [
    entering(
      { who: 'vehicle', from: 'from-main', type: 'tanker' },
      act('start', 'from-side'),
      act('spawn', 'hero'),
      act('force', 'lights', { phase: 1 }),
      act('close', 'works', { after: 5 }),
    ),
  ],
});
const ref = (kind, id) => ({ kind, id });
const reopened = (each) => parseScene(writeScene(each));
const targetsOf = ({ cues }) => cues.at(-1).actions.map(({ target }) => target);
const pasted = (refs, target = scene) =>
  pasteObjects(target, parseClipping(writeClipping(copyObjects(scene, refs)))).scene;

test.each([
  ['"volume":"box"', '"volume":"works"', /cues\[0\].when.volume.*no volume with the id "works"/],
  ['"from":"from-main"', '"from":"main"', /when.from.*no hero or spawner with the id "main"/],
  ['"type":"tanker"', '"type":"ufo"', /when.type.*no vehicle type with the id "ufo"/],
  ['"vehicle":"tanker"', '"vehicle":"ufo"', /heroes\[0\].vehicle.*no vehicle type/],
  ['"target":"lights"', '"target":"box"', /actions\[2\].target.*no crossing or node with the id "box"/],
])('a file whose %s becomes %s is refused', (good, bad, message) => {
  expect(() => parseScene(writeScene(scene).replace(good, bad))).toThrow(message);
});

test('whatever is deleted or copied alone, the scene saves and reopens', () => {
  expect(withoutDanglers(scene)).toBe(scene);
  for (const each of [...placedIn(scene), ref('vehicleTypes', 'tanker')]) {
    for (const edited of [deleteObjects(scene, [each]), pasted([each]), pasted([each], createScene())])
      expect(reopened(edited).cues).toEqual(edited.cues);
  }
});

test('deleting a target deletes its actions, and a cue that loses what it watches fires only by name', () => {
  expect(targetsOf(deleteObjects(scene, [ref('paths', 'side'), ref('closures', 'works')]))).toEqual(['hero', 'lights']);
  for (const watched of [ref('volumes', 'box'), ref('spawners', 'from-main'), ref('vehicleTypes', 'tanker')])
    expect(deleteObjects(scene, [watched]).cues[0].when).toEqual({ on: 'name' });
});

test.each([
  ['moved', (signal) => movePhase(signal, 1, 0), [0]],
  ['retimed', (signal) => (signal.phases[1].green = 9), [1]],
  ['left alone by a removal', (signal) => removePhase(signal, 0), [0]],
  ['removed', (signal) => removePhase(signal, 1), []],
])('a cue keeps to the phase that it forces when that is %s', (_, change, phases) => {
  const { cues } = updateSignals(scene, [signalSite(scene, ref('crossings', 'lights'))], change);
  expect(cues[0].actions.flatMap(({ phase }) => phase ?? [])).toEqual(phases);
});

test('whatever is cut and pasted is in its cues again, and a second paste changes no cue', () => {
  const shape = ({ when, actions }) => [Object.keys(when).sort(), actions.map((action) => action.do)];
  for (const each of [...placedIn(scene), ref('vehicleTypes', 'tanker')]) {
    const clipping = parseClipping(writeClipping(cutObjects(scene, [each])));
    const once = reopened(pasteObjects(deleteObjects(scene, [each]), clipping).scene);
    expect(once.cues.map(shape), each.id).toEqual(scene.cues.map(shape));
    expect(pasteObjects(once, clipping).scene.cues[0]).toEqual(once.cues[0]);
  }
});

test('a paste leaves alone a cue that was edited after the cut', () => {
  const works = [ref('closures', 'works')];
  const cut = deleteObjects(scene, works);
  const edited = { ...cut, cues: [{ ...cut.cues[0], actions: [] }] };
  expect(pasteObjects(edited, cutObjects(scene, works)).scene.cues).toEqual(edited.cues);
});

test('a copied cue works the copies of what came with it, and otherwise the originals', () => {
  const copy = pasted([ref('cues', 'entry'), ref('volumes', 'box'), ref('closures', 'works')]);
  expect(copy.cues[1].when).toEqual({ ...scene.cues[0].when, volume: copy.volumes[1].id });
  expect(targetsOf(copy)).toEqual(['from-side', 'hero', 'lights', copy.closures[1].id]);
});

test('each stamp of a prefab has cues that work its own objects', () => {
  const prefab = reopened(prefabOf(scene, placedIn(scene)));
  const stamp = (target, z) =>
    stampPrefab(target, prefab, { pose: { position: at(0, z), heading: 0 }, joins: [] }).scene;
  const twice = reopened(stamp(stamp(createScene(), 0), 500));
  expect(targetsOf(twice)).toEqual(
    ['spawners', 'heroes', 'crossings', 'closures'].map((list) => twice[list].at(-1).id),
  );
  expect(twice.cues[1].when).toMatchObject({ volume: twice.volumes[1].id, type: twice.heroes[1].vehicle });
});

test("cues, volumes and closed stretches are exported in the target's units", () => {
  const file = exportSchema.parse(JSON.parse([...exportScene(scene, 'unreal')].join('')));
  expect(file.volumes).toMatchObject([{ position: at(5000, 0), heading: 60, length: 400, width: 200, height: 300 }]);
  expect(file.closures[0].stretches).toEqual([{ laneId: file.paths[0].laneIds[0], start: 20_000, end: 24_000 }]);
  expect(file.spawners.map(({ waitsForCue }) => waitsForCue)).toEqual([false, true]);
  expect(file.cues[0]).toMatchObject({ trigger: 'vehicle', volumeId: 'box', fromId: 'from-main', typeId: 'tanker' });
  expect(file.cues[0].actions.slice(2)).toEqual([
    { action: 'force', targetId: 'lights', after: 0, scale: 1, phase: 1 },
    { action: 'close', targetId: 'works', after: 5, scale: 1, phase: -1 },
  ]);
});

test('what a cue loses with a deleted object is told, and what is taken from it on purpose is not', () => {
  const start = { ...scene, cues: [{ ...scene.cues[0], name: 'Ambush' }] };
  expect(lostByCues(start, deleteObjects(start, [ref('closures', 'works'), ref('volumes', 'box')]))).toEqual([
    expect.stringMatching(/^Ambush no longer works works\.$/i),
    'Ambush now fires only by name.',
  ]);
  expect(lostByCues(start, { ...start, cues: [{ ...start.cues[0], when: { on: 'name' }, actions: [] }] })).toEqual([]);
});
