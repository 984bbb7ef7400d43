import { expect, test } from 'vitest';
import { copyObjects, parseClipping, writeClipping } from '../../app/edits/clipboard';
import { pasteObjects } from '../../app/edits/clipboard-paste';
import { groupObjects, moveToFolder, ungroup } from '../../app/edits/folders';
import { deleteObjects, setFlag } from '../../app/edits/objects';
import { propertiesOf, renameProperty, setProperty } from '../../app/edits/properties';
import { withoutDanglers } from '../../app/edits/references';
import { splitRoad } from '../../app/edits/roads/split';
import { translateObjects } from '../../app/edits/transform';
import { exportScene } from '../../app/export/export';
import { layoutScene } from '../../app/network/layout';
import { createScene } from '../../app/scene/complete';
import { parseScene } from '../../app/scene/read';
import { writeScene } from '../../app/scene/write';
import { applyEdit } from '../../sim/run/apply-edit';
import { Simulation } from '../../sim/run/simulation';
import { traceRows } from '../../sim/run/trace';
import { node } from '../support/random-roads';
import { advance, spawner } from '../support/runs';

const ref = (kind, id) => ({ kind, id });
const [outer, inner, quay] = [ref('folders', 'outer'), ref('folders', 'inner'), ref('roads', 'quay')];
const point = (id, x) => ({ id, x, y: 0, z: 100 });
const docks = createScene({
  folders: [{ id: 'outer' }, { id: 'inner', folder: 'outer' }],
  nodes: [node('a', 0, 0), node('b', 200, 0)],
  roads: [{ id: 'quay', from: 'a', to: 'b', folder: 'inner' }],
  paths: [{ id: 'lane', folder: 'outer', hidden: true, waypoints: [point('p', 0), point('q', 200)] }],
  spawners: [spawner('a', 2, 3), spawner('lane', 2, 3)],
});
const flagged = (scene, refs, on) => withoutDanglers(setFlag(scene, refs, 'hidden', on));

test('showing a folder restores what was hidden in it, even after a save', () => {
  const hidden = parseScene(writeScene(flagged(docks, [outer], true)));
  expect(hidden.roads[0].hidden).toBe(true);
  expect(flagged(hidden, [quay], false).roads[0].hidden).toBe(true);
  expect(moveToFolder(hidden, [quay], undefined).roads[0].hidden).toBeUndefined();
  expect(flagged(hidden, [outer], false)).toEqual(docks);
});

test('a folder is moved, copied and deleted as one', () => {
  const moved = translateObjects(docks, [outer], { x: 5, y: 0, z: 0 });
  expect([moved.nodes[0].position.x, moved.paths[0].waypoints[0].x]).toEqual([5, 5]);
  const { scene, objects } = pasteObjects(docks, parseClipping(writeClipping(copyObjects(docks, [outer]))));
  expect(objects).toEqual([ref('folders', 'outer-1')]);
  expect([scene.roads[1].folder, scene.folders[3].folder]).toEqual(['inner-1', 'outer-1']);
  expect(deleteObjects(scene, objects)).toEqual(docks);
  expect(parseClipping(writeClipping(copyObjects(docks, [quay]))).scene.roads[0].folder).toBeUndefined();
});

test('a new folder is made where its contents were, and none goes inside itself', () => {
  const { scene, id } = groupObjects(docks, [quay]);
  expect([scene.roads[0].folder, scene.folders[2].folder]).toEqual([id, 'inner']);
  expect(ungroup(scene, [id])).toEqual(docks);
  expect(moveToFolder(docks, [outer], inner.id)).toBe(docks);
  expect(() => Array.from({ length: 15 }).reduce((next) => groupObjects(next, [quay]).scene, docks)).toThrow('16 deep');
});

test.each([
  ['{"id":"outer"}', '{"id":"outer","folder":"inner"}', 'folders[0].folder: the folder "outer" is inside itself'],
  ['"folder":"inner"', '"folder":"lost"', 'roads[0].folder: there is no folder with the id "lost"'],
  ['"id":"quay"', '"id":"quay","properties":{"a":1}', 'roads[0].properties: expected a list such as'],
  ['"id":"quay"', '"id":"quay","properties":[{"key":"a","value":1},{"key":"a","value":2}]', 'the same key'],
])('reading refuses %s changed to %s', (good, bad, cause) => {
  expect(() => parseScene(writeScene(docks).replace(good, bad))).toThrow(cause);
});

const owners = [quay, outer, ref('waypoints', 'p'), ref('vehicleTypes', 'bus'), ref('roadTypes', 'street')];
const values = [
  { key: '__proto__', value: 'a "b"\n' },
  { key: 'valueOf', value: 2.5 },
  { key: 'constructor', value: true },
];
const noted = values.reduce((scene, { key, value }) => setProperty(scene, owners, key, value), docks);

test('any key on any object is saved, split and exported as it is', () => {
  const read = parseScene(writeScene(noted));
  for (const owner of owners) expect(propertiesOf(read, owner)).toEqual(values);
  expect(splitRoad(noted, 'quay', 80).scene.roads).toMatchObject(
    Array(2).fill({ folder: 'inner', properties: values }),
  );
  expect(() => renameProperty(noted, [quay], 'valueOf', 'constructor')).toThrow('already');
  const { folders, properties } = JSON.parse([...exportScene(noted, 'unity')].join(''));
  expect(folders[1]).toEqual({ id: 'inner', name: 'inner', parentId: 'outer', members: [quay] });
  expect(properties.filter(({ ownerKind }) => ownerKind === 'waypoints')).toMatchObject([
    { ownerId: 'p', key: '__proto__', type: 'text', text: 'a "b"\n', number: 0, isTrue: false },
    { type: 'number', text: '2.5', number: 2.5 },
    { type: 'boolean', isTrue: true },
  ]);
});

test('folders and properties leave the lanes and the run as they were', () => {
  const refiled = flagged(groupObjects(setProperty(docks, owners, 'a', 1), [quay]).scene, [outer], true);
  const { lanes } = layoutScene(docks);
  expect(layoutScene(refiled).lanes).toBe(lanes);
  const [left, edited] = [0, 1].map(() => advance(new Simulation(docks), 10));
  const { network } = edited.world;
  applyEdit(edited.world, refiled);
  expect(edited.world.network).toBe(network);
  expect(traceRows(advance(edited, 20))).toEqual(traceRows(advance(left, 20)));
});
