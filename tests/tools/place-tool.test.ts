import { beforeEach, expect, test } from 'vitest';
import { lineOf, reachOf } from '../../app/edits/roads/lines';
import { generateTown } from '../../app/generate/town';
import { isInside } from '../../app/maths/polygons';
import { between } from '../../app/maths/vectors';
import { nearestOnCurve } from '../../app/network/curve';
import { findProblems } from '../../app/problems/find-problems';
import { footprintOf } from '../../app/scene/buildings';
import { createScene } from '../../app/scene/complete';
import { roomIn } from '../../app/scene/places';
import { undo } from '../../renderer/document/document';
import { guessUsesCommand } from '../../renderer/tools/place/commands';
import { usePlaceOptions } from '../../renderer/tools/place/options';
import { at, feedback, handsOn, scene, undoSteps } from './hands';

const road = (id, from, to, rest = {}) => ({
  nodes: [from, to].map((place, end) => ({ id: `${id}${end}`, position: at(place) })),
  roads: [{ id, from: `${id}0`, to: `${id}1`, ...rest }],
});
const joined = (...parts) => ({
  nodes: parts.flatMap(({ nodes }) => nodes),
  roads: parts.flatMap(({ roads }) => roads),
});
const street = road('street', [-140, 0], [140, 0]);
const block = (id, place, rest = {}, half = 6) => ({
  id,
  position: at(place),
  outline: [
    [-half, -half],
    [half, -half],
    [half, half],
    [-half, half],
  ],
  ...rest,
});
const placing = (source) => handsOn(source, { tool: 'place', view: 'above' });
const citizens = () => scene().settings.city.citizens;
const uses = () => scene().buildings.map(({ use }) => use);

function sweep(hands, from, to) {
  hands.press(from);
  hands.move(to);
  hands.release(to);
}

/** Each building that has a wall on a road or in another building. */
function trespassers(town) {
  return town.buildings.filter((building) => {
    const walls = footprintOf(building).flatMap((to, corner, all) =>
      [0, 0.25, 0.5, 0.75].map((share) => between(all.at(corner - 1), to, share)),
    );
    const others = town.buildings.filter((other) => other !== building).map(footprintOf);
    return walls.some(
      (point) =>
        town.roads.some((each) => nearestOnCurve(lineOf(town, each).curve, point).gap < reachOf(town, each)) ||
        others.some((outline) => isInside(point, outline)),
    );
  });
}

beforeEach(() => usePlaceOptions.setState(usePlaceOptions.getInitialState()));

test('a click builds a home that faces the road from the side clicked, and citizens move in', () => {
  const hands = placing(street);
  hands.clicks([20, 30], [-40, -3]);
  const [south, north] = scene().buildings;
  expect([south.position.x, Math.abs(south.heading), north.position.x, north.heading]).toEqual([20, 180, -40, 0]);
  expect(Math.min(...footprintOf(south).map(({ z }) => z))).toBeCloseTo(reachOf(scene(), scene().roads[0]) + 5, 1);
  expect(north.position.z).toBeLessThan(0);
  expect(citizens()).toBe(roomIn(scene(), 'home'));
  undo();
  undo();
  expect([scene().buildings, citizens()]).toEqual([[], 0]);
});

test('a number of citizens that the designer chose is kept', () => {
  const buildings = [block('flats', [90, 20], { use: 'home', capacity: 50 })];
  placing({ ...street, buildings, settings: { city: { citizens: 20 } } }).click([0, 20]);
  expect([scene().buildings.length, citizens()]).toEqual([2, 20]);
});

test('a click with no room builds nothing, and says so', () => {
  const hands = placing(joined(street, road('track', [-140, 18], [140, 18], { type: 'double-rail' })));
  hands.click([0, 8]);
  expect([scene().buildings, feedback().readout]).toEqual([[], 'No room here']);
});

test.each(['low', 'medium', 'high'])('a %s brush lines a road in one step, clear of all that is there', (density) => {
  usePlaceOptions.setState({ density });
  const others = [
    road('track', [-60, -90], [-20, 90], { type: 'rail' }),
    road('lane', [50, -90], [60, 90], { hidden: true }),
  ];
  const hands = placing({ ...joined(street, ...others), buildings: [block('shop', [0, 18], { use: 'shop' })] });
  sweep(hands, [-130, 0], [130, 0]);
  const sides = scene()
    .buildings.slice(1)
    .map(({ position }) => Math.sign(position.z));
  expect([sides.length > 7, new Set(sides).size, undoSteps()]).toEqual([true, 2, ['Paint Places']]);
  expect([trespassers(scene()), uses()[0]]).toEqual([[], 'shop']);
});

test('nothing is built on a footpath', () => {
  const paths = [{ id: 'walk', footpath: true, waypoints: [at([-140, 15]), at([140, 15])] }];
  sweep(placing({ ...street, paths }), [-130, 0], [130, 0]);
  expect(new Set(scene().buildings.map(({ position }) => Math.sign(position.z)))).toEqual(new Set([-1]));
});

test('nothing is built along a railway or a motorway', () => {
  const hands = placing(
    joined(road('a', [-140, 0], [140, 0], { type: 'rail' }), road('b', [-140, 60], [140, 60], { type: 'motorway' })),
  );
  sweep(hands, [-130, 30], [130, 30]);
  expect(undoSteps()).toEqual([]);
});

test('a drag from a building changes the use of those under the brush, and builds nothing', () => {
  usePlaceOptions.setState({ use: 'work' });
  const buildings = [
    block('a', [-60, 20]),
    block('b', [-20, 20], { use: 'shop', capacity: 3 }),
    block('c', [0, 20], { locked: true }),
    block('d', [120, 20]),
  ];
  sweep(placing({ ...street, buildings }), [-60, 20], [10, 20]);
  expect([uses(), scene().buildings[1].capacity]).toEqual([['work', 'work', undefined, undefined], undefined]);
});

test('one command gives a use to all but sheds, and most become homes', () => {
  const many = Array.from({ length: 200 }, (_, index) => block(`b${index}`, [15 * (index % 20), 20 + index]));
  placing({
    ...street,
    buildings: [block('shed', [0, -20], {}, 2), block('pub', [20, -20], { use: 'leisure' }), ...many],
  });
  guessUsesCommand.run();
  const guessed = uses().slice(2);
  expect([uses().slice(0, 2), new Set(guessed)]).toEqual([
    [undefined, 'leisure'],
    new Set(['home', 'work', 'shop', 'leisure']),
  ]);
  expect(guessed.filter((use) => use === 'home').length).toBeGreaterThan(140);
  expect(citizens()).toBe(roomIn(scene(), 'home'));
});

test('a generated town has nothing on its roads', () => {
  expect(trespassers(generateTown(150))).toEqual([]);
});

test('citizens without homes and places without streets are problems', () => {
  const codes = (citizens, ...buildings) =>
    findProblems(createScene({ ...street, buildings, settings: { city: { citizens } } })).map(({ code }) => code);
  const home = (z) => block('home', [0, z], { use: 'home', capacity: 5 });
  expect([codes(5), codes(6, home(20)), codes(5, home(140)), codes(5, home(160)), codes(0, home(160))]).toEqual([
    ['no-homes'],
    ['too-few-homes'],
    [],
    ['place-far-from-road'],
    [],
  ]);
});
