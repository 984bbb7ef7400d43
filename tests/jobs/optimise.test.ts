import { beforeAll, describe, expect, test } from 'vitest';
import { retime, stillApplies } from '../../app/edits/retime';
import { generateGrid } from '../../app/generate/grid';
import { compileScene } from '../../app/network/compile';
import { junctionOf } from '../../app/network/layout';
import { findProblems } from '../../app/problems/find-problems';
import { createScene } from '../../app/scene/complete';
import { cycleSeconds } from '../../app/signals/movements';
import { inThisThread, jobContext } from '../../sim/jobs/job';
import { isClearlyLower, starvesAnArm } from '../../sim/jobs/optimise/judge';
import { optimise } from '../../sim/jobs/optimise/optimise';
import { propose } from '../../sim/jobs/optimise/propose';
import { shareCycle, sitesOf, timingOf } from '../../sim/jobs/optimise/sites';
import { streamsOf } from '../../sim/jobs/optimise/streams';
import { websterTiming } from '../../sim/jobs/optimise/webster';
import { runTrial } from '../../sim/jobs/trial';
import { unevenCorridor } from '../support/corridor';
import { path, spawner } from '../support/runs';

const LITTLE_WORK = 1_500_000;
const quickly = (scene, input = {}, context = jobContext()) => optimise(scene, input, context, LITTLE_WORK);
const surveyed = (scene, seconds = 300) => runTrial({ scene, seed: 1, seconds, bySignal: true }).survey;

/** A main road from the west, crossed from the north at each of `xs`. */
function crossings({ xs = [0], greens = [20, 20], main = 3, side = 15, signal = {}, limits = {} } = {}) {
  const phases = [['west'], ['north']].map((go, at) => ({ go, green: greens[at], yellow: 4, allRed: 1.5 }));
  const line = (id, ...ends) => path(id, [ends.slice(0, 2), ends.slice(2)], { speedLimit: 12 });
  return createScene({
    paths: [line('main', -80, 0, xs.at(-1) + 40, 0), ...xs.map((x) => line(`side${x}`, x, -80, x, 40))],
    crossings: xs.map((x) => ({ id: `at${x}`, position: { x, y: 0, z: 0 }, signal: { phases, ...signal } })),
    spawners: [
      spawner('main', main * 0.6, main * 1.4, limits),
      ...xs.map((x) => spawner(`side${x}`, side * 0.6, side * 1.4, limits)),
    ],
  });
}

describe('a corridor with even splits', () => {
  const scene = unevenCorridor(2);
  const shares = [];
  let result;
  beforeAll(async () => {
    const context = jobContext(inThisThread, ({ share }) => shares.push(share));
    result = await quickly(scene, {}, context);
  });

  test('loses under 70% as much time on a seed that the optimiser did not see', () => {
    const delay = (each) => runTrial({ scene: each, seed: 77, seconds: 600 }).meanDelay;
    expect(delay(retime(scene, result.changes))).toBeLessThan(0.7 * delay(scene));
  });

  test('gets one cycle, and keeps its phases, clearances and minimum greens', () => {
    expect(new Set(result.changes.map(({ after }) => cycleSeconds(after))).size).toBe(1);
    for (const { before, after } of result.changes) {
      expect(after.phases).toEqual(before.phases.map((phase) => ({ ...phase, green: expect.any(Number) })));
      for (const { green } of after.phases) expect(green).toBeGreaterThanOrEqual(7);
    }
    expect(findProblems(retime(scene, result.changes))).toEqual([]);
  });

  test('has progress that never goes back', () => {
    expect(shares).toEqual(shares.toSorted((a, b) => a - b));
    expect(shares.at(-1)).toBeCloseTo(1);
  });

  test('is not offered a timing for a signal that has been edited or deleted since', () => {
    const [first, second] = result.changes;
    const edited = retime(scene, [{ id: first.id, after: { ...first.before, offset: 3 } }]);
    expect([first, second].map((change) => stillApplies(edited, change))).toEqual([false, true]);
    expect(stillApplies(createScene(), second)).toBe(false);
  });
});

test('a plan that is already good is left as it is', async () => {
  const scene = crossings();
  const good = retime(scene, (await quickly(scene)).changes);
  expect(good).not.toEqual(scene);
  const again = await quickly({ ...good, settings: { ...good.settings, seed: 5 } });
  expect(again).toMatchObject({ outcome: 'no-gain', changes: [] });
});

test('the order in which trials finish makes no difference', async () => {
  let wait = 0;
  const shuffled = async (...task) => {
    await new Promise((resolve) => setTimeout(resolve, (wait = (wait + 3) % 5)));
    return inThisThread(...task);
  };
  const scene = crossings({ limits: { count: 30 } });
  const result = await quickly(scene);
  expect(result.outcome).toBe('improved');
  expect(await quickly(scene, {}, jobContext(shuffled))).toEqual(result);
});

test('only the chosen signals are retimed', async () => {
  const { changes } = await quickly(crossings({ xs: [0, 120], main: 4 }), { signals: ['at120'] });
  expect(changes.map(({ id }) => id)).toEqual(['at120']);
});

test('it says why there is nothing to do', async () => {
  expect((await quickly(createScene())).outcome).toBe('no-signals');
  expect((await quickly({ ...crossings(), spawners: [] })).outcome).toBe('no-traffic');
  const actuated = await quickly(crossings({ signal: { actuated: true } }));
  expect(actuated).toMatchObject({ outcome: 'no-signals', leftAlone: { actuated: ['at0'] } });
});

test('a cancel ends it', async () => {
  const controller = new AbortController();
  const context = jobContext(inThisThread, ({ share }) => share > 0.1 && controller.abort(), controller.signal);
  await expect(quickly(crossings(), {}, context)).rejects.toThrow(/abort/);
});

test("Webster's timing follows the demand, though the present plan lets little of it by", () => {
  const scene = crossings({ xs: [0, 200], greens: [5, 50], main: 4, side: 12 });
  const sites = sitesOf(scene);
  streamsOf(sites, surveyed(scene, 600)).forEach((streams, at) => {
    const flows = streams.map(({ flow }) => 3600 * flow).sort((a, b) => a - b);
    expect(flows[0] / 300).toBeCloseTo(1, 0.7);
    expect(flows[1] / 900).toBeCloseTo(1, 0.7);
    const [main, side] = websterTiming(sites[at], streams).greens;
    // 11 s are lost in each cycle, and the flows fill two thirds of the time.
    expect((main + side + 11) / ((1.5 * 11 + 5) * 3)).toBeCloseTo(1, 0.5);
    expect(main / side).toBeCloseTo(3, 0);
  });
});

test('the model opens the next green as the platoon gets there', () => {
  const scene = crossings({ xs: [0, 180], main: 5, side: 8 });
  const sites = sitesOf(scene);
  const present = sites.map(({ signal }) => timingOf(signal));
  const work = propose({ sites, present, streams: streamsOf(sites, surveyed(scene)), free: new Set([0, 1]) }, 1);
  let step = work.next();
  while (!step.done) step = work.next();
  const [first, second] = step.value[0];
  const cycle = first.greens[0] + first.greens[1] + 11;
  expect(Math.abs(((second.offset - first.offset + cycle) % cycle) - 180 / 12)).toBeLessThan(5);
});

test('where people walk, no green is too short to cross in', () => {
  const grid = generateGrid(1);
  const walked = {
    ...grid,
    spawners: createScene({ ...grid, spawners: [spawner('-1:0', 9, 9, { pedestrians: true })] }).spawners,
  };
  const { arms, signal } = junctionOf(walked, '0:0');
  const [site] = sitesOf(walked);
  const [quiet] = shareCycle(site, 60, [0, 1]);
  const { yellow, allRed } = signal.phases[0];
  expect(quiet + yellow + allRed).toBeGreaterThanOrEqual(4 + (2 * arms[0].halfWidth) / 1.3);
  expect(shareCycle(sitesOf(grid)[0], 60, [0, 1])[0]).toBeLessThan(quiet);
});

test('a plan that starves the side road is known by its runs', () => {
  const [site] = sitesOf(crossings());
  const before = surveyed(crossings({ greens: [30, 12] }));
  const starves = (greens) => starvesAnArm(site, before, [{ survey: surveyed(crossings({ greens })) }]);
  expect([starves([110, 7]), starves([40, 14])]).toEqual([true, false]);
});

test('a gain counts only if it is more than luck, and more than a trifle', () => {
  expect(isClearlyLower([30, 40, 50], [27, 36, 46])).toBe(true);
  expect(isClearlyLower([30, 40, 50], [20, 45, 44])).toBe(false);
  expect(isClearlyLower([30, 40, 50], [29.9, 39.9, 49.9])).toBe(false);
});

test('giving a generated plan its own timing compiles no lane again, and taking it away brings the old one back', () => {
  const grid = generateGrid(1);
  const { lanes, signals } = compileScene(grid);
  const retimed = compileScene(retime(grid, [{ id: '0:0', after: { ...junctionOf(grid, '0:0').signal, offset: 9 } }]));
  expect(retimed.lanes).toBe(lanes);
  expect(retimed.signals[0].offset).toBe(90);
  expect(compileScene(grid).signals).toEqual(signals);
});
