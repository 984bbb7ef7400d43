import { readFileSync } from 'node:fs';
import Ajv from 'ajv/dist/2020';
import { expect, test } from 'vitest';
import { exportScene } from '../../app/export/export';
import { EXPORT_TARGETS } from '../../app/export/targets';
import { createScene } from '../../app/scene/complete';
import { writeScene } from '../../app/scene/write';
import { gridScene } from '../support/grid-scene';
import { node, road } from '../support/random-roads';
import { hardScene, path, spawner } from '../support/runs';

const validator = (name) =>
  new Ajv({ code: { optimize: false } }).compile(
    JSON.parse(readFileSync(`assets/schemas/${name}.schema.json`, 'utf8')),
  );
const exportText = (scene, target) => [...exportScene(scene, target)].join('');
const exported = (scene, target) => JSON.parse(exportText(scene, target));

const lopsided = createScene({
  vehicleTypes: [{ id: 'milk', model: { file: 'milk.glb', nose: '+x' } }],
  backdrops: [{ id: 'level', file: 'level.glb' }],
  paths: [
    path(
      'a',
      [
        [10, 20, 3],
        [110, 20, 3],
        [110, 90, 3],
      ],
      { speedLimit: 12 },
    ),
    path('b', [
      [60, -40, 3],
      [60, 80, 3],
    ]),
  ],
  crossings: [{ id: 'c', position: { x: 60, y: 3, z: 20 }, heading: 30 }],
  spawners: [spawner('a', 2, 4)],
});

test.each([
  ['three', { x: 10, y: 3, z: 20 }, 90, 30, 1, { x: 1, y: 0, z: 0 }],
  ['godot', { x: 10, y: 3, z: 20 }, 90, 30, 1, { x: 1, y: 0, z: 0 }],
  ['unity', { x: -10, y: 3, z: 20 }, -90, -30, 1, { x: -1, y: 0, z: 0 }],
  ['unreal', { x: 1000, y: 2000, z: 300 }, 0, 60, 100, { x: 1, y: 0, z: 0 }],
])('%s gets its own axes and units', (target, position, heading, crossingHeading, units, nose) => {
  const file = exported(lopsided, target);
  expect(file.target).toBe(target);
  expect(file.lanes[0].points[0]).toEqual(position);
  expect(file.lanes[0].speedLimit).toBe(12 * units);
  expect(file.spawners[0]).toMatchObject({ position, heading, speedMin: 15 * units, intervalMin: 2, count: -1 });
  expect(file.crossings[0]).toMatchObject({ heading: crossingHeading, size: 24 * units, cycle: 49 });
  expect(file.vehicleTypes.at(-1)).toMatchObject({
    modelFile: 'milk.glb',
    modelNose: nose,
    length: expect.closeTo(4.6 * units),
  });
});

test.each(EXPORT_TARGETS)("%s: the file fits its schema, and Unity's JsonUtility can read all of it", (target) => {
  for (const scene of [lopsided, gridScene(1, 0, { turns: true }), hardScene('five-arms'), createScene()]) {
    const validate = validator('export');
    const text = exportText(scene, target);
    expect(validate(JSON.parse(text)), JSON.stringify(validate.errors)).toBe(true);
    expect(text).not.toMatch(/null|\[\s*\[/);
    for (const [, key] of text.matchAll(/"([^"]*)":[ "{[\d\-tf]/g)) expect(key).toMatch(/^[a-z][A-Za-z\d]*$/);
  }
});

/** Each lane that gives way, with the one that it waits for. */
const givingWay = ({ lanes, conflicts: { lane, otherLane, priority } }) =>
  priority.flatMap((sign, at) => {
    const pair = [lanes[lane[at]].id, lanes[otherLane[at]].id];
    return sign === 0 ? [] : [sign < 0 ? pair : pair.reverse()];
  });

test('every reference leads somewhere, and lanes meet end to start', () => {
  const file = exported(gridScene(2, 0, { turns: true }), 'unity');
  const [lanes, stopLines, movements] = [file.lanes, file.stopLines, file.movements].map((list) => {
    const byId = new Map(list.map((record) => [record.id, record]));
    expect(byId.size).toBe(list.length);
    return byId;
  });
  for (const { points, next } of file.lanes) {
    for (const { laneId } of next) expect(lanes.get(laneId).points[0]).toEqual(points.at(-1));
    if (next.length) expect(next.reduce((sum, { share }) => sum + share, 0)).toBeCloseTo(1);
  }
  for (const { stopLineId, laneIds } of file.movements) expect(stopLines.get(stopLineId).laneId).toBe(laneIds[0]);
  const firstPhase = file.crossings[0].phases[0].movementIds.map((id) => movements.get(id));
  expect(firstPhase.map(({ stopLineId, turn }) => `${stopLines.get(stopLineId).arm} ${turn}`).sort()).toEqual(
    ['east', 'west'].flatMap((arm) => ['left', 'right', 'straight'].map((turn) => `${arm} ${turn}`)),
  );
  const turnOn = (laneId) => file.movements.find(({ laneIds }) => laneIds[1] === laneId)?.turn;
  expect(new Set(givingWay(file).map(([laneId]) => turnOn(laneId)))).toEqual(new Set(['left']));
});

test('the credit, buildings, lane limits, edges and routing weights go into the export', () => {
  const limit = { direction: 'forward', lane: 0, classes: ['bus', 'taxi'], topSpeed: { min: 10, max: 60 } };
  const outline = [
    [0, 0],
    [0, 10],
    [5, 10],
  ];
  const scene = createScene({
    settings: { credit: '© The town', routing: { turn: 77 }, city: { citizens: 2 } },
    nodes: [node('a', 0, 0, { isEdge: true }), node('b', 100, 0)],
    roads: [road('a', 'b', { type: 'avenue', laneAccess: [limit] })],
    buildings: [{ id: 'hall', position: { x: 20, y: 1, z: 30 }, heading: 90, outline, height: 12, use: 'home' }],
  });
  const file = exported(scene, 'unreal');
  expect(validator('export')(file)).toBe(true);
  expect(file).toMatchObject({ credit: '© The town', routing: { turn: 77, p0: 500 } });
  expect(file.nodes.map(({ isEdge }) => isEdge)).toEqual([true, false]);
  expect(file.vehicleTypes.find(({ id }) => id === 'suv').vehicleClass).toBe('car');
  expect(file.buildings[0]).toMatchObject({ height: 1200, use: 'home', capacity: 3 });
  expect(file.city).toEqual(scene.settings.city);
  expect(file.buildings[0].outline[1]).toEqual({ x: 3000, y: 3000, z: 100 });
  expect(file.laneLimits).toMatchObject([
    { barredClasses: ['car', 'van', 'truck'], topSpeedMin: 1000, topSpeedMax: 6000 },
  ]);
  expect(file.lanes.find(({ id }) => id === file.laneLimits[0].laneId)).toMatchObject({
    endNodeId: 'b',
    kerbsideLaneId: '',
  });
});

test('a lane is thinned to its bends', () => {
  const [bent, straight] = exported(lopsided, 'three').lanes;
  expect(straight.points).toHaveLength(2);
  expect(bent.points.length).toBeLessThan(20);
  for (const { x, z } of bent.points.filter(({ x, z }) => x > 102 && z < 28))
    expect(Math.hypot(x - 102, z - 28)).toBeCloseTo(8, 1);
});

test('a scene whose traffic would collide is not exported', () => {
  const headOn = createScene({
    paths: [
      path('a', [
        [0, 0],
        [99, 0],
      ]),
      path('b', [
        [99, 0],
        [0, 0],
      ]),
    ],
  });
  expect(() => exportText(headOn, 'unity')).toThrow(/overlap head-on/);
});

test("saved and script-written scenes fit the scene's schema", () => {
  const validate = validator('scene');
  expect(validate(JSON.parse(writeScene(lopsided)))).toBe(true);
  expect(validate(JSON.parse(readFileSync('tests/fixtures/hard-scenes/crossroads.scene.json', 'utf8')))).toBe(true);
  expect(validate({ format: 'greenwave-scene', version: 1, paths: [{}] })).toBe(false);
});

test('roads carry their lanes, turns, right of way and signal plan', () => {
  const file = exported(hardScene('left-across-traffic'), 'unity');
  const byId = (list, id) => file[list].find((record) => record.id === id);
  const [kerbside, inner] = byId('roads', 'w-middle')
    .laneIds.map((id) => byId('lanes', id))
    .filter(({ endNodeId }) => endNodeId === 'middle');
  expect([kerbside.offsideLaneId, inner.kerbsideLaneId, kerbside.kerbsideLaneId]).toEqual([inner.id, kerbside.id, '']);
  expect(kerbside.points[0]).toEqual({ x: 200, y: 0, z: 6.25 });

  const left = file.movements.find(({ laneIds, turn }) => laneIds[0] === inner.id && turn === 'left');
  expect(inner.next.map(({ laneId }) => laneId)).toContain(left.laneIds[1]);
  expect(byId('stopLines', left.stopLineId)).toMatchObject({
    nodeId: 'middle',
    arm: 'w-middle',
    position: inner.points.at(-1),
  });
  const givesWayTo = givingWay(file).filter(([laneId]) => laneId === left.laneIds[1]);
  expect(givesWayTo.filter(([, otherLaneId]) => /^middle\/e-middle\/.\/w-middle/.test(otherLaneId))).toHaveLength(2);

  const { control, phases, outline } = byId('nodes', 'middle');
  expect([control, outline.length > 8]).toEqual(['signal', true]);
  expect(phases.flatMap(({ movementIds }) => movementIds).sort()).toEqual(file.movements.map(({ id }) => id).sort());
  expect(file.spawners[1]).toMatchObject({ nodeId: 'w', pathId: '', destinationIds: ['n'] });
});
