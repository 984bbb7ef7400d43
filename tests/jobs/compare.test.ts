import { expect, test } from 'vitest';
import { layoutScene } from '../../app/network/layout';
import { createScene } from '../../app/scene/complete';
import { diffScenes } from '../../app/scene/patch';
import { changedPlaces } from '../../sim/compare/changed-places';
import { comparer } from '../../sim/compare/compare';
import { matchPlaces } from '../../sim/compare/match-places';
import { differenceOf, marginOf } from '../../sim/compare/paired';
import { planFor } from '../../sim/compare/plan';
import { inThisThread, jobContext } from '../../sim/jobs/job';
import { node, road } from '../support/random-roads';
import { crossroads, withGreens } from './crossroads';

function comparing() {
  const job = comparer();
  const count = { trials: 0 };
  const context = jobContext<any>((...args) => (count.trials++, inThisThread(...args)));
  const compare = (scene, baseline = crossroads, more = {}) =>
    job(scene, { baseline: diffScenes(scene, baseline), pin: 1, seeds: 4, seconds: 240, ...more }, context);
  return { compare, count };
}

test('green moved to the busy street is better in all, better there and worse on the quiet one', async () => {
  const { measures, places, tiles } = await comparing().compare(withGreens(26, 14));
  expect(measures).toMatchObject({
    meanDelay: { verdict: 'better' },
    throughput: { verdict: 'better' },
    longestQueue: { verdict: 'better' },
    removed: { verdict: 'same' },
  });
  expect(places.map(({ name, change }) => [name, Math.sign(change)])).toEqual([
    ['Busy Street, eastbound', -1],
    ['Quiet Street, southbound', 1],
  ]);
  expect(tiles.map(({ isBetter }) => isBetter)).toEqual([true, false]);
});

test('an edit that only changes the luck is within the noise, and one that traffic cannot feel is no change', async () => {
  const { compare } = comparing();
  const redrawn = await compare({
    ...crossroads,
    spawners: crossroads.spawners.map((s) => ({ ...s, id: `${s.id}-2` })),
  });
  expect(redrawn.measures.meanDelay.verdict).toBe('noise');
  expect(redrawn.places).toEqual([]);
  const renamed = await compare({ ...crossroads, roads: crossroads.roads.map((each) => ({ ...each, name: 'New' })) });
  expect(renamed.measures.meanDelay).toMatchObject({ verdict: 'same', changes: [0, 0, 0, 0] });
});

test("the baseline's trials are run once, until it or their length changes", async () => {
  const { compare, count } = comparing();
  const trialsFor = async (scene, more = {}) => {
    count.trials = 0;
    await compare(scene, crossroads, { seconds: 10, ...more });
    return count.trials;
  };
  expect(await trialsFor(crossroads)).toBe(4);
  expect(await trialsFor(withGreens(20, 20))).toBe(4);
  expect(await trialsFor(crossroads)).toBe(0);
  expect(await trialsFor(crossroads, { seeds: 6 })).toBe(2);
  expect(await trialsFor(crossroads, { pin: 2 })).toBe(4);
  expect(await trialsFor(crossroads, { pin: 2, seconds: 20 })).toBe(4);
});

test.each([
  [4, 90, 2.353],
  [4, 99, 5.841],
  [8, 90, 1.895],
  [32, 99, 2.744],
] as const)('the margin of %i values at %i%% is Student’s t of %f standard errors', (count, confidence, t) => {
  const values = Array.from({ length: count }, (_, at) => (at % 2 ? 1 : -1));
  expect(Math.abs((marginOf(values, confidence) * Math.sqrt(count - 1)) / t - 1)).toBeLessThan(0.01);
});

test('pairing finds a small steady change among seeds that differ widely', () => {
  expect(differenceOf([10, 50, 90, 30], [11, 51.1, 90.9, 31], { least: 0.05 }).verdict).toBe('worse');
  expect(differenceOf([10, 50, 90, 30], [15, 46, 97, 26], { least: 0.05 }).verdict).toBe('noise');
});

test('a city gets fewer and shorter runs, whichever of the two scenes it is', () => {
  const city = createScene({ settings: { ambientVehicles: 10_000 } });
  expect(planFor(crossroads)).toEqual({ seeds: 8, seconds: 900 });
  expect(planFor(crossroads, city)).toEqual({ seeds: 4, seconds: 240 });
});

const ends = [node('a', 0, 0), node('b', 300, 0)];
const straight = createScene({ nodes: ends, roads: [road('a', 'b')] });
const branched = createScene({
  nodes: [...ends, node('m', 100, 0), node('c', 100, 90)],
  roads: [road('a', 'm'), road('m', 'b'), road('m', 'c')],
});

function placesOf(before, after) {
  const [old, now] = [layoutScene(before).lanes, layoutScene(after).lanes];
  const spell = (lanes, all) =>
    [...new Set(lanes.map((at) => all[at].turn?.nodeId ?? all[at].road.fromNode + all[at].road.toNode))].sort().join();
  return matchPlaces(old, now)
    .map((place) => `${spell(place.before, old)}>${spell(place.after, now)}`)
    .sort();
}

test('a road is the same place after it is moved, widened, drawn again, split or joined', () => {
  const moved = createScene({ nodes: [ends[0], node('b', 200, 200)], roads: [road('a', 'b')] });
  const widened = createScene({ nodes: ends, roads: [road('a', 'b', { type: 'avenue' })] });
  const drawnAgain = createScene({ nodes: ends, roads: [road('b', 'a')] });
  for (const scene of [moved, widened, drawnAgain]) expect(placesOf(straight, scene)).toEqual(['ab>ab', 'ba>ba']);
  expect(placesOf(straight, branched)).toEqual(['>cm', '>m', '>mc', 'ab>am,mb', 'ba>bm,ma']);
  expect(placesOf(branched, straight)).toEqual(['am,mb>ab', 'bm,ma>ba', 'cm>', 'm>', 'mc>']);
});

test('a queue on a road that only one scene has is named and drawn from that scene', () => {
  const runsOf = (scene) => {
    const lost = Float32Array.from(layoutScene(scene).lanes, ({ road }) => (road?.fromNode === 'c' ? 200 : 0));
    return { scene, lostSeconds: [lost, lost, lost, lost] };
  };
  const name = 'm-c, northbound';
  expect(changedPlaces(runsOf(straight), runsOf(branched), 100)).toMatchObject({
    places: [{ name, change: 2, only: 'added' }],
    tiles: [{ isBetter: false }],
  });
  expect(changedPlaces(runsOf(branched), runsOf(straight), 100)).toMatchObject({
    places: [{ name, change: -2, only: 'removed' }],
    tiles: [{ isBetter: true }],
  });
});
