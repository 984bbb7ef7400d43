// Our engine and router beside SUMO's, where that is installed, in one run. SUMO's routes are found before its
// vehicles are timed, while our time includes routing.
import { generateGrid } from '../../app/generate/grid';
import { departure, queryTo, searchNow } from '../../sim/routing/queries';
import { Simulation } from '../../sim/run/simulation';
import { dice } from '../support/random-scenes';
import { advance } from '../support/runs';
import { withSettings } from '../support/scene-variants';
import { mapFile, mapScene } from './maps';
import { cpuSeconds, median, updateRate, type Row } from './measure';
import { withSumo } from './sumo-runs';

const GRID_VEHICLES = 10_000;
/** Both are timed over these seconds, after a minute in which queues form. */
const TOWN = { vehicles: 1000, seconds: 300 };
const ROUTES = 5000;

function gridRows(): Row[] {
  const theirs = withSumo((sumo) => {
    sumo.buildGrid(30).routeTrips(GRID_VEHICLES);
    return sumo.updateRate(10, 40);
  });
  const ours = updateRate(withSettings(generateGrid(30), { ambientVehicles: GRID_VEHICLES }));
  return compared('Vehicle updates, 10,000 on the 30×30 grid', 'a CPU second', ours, theirs, 'at least 100');
}

/** Each imports the same OpenStreetMap file for itself, and scatters its vehicles on trips between random roads. */
async function townRows(): Promise<Row[]> {
  const file = mapFile('krems');
  if (!file) return [];
  const { vehicles, seconds } = TOWN;
  const theirs = withSumo((sumo) =>
    sumo
      .importMap(file)
      .routeTownTrips(vehicles)
      .updateRate(60, 60 + seconds),
  );
  const scene = withSettings(await mapScene('krems'), { ambientVehicles: vehicles });
  // So short a run is timed the second time, as much of the first goes on V8 compiling the engine.
  const ours = [updateRate(scene, seconds), updateRate(scene, seconds)][1];
  return compared('Vehicle updates, 1,000 in Krems', 'a CPU second', ours, theirs, 'at least 50');
}

function routeRows(): Row[] {
  // What one trip takes, which is loading the network, is left out.
  const theirs = withSumo((sumo) => ROUTES / (sumo.buildGrid(60).routeTrips(ROUTES + 1) - sumo.routeTrips(1)));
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
    ...compared('Routes, 60×60 grid', 'a CPU second', ours, theirs, 'at least 20'),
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

export const benchSumo = async (): Promise<Row[]> => [...gridRows(), ...(await townRows()), ...routeRows()];
