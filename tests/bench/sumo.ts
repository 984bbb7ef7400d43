// Our engine and router beside SUMO's, where that is installed, in one run.
import { spawnSync } from 'node:child_process';
import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { generateGrid } from '../../app/generate/grid';
import { departure, queryTo, searchNow } from '../../sim/routing/queries';
import { Simulation } from '../../sim/run/simulation';
import { temporaryFolder } from '../e2e/support/editor';
import { dice } from '../support/random-scenes';
import { advance } from '../support/runs';
import { withSettings } from '../support/scene-variants';
import { cpuSeconds, median, updateRate, type Row } from './measure';

const VEHICLES = 10_000;
const ROUTES = 5000;

/** Runs one of SUMO's programs. Returns its CPU seconds. */
function sumo(folder: string, line: string): number {
  const timed = `TIMEFORMAT='%U %S'; time ${line} --xml-validation never --no-warnings >log.txt 2>&1`;
  const { status, stderr } = spawnSync('bash', ['-c', timed], { cwd: folder, encoding: 'utf8' });
  if (status !== 0) throw new Error(`${line} failed: ${readFileSync(join(folder, 'log.txt'), 'utf8')}`);
  return stderr.split(' ').reduce((sum, seconds) => sum + Number(seconds), 0);
}

/** Writes grid.xml, and trips.xml with trips between random roads. */
function writeGrid(folder: string, size: number, trips: number): void {
  const options = '--grid.length 200 -L 2 -S 13.89 --default-junction-type traffic_light --no-turnarounds';
  sumo(folder, `netgenerate --grid --grid.number ${size} ${options} -o grid.xml`);
  const edges = [...readFileSync(join(folder, 'grid.xml'), 'utf8').matchAll(/<edge id="([^:"]+)"/g)].map(
    ([, id]) => id,
  );
  const { pick } = dice(1);
  const placed = 'depart="0" departPos="random_free" departLane="best"';
  const lines = Array.from(
    { length: trips },
    (_, id) => `<trip id="${id}" from="${pick(edges)}" to="${pick(edges)}" ${placed}/>`,
  );
  writeFileSync(join(folder, 'trips.xml'), `<routes>${lines.join('\n')}</routes>`);
}

const routeTrips = (folder: string) =>
  sumo(folder, `duarouter -n grid.xml -r trips.xml -o routes.xml --routing-algorithm astar`);

/** Its routes are found beforehand, and loading and the first ten seconds are left out. */
function sumoUpdateRate(folder: string): number {
  writeGrid(folder, 30, VEHICLES);
  routeTrips(folder);
  const [short, long] = [10, 70].map((end) => {
    const line = `sumo -n grid.xml -r routes.xml --step-length 0.1 --end ${end} --no-step-log --summary-output steps.xml`;
    const seconds = sumo(folder, line);
    const running = readFileSync(join(folder, 'steps.xml'), 'utf8').matchAll(/running="(\d+)"/g);
    return { seconds, updates: [...running].reduce((sum, [, count]) => sum + Number(count), 0) };
  });
  return (long.updates - short.updates) / (long.seconds - short.seconds);
}

/** What one trip takes, which is loading the network, is left out. */
function sumoRouteRate(folder: string): number {
  writeGrid(folder, 60, ROUTES + 1);
  const all = routeTrips(folder);
  writeFileSync(
    join(folder, 'trips.xml'),
    `${readFileSync(join(folder, 'trips.xml'), 'utf8').split('\n')[0]}</routes>`,
  );
  return ROUTES / (all - routeTrips(folder));
}

function routeRows(theirs: number | undefined): Row[] {
  const scene = withSettings(generateGrid(60), { ambientVehicles: 0 });
  const simulation = advance(new Simulation(scene), 1);
  const { world } = simulation;
  const { pick } = dice(1);
  const roads = world.network.lanes.flatMap(({ road, next, previous }) =>
    road && next[0] && previous[0] ? [road.abreast] : [],
  );
  const route = (seed: number) => {
    const from = departure(world, { type: 0, seed }, pick(roads));
    if (!searchNow(world, 0, queryTo(from, pick(roads)))) throw new Error('A search found no route');
  };
  const rate = () => ROUTES / cpuSeconds(() => Array.from({ length: ROUTES }, (_, seed) => route(seed)));
  const ours = [rate(), rate()][1];
  const waits = Array.from({ length: 9 }, (_, move) => {
    const shift = (node) => ({ ...node, position: { ...node.position, x: node.position.x + move + 1 } });
    const nodes = scene.nodes.map((node) => (node.id === '20:20' ? shift(node) : node));
    const started = performance.now();
    simulation.edit({ ...scene, nodes });
    route(move);
    return performance.now() - started;
  });
  return [
    ...compared('Routes, 60×60 grid', 'a CPU second', ours, theirs, 'at least 10'),
    {
      what: 'From moving a junction of it to the next route',
      value: median(waits),
      unit: 'ms',
      target: 'at most 200',
    },
  ];
}

function compared(what: string, unit: string, ours: number, theirs: number | undefined, target: string): Row[] {
  const own = { what, value: ours, unit, target: '' };
  if (theirs === undefined) return [{ ...own, target: 'SUMO is not installed' }];
  return [
    own,
    { ...own, what: '  SUMO', value: theirs },
    { what: '  ratio', value: ours / theirs, unit: 'times', target },
  ];
}

export function benchSumo(): Row[] {
  const isInstalled = !spawnSync('sumo', ['--version']).error;
  const folder = temporaryFolder();
  const [updates, routes] = isInstalled ? [sumoUpdateRate(folder), sumoRouteRate(folder)] : [];
  rmSync(folder, { recursive: true });
  const ours = updateRate(withSettings(generateGrid(30), { ambientVehicles: VEHICLES }));
  return [
    ...compared('Vehicle updates, 10,000 on the 30×30 grid', 'a CPU second', ours, updates, 'at least 40'),
    ...routeRows(routes),
  ];
}
