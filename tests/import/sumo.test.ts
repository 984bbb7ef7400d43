import { expect, test } from 'vitest';
import { importMap } from '../../app/import/import-map';
import { layoutScene } from '../../app/network/layout';
import { findProblems } from '../../app/problems/find-problems';
import { crossroadsNet, element, sumoNet, twoWay } from '../support/sumo-net';

const sceneOf = async (text) => (await importMap([text], {})).scene;
const namesOf = (scene, ids) => ids.map((id) => scene.roads.find((road) => road.id === id).name).sort();
const middleOf = (scene) => [...layoutScene(scene).junctions.values()].find(({ arms }) => arms.length === 4);
const program = (phases, rest = {}) =>
  element(
    'tlLogic',
    { id: 'C', ...rest },
    phases.map(([duration, state]) => element('phase', { duration, state })).join(''),
  );
const street = (edges) => sumoNet({ junctions: { A: [0, 0], B: [300, 0] }, edges });
const laneCounts = (scene) =>
  [...layoutScene(scene).roads.values()].map(({ profile }) => [profile.forward.length, profile.backward.length]);

test('opposite edges become two-way roads, with north at −Z and only the turns that the file has', async () => {
  const scene = await sceneOf(crossroadsNet());
  expect(laneCounts(scene)).toEqual(Array(4).fill([1, 1]));
  const north = scene.nodes.find(({ id }) => id === scene.roads.find(({ name }) => name === 'North Road').from);
  expect(north).toMatchObject({ isEdge: true, position: { x: 0, z: -194 } });
  const turns = layoutScene(scene).lanes.flatMap(({ turn }) => turn?.side ?? []);
  expect(turns).toEqual(Array(4).fill('straight'));
  expect(scene.settings).toMatchObject({ drivingSide: 'right', credit: expect.stringContaining('OpenStreetMap') });
  expect(findProblems(scene)).toEqual([]);
});

test('opposite edges that lie apart stay one-way roads where their lanes are', async () => {
  const scene = await sceneOf(street(twoWay('A', 'B', [{}], { aside: 15 })));
  expect(laneCounts(scene).every((counts) => counts.includes(0))).toBe(true);
  expect(Math.max(...scene.nodes.map(({ position }) => position.z))).toBeGreaterThan(12);
  expect(scene.settings.credit).toBeUndefined();
});

test('lanes that run on past the position of their junction still lead into the next', async () => {
  const scene = await sceneOf(
    sumoNet({
      junctions: { A: [0, 0], B: [200, 0], C: [400, 0], D: [400, -60] },
      edges: [
        ['A', 'B', [{ shape: '0,0 230,0' }]],
        ['B', 'C', [{ shape: '240,0 400,0' }]],
        ['B', 'D', [{ shape: '240,-4 400,-60' }]],
      ],
    }),
  );
  expect(layoutScene(scene).lanes.filter(({ turn }) => turn)).toHaveLength(2);
  expect(findProblems(scene)).toEqual([]);
});

test('a sidewalk, a yard and a railway are left out and counted, and a bus lane is limited', async () => {
  const { scene, report } = await importMap(
    [
      sumoNet({
        junctions: { A: [0, 0], B: [300, 0], C: [300, 200], D: [0, 200] },
        edges: [
          ['A', 'B', [{ allow: 'pedestrian' }, { allow: 'bus taxi' }, { disallow: 'pedestrian tram' }]],
          ['B', 'C', [{ allow: 'bus delivery pedestrian' }]],
          ['C', 'D', [{ allow: 'rail' }]],
        ],
      }),
    ],
    {},
  );
  expect(laneCounts(scene)).toEqual([[2, 0]]);
  expect(scene.roads[0].laneAccess).toEqual([{ direction: 'forward', lane: 0, classes: ['taxi', 'bus'] }]);
  expect(report.leftOut.map(({ count }) => count)).toEqual([1, 1, 1]);
});

test("a signal's program keeps its timings, wherever in the cycle it starts", async () => {
  const phases = [
    [2, 'rrrr'],
    [20, 'GGrr'],
    [11, 'Ggrr'],
    [4, 'yyrr'],
    [1, 'rrrr'],
    [17, 'rrGG'],
    [3, 'rryy'],
  ];
  const scene = await sceneOf(crossroadsNet({ more: [program(phases, { offset: 10 })] }));
  const { signal } = middleOf(scene);
  expect(signal).toMatchObject({
    offset: 12,
    phases: [
      { green: 31, yellow: 4, allRed: 1 },
      { green: 17, yellow: 3, allRed: 2 },
    ],
  });
  expect(
    namesOf(
      scene,
      signal.phases[0].go.map((go) => go.from ?? go),
    ),
  ).toEqual(['North Road', 'South Road']);
});

test('a program that never lets one road go is replaced, and the report says so', async () => {
  const { scene, report } = await importMap([crossroadsNet({ more: [program([[60, 'GGrr']])] })], {});
  expect(middleOf(scene).signal.phases.length).toBeGreaterThan(1);
  expect(report.leftOut).toEqual([{ count: 1, what: expect.stringContaining('signal programs') }]);
});

test.each([
  ['allway_stop', 'stop'],
  ['right_before_left', 'first-come'],
  ['priority', 'priority'],
])('a junction of type %s gets the control %s, on a left-hand network too', async (type, control) => {
  const scene = await sceneOf(crossroadsNet({ type, isLeftHand: true }));
  expect(scene.settings.drivingSide).toBe('left');
  expect(middleOf(scene).control).toBe(control);
});

test('right of way goes to the roads that have it in the file', async () => {
  const scene = await sceneOf(crossroadsNet({ type: 'priority' }));
  const major = middleOf(scene).arms.flatMap(({ id, isMajor }) => (isMajor ? id : []));
  expect(namesOf(scene, major)).toEqual(['East Road', 'West Road']);
});

test("a roundabout's ring has right of way", async () => {
  const compass = [
    [0, 1],
    [-1, 0],
    [0, -1],
    [1, 0],
  ];
  const ring = compass.map((_, at) => [`r${at}`, `r${(at + 1) % 4}`, [{}], { name: 'Ring' }]);
  const scene = await sceneOf(
    sumoNet({
      junctions: Object.fromEntries(
        compass.flatMap(([x, y], at) => [
          [`r${at}`, [35 * x, 35 * y]],
          [`e${at}`, [200 * x, 200 * y]],
        ]),
      ),
      edges: [...ring, ...compass.flatMap((_, at) => twoWay(`e${at}`, `r${at}`))],
      more: [element('roundabout', { edges: ring.map(([from, to]) => from + to).join(' ') })],
    }),
  );
  expect(scene.nodes.flatMap(({ majorArms = [] }) => namesOf(scene, majorArms))).toEqual(Array(8).fill('Ring'));
});

test.each([0, 1])('of two edges that cross with no junction, the higher in the file goes over (%i)', async (upper) => {
  const scene = await sceneOf(
    sumoNet({
      junctions: { A: [-300, 0], B: [300, 0], C: [0, -300], D: [0, 300] },
      edges: [
        ['A', 'B', [{}], { name: '0', height: 7 * (1 - upper) }],
        ['C', 'D', [{}], { name: '1', height: 7 * upper }],
      ],
    }),
  );
  const top = scene.nodes.toSorted((a, b) => b.position.y - a.position.y)[0];
  expect(scene.roads.find(({ from, to }) => [from, to].includes(top.id)).name).toBe(String(upper));
  expect(findProblems(scene)).toEqual([]);
});

test.each([
  [street([['A', 'B', [{ speed: 'fast' }]]]), /line 3.*the lane "AB_0" has speed="fast"/],
  [street([['A', 'B', [{ shape: '0,0 5' }]]]), /line 3.*"5" in its shape/],
  [street([['A', 'B']]).replace('id="B"', 'id="C"'), /"AB" ends at "B", but there is no such junction/],
  [street([['A', 'B', [{ allow: 'tram' }]]]), /no edge that cars may use/],
  [`<net>${'<a>'.repeat(100)}`, /line 1: nested too deeply/],
])('a broken network is refused with the place and the cause (%#)', async (text, message) => {
  await expect(sceneOf(text)).rejects.toThrow(message);
});
