import { expect, test } from 'vitest';
import { copyObjects, parseClipping, writeClipping } from '../../app/edits/clipboard';
import { pasteObjects } from '../../app/edits/clipboard-paste';
import { deleteObjects, renameObject, updateRecords } from '../../app/edits/objects';
import { reversePaths } from '../../app/edits/paths';
import { reverseRoads } from '../../app/edits/roads/reshape';
import { splitRoad } from '../../app/edits/roads/split';
import { translateObjects } from '../../app/edits/transform';
import { exportScene } from '../../app/export/export';
import { exportSchema } from '../../app/export/schema';
import { prefabOf } from '../../app/prefabs/prefab';
import { createScene } from '../../app/scene/complete';
import { armIdsOf, findById } from '../../app/scene/lookup';
import { parseScene } from '../../app/scene/read';
import { writeScene } from '../../app/scene/write';
import { addVariant, applyToBase, revertOverrides } from '../../app/variants/edits';
import { baseOf, findVariant, variantOf, viewOf } from '../../app/variants/views';
import { currentScene, edit, loadScene, redo, showVariant, undo, useDocument } from '../../renderer/document/document';
import { sceneJson } from '../../renderer/files/file-state';
import { randomRoadEdit } from '../support/random-road-edits';
import { node, road } from '../support/random-roads';
import { dice } from '../support/random-scenes';
import { roadGrid } from '../support/road-grid';

const ARMS = ['w-c', 'c-e', 'c-n'];
const plan = (offset, arms = ARMS) => ({
  offset,
  phases: arms.map((arm) => ({ go: [arm], green: 10, yellow: 3, allRed: 1.5 })),
});
const source = (overrides) => ({
  nodes: [
    node('w', -200, 0),
    node('c', 0, 0, { control: 'signal', signal: plan(1) }),
    node('e', 200, 0),
    node('n', 0, -200),
  ],
  roads: [road('w', 'c', { speedLimit: 20 }), road('c', 'e'), road('c', 'n')],
  paths: [{ id: 'lane', waypoints: [0, 100].map((x) => ({ id: `p${x}`, x, y: 0, z: 90 })) }],
  spawners: ['w', 'e'].map((on) => ({ id: `from-${on}`, on, interval: { min: 2, max: 3 } })),
  cues: [{ id: 'go' }],
  variants: [{ id: 'night', name: 'Night', overrides }],
});
const open = (overrides = []) => {
  loadScene(createScene(source(overrides)));
  showVariant('night');
  return baseOf(currentScene());
};
const base = () => baseOf(currentScene());
const overrides = () => base().variants[0].overrides;
const tune = (list, id, values) =>
  edit('Tune', (scene) => updateRecords(scene, list, [id], (record) => Object.assign(record, values)));
const read = (list) => parseScene(JSON.stringify({ format: 'greenwave-scene', version: 1, ...source(list) }));
const SLOW = { kind: 'roads', id: 'w-c', key: 'speedLimit', value: 5 };

test('tuning becomes an override, which goes when the value is the base’s again', () => {
  const start = open();
  tune('roads', 'w-c', { speedLimit: 5 });
  expect(overrides()).toEqual([SLOW]);
  expect(useDocument.getState().destination).toBe('variant');
  expect(base().roads).toBe(start.roads);
  expect(currentScene().roads[1]).toBe(start.roads[1]);
  tune('roads', 'w-c', { speedLimit: 20 });
  expect(base()).toEqual(start);
});

test('settings and waypoints are overridden value by value', () => {
  const start = open();
  edit('Tune', (scene) => ({
    ...updateRecords(scene, 'paths', ['lane'], (path) => (path.waypoints[1].stayWeight = 3)),
    settings: { ...scene.settings, city: { ...scene.settings.city, startHour: 23 } },
  }));
  expect(overrides()).toEqual([
    { kind: 'settings', key: 'city.startHour', value: 23 },
    { kind: 'waypoints', id: 'p100', key: 'stayWeight', value: 3 },
  ]);
  expect(currentScene().paths[0].waypoints[1].stayWeight).toBe(3);
  expect({ ...base(), variants: start.variants }).toEqual(start);
});

test('moving and naming go to the base, and leave other records as they are', () => {
  const start = open([SLOW]);
  const shown = currentScene();
  edit('Move', (scene) => translateObjects(scene, [{ kind: 'paths', id: 'lane' }], { x: 5, y: 0, z: 0 }));
  expect(useDocument.getState().destination).toBe('base');
  expect(base().paths[0].waypoints[0].x).toBe(5);
  expect(base().roads).toBe(start.roads);
  expect(currentScene().roads).toBe(shown.roads);
  edit('Rename', (scene) => renameObject(scene, { kind: 'roads', id: 'w-c' }, 'High Street'));
  expect(base().roads[0]).toMatchObject({ name: 'High Street', speedLimit: 20 });
});

test.each(['night', undefined])('a road split in %s keeps its limits and its place in both plans', (shown) => {
  open([SLOW, { kind: 'nodes', id: 'c', key: 'signal', value: plan(7) }]);
  showVariant(shown);
  edit('Split', (scene) => splitRoad(scene, 'w-c', 80).scene);
  for (const [id, limit, offset] of [
    [undefined, 20, 1],
    ['night', 5, 7],
  ]) {
    const scene = viewOf(currentScene(), id);
    expect(scene.roads.map(({ speedLimit }) => speedLimit)).toEqual([limit, limit, undefined, undefined]);
    expect(findById(scene.nodes, 'c').signal).toEqual(plan(offset, armIdsOf(scene, 'c')));
  }
});

test('a deleted object takes its overrides and references with it, and undo brings them back', () => {
  const start = open([
    { kind: 'spawners', id: 'from-e', key: 'count', value: 3 },
    { kind: 'spawners', id: 'from-w', key: 'to', value: ['e', 'n'] },
    { kind: 'cues', id: 'go', key: 'actions', value: [{ do: 'stop', target: 'from-e' }] },
  ]);
  showVariant(undefined);
  edit('Delete', (scene) => deleteObjects(scene, [{ kind: 'nodes', id: 'e' }]));
  expect(overrides().map(({ value }) => value)).toEqual([['n'], []]);
  undo();
  expect(base()).toBe(start);
});

test('undo and redo show the variant that the edit was made in', () => {
  open();
  tune('roads', 'w-c', { speedLimit: 5 });
  showVariant(undefined);
  undo();
  expect([variantOf(currentScene()).id, overrides()]).toEqual(['night', []]);
  redo();
  expect(currentScene().roads[0].speedLimit).toBe(5);
});

test('reverting to an earlier scene brings back its base, even what the variant hides of it', () => {
  const start = open([SLOW]);
  const atPlay = currentScene();
  showVariant(undefined);
  tune('roads', 'w-c', { speedLimit: 30 });
  showVariant('night');
  edit('Revert', () => atPlay);
  expect(base()).toBe(start);
});

test('saves and copies hold the base', () => {
  const start = open([SLOW]);
  expect(parseScene(sceneJson(currentScene()))).toEqual(start);
  expect(copyObjects(currentScene(), [{ kind: 'roads', id: 'w-c' }]).scene.roads[0].speedLimit).toBe(20);
});

test('a prefab holds the values on show', () => {
  open([SLOW]);
  expect(prefabOf(currentScene(), [{ kind: 'roads', id: 'w-c' }])).toMatchObject({
    roads: [{ speedLimit: 5 }],
    variants: [],
  });
});

test('what is cut and pasted keeps its overrides, which name the copies', () => {
  const start = open([
    SLOW,
    { kind: 'settings', key: 'seed', value: 4 },
    { kind: 'nodes', id: 'c', key: 'signal', value: plan(7) },
    { kind: 'spawners', id: 'from-w', key: 'to', value: ['n'] },
    { kind: 'waypoints', id: 'p100', key: 'wait', value: 3 },
    { kind: 'cues', id: 'go', key: 'actions', value: [{ do: 'stop', target: 'from-e' }] },
  ]);
  const all = ['roads', 'paths', 'cues'].flatMap((kind) => start[kind].map(({ id }) => ({ kind, id })));
  const text = writeClipping(copyObjects(currentScene(), all));
  const pasted = (target) => parseScene(writeScene(pasteObjects(target, parseClipping(text)).scene));
  const night = viewOf(
    pasted(deleteObjects({ ...start, variants: [{ id: 'other', name: 'Night', overrides: [] }] }, all)),
    'other',
  );
  expect(night.variants[0].overrides).toHaveLength(5);
  expect(night.roads[0].speedLimit).toBe(5);
  expect(night.nodes[1].signal).toEqual(
    plan(
      7,
      night.roads.map(({ id }) => id),
    ),
  );
  expect(night.spawners[0].to).toEqual([night.nodes[3].id]);
  expect(night.paths[0].waypoints[1].wait).toBe(3);
  expect(night.cues[0].actions).toEqual([{ do: 'stop', target: night.spawners[1].id }]);
  expect(pasted(start).variants[0].overrides).toHaveLength(11);
  expect(pasted(createScene({ variants: [{ id: 'night', name: 'Chase' }] })).variants[0].overrides).toEqual([]);
  expect(() => parseClipping(text.replace('"value":5', '"value":-5'))).toThrow('damaged');
});

test.each(['night', undefined])('reversing in %s reaches the plans and the parking that are not on show', (shown) => {
  const parking = { side: 'left', density: 0.5 };
  const scene = source([
    { kind: 'nodes', id: 'c', key: 'signal', value: plan(7, ARMS.slice(0, 2)) },
    { kind: 'roads', id: 'c-n', key: 'parking', value: { ...parking, density: 1 } },
    { kind: 'paths', id: 'lane', key: 'parking', value: { ...parking, density: 1 } },
  ]);
  scene.nodes[1].signal = plan(1, ARMS.slice(0, 2));
  Object.assign(scene.roads[2], { type: 'one-way', parking });
  Object.assign(scene.paths[0], { parking });
  loadScene(createScene(scene));
  showVariant(shown);
  edit('Reverse', (start) => reversePaths(reverseRoads(start, ['c-n']), ['lane']));
  for (const id of [undefined, 'night']) {
    const { nodes, roads, paths } = viewOf(currentScene(), id);
    expect(nodes[1].signal.phases.flatMap(({ go }) => go)).toContain('c-n');
    expect([roads[2].parking.side, paths[0].parking.side]).toEqual(['right', 'right']);
  }
});

test('an override is reverted or applied, and a variant copied or deleted', () => {
  const start = open([SLOW]);
  expect(revertOverrides(currentScene(), 'night', [SLOW]).roads[0].speedLimit).toBe(20);
  const applied = baseOf(applyToBase(currentScene(), 'night', [SLOW]));
  expect([applied.roads[0].speedLimit, applied.variants[0].overrides]).toEqual([5, []]);
  edit('Duplicate', (scene) => addVariant(scene, 'night'));
  const copy = variantOf(currentScene());
  expect(copy).toMatchObject({ name: 'Night Copy', overrides: [SLOW] });
  edit('Delete', (scene) => deleteObjects(scene, [{ kind: 'variants', id: copy.id }]));
  expect(currentScene()).toEqual(start);
});

test('a script may leave out defaults, and the save is stable', () => {
  const scene = read([
    { kind: 'spawners', id: 'from-w', key: 'vehicles', value: ['taxi'] },
    { kind: 'nodes', id: 'c', key: 'signal', value: { phases: [{ green: 9, go: ARMS }] } },
    { kind: 'roads', id: 'w-c', key: 'speedLimit' },
  ]);
  const night = viewOf(scene, findVariant(scene, 'NIGHT').id);
  expect(night.spawners[0].vehicles).toEqual([{ type: 'taxi', weight: 1 }]);
  expect(night.nodes[1].signal.phases[0].yellow).toBe(3);
  expect(night.roads[0]).not.toHaveProperty('speedLimit');
  expect(writeScene(parseScene(writeScene(scene)))).toBe(writeScene(scene));
  expect(() => findVariant(scene, 'day')).toThrow('no variant is named "day"; it has "Night"');
});

test.each([
  [[{ ...SLOW, id: 'x' }], '[0].id: none of the roads has the id "x"'],
  [[{ ...SLOW, key: 'from' }], '[0].key: a variant cannot set "from"; of roads it can set'],
  [[{ ...SLOW, value: -1 }], '[0].value: -1 is below the least allowed'],
  [[SLOW, SLOW], '[1].key: this value is overridden twice'],
  [[{ kind: 'spawners', id: 'from-w', key: 'interval' }], '[0].value: missing'],
  [[{ kind: 'spawners', id: 'from-w', key: 'to', value: ['x'] }], '[0].value[0]: there is no node with the id "x"'],
  [
    [{ kind: 'cues', id: 'go', key: 'actions', value: [{ do: 'stop', target: 'x' }] }],
    '[0].value[0].target: there is no',
  ],
])('a wrong override is named: %j', (list, message) => {
  expect(() => read(list)).toThrow(`variants[0].overrides${message}`);
});

test('the export names its variant, and lists overrides in the target’s units', () => {
  open([SLOW]);
  const exported = exportSchema.parse(JSON.parse([...exportScene(currentScene(), 'unreal')].join('')));
  expect(exported).toMatchObject({ variantId: 'night', variantName: 'Night' });
  expect(exported.variants[0].overrides).toMatchObject([
    { targetId: 'w-c', values: [{ path: 'speedLimit', number: 500 }], baseValues: [{ number: 2000 }] },
  ]);
  expect(exported.lanes.some(({ speedLimit }) => speedLimit === 500)).toBe(true);
});

test.each([1, 2, 3, 4, 5, 6])(
  'no mix of edits and switches lets a variant’s values into the base (seed %i)',
  (seed) => {
    // Each variant tunes with a number of its own, so that a leak shows.
    const MARKS = { night: 7.77, chase: 8.88 };
    const random = dice(seed);
    const start = { ...roadGrid(2, 0), variants: Object.keys(MARKS).map((id) => ({ id, overrides: [] })) };
    loadScene(start);
    for (let step = 0; step < 60; step++) {
      const scene = currentScene();
      const mark = MARKS[variantOf(scene)?.id] ?? 9.99;
      const junction = random.pick(scene.nodes.filter(({ id }) => armIdsOf(scene, id).length > 2));
      const reshape = () => edit('Edit', (before) => randomRoadEdit(before, random));
      random.pick([
        () => showVariant(random.pick([undefined, 'night', 'chase'])),
        () => tune('roads', random.pick(scene.roads).id, { speedLimit: mark }),
        () => tune('roads', random.pick(scene.roads).id, { speedLimit: mark }),
        () =>
          junction &&
          tune('nodes', junction.id, { control: 'signal', signal: plan(mark, armIdsOf(scene, junction.id)) }),
        random.pick([undo, redo]),
        reshape,
        reshape,
        reshape,
      ])();
      const saved = parseScene(sceneJson(currentScene()));
      const marksIn = ({ roads, nodes }) => [
        ...roads.map((each) => each.speedLimit),
        ...nodes.map((each) => each.signal?.offset),
      ];
      for (const id of [undefined, 'night', 'chase']) {
        const strangers = Object.values(MARKS).filter((other) => other !== MARKS[id]);
        expect(marksIn(viewOf(saved, id)).filter((value) => strangers.includes(value))).toEqual([]);
      }
      expect(writeScene(viewOf(saved, variantOf(currentScene())?.id))).toBe(writeScene(currentScene()));
    }
    while (useDocument.getState().past.length > 0) undo();
    expect(base()).toBe(start);
  },
);
