import { describe, expect, test } from 'vitest';
import { layoutScene } from '../../app/network/layout';
import { findProblems } from '../../app/problems/find-problems';
import { auditedRun } from '../support/runs';
import { circle, crossroads, PLACES, Sketch, turnsOf } from './osm-text';

const junctionsOf = (scene) => [...layoutScene(scene).junctions.values()].filter(({ arms }) => arms.length > 2);
const from = (turns, name) => turns.filter((turn) => turn.startsWith(name));

describe('control', () => {
  const controlWith = async (marks, tags = {}) => {
    const { sketch } = crossroads(tags);
    for (const [place, nodeTags] of marks) sketch.node(place, nodeTags);
    const { scene, report } = await sketch.imported();
    const [{ control, arms }] = junctionsOf(scene);
    const major = arms
      .filter(({ isMajor }) => isMajor)
      .map(({ id }) => scene.roads.find((road) => road.id === id).name);
    return { control, major: major.sort().join(''), report };
  };

  test('a signal on an approach belongs to the junction, and one in mid-block to none', async () => {
    expect(await controlWith([[[-12, 0], { highway: 'traffic_signals' }]])).toMatchObject({ control: 'signal' });
    const midBlock = await controlWith([[[-100, 0], { highway: 'traffic_signals', crossing: 'traffic_signals' }]]);
    expect(midBlock.report).toMatchObject({ signals: 0, leftOut: [{ count: 1 }] });
  });

  test('two wide roads get no signal that the map lacks', async () => {
    const wide = { lanes: 4 };
    expect((await controlWith([], { W: wide, E: wide, N: wide, S: wide })).control).toBe('priority');
  });

  test('signs give the other road right of way, and signs all round stop everyone', async () => {
    const signs = (highway, ...places) => places.map((place) => [place, { highway }]);
    expect(await controlWith(signs('give_way', [-12, 0], [12, 0]))).toMatchObject({ control: 'priority', major: 'NS' });
    expect(await controlWith(signs('stop', [0, -12], [0, 12]))).toMatchObject({ control: 'priority', major: 'EW' });
    expect((await controlWith(signs('stop', [-12, 0], [12, 0], [0, -12], [0, 12]))).control).toBe('stop');
  });
});

test.each([
  ['berlin', ['W0>S', 'W1>E', 'W2>N']],
  ['london', ['W0>N', 'W1>E', 'W2>S']],
])('arrows in %s say which lane turns', async (place, turns) => {
  const { sketch } = crossroads({ W: { oneway: 'yes', 'turn:lanes': 'left||right' } }, PLACES[place]);
  expect(from(turnsOf((await sketch.imported()).scene, true), 'W')).toEqual(turns);
});

test('a junction is named after its streets, and no other node is', async () => {
  const namesWith = async (...streets) => {
    const tags = Object.fromEntries([...'WESN'].map((arm, at) => [arm, { name: streets[at] }]));
    return (await crossroads(tags).sketch.imported()).scene.nodes.flatMap(({ name }) => name ?? []);
  };
  expect(await namesWith('Ring', 'Ring', 'Allee', 'Allee')).toEqual(['Allee / Ring']);
  expect(await namesWith('Ring', 'Ring', '', '')).toEqual(['Ring junction']);
  expect(await namesWith('', '', '', '')).toEqual([]);
});

test('restrictions at a node ban one turn, or all but one', async () => {
  const { sketch, ways } = crossroads();
  sketch.restrict('no_left_turn', ways.W, [0, 0], ways.N);
  sketch.restrict('only_straight_on', ways.S, [0, 0], ways.N);
  const turns = turnsOf((await sketch.imported()).scene);
  expect([from(turns, 'W'), from(turns, 'S'), from(turns, 'N').length]).toEqual([['W>E', 'W>S'], ['S>N'], 3]);
});

/** Two dual carriageways that cross, with ways named "W-in", "W-out" and so on. */
function dualCrossing(half, lanes = 2) {
  const sketch = new Sketch();
  const ways = {};
  const tags = { highway: 'primary', oneway: 'yes', lanes };
  for (const [entry, exit, x, y] of [
    ['W', 'E', 1, 0],
    ['S', 'N', 0, 1],
    ['E', 'W', -1, 0],
    ['N', 'S', 0, -1],
  ]) {
    const at = (along) => [x * along + y * half + 0, y * along - x * half + 0];
    ways[`${entry}-in`] = sketch.road(`${entry}-in`, [at(-200), at(-half)], tags);
    ways[`${entry}-mid`] = sketch.road('Middle', [at(-half), at(half)], tags);
    ways[`${exit}-out`] = sketch.road(`${exit}-out`, [at(half), at(200)], tags);
    sketch.node(at(half), { highway: 'traffic_signals' });
  }
  return { sketch, ways };
}

describe('clusters', () => {
  test('dual carriageways cross at one junction, which keeps every turn but those restricted along a way', async () => {
    const { sketch, ways } = dualCrossing(9);
    sketch.restrict('no_left_turn', ways['W-in'], ways['W-mid'], ways['S-mid']);
    const { scene } = await sketch.imported();
    expect(junctionsOf(scene).map(({ control, arms }) => [control, arms.length])).toEqual([['signal', 8]]);
    expect(from(turnsOf(scene), 'W')).toEqual(['W-in>E-out', 'W-in>S-out']);
    expect(from(turnsOf(scene), 'E')).toEqual(['E-in>E-out', 'E-in>N-out', 'E-in>S-out', 'E-in>W-out']);
  });

  test('a U-turn round a narrow median is reported and left out', async () => {
    const { scene, report } = await dualCrossing(2.5, 1).sketch.imported();
    expect(from(turnsOf(scene), 'E')).toEqual(['E-in>N-out', 'E-in>S-out', 'E-in>W-out']);
    expect(report.leftOut).toEqual([{ what: expect.stringContaining('U-turns'), count: 4 }]);
  });

  test('joining gains no turn against a one-way link', async () => {
    const sketch = new Sketch();
    sketch.road('W', [
      [-200, 0],
      [0, 0],
    ]);
    sketch.road(
      'Link',
      [
        [0, 0],
        [10, 0],
      ],
      { oneway: 'yes' },
    );
    sketch.road('E', [
      [10, 0],
      [200, 0],
    ]);
    sketch.road('N', [
      [0, 0],
      [0, 200],
    ]);
    sketch.road('S', [
      [10, 0],
      [10, -200],
    ]);
    const { scene, report } = await sketch.imported();
    expect(report.junctions).toBe(1);
    expect(turnsOf(scene)).toEqual(['E>S', 'N>E', 'N>S', 'N>W', 'S>E', 'W>E', 'W>N', 'W>S']);
  });

  test('a restriction along a long way is kept where one ban says the same', async () => {
    const sketch = new Sketch();
    const oneWay = { oneway: 'yes' };
    const start = sketch.road(
      'A',
      [
        [-200, 0],
        [0, 0],
      ],
      oneWay,
    );
    sketch.road(
      'B',
      [
        [0, 0],
        [0, 200],
      ],
      oneWay,
    );
    const via = sketch.road(
      'C',
      [
        [0, 0],
        [150, 0],
      ],
      oneWay,
    );
    sketch.road(
      'D',
      [
        [150, -200],
        [150, 0],
      ],
      oneWay,
    );
    sketch.road(
      'F',
      [
        [150, 0],
        [300, 0],
      ],
      oneWay,
    );
    sketch.restrict(
      'no_left_turn',
      start,
      via,
      sketch.road(
        'E',
        [
          [150, 0],
          [150, 200],
        ],
        oneWay,
      ),
    );
    expect(turnsOf((await sketch.imported()).scene)).toEqual(['A>B', 'A>C', 'C>F', 'D>E', 'D>F']);
  });
});

function roundabout(radius) {
  const sketch = new Sketch();
  const ring = circle(radius, 16);
  sketch.road('Ring', ring, { junction: 'roundabout' });
  for (const at of [0, 4, 8, 12]) sketch.road(`Arm${at}`, [ring[at], circle(200, 16)[at]]);
  return sketch;
}

test('a roundabout has right of way, and one too small for a bus is a plain junction', async () => {
  const { scene } = await roundabout(22).imported();
  const majorNames = ({ arms }) =>
    arms.filter(({ isMajor }) => isMajor).map(({ id }) => scene.roads.find((road) => road.id === id).name);
  expect(junctionsOf(scene).map(majorNames)).toEqual(Array(4).fill(['Ring', 'Ring']));
  const tiny = (await roundabout(5).imported()).scene;
  expect(junctionsOf(tiny)).toHaveLength(1);
  expect(turnsOf(tiny)).toHaveLength(12);
});

test('ambient traffic passes through a lone roundabout rather than circling in it', async () => {
  const { verdict } = await auditedRun((await roundabout(14).imported()).scene, 300);
  expect(verdict.longestStandstill).toBeLessThan(120);
});

test('signals with no room between them share one cycle', async () => {
  const sketch = new Sketch();
  sketch.road('Main', [
    [-200, 0],
    [0, 0],
    [38, 0],
    [200, 0],
  ]);
  for (const x of [0, 38]) {
    sketch.road('Side', [
      [x, -200],
      [x, 0],
      [x, 200],
    ]);
    sketch.node([x, 0], { highway: 'traffic_signals' });
  }
  const [first, second] = (await sketch.imported()).scene.nodes
    .filter(({ signal }) => signal)
    .map(({ signal }) => signal.phases.map(({ green }) => green));
  expect(first.length).toBeGreaterThan(1);
  expect(second).toEqual(first);
});

test.each([
  ['dual carriageways', dualCrossing(6, 3).sketch],
  ['a roundabout', roundabout(14)],
])('traffic runs cleanly on %s', async (_, sketch) => {
  const { scene } = await sketch.imported();
  expect(findProblems(scene)).toEqual([]);
  const { verdict, simulation } = await auditedRun(scene, 120);
  expect(verdict).toMatchObject({ clean: true });
  expect(simulation.totals.removed).toBe(0);
  expect(simulation.totals.arrived).toBeGreaterThan(15);
});
