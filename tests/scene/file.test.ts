import fc from 'fast-check';
import { expect, test } from 'vitest';
import { exportScene } from '../../app/export/export';
import { createScene } from '../../app/scene/complete';
import { applyPatch, diffScenes } from '../../app/scene/patch';
import { parseScene, readScene, SceneError } from '../../app/scene/read';
import { writeScene } from '../../app/scene/write';
import { node } from '../support/random-roads';
import { randomScene } from '../support/random-scenes';
import { hardScene, path, spawner } from '../support/runs';

const scene = hardScene('crossroads');
const text = writeScene(scene);
const file = (source) => JSON.stringify({ format: 'greenwave-scene', version: 1, ...source }, null, 1);
const street = { nodes: [node('a', 0, 0), node('b', 99, 0)], roads: [{ id: 'r', from: 'a', to: 'b' }] };
const road = path('road', [
  [0, 0],
  [100, 0],
]);

test.each([1, 2, 3, 4, 5])('a saved scene reopens whole and saves to the same bytes (%i)', (seed) => {
  const saved = writeScene(randomScene(seed));
  expect(parseScene(saved)).toEqual(randomScene(seed));
  expect(writeScene(parseScene(saved))).toBe(saved);
});

test('moving one point changes one line', () => {
  const moved = structuredClone(scene);
  moved.paths[4].waypoints[2].x += 1;
  expect(
    writeScene(moved)
      .split('\n')
      .filter((line, index) => line !== text.split('\n')[index]),
  ).toHaveLength(1);
});

test('a byte-order mark, CRLF and reordered keys make no difference', () => {
  const reversed = (_, value) =>
    value?.constructor === Object ? Object.fromEntries(Object.entries(value).reverse()) : value;
  const messy = `\uFEFF${JSON.stringify(JSON.parse(text), reversed, '\t').replaceAll('\n', '\r\n')}`;
  expect(writeScene(readScene(new TextEncoder().encode(messy)))).toBe(text);
});

test('names in any script, and ids that built-in vehicles also have, are kept', () => {
  const named = parseScene(file({ paths: [{ ...road, id: 'bus', name: '環路 "1" ❤' }] }));
  expect(parseScene(writeScene(named)).paths[0]).toMatchObject({ id: 'bus', name: '環路 "1" ❤' });
});

test.each([
  ['', /empty/],
  ['{\n "format": "greenwave-scene",\n "version": 1,,\n}', /^line 3, column 15: not valid JSON/],
  ['{"format":"greenwave-scene","version":1,"paths":[],"paths":[]}', /the key "paths" appears twice/],
  ['['.repeat(100_000), /nested too deeply/],
  ['{"asset":{"version":"2.0"}}', /not a Greenwave scene/],
  [
    file({ nodes: [node('a', 0, 0)], roads: [{ id: 'r', from: 'a', to: 'b' }] }),
    /roads\[0\]\.to: there is no node with the id "b"/,
  ],
  [file({ nodes: [node('a', 0, 0)], roads: [{ id: 'r', from: 'a', to: 'a' }] }), /cannot end where it starts/],
  [file({ ...street, roads: [{ ...street.roads[0], type: 'lane' }] }), /no road type with the id "lane"/],
  [file({ ...street, roads: [{ ...street.roads[0], lanes: { forward: 0, backward: 0 } }] }), /at least one lane/],
  [
    file({ ...street, nodes: [node('a', 0, 0, { majorArms: ['x'] }), node('b', 9, 9)] }),
    /"x" is not a road that ends at this node/,
  ],
  [file({ version: 2 }), /newer Greenwave/],
  [[...exportScene(scene, 'unity')].join(''), /this is an export/],
  [file({ paths: [{ id: 'a', waypionts: [] }] }), /^line 7, paths\[0\]\.waypionts: .*no such key/],
  [file({ paths: [{ id: 'a', waypoints: [{ x: 1, z: 2 }] }] }), /paths\[0\]\.waypoints\[0\]\.y: missing/],
  [file({ paths: [{ id: 'a', waypoints: [{ x: '1', y: 0, z: 2 }] }] }), /\.x: expected number, received string/],
  [file({ paths: [path('a', [[1e9, 0]])] }), /\.x: 1000000000 is above the most allowed, 100000/],
  [file({ paths: [road, { id: 'road.1' }] }), /the id "road.1" is used twice/],
  [file({ paths: [{ ...road, join: 'gone' }] }), /paths\[0\]\.join: there is no waypoint or node with the id "gone"/],
  [file({ spawners: [spawner('gone', 1)] }), /spawners\[0\]\.on: there is no path or node with the id "gone"/],
  [file({ paths: [road], spawners: [spawner('road', 5, 2)] }), /interval: min is greater than max/],
  [
    file({ paths: [road], spawners: [spawner('road', 1, 2, { vehicles: ['tank'] })] }),
    /no vehicle type with the id "tank"/,
  ],
  [
    file({ crossings: [{ id: 'c', position: { x: 0, y: 0, z: 0 }, signal: { phases: [{ go: ['up'], green: 5 }] } }] }),
    /go\[0\]: expected one of "north"/,
  ],
  [
    file({
      paths: [
        path(
          'a',
          Array.from({ length: 30 }, (_, index) => [(index % 2) * 1e5, index]),
        ),
      ],
    }),
    /limit is 2000 km/,
  ],
])('a bad file gets its place and cause (%#)', (bad, message) => {
  expect(() => parseScene(bad)).toThrow(message);
});

test('the most vehicle types that open can also be saved', () => {
  const withTypes = (length) => file({ vehicleTypes: Array.from({ length }, (_, index) => ({ id: `type-${index}` })) });
  expect(parseScene(writeScene(parseScene(withTypes(992)))).vehicleTypes).toHaveLength(1000);
  expect(() => parseScene(withTypes(993))).toThrow(/vehicleTypes: there are 1001 types with the built-in ones/);
});

test('text in another encoding is refused, not misread', () => {
  expect(() => readScene(Buffer.from(file({ paths: [{ id: 'Straße' }] }), 'latin1'))).toThrow(/not UTF-8/);
});

test('a damaged file gives a scene or a scene error, and nothing else', () => {
  const damage = fc.tuple(fc.nat(text.length), fc.nat(12), fc.oneof(fc.json({ maxDepth: 1 }), fc.string()));
  const outcome = ([at, length, insert]) => {
    try {
      return writeScene(parseScene(text.slice(0, at) + insert + text.slice(at + length))).length > 0;
    } catch (error) {
      return error instanceof SceneError;
    }
  };
  fc.assert(fc.property(damage, outcome), { seed: 1, numRuns: 400 });
});

test('a patch carries only what changed, and keeps the rest as it was', () => {
  const remote = applyPatch(createScene(), structuredClone(diffScenes(undefined, scene)));
  const edited = { ...scene, paths: [{ ...scene.paths[4], name: 'Hill' }, scene.paths[0]] };
  const patch = diffScenes(scene, edited);
  expect(patch).toEqual({ paths: [edited.paths[0], [0, 1]] });
  expect(applyPatch(remote, structuredClone(patch))).toEqual(edited);
  expect(applyPatch(remote, patch).paths[1]).toBe(remote.paths[0]);
});
