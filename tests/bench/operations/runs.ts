// Running traffic, and reading a run.
import { DEFAULT_BAKE } from '../../../app/bake/options';
import { compileScene } from '../../../app/network/compile';
import { diffScenes } from '../../../app/scene/patch';
import { writeScene } from '../../../app/scene/write';
import { modelReader } from '../../../main/models/read-model';
import { bake } from '../../../sim/bake/bake';
import { comparer } from '../../../sim/compare/compare';
import { jobContext } from '../../../sim/jobs/job';
import { optimise } from '../../../sim/jobs/optimise/optimise';
import { loadTraffic } from '../../../sim/library';
import { readLanes } from '../../../sim/measures/overlay';
import { surveyRoutes } from '../../../sim/measures/route-survey';
import { scopeOf } from '../../../sim/measures/scope';
import { Recording } from '../../../sim/rewind/recording';
import { vehiclesOnRoad } from '../../../sim/run/poses';
import { Simulation } from '../../../sim/run/simulation';
import { explainWait } from '../../../sim/why/chain';
import { longestQueue } from '../../../sim/why/longest-queue';
import { withNodeMoved } from '../../support/moved-node';
import { advance } from '../../support/runs';
import {
  all,
  at,
  avenues,
  busLines,
  compiled,
  heroStreets,
  LANES,
  on,
  railways,
  running,
  sketches,
  then,
  town,
  walkedStreets,
  watchedStreets,
  withCuedClosures,
  withRoads,
} from './inputs';

const explainAll = ({ world }) => vehiclesOnRoad(world).map((vehicle) => explainWait(world, vehicle));
const compareSpeeds = (scene) =>
  comparer()(
    scene,
    { baseline: diffScenes(scene, withRoads(scene, { speedLimit: 10 })), pin: 1, seeds: 2, seconds: 30 },
    jobContext(),
  );
const runMinute = (scene) => advance(new Simulation(scene), 60);

function fireAll(simulation) {
  for (const { id } of simulation.world.scene.cues) simulation.fire(id);
  simulation.step();
}

function recordAndRewind(simulation) {
  const recording = new Recording(simulation, () => performance.now());
  for (let step = 0; step < 300; step++) recording.step();
  recording.seek(recording.start + 100);
  recording.settle();
}

function moveObstacles(traffic, count) {
  for (let step = 0; step < 10; step++) {
    for (let row = 0; row < count; row++) traffic.setObstacle(`crate${row}`, { position: at(50 + step, row * 8) });
    traffic.step();
  }
}

/** An answer names everyone in the queue ahead. */
const NAMED = {
  of: 'vehicles named',
  count: (_, chains) => chains.flatMap(({ waits }) => waits.flatMap(({ between }) => [0, ...between])).length,
};
const SIGNAL_RUNS = {
  of: 'runs of a signal',
  count: (scene, { effort }) => compileScene(scene).signals.length * effort.runs,
};

// prettier-ignore
export const RUNS = [
  ['Run: cues and closures', 20, on(withCuedClosures, (scene) => advance(new Simulation(scene), 30))],
  ['Fire by name: cues and closures', 20, on(then(withCuedClosures, (scene) => new Simulation(scene)), fireAll)],
  ['Run: trigger volumes', 10, on(watchedStreets, runMinute)],
  ['Run: heroes', 10, on(heroStreets, runMinute)],
  ['Run: bus lines', 10, on(busLines, runMinute)],
  ['Run: railways', 10, on(railways, runMinute)],
  ['Run: streets with pedestrians', 10, on(walkedStreets, runMinute)],
  ['Run: citizens', 2000, on(compiled(town), runMinute)],
  ['Edit under traffic: junctions', 16, on(running, (simulation) => simulation.edit(withNodeMoved(simulation.world.scene, 5, 2, 0)))],
  ['Record and rewind: junctions', 16, on(running, recordAndRewind)],
  ['Overlay: junctions', 16, on(running, ({ world }) => readLanes(world, 'speed'))],
  ['Routes of a selection: junctions', 16, on(running, ({ world }) => [...surveyRoutes(world, all(world.scene))])],
  ['Why, for every vehicle: junctions', 16, on(running, explainAll, NAMED)],
  ['Longest queue: junctions', 16, on(running, ({ world }) => longestQueue(world, scopeOf(world, all(world.scene))))],
  ['Snapshot and restore: junctions', 16, on(running, (simulation) => simulation.restore(simulation.snapshot()))],
  ['Compare: junctions', 9, on(avenues, compareSpeeds)],
  ['Optimise, with work to match: junctions', 4, on(avenues, (scene, size) => optimise(scene, {}, jobContext(), 100_000 * size), SIGNAL_RUNS)],
  ['Bake: junctions', 4, on(compiled(avenues), (scene) => bake(scene, { ...DEFAULT_BAKE, seconds: 10 }, { readModel: modelReader({}) }), LANES)],
  ['Library, load and play: junctions', 16, on(then(avenues, writeScene), (text) => { const traffic = loadTraffic(text); traffic.advance(20); return traffic.bodies; })],
  ['Library, move obstacles: paths', 50, on(then(sketches, (scene) => loadTraffic(writeScene(scene))), moveObstacles)],
];
