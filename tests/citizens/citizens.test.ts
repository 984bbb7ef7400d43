import { expect, test } from 'vitest';
import { createScene } from '../../app/scene/complete';
import { activityAt, DAY, HOUR } from '../../sim/citizens/day';
import { citizenOfBody, reportCitizen, reportCity, reportPlace } from '../../sim/citizens/reports';
import { Simulation } from '../../sim/run/simulation';
import { traceRows, traceText } from '../../sim/run/trace';
import { node, road } from '../support/random-roads';
import { advance, auditedRun, spawner } from '../support/runs';
import { withSettings } from '../support/scene-variants';

const place = (id, use, x, capacity, z = 22) => ({
  id,
  use,
  capacity,
  position: { x, y: 0, z },
  outline: [
    [-6, -6],
    [6, -6],
    [6, 6],
    [-6, 6],
  ],
});

/** One long avenue, with homes at its west end, work at its east, and a signal between. */
function town(city, rest = {}, roadRest = {}) {
  const signal = {
    phases: [
      { go: ['w-m', 'm-e'], green: 20 },
      { go: [], green: 15 },
    ],
  };
  return createScene({
    settings: { city },
    nodes: [node('w', -100, 0), node('m', 1000, 0, { signal }), node('e', 1500, 0)],
    roads: [road('w', 'm', { type: 'avenue', ...roadRest }), road('m', 'e', { type: 'avenue', ...roadRest })],
    buildings: [
      ...[0, 40, 80, 120].map((x) => place(`home-${x}`, 'home', x, 500)),
      ...[1300, 1340].map((x) => place(`work-${x}`, 'work', x, 1000)),
    ],
    ...rest,
  });
}

const BUSES = {
  stops: [60, 1320].map((x) => ({ id: `stop-${x}`, position: { x, y: 0, z: 10 } })),
  lines: [{ id: 'line', stops: ['stop-60', 'stop-1320'], headway: 90 }],
};

/** Of the trips that begin in ten minutes, once the traffic has settled. */
function shares(scene) {
  const modes = new Map();
  const simulation = advance(new Simulation(scene), 240);
  const earlier = new Set(simulation.world.state.citizens.underWay.keys());
  advance(simulation, 600, ({ world }) => {
    if (world.state.step % 100) return;
    for (const [citizen, { mode }] of world.state.citizens.underWay)
      if (!earlier.has(citizen)) modes.set(citizen, mode);
  });
  expect(modes.size).toBeGreaterThan(40);
  const share = (mode) => [...modes.values()].filter((each) => each === mode).length / modes.size;
  return { car: share('car'), transit: share('transit') };
}

test('a new bus line takes trips from cars, and more so when the roads jam', () => {
  const city = { citizens: 1000, carOwnership: 1, startHour: 7.8 };
  const busLane = { laneAccess: [{ direction: 'forward', lane: 0, classes: ['bus'] }] };
  const jam = { spawners: [spawner('w', 3, 3, { vehicles: ['sedan'] })] };
  expect(shares(town(city, {}, busLane))).toEqual({ car: 1, transit: 0 });
  const [flowing, jammed] = [shares(town(city, BUSES, busLane)), shares(town(city, { ...BUSES, ...jam }, busLane))];
  expect(flowing.transit).toBeGreaterThan(0.1);
  expect(flowing.car).toBeGreaterThan(0.1);
  expect(jammed.transit).toBeGreaterThan(flowing.transit + 0.1);
});

test('a full shop sends its visitors to another, and counts them', () => {
  const shops = (capacity) => [
    place('home', 'home', 0, 2000),
    ...[60, 100, 140].map((x) => place(`near-${x}`, 'shop', x, capacity)),
    place('far', 'shop', 500, 1000),
  ];
  const run = (capacity) => {
    let fullest = 0;
    const scene = town({ citizens: 2000, startHour: 10, clockRate: 6 }, { buildings: shops(capacity) });
    const { world } = advance(new Simulation(scene), 400, ({ world }) => {
      fullest = Math.max(fullest, reportPlace(world, 'near-60').present);
    });
    return { fullest, near: reportPlace(world, 'near-60'), far: reportPlace(world, 'far'), city: reportCity(world) };
  };
  const [roomy, small] = [run(1000), run(10)];
  expect([roomy.near.turnedAway, roomy.far.taken]).toEqual([0, 0]);
  expect(small.fullest).toBe(10);
  expect(small.near.turnedAway).toBeGreaterThan(20);
  expect(small.far.taken).toBeGreaterThan(20);
  expect(small.city.fullPlaceIds).toContain('near-60');
});

test('the street caps hold, and everybody still gets to work', () => {
  const scene = town({ citizens: 1500, startHour: 5.5, clockRate: 30, maxCars: 12, maxWalkers: 20 }, BUSES);
  const most = { cars: 0, walkers: 0, unseen: 0 };
  const atWork = new Set();
  const simulation = new Simulation(scene);
  const { citizens } = simulation.world.state;
  const watch = () => {
    if (simulation.world.state.step % 20) return;
    const rows = traceRows(simulation);
    most.cars = Math.max(most.cars, rows.filter(({ kind }) => kind !== 'bus' && kind !== 'pedestrian').length);
    most.walkers = Math.max(most.walkers, rows.filter(({ kind }) => kind === 'pedestrian').length);
    most.unseen = Math.max(most.unseen, reportCity(simulation.world).unseen);
    citizens.at.forEach((at, citizen) => at >= 0 && at === citizens.job[citizen] && atWork.add(citizen));
  };
  // The clock stops after the last shift has set out, so that no one's day ends before they arrive.
  advance(simulation, 1150, watch).edit(withSettings(scene, { city: { ...scene.settings.city, clockRate: 0 } }));
  advance(simulation, 1300, watch);
  expect(most.cars).toBe(12);
  expect(most.walkers).toBeLessThanOrEqual(20);
  expect(most.unseen).toBeGreaterThan(100);
  expect(atWork.size).toBe(citizens.job.filter((job) => job >= 0).length);
  expect(atWork.size).toBe(1080);
});

test('the clock drives two rush hours', () => {
  const leaving = Array(24).fill(0);
  for (let seed = 0; seed < 2000; seed++) {
    for (let clock = 0; (clock = activityAt(seed, seed % 4 > 0, clock + 1).until) < DAY;)
      leaving[Math.floor(clock / HOUR)]++;
  }
  expect(Math.min(leaving[7], leaving[8], leaving[16], leaving[17])).toBeGreaterThan(2 * leaving[10]);
  expect(leaving.slice(0, 5)).toEqual([0, 0, 0, 0, 0]);
});

test('each trip takes the quickest way, says so, and keeps clear of the others', async () => {
  const seen = new Map();
  const watch = (rows, { world }) => {
    for (const { id, kind } of rows.filter((row) => row.kind !== 'bus' && !seen.has(row.id))) {
      seen.set(id, { kind, ...reportCitizen(world, citizenOfBody(world, id)) });
    }
  };
  const { verdict, simulation } = await auditedRun(town({ citizens: 1200, startHour: 8 }, BUSES), 400, { watch });
  expect(verdict.examples).toEqual([]);
  expect(simulation.totals.removed).toBe(0);
  expect(seen.size).toBeGreaterThan(40);
  for (const { kind, mode, seconds, toId } of seen.values()) {
    expect(seconds[mode]).toBe(Math.min(...Object.values(seconds).filter(Boolean)));
    expect([kind === 'pedestrian', toId.slice(0, 4)]).toEqual([mode !== 'car', 'work']);
  }
});

test('edits under way lose no one, and a snapshot continues exactly', () => {
  const scene = town({ citizens: 2000, startHour: 8 }, BUSES);
  const cityOf = (rest) => ({ city: { ...scene.settings.city, ...rest } });
  const edits = [
    { ...scene, buildings: scene.buildings.slice(1, -1) },
    { ...scene, lines: [] },
    withSettings(scene, cityOf({ citizens: 900 })),
    { ...scene, roads: scene.roads.slice(0, 1), nodes: scene.nodes.map((each) => ({ ...each, signal: undefined })) },
    withSettings(scene, cityOf({ startHour: 17 })),
    scene,
  ];
  const simulation = new Simulation(scene);
  for (const edit of edits) {
    advance(simulation, 100).edit(edit);
    const { citizens, inside, travelling, unseen } = reportCity(advance(simulation, 5).world);
    const gone = [...simulation.world.state.citizens.underWay.keys()].filter((citizen) => citizen >= citizens).length;
    expect([...Object.values(inside), ...Object.values(travelling), unseen].reduce((a, b) => a + b)).toBe(
      citizens + gone,
    );
  }
  const copy = new Simulation(createScene());
  copy.restore(simulation.snapshot());
  expect(traceText(advance(copy, 90)) === traceText(advance(simulation, 90))).toBe(true);

  simulation.edit(withSettings(scene, cityOf({ citizens: 0 })));
  expect(advance(simulation, 2000).world.state.citizens.underWay.size).toBe(0);
});
