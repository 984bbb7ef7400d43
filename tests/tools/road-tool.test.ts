import { describe, expect, test } from 'vitest';
import { lineOf, outwardOf } from '../../app/edits/roads/lines';
import { lengthOf, plus } from '../../app/maths/vectors';
import { roadsAt } from '../../app/scene/lookup';
import { undo } from '../../renderer/document/document';
import { useRoadOptions } from '../../renderer/tools/road/options';
import { activeTool, feedback, scene, slope, undoSteps } from './hands';
import {
  armsNear,
  crossroads,
  node,
  nodeNear,
  nodeOf,
  placeOf,
  pointsAlong,
  road,
  roadHands,
  run,
  strayOf,
  street,
  twoPhases,
} from './road-hands';

/** The worst break in direction, in plan or in height, at any node with two roads. */
const worstKink = () =>
  Math.max(
    ...scene().nodes.map(({ id }) => {
      const ways = roadsAt(scene(), id).map((one) => outwardOf(scene(), one, id));
      return ways.length === 2 ? lengthOf(plus(ways[0], ways[1])) : 0;
    }),
  );
const hillHeight = (x, z) => 10 * Math.exp(-(x * x + z * z) / 4000);
const hill = ({ origin: { x, z } }) => ({ point: { x, y: hillHeight(x, z), z }, backdropId: 'level' });

describe('drawing', () => {
  test('two clicks make a street, and it chains on until Esc', () => {
    const hands = roadHands({}, { type: 'avenue' });
    hands.click([-50, 0]);
    hands.move([50, 0]);
    expect(scene().roads).toEqual([]);
    expect(feedback().readout).toBe('100 m  ·  bearing 90°  ·  0% grade');
    expect(feedback().ghost.road).toMatchObject({ halfWidth: 8.25, reach: 10.75, refused: false });
    hands.clicks([50, 0], [50, 60]);
    expect(scene().nodes.map(placeOf)).toEqual([
      [-50, 0],
      [50, 0],
      [50, 60],
    ]);
    expect(scene().roads[0]).toEqual({ id: 'road-1', from: 'node-1', to: 'node-2', type: 'avenue' });
    hands.key('Escape');
    expect(activeTool()).toBe('road');
    hands.key('Escape');
    expect([activeTool(), undoSteps()]).toEqual(['move', ['Draw Road', 'Draw Road']]);
  });

  test('a drag is two clicks, and Undo steps back along the chain', () => {
    const hands = roadHands();
    hands.drag([-50, 0], [50, 0]);
    hands.click([50, 60]);
    undo();
    hands.click([50, -60]);
    expect(scene().nodes.map(placeOf)).toEqual([
      [-50, 0],
      [50, 0],
      [50, -60],
    ]);
  });

  test('a curve keeps the shape of its ghost, however lopsided', () => {
    const hands = roadHands({}, { mode: 'curved' });
    hands.clicks([-120, 50], [100, 50]);
    hands.move([100, -10]);
    const { line } = feedback().ghost.road;
    hands.click([100, -10]);
    expect(strayOf(line)).toBeLessThan(0.3);
    expect(worstKink()).toBeLessThan(0.005);
  });

  test('Continue carries a road on in an arc, as far round as a cloverleaf', () => {
    const hands = roadHands(
      { nodes: [node('w', [-100, 40]), node('e', [0, 40])], roads: [road('main', 'w', 'e')] },
      { mode: 'continue' },
    );
    hands.clicks([0, 40], [-40, 0]);
    const radii = pointsAlong(scene(), scene().roads.slice(1)).map(({ x, z }) => Math.hypot(x, z));
    expect(radii.filter((radius) => Math.abs(radius - 40) > 0.3)).toEqual([]);
    expect(worstKink()).toBeLessThan(0.005);
  });

  test('a ramp leaves a motorway along it', () => {
    const hands = roadHands(
      { ...street, roads: [road('main', 'w', 'e', { type: 'carriageway' })] },
      { mode: 'continue', type: 'ramp' },
    );
    hands.clicks([-50, 0], [40, 50]);
    expect(armsNear([-50, 0])).toBe(3);
    expect(scene().roads.find(({ type }) => type === 'ramp').startDirection).toEqual({ x: 1, y: 0, z: 0 });
  });

  test.each([
    ['an exit', 'carriageway', 'right', [-140, 0], [140, 70], 'from'],
    ['an entry', 'carriageway', 'right', [140, 0], [-140, 70], 'to'],
    ['an entry', 'motorway', 'right', [-140, 0], [140, -90], 'to'],
    ['an exit', 'motorway', 'left', [-140, 0], [140, -90], 'from'],
  ])(
    'a long ramp is %s of a %s driven on the %s, whichever way it is drawn',
    (_, type, drivingSide, start, end, side) => {
      const motorway = {
        nodes: [node('w', [-400, 0]), node('e', [400, 0])],
        roads: [road('main', 'w', 'e', { type })],
      };
      roadHands({ ...motorway, settings: { drivingSide } }, { mode: 'continue', type: 'ramp' }).clicks(start, end);
      const { id } = nodeNear(start);
      expect(roadsAt(scene(), id).find((one) => one.type === 'ramp')[side]).toBe(id);
    },
  );

  test('it follows a hill in smooth pieces of at most 60 m, and flat ground in one', () => {
    roadHands({}, { backdropAt: hill }).clicks([-120, 0], [120, 0]);
    expect(Math.max(...scene().roads.map((one) => lineOf(scene(), one).length))).toBeLessThan(62);
    // It stands as high as the ground half its asphalt's width uphill, with 0.25 m to spare.
    const uphill = (x, z) => Math.max(...[-3.75, 0, 3.75].map((reach) => hillHeight(x + reach, z)));
    const gaps = pointsAlong(scene()).map(({ x, y, z }) => y - uphill(x, z));
    expect(Math.min(...gaps)).toBeGreaterThan(-0.05);
    expect(Math.max(...gaps)).toBeLessThan(0.55);
    expect(worstKink()).toBeLessThan(0.005);
    expect(scene().nodes.some(({ elevation }) => elevation)).toBe(false);
    roadHands({}, { backdropAt: slope }).clicks([-110, 0], [110, 0]);
    expect(scene().nodes.map(placeOf)).toEqual([
      [-110, 0, -10.4],
      [110, 0, 11.6],
    ]);
  });
});

describe('snapping', () => {
  test('to square with the road that it starts from, to world steps and to the grid', () => {
    const hands = roadHands({ nodes: [node('a', [-100, -10]), node('b', [0, 0])], roads: [road('main', 'a', 'b')] });
    hands.click([0, 0]);
    hands.move([-5, 60]);
    expect(feedback().readout).toContain(' 90° ');
    hands.click([60, 61]);
    const [x, z] = placeOf(scene().nodes.at(-1));
    expect(x).toBe(z);
    hands.click([101, 33], { ctrl: true });
    hands.click([101, -33], { shift: true });
    expect(scene().nodes.slice(-2).map(placeOf)).toEqual([
      [100, 35],
      [101, -33],
    ]);
  });

  test('squarely onto a road', () => {
    roadHands(street).clicks([20, 60], [21.5, 2]);
    expect(armsNear([20, 0])).toBe(3);
  });
});

describe('meeting other roads', () => {
  test('across a curved road it makes a junction, and that road keeps its shape and its settings', () => {
    const bent = road('main', 'w', 'e', {
      name: 'High Street',
      speedLimit: 9,
      startDirection: { x: 1, y: 0, z: 0.8 },
      endDirection: { x: 1, y: 0, z: 0.5 },
    });
    const hands = roadHands({ ...street, roads: [bent] });
    const before = pointsAlong(scene());
    hands.clicks([-30, -70], [-30, 70]);
    expect(scene().nodes.filter(({ id }) => roadsAt(scene(), id).length === 4)).toHaveLength(1);
    expect(strayOf(before)).toBeLessThan(0.3);
    expect(scene().roads.filter(({ name, speedLimit }) => name !== 'High Street' || speedLimit !== 9)).toHaveLength(2);
  });

  test('a near joint slides to the crossing, a near junction is used, and no stub is left', () => {
    const jointed = { nodes: [...street.nodes, node('j', [6, 0])], roads: [road('a', 'w', 'j'), road('b', 'j', 'e')] };
    roadHands(jointed).clicks([0, -60], [0, 60]);
    expect([placeOf(nodeOf('j')), scene().roads.length]).toEqual([[0, 0], 4]);
    roadHands(crossroads()).clicks([-57, -60], [63, 60]);
    expect([armsNear([0, 0]), scene().nodes.length]).toEqual([6, 7]);
    roadHands(street).clicks([0, -60], [0, 8]);
    expect([armsNear([0, 0]), scene().nodes.length]).toEqual([3, 4]);
  });

  test('a dead end that stops just short is drawn out to it', () => {
    roadHands(street).clicks([102, -60], [102, 60]);
    expect([placeOf(nodeOf('e')), armsNear([102, 0])]).toEqual([[102, 0], 3]);
  });

  test('a bridge passes over, smoothly from the ground and back', () => {
    const hands = roadHands(street);
    hands.click([0, -95]);
    run('road.raise', 3);
    hands.clicks([0, -25], [0, 25]);
    run('road.lower', 3);
    hands.click([0, 95]);
    expect(
      scene()
        .nodes.slice(2)
        .map((one) => [placeOf(one), one.elevation]),
    ).toEqual([
      [[0, -95], undefined],
      [[0, -25, 6], 6],
      [[0, 25, 6], 6],
      [[0, 95], undefined],
    ]);
    expect(worstKink()).toBeLessThan(0.005);
  });

  test.each([
    [2, 4],
    [4, 0],
    [-4, 0],
  ])('at %i m it makes a junction of %i arms', (elevation, arms) => {
    const hands = roadHands(street);
    useRoadOptions.setState({ elevation });
    hands.clicks([0, -60], [0, 60]);
    expect(armsNear([0, 0])).toBe(arms);
  });

  test('a split re-points what was set by hand, and a new arm gets a green', () => {
    const hands = roadHands(
      crossroads({ signal: twoPhases, bans: [{ from: 'west', to: 'north' }], majorArms: ['west', 'east'] }),
    );
    hands.clicks([-50, 60], [-50, 0]);
    const west = roadsAt(scene(), 'x').find(({ from }) => from === nodeNear([-50, 0]).id).id;
    expect(nodeOf('x')).toMatchObject({ bans: [{ from: west, to: 'north' }], majorArms: [west, 'east'] });
    hands.key('Escape');
    hands.clicks([60, 60], [0, 0]);
    expect(nodeOf('x').signal.phases.map(({ go }) => go)).toEqual([
      [west, 'east'],
      ['north', 'south'],
      [scene().roads.at(-1).id],
    ]);
  });
});

test.each([
  [
    'Too short',
    {},
    [
      [0, 50],
      [4, 50],
    ],
  ],
  [
    'Lies along another road',
    {},
    [
      [-60, 0],
      [60, 0],
    ],
  ],
  [
    'Lies along another road',
    {},
    [
      [-60, 6.5],
      [60, 6.5],
    ],
  ],
  [
    'Less than 12° from another road',
    {},
    [
      [-100, 0],
      [100, 40],
    ],
  ],
  [
    'Too tight for its width',
    { mode: 'curved', type: 'boulevard' },
    [
      [0, 40],
      [12, 40],
      [12, 52],
    ],
  ],
])('%s: the ghost is red and the click is refused', (reason, options, places) => {
  const hands = roadHands(street, options);
  hands.clicks(...places);
  expect(feedback()).toMatchObject({ refusal: reason, ghost: { road: { refused: true } } });
  expect(undoSteps()).toEqual([]);
});

test('a curve that crosses a road and comes back without leaving its asphalt is refused', () => {
  const hands = roadHands({ ...street, roads: [road('main', 'w', 'e', { type: 'avenue' })] }, { mode: 'curved' });
  hands.clicks([-40, 0], [0, 18], [40, 0]);
  expect([feedback().refusal, undoSteps()]).toEqual(['Lies along another road', []]);
});

test('a street ends above a tunnel, and a chain that ends on a bridge leaves the height as it was', () => {
  const nodes = [
    node('a', [-100, 0, -8], { elevation: -8 }),
    node('b', [100, 0, -8], { elevation: -8 }),
    node('c', [-100, -80, 6], { elevation: 6 }),
    node('d', [100, -80, 6], { elevation: 6 }),
  ];
  const hands = roadHands({ nodes, roads: [road('tunnel', 'a', 'b'), road('bridge', 'c', 'd')] });
  hands.clicks([0, 60], [0, 0], [0, -80]);
  expect([placeOf(nodeNear([0, 0])), armsNear([0, 0]), placeOf(nodeNear([0, -80])), armsNear([0, -80])]).toEqual([
    [0, 0],
    2,
    [0, -80, 6],
    3,
  ]);
  hands.key('Escape');
  expect(useRoadOptions.getState().elevation).toBe(0);
});

test('a branch from the foot of a ramp is on the ground', () => {
  roadHands({
    ...street,
    nodes: [node('w', [-100, 0]), node('e', [100, 0, 6], { elevation: 6 })],
    roads: [road('main', 'w', 'e', { startDirection: { x: 1, y: 0, z: 0 }, endDirection: { x: 1, y: 0, z: 0 } })],
  }).clicks([-85, 0], [-85, 60]);
  expect([armsNear([-85, 0]), nodeNear([-85, 0]).elevation, placeOf(nodeNear([-85, 60]))]).toEqual([
    3,
    undefined,
    [-85, 60],
  ]);
});

test('a thirteenth arm is refused', () => {
  const rim = Array.from({ length: 12 }, (_, arm) =>
    node(`n${arm}`, [80 * Math.sin((arm * Math.PI) / 6), 80 * Math.cos((arm * Math.PI) / 6)]),
  );
  roadHands({ nodes: [node('x', [0, 0]), ...rim], roads: rim.map(({ id }) => road(`to-${id}`, 'x', id)) }).clicks(
    [0, 0],
    [24, 90],
  );
  expect([feedback().refusal, undoSteps()]).toEqual(['At most 12 roads can meet', []]);
});
